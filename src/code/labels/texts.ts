/** What a label reads, once constants, variables and translation keys are resolved. */
import { formatSpan, type LineRange, type Span } from '../../base/span.ts';
import type { Definition, Program } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { LabelFact } from '../facts.ts';
import { withHoles } from '../resources/keyed/translations.ts';
import { valuesOfChoices } from './choices.ts';
import { entriesOf, entriesUnderFileName, type ShownText } from './entries.ts';
import { translationKeyOf } from './keys.ts';
import { type GivenValue, valuesGivenTo } from './variables.ts';

export type { ShownText };

const MAX_DEPTH = 8;
const MOST_COMBINATIONS = 64;
/** gettext and Apple's catalogues use the source text as the key. */
const READS_AS_TEXT = /\s|^\p{Lu}\p{Ll}+[.!?:…]*$|^OK$/u;

interface Place {
  scope: Definition;
  span: Span;
  program: Program;
  depth: number;
}

function placeOf(scope: Definition, { from, to }: LineRange, program: Program, depth: number): Place {
  return { scope, span: { file: scope.file.path, from, to }, program, depth };
}

function translated(key: Expression, place: Place): ShownText[] {
  const [asked = key, fallback] = key.kind === 'operation' && key.operator === '??' ? key.operands : [key];
  return textsOf(asked, place).flatMap((spelled) => {
    const entries = entriesOf(spelled.text, place.scope, place.program);
    if (entries.some(({ locale }) => locale === undefined || locale.startsWith('en'))) return entries;
    const sources = fallback ? textsOf(fallback, place) : [spelled].filter(({ text }) => READS_AS_TEXT.test(text));
    return [...sources.map((source) => ({ ...source, text: withHoles(source.text) })), ...entries];
  });
}

function armsOf(expression: Expression): Expression[] {
  if (expression.kind !== 'operation') return [expression];
  const { operator, operands } = expression;
  if (operator === '?:' || operator === '&&') return operands.slice(1).flatMap(armsOf);
  return operator === '||' || operator === '??' ? operands.flatMap(armsOf) : [expression];
}

function letterCount({ text }: ShownText): number {
  return text.match(/\p{L}/gu)?.length ?? 0;
}

/** Each way to put the parts together within one locale. A result is written where its first long part is. */
function concatenated(parts: Expression[], place: Place): ShownText[] {
  let results: ShownText[] = [{ text: '', span: place.span }];
  for (const part of parts) {
    const choices = armsOf(part).flatMap((arm): ShownText[] => {
      // A variable may take values besides those that are seen, so in a sentence it is a hole.
      const known = isVariable(arm, place) ? [] : textsOf(arm, place);
      return known.length > 0 ? known : [{ text: '{}', span: place.span }];
    });
    results = results
      .flatMap((before) =>
        choices
          .filter(({ locale }) => !locale || !before.locale || locale === before.locale)
          .map((after) => ({
            text: before.text + after.text,
            span: letterCount(after) > letterCount(before) ? after.span : before.span,
            locale: before.locale ?? after.locale,
          })),
      )
      .slice(0, MOST_COMBINATIONS);
  }
  return results;
}

/** `+` joins texts only if one of its operands is a text. */
function isText(expression: Expression, place: Place): boolean {
  if (expression.kind !== 'operation') {
    const found = place.program.evaluate(expression, place.scope);
    return typeof found?.value === 'string' || translationKeyOf(expression) !== undefined;
  }
  const { operator, operands } = expression;
  return operator === 'template' || (operator === '+' && operands.some((operand) => isText(operand, place)));
}

function readName(expression: Expression): string | undefined {
  const isRead = expression.kind === 'name' || (expression.kind === 'call' && expression.args.length === 0);
  return isRead && !expression.of ? expression.path : undefined;
}

function valuesOf(path: string | undefined, scope: Definition, program: Program): GivenValue[] {
  return path ? [...valuesGivenTo(path, scope, program), ...valuesOfChoices(path, scope, program)] : [];
}

/** Whether a name is given a value more than once, or holds a component's state. */
function isVariable(expression: Expression, { scope, program }: Place): boolean {
  const path = readName(expression);
  const given = valuesOf(path, scope, program);
  return given.length > 1 || given.some(({ isState }) => isState);
}

/** The classes that tools make from a `.resx` or `.strings` file are not read, so their members are looked up. */
function generatedEntries(path: string, { scope, program }: Place): ShownText[] {
  const { language } = scope.file.outline;
  if (language === 'swift' && path.startsWith('L10n.'))
    return entriesOf(path.slice('L10n.'.length).replaceAll('.', '_'), scope, program);
  const isDotNet = language === 'csharp' || language === 'razor';
  return isDotNet ? entriesUnderFileName(path.split('.').slice(-2).join('.'), scope, program) : [];
}

function textsOf(expression: Expression, outer: Place): ShownText[] {
  const place = { ...outer, depth: outer.depth + 1 };
  const { scope, span, program, depth } = place;
  if (expression.kind === 'text') return [{ text: expression.value, span }];
  if (depth > MAX_DEPTH) return [];
  const key = translationKeyOf(expression);
  if (key) return translated(key, place);
  const arms = armsOf(expression);
  if (arms[0] !== expression) return arms.flatMap((arm) => textsOf(arm, place));
  if (expression.kind === 'operation' && isText(expression, place)) return concatenated(expression.operands, place);
  const path = readName(expression);
  const given = valuesOf(path, scope, program);
  if (given.length > 0) return given.flatMap((one) => textsOf(one.value, placeOf(one.scope, one, program, depth + 1)));
  const found = program.evaluate(expression, scope);
  const isShown = typeof found?.value === 'string' || (typeof found?.value === 'number' && !found.unit);
  if (isShown) return [{ text: String(found.value), span: found.via.at(-1)?.span ?? span }];
  return path ? generatedEntries(path, place) : [];
}

/**
 * Every text that a label can show, in every locale. `scope` is the label's owner. Empty when it shows only data.
 * A navigation's trigger can be passed as the `value` of a label.
 */
export function textsOfLabel(
  label: Pick<LabelFact, 'value' | 'isKey' | 'from' | 'to'>,
  scope: Definition,
  program: Program,
): ShownText[] {
  const place = placeOf(scope, label, program, 0);
  // SwiftUI looks up every literal that it shows.
  const isLookedUp =
    scope.file.outline.language === 'swift' &&
    label.value.kind === 'text' &&
    entriesOf(label.value.value, scope, program).length > 0;
  const texts = (label.isKey || isLookedUp ? translated(label.value, place) : textsOf(label.value, place))
    .map((shown) => ({ ...shown, text: shown.text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => /\p{L}/u.test(text));
  return [...new Map(texts.map((shown) => [`${formatSpan(shown.span)} ${shown.text}`, shown])).values()];
}
