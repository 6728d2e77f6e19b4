/** What an expression in step code is worth without running it. Unlike the index's values, it may be partly known. */
import type { Declaration } from './code-file.ts';

/** Stands in a text or a regex for a part that could not be resolved. */
export const HOLE = '\uE000';

export interface RecordValue {
  kind: 'record';
  entries: ReadonlyMap<string, Value>;
  /** A spread or a computed key may have added entries that are not seen. */
  isOpen?: boolean;
}

/** A name that the project does not declare. `path` has `()` where it passes through a call: `createBdd().Given`. */
export interface LibraryValue {
  kind: 'library';
  /** Absent for a global, and for a name that a wildcard import may bring. */
  module?: string;
  path: string;
  /** The last call that the path passes through. */
  madeBy?: Extract<Value, { kind: 'call' }>;
}

export type Value =
  | { kind: 'text'; text: string }
  | { kind: 'regex'; source: string; flags: string }
  | { kind: 'number'; value: number }
  | { kind: 'flag'; value: boolean | null }
  /** Outside JavaScript, a spread is an item that is a list. */
  | { kind: 'list'; items: readonly Value[] }
  | RecordValue
  | LibraryValue
  /** A library's function or class, called: `parsers.parse('a {n:d}')`. */
  | { kind: 'call'; callee: LibraryValue; args: readonly Value[]; named: ReadonlyMap<string, Value> }
  /** A function or class of the project. */
  | { kind: 'declared'; declaration: Declaration; call(args: readonly Value[]): Value }
  | { kind: 'module'; files: readonly string[] }
  /** One of these, by a condition that is not known. */
  | { kind: 'either'; options: readonly Value[] }
  | { kind: 'unknown' };

export const UNKNOWN: Value = { kind: 'unknown' };

export function text(value: string): Value {
  return { kind: 'text', text: value };
}

export function either(options: readonly Value[]): Value {
  const all = options.flatMap(optionsOf);
  return all.length > 1 ? { kind: 'either', options: all } : (all[0] ?? UNKNOWN);
}

export function optionsOf(value: Value): readonly Value[] {
  return value.kind === 'either' ? value.options : [value];
}

/** The value as it reads inside a string, with `HOLE` for what is not known. */
export function spell(value: Value | undefined): string {
  if (value?.kind === 'text') return value.text;
  return value?.kind === 'number' ? String(value.value) : HOLE;
}

/** Only a text that is wholly known. */
export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'text' && !value.text.includes(HOLE) ? value.text : undefined;
}

/** A list's items with its spreads flattened; any other value alone; nothing for none or null. */
export function itemsOf(value: Value | undefined): Value[] {
  if (!value || (value.kind === 'flag' && value.value === null)) return [];
  return value.kind === 'list' ? value.items.flatMap(itemsOf) : [value];
}

/** The texts of a list, or of one text, if every one is wholly known. */
export function textsOf(value: Value | undefined): string[] | undefined {
  const texts = itemsOf(value).map(textOf);
  return texts.every((one) => one !== undefined) ? texts : undefined;
}

/** Undefined if a record certainly lacks the key, and unknown if the value is no record or may have it. */
export function entryOf(value: Value | undefined, ...keys: string[]): Value | undefined {
  const [key, ...rest] = keys;
  if (!value || key === undefined) return value;
  if (value.kind !== 'record') return UNKNOWN;
  return entryOf(value.entries.get(key) ?? (value.isOpen ? UNKNOWN : undefined), ...rest);
}

/** Parsed JSON, YAML or TOML as a value, so that a setting is read alike from data and from code. */
export function valueOfData(data: unknown, depth = 0): Value {
  if (typeof data === 'string') return text(data);
  if (typeof data === 'number') return { kind: 'number', value: data };
  if (typeof data !== 'object' || data === null)
    return { kind: 'flag', value: typeof data === 'boolean' ? data : null };
  // A YAML alias can hold itself.
  if (depth > 20) return UNKNOWN;
  if (Array.isArray(data)) return { kind: 'list', items: data.map((item) => valueOfData(item, depth + 1)) };
  const entries = Object.entries(data).map(([key, item]) => [key, valueOfData(item, depth + 1)] as const);
  return { kind: 'record', entries: new Map(entries) };
}
