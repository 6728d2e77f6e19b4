import { Vocabulary } from './vocabulary.ts';

export interface InvertedIndex {
  /** How many words each text has. */
  lengths: Int32Array;
  /** The position of the text around each place where the words stand in a row: ascending, with repeats. */
  occurrencesOf(run: readonly string[]): number[];
}

/** Indexes texts of space-separated words by the places of those words, so that phrases cost no more than words. */
export function invert(texts: readonly string[]): InvertedIndex {
  const vocabulary = new Vocabulary();
  const lengths = new Int32Array(texts.length);
  const mostWords = texts.reduce((sum, text) => sum + Math.ceil(text.length / 2), 0);
  const [words, textAt] = [new Int32Array(mostWords), new Int32Array(mostWords)];
  let wordCount = 0;
  texts.forEach((text, position) => {
    const end = vocabulary.encode(text, words, wordCount);
    lengths[position] = end - wordCount;
    while (wordCount < end) textAt[wordCount++] = position;
  });
  const { starts, places } = placesByWord(words.subarray(0, wordCount), vocabulary.ids.size);

  function occurrencesOf(run: readonly string[]): number[] {
    const found: number[] = [];
    const ids = run.map((word) => vocabulary.ids.get(word) ?? -1);
    if (ids.length === 0 || ids.includes(-1)) return found;
    const counts = ids.map((id) => (starts[id + 1] as number) - (starts[id] as number));
    const rarest = counts.indexOf(Math.min(...counts));
    const start = starts[ids[rarest] as number] as number;
    for (let slot = start, end = start + (counts[rarest] as number); slot < end; slot++) {
      const first = (places[slot] as number) - rarest;
      const last = first + ids.length - 1;
      if (first < 0 || last >= wordCount) continue;
      let at = 0;
      while (at < ids.length && (at === rarest || words[first + at] === ids[at])) at++;
      if (at === ids.length && textAt[first] === textAt[last]) found.push(textAt[first] as number);
    }
    return found;
  }
  return { lengths, occurrencesOf };
}

/** A counting sort: the places of word `id` are `places[starts[id]]` up to `places[starts[id + 1]]`. */
function placesByWord(words: Int32Array, vocabularySize: number): { starts: Int32Array; places: Int32Array } {
  const starts = new Int32Array(vocabularySize + 1);
  for (let place = 0; place < words.length; place++) {
    const id = words[place] ?? 0;
    starts[id] = (starts[id] ?? 0) + 1;
  }
  for (let id = 1; id <= vocabularySize; id++) starts[id] = (starts[id] ?? 0) + (starts[id - 1] ?? 0);
  const places = new Int32Array(words.length);
  for (let place = words.length - 1; place >= 0; place--) {
    const id = words[place] ?? 0;
    const slot = (starts[id] ?? 0) - 1;
    starts[id] = slot;
    places[slot] = place;
  }
  return { starts, places };
}
