/** A step's own words, told apart from the texts that it quotes. */
import type { Step, TableRow } from '@cucumber/messages';
import { filledIn } from '../../../../spec/gherkin/expand.ts';
import { QUOTE } from './phrases.ts';

export interface Quote {
  value: string;
  /** The step's own words before and after it. */
  before: string;
  after: string;
}

export interface Wording {
  /** With `""` for each quote and Examples value. Numbers stay. */
  plain: string;
  quotes: Quote[];
}

/** Of a step. Bounding it bounds the time that any pattern can take. */
export const MOST_CHARACTERS = 600;

const QUOTED = /"((?:\\.|[^"\\])*)"|`([^`]*)`|“([^”]*)”|(?<![\p{L}\p{N}])'([^']*)'(?![\p{L}\p{N}])|(<[^<>]+>)/gu;
/** `"a[href="/"]"` is one quote, though its inner marks are not escaped. */
const NESTED = /(?<=\s|^)"([^"]*[=(]"[^"]*"[\])][^"]*)"/g;
const NUMERIC = /^\d+(\.\d+)? ?(ms|s|seconds?)?$/;

export function wordingOf(text: string, header?: TableRow, row?: TableRow): Wording {
  const filled = (part: string): string => (header && row ? (filledIn(part, header, row) ?? part) : part);
  const found: { value: string; at: number }[] = [];
  const source = text
    .slice(0, MOST_CHARACTERS)
    .replace(/\s{2,}|\t/g, ' ')
    .replaceAll('’', "'")
    .replace(NESTED, (_, inner: string) => `"${inner.replace(/\\?"/g, "'")}"`);
  let [plain, end] = ['', 0];
  for (const match of source.matchAll(QUOTED)) {
    const written = match.slice(1).find((group) => group !== undefined) ?? '';
    const value = filled(written).slice(0, MOST_CHARACTERS);
    plain += source.slice(end, match.index);
    end = match.index + match[0].length;
    if (NUMERIC.test(value)) plain += value.slice(0, 20);
    else {
      found.push({ value, at: plain.length });
      plain += QUOTE;
    }
  }
  plain += source.slice(end);
  const quotes = found.map(({ value, at }) => ({
    value,
    before: plain.slice(0, at),
    after: plain.slice(at + QUOTE.length),
  }));
  return { plain, quotes };
}

/** The quotes, and the unquoted words that hold a sign, as addresses, paths and selectors do. */
export function valuesOf({ plain, quotes }: Wording): Quote[] {
  const bare = [...plain.matchAll(/(?<!\S)[^\s"]*[/\\#.:[][^\s"]+/g)].map(({ 0: word, index }) => ({
    value: word.replace(/[.,;:]$/, ''),
    before: plain.slice(0, index),
    after: plain.slice(index + word.length),
  }));
  return [...quotes, ...bare];
}

/** Each cell of a step's table, with the heading of its column and the first cell of its row. */
export function cellsOf({ dataTable }: Step): { value: string; labels: string[] }[] {
  const header = dataTable?.rows[0]?.cells ?? [];
  return (dataTable?.rows ?? []).flatMap(({ cells }) =>
    cells.map(({ value }, at) => ({
      value: value.slice(0, MOST_CHARACTERS),
      labels: [header[at]?.value ?? '', cells[0]?.value ?? ''],
    })),
  );
}
