/** What the converters that are given to `parse` as types match. */
import type { CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { HOLE, itemsOf, spell, textsOf, type Value } from '../../../../code/steps/value.ts';
import type { ParameterType } from '../../patterns/pattern.ts';

/** A converter without a pattern takes what a plain field does. */
const ANY_TEXT = '.+?';

/** A dictionary's entries, be it a literal or a call of `dict`. */
export function entriesOf(value: Value | undefined): [string, Value][] {
  if (value?.kind === 'record') return [...value.entries];
  return value?.kind === 'call' && value.callee.path === 'dict'
    ? [...value.args.flatMap(entriesOf), ...value.named]
    : [];
}

function functionPattern({ name, file, annotations }: Declaration, files: readonly CodeFile[]): string {
  const assignments = files.find(({ path }) => path === file)?.assignments;
  const assigned = assignments?.findLast(({ path }) => path === `${name}.pattern`);
  if (assigned) return spell(assigned.value());
  const decorator = annotations.find((one) => one.name === 'with_pattern');
  if (decorator) return spell(decorator.argument(0) ?? decorator.named('pattern'));
  return annotations.length > 0 ? HOLE : ANY_TEXT;
}

/** `parse_type.TypeBuilder`. */
function builtPattern({ callee, args, named }: Extract<Value, { kind: 'call' }>, files: readonly CodeFile[]): string {
  const [first] = args;
  const builder = callee.path.split('.').at(-1) ?? '';
  if (builder === 'make_enum') {
    const isWhole = first?.kind !== 'record' || !first.isOpen;
    return (
      (isWhole &&
        entriesOf(first)
          .map(([key]) => key)
          .join('|')) ||
      HOLE
    );
  }
  if (/^make_choice2?$/.test(builder)) return textsOf(first)?.join('|') ?? HOLE;
  if (builder === 'make_variant')
    return itemsOf(first)
      .map((item) => `(?:${patternOf(item, files)})`)
      .join('|');
  if (!first || args.length > 1 || named.has('pattern')) return HOLE;
  const item = `(?:${patternOf(first, files)})`;
  const more = String.raw`(?:\s*${named.has('listsep') ? spell(named.get('listsep')) : ','}\s*${item})*`;
  if (/^with_(?:optional|zero_or_one)$/.test(builder)) return `${item}?`;
  if (/^with_(?:many0|zero_or_more)$/.test(builder)) return `${item}?${more}`;
  return /^with_(?:many|one_or_more)$/.test(builder) ? item + more : HOLE;
}

function patternOf(converter: Value, files: readonly CodeFile[]): string {
  if (converter.kind === 'call') return builtPattern(converter, files);
  if (converter.kind === 'declared') return functionPattern(converter.declaration, files);
  const isPlain =
    converter.kind === 'library' &&
    /^(?:int|float|bool|str(?:\.\w+)?|(?:\w+\.)?(?:Decimal|loads|literal_eval))$/.test(converter.path);
  return isPlain ? ANY_TEXT : HOLE;
}

/** Matches the text of every file in which a converter gets its pattern by assignment. */
export const PATTERN_ASSIGNMENT = /^\w+\.pattern *=/m;

export function parseTypes(entries: readonly [string, Value][], files: readonly CodeFile[]): ParameterType[] {
  return entries.map(([name, converter]) => {
    const source = patternOf(converter, files);
    return source.includes(HOLE) ? { name } : { name, regexes: [{ source, flags: '', dialect: 'python' }] };
  });
}
