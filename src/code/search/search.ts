import { addTo } from '../../base/collections.ts';
import type { Span } from '../../base/span.ts';
import type { Definition, IndexedFile, Program } from '../code-index.ts';
import type { Passage } from '../facts.ts';
import { FIELD_BITS, FIELD_MASK, type InvertedIndex, invert } from './inverted-index.ts';
import { createMatcher, type Matches } from './relevance.ts';

/** A passage with its place in the whole tree. */
export interface FoundPassage extends Span {
  id: number;
  /** The position of its file in `Program.files`. */
  fileId: number;
  definition: Definition;
  passage: Passage;
}

export interface Search {
  passageCount: number;
  passage(id: number): FoundPassage;
  /** The passages whose code, not comments, holds the stem, or the stems in a row. */
  passagesWith(stems: string | readonly string[]): FoundPassage[];
  /** The passages with a label or message that holds the stems in a row. */
  passagesShowing(stems: readonly string[]): FoundPassage[];
  /** The passages that share a line with the span. */
  passagesIn(span: Span): FoundPassage[];
  /** The passages whose comments cite a requirement ID, as `citedIds` spells it. */
  passagesCiting(id: string): FoundPassage[];
  /** For ranking: where a phrase of space-separated stems stands, comments and paths included. */
  match(phrase: string): Matches;
}

/** Reads outlines only, never a file's details. */
export function createSearch(program: Program): Search {
  const { files } = program;
  const passages: Passage[] = [];
  const firstOfFile = new Map<string, number>();
  const fileOf = new Int32Array(files.reduce((sum, file) => sum + file.outline.passages.length, 0));
  const citing = new Map<string, number[]>();
  files.forEach((file, fileId) => {
    firstOfFile.set(file.path, passages.length);
    for (const passage of file.outline.passages) {
      const id = passages.push(passage) - 1;
      fileOf[id] = fileId;
      for (const cited of passage.citations ?? []) addTo(citing, cited, id);
    }
  });
  const written = invert(
    passages.map(({ terms }) => terms),
    passages.map(({ commentTerms = '' }) => commentTerms),
    passages.map(({ nameTerms = '' }) => nameTerms),
  );
  const shown = invert(passages.map(({ shownTerms = '' }) => shownTerms));
  const paths = files.map(({ path }) => path);

  const located = new Array<FoundPassage | undefined>(passages.length);
  function passageById(id: number): FoundPassage {
    const known = located[id];
    if (known) return known;
    const [passage, fileId] = [passages[id] as Passage, fileOf[id] ?? 0];
    const file = files[fileId] as IndexedFile;
    const definition = program.definitionAt(file, passage.owner);
    located[id] = { id, fileId, file: file.path, from: passage.from, to: passage.to, definition, passage };
    return located[id];
  }

  function passagesIn({ file, from, to }: Span): FoundPassage[] {
    const [first, inFile] = [firstOfFile.get(file) ?? 0, program.file(file)?.outline.passages ?? []];
    let [low, high] = [0, inFile.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((inFile[middle] as Passage).to < from) low = middle + 1;
      else high = middle;
    }
    const found: FoundPassage[] = [];
    for (let at = low; at < inFile.length && (inFile[at] as Passage).from <= to; at++)
      found.push(passageById(first + at));
    return found;
  }

  /** The passages with the stems in the index's first field. */
  function passagesHolding(stems: string | readonly string[], index: InvertedIndex): FoundPassage[] {
    const occurrences = index.occurrencesOf(typeof stems === 'string' ? stems : stems.join(' '));
    const found: FoundPassage[] = [];
    for (let at = 0, last = -1; at < occurrences.length; at++) {
      const occurrence = occurrences[at] as number;
      if (occurrence !== last && (occurrence & FIELD_MASK) === 0) found.push(passageById(occurrence >> FIELD_BITS));
      last = occurrence;
    }
    return found;
  }

  return {
    passageCount: passages.length,
    passage: passageById,
    passagesWith: (stems) => passagesHolding(stems, written),
    passagesShowing: (stems) => passagesHolding(stems, shown),
    passagesIn,
    passagesCiting: (id) => (citing.get(id) ?? []).map(passageById),
    match: createMatcher(written, fileOf, paths),
  };
}
