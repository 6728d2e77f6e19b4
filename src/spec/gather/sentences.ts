import type { LineRange } from '../../base/span.ts';
import type { Block } from '../outline/block.ts';
import { withoutQuotations } from '../outline/inline.ts';

export interface Passage extends LineRange {
  text: string;
}

/** A capital starts the next line, and this one ends a sentence or is too short to have been wrapped. */
const LINE_END = /(?<=[.!?;]|(?:^|\n)[^\n]{0,58}[^\n,])\n(?=[A-Z])/g;
const SENTENCE_END = new RegExp(
  `(?<!\\b(?:e\\.g|i\\.e|etc|vs|approx|No|Mr|Dr))[.!?]\\s(?=[A-Z\`"])|${LINE_END.source}`,
  'g',
);
/** Such a sentence makes no sense without the one before it. */
const LEANS_BACK =
  /^(?:It|Its|They|Their|This|These|That|Those|Such|Otherwise|Then|If (?:not|so|it|they)|In (?:that|this) case)\b/;

function splitAt({ wrapped, from }: Block, boundary: RegExp): Passage[] {
  const ends = [...withoutQuotations(wrapped).matchAll(boundary)].map(({ 0: end, index }) => index + end.length);
  let line = from;
  return [0, ...ends].map((start, at) => {
    const lines = wrapped.slice(start, ends[at]).split('\n');
    const passage = { text: lines.join(' ').trim(), from: line, to: line + lines.filter(Boolean).length - 1 };
    line += lines.length - 1;
    return passage;
  });
}

/** A paragraph that is a list without bullets, as its lines. */
export function linesIn(paragraph: Block): Passage[] {
  return splitAt(paragraph, LINE_END);
}

/** The demands in a paragraph, each with the sentences that it leans on or that lean on it. */
export function demandsIn(paragraph: Block, isDemand: (sentence: string) => boolean): Passage[] {
  const runs: Passage[][] = [];
  for (const sentence of splitAt(paragraph, SENTENCE_END)) {
    const run = LEANS_BACK.test(sentence.text) ? runs.at(-1) : undefined;
    if (run) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs
    .filter((run) => run.some(({ text }) => isDemand(text)))
    .map((run) => ({ text: run.map(({ text }) => text).join(' '), from: run[0]?.from ?? 0, to: run.at(-1)?.to ?? 0 }));
}
