import { memoized } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { FIELD_BITS, FIELD_MASK, type InvertedIndex, invert } from './inverted-index.ts';

interface Weighting {
  /** BM25's `k1` and `b`: how many repeats earn half of a word's worth, and how much a long text needs more. */
  saturation: number;
  lengthShare: number;
  /** What a word counts for outside the first field, against 1 in it. */
  elsewhere: number;
}

const PASSAGES: Weighting = { saturation: 1.2, lengthShare: 0.5, elsewhere: 1 };
const FILES: Weighting = { saturation: 2, lengthShare: 0.75, elsewhere: 1 };
const PATHS: Weighting = { saturation: 1, lengthShare: 0.75, elsewhere: 0.4 };
const FOLDERS_READ = 3;

/** The passages or files that hold a phrase, ascending, and how much it is their subject, from 0 to 1. */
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

/** BM25: repeats count for less and less, and for less in a long text. `holders` groups records, as passages by file. */
function createWeigher(
  lengths: Int32Array,
  { saturation, lengthShare, elsewhere }: Weighting,
  holders: Int32Array = lengths.map((_, record) => record),
): (occurrences: Int32Array) => Postings {
  const total = lengths.length;
  const mean = lengths.reduce((sum, length) => sum + length, 0) / total || 1;
  const damping = new Float32Array(lengths).map((size) => saturation * (1 - lengthShare + (lengthShare * size) / mean));
  const [ids, strengths] = [new Int32Array(total), new Float32Array(total)];
  const postingsOf = (size: number): Postings => ({
    ids: ids.slice(0, size),
    strengths: strengths.slice(0, size),
    rarity: Math.log(1 + (total - size + 0.5) / (size + 0.5)),
  });
  const none = postingsOf(0);

  return (occurrences) => {
    let size = 0;
    let repeats = 0;
    for (let at = 0; at < occurrences.length; at++) {
      const occurrence = occurrences[at] as number;
      const id = holders[occurrence >> FIELD_BITS] as number;
      if (size === 0 || ids[size - 1] !== id) {
        ids[size++] = id;
        repeats = 0;
      }
      repeats += occurrence & FIELD_MASK ? elsewhere : 1;
      strengths[size - 1] = repeats / (repeats + (damping[id] as number));
    }
    return size === 0 ? none : postingsOf(size);
  };
}

/** The fields are a file's own name, and those of the folders around it. */
function indexPaths(paths: readonly string[]): InvertedIndex {
  const segments = paths.map((path) => path.replace(/\.[^./]*$/, '').split('/'));
  const stemsOf = memoized((folders: string) => [...new Set(termsOf(folders))].join(' '));
  return invert(
    segments.map((parts) => termsOf(parts.at(-1) ?? '').join(' ')),
    segments.map((parts) => stemsOf(parts.slice(-1 - FOLDERS_READ, -1).join(' '))),
  );
}

/** Returns a function that matches a phrase of space-separated stems against passages, their files and the paths. */
export function createMatcher(
  passages: InvertedIndex,
  fileOf: Int32Array,
  filePaths: readonly string[],
): (phrase: string) => Matches {
  const paths = indexPaths(filePaths);
  const fileLengths = new Int32Array(filePaths.length);
  fileOf.forEach((file, id) => {
    (fileLengths[file] as number) += passages.lengths[id] as number;
  });
  const weighPassages = createWeigher(passages.lengths, PASSAGES);
  const weighFiles = createWeigher(fileLengths, FILES, fileOf);
  const weighPaths = createWeigher(paths.lengths, PATHS);

  return memoized((phrase) => {
    const occurrences = passages.occurrencesOf(phrase);
    return {
      passages: weighPassages(occurrences),
      files: weighFiles(occurrences),
      paths: weighPaths(paths.occurrencesOf(phrase)),
    };
  });
}
