import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../code-index.ts';
import type { Passage } from '../facts.ts';
import { invert } from './inverted-index.ts';

const FOLDERS_READ = 3;

/** The first four hold a text for each passage, the last two for each file. */
export type Field = 'code' | 'comments' | 'name' | 'shown' | 'fileName' | 'folders';

export interface FieldIndex {
  /** How many words each passage or file has in a field. */
  lengthsOf(field: Field): Int32Array;
  /** Calls `visit` for each place where the stems stand in a row, with the id of its passage or file. */
  find(stems: readonly string[], visit: (field: Field, id: number) => void): void;
}

/** All fields share one index, so that a phrase is looked up once. */
export function indexFields(files: readonly IndexedFile[], passages: readonly Passage[]): FieldIndex {
  const paths = files.map(({ path }) => path.replace(/\.[^./]*$/, '').split('/'));
  const texts: Record<Field, string[]> = {
    code: passages.map(({ terms }) => terms),
    comments: passages.map(({ commentTerms = '' }) => commentTerms),
    name: passages.map(({ nameTerms = '' }) => nameTerms),
    shown: passages.map(({ shownTerms = '' }) => shownTerms),
    fileName: paths.map((parts) => termsOf(parts.at(-1) ?? '').join(' ')),
    folders: paths.map((parts) => [...new Set(termsOf(parts.slice(-1 - FOLDERS_READ, -1).join(' ')))].join(' ')),
  };
  const fields = Object.keys(texts) as Field[];
  const starts = [0];
  for (const field of fields) starts.push((starts.at(-1) ?? 0) + texts[field].length);
  const index = invert(([] as string[]).concat(...Object.values(texts)));

  return {
    lengthsOf: (field) => index.lengths.subarray(starts[fields.indexOf(field)], starts[fields.indexOf(field) + 1]),
    find(stems, visit) {
      let at = 0;
      for (const position of index.occurrencesOf(stems)) {
        while (position >= (starts[at + 1] as number)) at++;
        visit(fields[at] as Field, position - (starts[at] as number));
      }
    },
  };
}
