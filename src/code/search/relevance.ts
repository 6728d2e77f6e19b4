import { memoized } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../code-index.ts';
import type { Passage } from '../facts.ts';
import { type InvertedIndex, invert } from './inverted-index.ts';
import { Scores } from './scores.ts';

export const R = { k: 1.2, b: 0.5, fk: 2, fb: 0.6, comment: 0.5, name: 1, fname: 2, path: 1.0, folder: 0.4 };

/** The passages or files that hold a phrase, and how much it is their subject, from 0 to 1. */
export interface Postings {
  ids: Int32Array;
  strengths: Float32Array;
  /** The inverse document frequency. */
  rarity: number;
}

export interface Matches {
  passages: Postings;
  files: Postings;
  /** The files whose name or folder holds it. */
  paths: Postings;
}

function rarityOf(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

/** BM25: repeats count for less and less, and for less in a long text. */
function postingsOf(counts: Scores, damping: Float32Array): Postings {
  const ids = Int32Array.from(counts.ids);
  const strengths = new Float32Array(ids.length);
  ids.forEach((id, at) => {
    strengths[at] = counts.of(id) / (counts.of(id) + (damping[id] ?? 1));
  });
  counts.clear();
  return { ids, strengths, rarity: rarityOf(ids.length, damping.length) };
}

function dampingOf(lengths: Int32Array, saturation: number, lengthShare: number): Float32Array {
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
  return new Float32Array(lengths).map((length) => saturation * (1 - lengthShare + (lengthShare * length) / mean));
}

/** Returns a function that matches a phrase of space-separated stems against code, comments, names and paths. */
export function createMatcher(
  files: readonly IndexedFile[],
  passages: readonly Passage[],
  fileOf: Int32Array,
  code: InvertedIndex,
): (phrase: string) => Matches {
  const comments = invert(passages.map(({ commentTerms }) => commentTerms ?? ''));
  const names = invert(passages.map(({ nameTerms }) => nameTerms ?? ''));
  const segments = files.map(({ path }) => path.replace(/\.[^./]*$/, '').split('/'));
  const fileNames = invert(segments.map((parts) => termsOf(parts.at(-1) ?? '').join(' ')));
  const folders = invert(segments.map((parts) => [...new Set(termsOf(parts.slice(-4, -1).join(' ')))].join(' ')));
  const fileLengths = new Int32Array(files.length);
  fileOf.forEach((file, id) => {
    fileLengths[file] = (fileLengths[file] ?? 0) + (code.lengths[id] ?? 0);
  });
  const passageDamping = dampingOf(code.lengths, R.k, R.b);
  const fileDamping = dampingOf(fileLengths, R.fk, R.fb);
  const pathDamping = dampingOf(fileNames.lengths, 1, 0.75);
  const [inPassages, inFiles] = [new Scores(passages.length), new Scores(files.length)];

  return memoized((phrase) => {
    const run = phrase.split(' ');
    for (const id of code.occurrencesOf(run)) inPassages.add(id, 1);
    for (const id of comments.occurrencesOf(run)) inPassages.add(id, R.comment);
    for (const id of names.occurrencesOf(run)) inPassages.add(id, R.name);
    for (const id of inPassages.ids) inFiles.add(fileOf[id] ?? 0, inPassages.of(id));
    const matches = { passages: postingsOf(inPassages, passageDamping), files: postingsOf(inFiles, fileDamping) };
    for (const id of fileNames.occurrencesOf(run)) inFiles.add(id, R.path);
    for (const id of folders.occurrencesOf(run)) inFiles.add(id, R.folder);
    return { ...matches, paths: postingsOf(inFiles, pathDamping) };
  });
}
