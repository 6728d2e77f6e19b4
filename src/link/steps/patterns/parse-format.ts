/** The patterns of Python's `parse`, and of `cfparse`, which adds `?`, `*` and `+` after a custom type. */
import { readParameterType } from './parameter-type.ts';
import { builtInSource, isNumeric } from './parse-types.ts';
import type { StepPattern } from './pattern.ts';
import { escapeRegex } from './regex/print-regex.ts';
import { readRegex } from './regex/read-regex.ts';
import { type Folding, type Group, type RegexNode, repeat, sequence, text } from './regex/tree.ts';

type Format = Extract<StepPattern, { syntax: 'parse' | 'cfparse' }>;

const FIELD_OR_BRACE = /(\{\{|\}\}|\{[\p{L}\p{N}_-]*(?:\.[\p{L}\p{N}_-]+|\[[^\]]+\])*(?::[^}]+)?\})/u;
const SPECIFICATION =
  /^(?:(?<fill>[^<>=^])?(?<align>[<>=^]))?[-+ ]?0?(?<width>\d+)?(?<grouping>[,_])?(?:\.(?<precision>\d+)?)?(?<type>.*)$/s;

function flagsOf({ matchesCase }: Format): string {
  return matchesCase ? 's' : 'si';
}

function readPython(source: string, format: Format): RegexNode {
  return readRegex({ source, flags: flagsOf(format), dialect: 'python' });
}

function readCustomType(written: string, format: Format): RegexNode {
  const typeCalled = (name: string) => format.types.findLast((type) => type.name === name);
  const hasCardinality = format.syntax === 'cfparse' && /[?*+]$/.test(written) && !typeCalled(written);
  const name = hasCardinality ? written.slice(0, -1) : written;
  const item = readParameterType(name, typeCalled(name), flagsOf(format));
  if (!hasCardinality) return item;
  const first = written.endsWith('+') ? item : repeat(item, 0, 1);
  if (written.endsWith('?')) return first;
  return sequence(first, repeat(sequence(readPython(String.raw`\s*,\s*`, format), item), 0));
}

function readField(specification: string, format: Format): { value: Group; padded: RegexNode } {
  const { fill, type = '', ...parts } = SPECIFICATION.exec(specification)?.groups ?? {};
  const align = parts.align ?? (parts.width ? '>' : '');
  const source = format.types.some(({ name }) => name === type) ? undefined : builtInSource({ ...parts, type });
  // As in the library, the sign and the zeros bind to a type's first alternative only.
  const zeros = align === '=' ? `${escapeRegex(fill ?? '0')}*` : '';
  const sign = isNumeric(type) ? `[-+ ]?${zeros}` : '';
  const value = sequence(source === undefined ? readCustomType(type, format) : readPython(sign + source, format));
  const padding = (aligns: string[]) => (aligns.includes(align) ? [repeat(text(fill ?? ' '), 0)] : []);
  return { value, padded: sequence(...padding(['>', '^']), value, ...padding(['<', '^'])) };
}

export function readFormat(format: Format): RegexNode {
  const folding: Folding = format.matchesCase ? 'none' : 'unicode';
  const named = new Map<string, Group>();
  const parts = format.text.split(FIELD_OR_BRACE).map((part, index): RegexNode => {
    if (index % 2 === 0) return text(part, folding);
    if (part === '{{' || part === '}}') return text(part.slice(1));
    const [name = '', ...specification] = part.slice(1, -1).split(':');
    // A name that comes twice must match the same text twice.
    const group = named.get(name);
    if (group) {
      group.isReferenced = true;
      return { kind: 'reference', group, folding };
    }
    const { value, padded } = readField(specification.join(':'), format);
    if (/^\p{L}/u.test(name)) named.set(name, value);
    return padded;
  });
  return sequence(...parts);
}
