/**
 * The index keeps the backslash of an escape that means nothing, as in `'\d'`. JavaScript and Ruby drop it, which
 * decides what a pattern matches, so step code is lowered with these rules over the language's own.
 */
import type { Language, Lowering, Rule } from '../languages/language.ts';
import { field, type RawNode } from '../languages/raw-node.ts';

const MEANINGFUL = /[\\'"`$ntruxbfv0\n]/;

function rewriting(lower: Lowering, rewrite: (source: string) => string): Lowering {
  return { ...lower, text: (node) => rewrite(lower.text(node)) };
}

function withoutIdleBackslashes(source: string): string {
  return source.replace(/\\(.)/gs, (whole, sign: string) => (MEANINGFUL.test(sign) ? whole : sign));
}

export function withExactStrings(language: Language): Language {
  const { string, template_string: template, call_expression: call } = language.rules;
  if (!string || !/^(?:javascript|typescript|ruby)$/.test(language.name)) return language;
  const exact =
    (rule: Rule): Rule =>
    (node, lower) =>
      rule(node, rewriting(lower, withoutIdleBackslashes));
  if (!template || !call) {
    const isSingleQuoted = (node: RawNode, lower: Lowering): boolean => /^(?:'|%q)/.test(lower.text(node));
    const rule: Rule = (node, lower) => (isSingleQuoted(node, lower) ? string : exact(string))(node, lower);
    return { ...language, rules: { ...language.rules, string: rule } };
  }
  const rawOrCall: Rule = (node, lower) => {
    const [tag, written] = [field(node, 'function'), field(node, 'arguments')];
    if (!tag || written?.type !== 'template_string' || lower.text(tag) !== 'String.raw') return call(node, lower);
    return template(
      written,
      rewriting(lower, (source) => source.replaceAll('\\', '\\\\')),
    );
  };
  const rules = { string: exact(string), template_string: exact(template), call_expression: rawOrCall };
  return { ...language, rules: { ...language.rules, ...rules } };
}
