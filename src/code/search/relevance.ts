import { memoized } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../code-index.ts';
import type { Passage } from '../facts.ts';
import { type InvertedIndex, invert } from './inverted-index.ts';
import { Scores } from './scores.ts';

/** BM25's `k1` and `b`: how many repeats earn half of a word's worth, and how much a long text needs more. */
interface Damping {
  saturation: number;
  lengthShare: number;
}

const PASSAGES: Damping = { saturation: 1.2, lengthShare: 0.5 };
const FILES: Damping = { saturation: 2, lengthShare: 0.75 };
const PATHS: Damping = { saturation: 1, lengthShare: 0.75 };
/** What a word counts for in a folder's name, against 1 in the file's own. */
const IN_FOLDER = 0.4;
const FOLDERS_READ = 3;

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

const [NO_IDS, NO_STRENGTHS] = [new Int32Array(), new Float32Array()];

function rarityOf(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

/** BM25: repeats count for less and less, and for less in a long text. */
function postingsOf(counts: Scores, damping: Float32Array): Postings {
  if (counts.size === 0) return { ids: NO_IDS, strengths: NO_STRENGTHS, rarity: rarityOf(0, damping.length) };
  const ids = counts.ids.slice();
  const strengths = new Float32Array(ids.length);
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    strengths[at] = counts.of(id) / (counts.of(id) + (damping[id] as number));
  }
  counts.clear();
  return { ids, strengths, rarity: rarityOf(ids.length, damping.length) };
}

function dampingOf(lengths: Int32Array, { saturation, lengthShare }: Damping): Float32Array {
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
  const folders = invert(
    segments.map((parts) => [...new Set(termsOf(parts.slice(-1 - FOLDERS_READ, -1).join(' ')))].join(' ')),
  );
  const fileLengths = new Int32Array(files.length);
  fileOf.forEach((file, id) => {
    fileLengths[file] = (fileLengths[file] ?? 0) + (code.lengths[id] ?? 0);
  });
  const passageDamping = dampingOf(code.lengths, PASSAGES);
  const fileDamping = dampingOf(fileLengths, FILES);
  const pathDamping = dampingOf(fileNames.lengths, PATHS);
  const [inPassages, inFiles] = [new Scores(passages.length), new Scores(files.length)];

  return memoized((phrase) => {
    const run = phrase.split(' ');
    for (const field of [code, comments, names]) for (const id of field.occurrencesOf(run)) inPassages.add(id, 1);
    for (const id of inPassages.ids) inFiles.add(fileOf[id] ?? 0, inPassages.of(id));
    const [inPassage, inFile] = [postingsOf(inPassages, passageDamping), postingsOf(inFiles, fileDamping)];
    for (const id of fileNames.occurrencesOf(run)) inFiles.add(id, 1);
    for (const id of folders.occurrencesOf(run)) inFiles.add(id, IN_FOLDER);
    return { passages: inPassage, files: inFile, paths: postingsOf(inFiles, pathDamping) };
  });
}
