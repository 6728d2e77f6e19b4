import { NO_WORD, Vocabulary } from './vocabulary.ts';

/** An occurrence is one number: the position of its record, then that of its field in this many bits. */
export const FIELD_BITS = 2;
export const FIELD_MASK: number = (1 << FIELD_BITS) - 1;

export interface InvertedIndex {
  /** How many words each record has in its first field. */
  lengths: Int32Array;
  /** Each place where a phrase's space-separated words stand in a row, ascending. The next call may overwrite them. */
  occurrencesOf(phrase: string): Int32Array;
}

/** The places of word `id`, and the occurrences that they are, lie from `starts[id]` up to `starts[id + 1]`. */
interface Concordance {
  starts: Int32Array;
  places: Int32Array;
  occurrences: Int32Array;
}

function withRoom(numbers: Int32Array<ArrayBuffer>, size: number): Int32Array<ArrayBuffer> {
  if (size <= numbers.length) return numbers;
  const larger = new Int32Array(2 * size);
  larger.set(numbers);
  return larger;
}

/** A counting sort. In `words`, each field of each record ends in `NO_WORD`. */
function sortByWord(words: Int32Array, vocabularySize: number, fieldCount: number): Concordance {
  const starts = new Int32Array(vocabularySize + 2);
  for (let place = 0; place < words.length; place++) (starts[(words[place] as number) + 1] as number)++;
  starts[NO_WORD + 1] = 0;
  for (let id = 1; id < starts.length; id++) (starts[id] as number) += starts[id - 1] as number;

  const total = starts[vocabularySize + 1] as number;
  const [places, occurrences, next] = [new Int32Array(total), new Int32Array(total), starts.slice()];
  for (let place = 0, occurrence = 0; place < words.length; place++) {
    const id = words[place] as number;
    if (id === NO_WORD) {
      occurrence = (occurrence & FIELD_MASK) + 1 < fieldCount ? occurrence + 1 : (occurrence | FIELD_MASK) + 1;
      continue;
    }
    const slot = (next[id] as number)++;
    places[slot] = place;
    occurrences[slot] = occurrence;
  }
  return { starts, places, occurrences };
}

function roomFor(texts: readonly string[]): number {
  return texts.reduce((room, text) => room + text.length + 1, 0);
}

/** The number of each word of each field of each record, in that order. */
function encodeAll(fields: (readonly string[])[], vocabulary: Vocabulary): { words: Int32Array; lengths: Int32Array } {
  const lengths = new Int32Array(fields[0]?.length ?? 0);
  // Room for a word in each character. The pages that are never written to take no memory.
  const words = new Int32Array(fields.reduce((room, texts) => room + roomFor(texts), 0));
  let wordCount = 0;
  for (let record = 0; record < lengths.length; record++) {
    for (let field = 0; field < fields.length; field++) {
      const text = fields[field]?.[record] ?? '';
      const end = vocabulary.encode(text, words, wordCount, true);
      if (field === 0) lengths[record] = end - wordCount;
      wordCount = end + 1;
    }
  }
  return { words: words.slice(0, wordCount), lengths };
}

/** `fields` are up to four lists with a text for each record. Places are kept, so a phrase costs no more than a word. */
export function invert(...fields: (readonly string[])[]): InvertedIndex {
  const vocabulary = new Vocabulary();
  const { words, lengths } = encodeAll(fields, vocabulary);
  const { starts, places, occurrences } = sortByWord(words, vocabulary.size, fields.length);
  const countOf = (id: number): number => (starts[id + 1] as number) - (starts[id] as number);
  let [run, found] = [new Int32Array(), new Int32Array()];

  function occurrencesOf(phrase: string): Int32Array {
    run = withRoom(run, phrase.length);
    const length = vocabulary.encode(phrase, run, 0, false);
    let rarest = 0;
    for (let at = 1; at < length; at++) if (countOf(run[at] as number) < countOf(run[rarest] as number)) rarest = at;
    const id = length > 0 ? (run[rarest] as number) : NO_WORD;
    if (length === 1) return occurrences.subarray(starts[id], starts[id + 1]);

    found = withRoom(found, countOf(id));
    let count = 0;
    for (let slot = starts[id] as number, end = starts[id + 1] as number; slot < end; slot++) {
      const first = (places[slot] as number) - rarest;
      if (first < 0) continue;
      let at = 0;
      while (at < length && words[first + at] === run[at]) at++;
      if (at === length) found[count++] = occurrences[slot] as number;
    }
    return found.subarray(0, count);
  }
  return { lengths, occurrencesOf };
}
