/** Rules that keep what the index has no use for, but that decides what a pattern matches. They lie over a language's own. */
import { firstNamed } from '../languages/common/parts.ts';
import { innerType } from '../languages/go/types.ts';
import type { Language, Lowering, Rule } from '../languages/language.ts';
import { operation, pair } from '../languages/nodes.ts';
import { field, fields, namedChildren, type RawNode } from '../languages/raw-node.ts';
import type { SyntaxNode } from '../syntax.ts';

type Rules = Language['rules'];

/** The escapes that `resolveEscapes` knows. */
const RESOLVED = /[\\'"`$ntru]/;

function rewriting(lower: Lowering, rewrite: (source: string) => string): Lowering {
  return { ...lower, text: (node) => rewrite(lower.text(node)) };
}

/** The index keeps the backslash of `'\d'`, which JavaScript and Ruby drop. */
function withExactEscapes(rule: Rule): Rule {
  const exact = (source: string): string =>
    source.replace(/\\(?:x([\da-fA-F]{2})|(.))/gs, (whole, code?: string, sign = '') => {
      if (code) return `\\u00${code}`;
      return RESOLVED.test(sign) ? whole : sign.replace('\n', '');
    });
  return (node, lower) => rule(node, rewriting(lower, exact));
}

function scriptRules({ string, template_string: template, call_expression: call }: Rules): Rules {
  if (!string || !template || !call) return {};
  return {
    string: withExactEscapes(string),
    template_string: withExactEscapes(template),
    call_expression(node, lower) {
      const [tag, written] = [field(node, 'function'), field(node, 'arguments')];
      if (!tag || written?.type !== 'template_string' || lower.text(tag) !== 'String.raw') return call(node, lower);
      return template(
        written,
        rewriting(lower, (source) => source.replaceAll('\\', '\\\\')),
      );
    },
    spread_element: (node, lower) => operation(node, '...', lower.many([firstNamed(node)])),
  };
}

function rubyRules({ string }: Rules): Rules {
  if (!string) return {};
  return {
    string: (node, lower) => (/^(?:'|%q)/.test(lower.text(node)) ? string : withExactEscapes(string))(node, lower),
  };
}

function fieldNames(type: RawNode | undefined, lower: Lowering): string[] {
  const list = type?.type === 'struct_type' ? firstNamed(type) : undefined;
  return (list ? namedChildren(list) : []).flatMap((one) => fields(one, 'name')).map(lower.text);
}

/** In `[]struct{ pattern string }{{"a"}}`, the rows take their fields' names. */
function goRules({ composite_literal: composite }: Rules): Rules {
  if (!composite) return {};
  return {
    composite_literal(node, lower) {
      const [table, type] = [composite(node, lower), field(node, 'type')];
      const names = fieldNames(type && innerType(type), lower);
      if (names.length === 0 || Array.isArray(table) || table.kind !== 'list') return table;
      const named = (row: SyntaxNode): SyntaxNode =>
        row.kind === 'list'
          ? { ...row, kind: 'record', items: row.items.map((item, at) => pair(item, names[at] ?? '', item)) }
          : row;
      return { ...table, items: table.items.map(named) };
    },
  };
}

const OVERRIDES: Readonly<Record<string, (rules: Rules) => Rules>> = {
  javascript: scriptRules,
  typescript: scriptRules,
  ruby: rubyRules,
  go: goRules,
};

export function withExactLowering(language: Language): Language {
  return { ...language, rules: { ...language.rules, ...OVERRIDES[language.name]?.(language.rules) } };
}
