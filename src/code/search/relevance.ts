import { memoized } from '../../base/collections.ts';
import type { Field, FieldIndex } from './fields.ts';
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

/** The repeats of the phrase in hand, and for each text the number that would make it half as strong as can be. */
interface Tally {
  counts: Scores;
  damping: Float32Array;
}

const [NO_IDS, NO_STRENGTHS] = [new Int32Array(), new Float32Array()];

function rarityOf(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

/** BM25: repeats count for less and less, and for less in a long text. Empties the tally. */
function postingsOf({ counts, damping }: Tally): Postings {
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

function tallyOf(lengths: Int32Array, { saturation, lengthShare }: Damping): Tally {
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
  const damping = new Float32Array(lengths).map(
    (length) => saturation * (1 - lengthShare + (lengthShare * length) / mean),
  );
  return { counts: new Scores(lengths.length), damping };
}

/** Returns a function that matches a phrase of space-separated stems against code, comments, names and paths. */
export function createMatcher(index: FieldIndex, fileOf: Int32Array): (phrase: string) => Matches {
  const [lengths, nameLengths] = [index.lengthsOf('code'), index.lengthsOf('fileName')];
  const fileLengths = new Int32Array(nameLengths.length);
  fileOf.forEach((file, id) => {
    fileLengths[file] = (fileLengths[file] ?? 0) + (lengths[id] ?? 0);
  });
  const [passages, files, paths] = [
    tallyOf(lengths, PASSAGES),
    tallyOf(fileLengths, FILES),
    tallyOf(nameLengths, PATHS),
  ];

  function count(field: Field, id: number): void {
    if (field === 'fileName' || field === 'folders') paths.counts.add(id, field === 'folders' ? IN_FOLDER : 1);
    // A text that is shown has been counted as code.
    else if (field !== 'shown') {
      passages.counts.add(id, 1);
      files.counts.add(fileOf[id] as number, 1);
    }
  }

  return memoized((phrase) => {
    index.find(phrase.split(' '), count);
    return { passages: postingsOf(passages), files: postingsOf(files), paths: postingsOf(paths) };
  });
}
