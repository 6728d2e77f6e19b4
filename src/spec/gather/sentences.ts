import type { Block } from '../outline/block.ts';
import { withoutQuotations } from '../outline/inline.ts';

export interface Passage {
  text: string;
  from: number;
  to: number;
}

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|approx|No|Mr|Dr))[.!?]\s(?=[A-Z`"])|\n(?=(?:The|A|An|Users?|System|Each|All|Every) )/g;
/** Such a sentence makes no sense without the one before it. */
const LEANS_BACK =
  /^(?:It|Its|They|Their|This|These|That|Those|Such|Otherwise|Then|If (?:not|so|it|they)|In (?:that|this) case)\b/;

function sentencesOf({ wrapped, from }: Block): Passage[] {
  const ends = [...withoutQuotations(wrapped).matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length);
  let line = from;
  return [0, ...ends].map((start, at) => {
    const text = wrapped.slice(start, ends[at]);
    const sentence = {
      text: text.trim().replaceAll('\n', ' '),
      from: line,
      to: line + text.trim().split('\n').length - 1,
    };
    line += text.split('\n').length - 1;
    return sentence;
  });
}

/** The demands in a paragraph, each with the sentences that it leans on or that lean on it. */
export function demandsIn(paragraph: Block, isDemand: (sentence: string) => boolean): Passage[] {
  const runs: Passage[][] = [];
  for (const sentence of sentencesOf(paragraph)) {
    const run = LEANS_BACK.test(sentence.text) ? runs.at(-1) : undefined;
    if (run) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs
    .filter((run) => run.some(({ text }) => isDemand(text)))
    .map((run) => ({ text: run.map(({ text }) => text).join(' '), from: run[0]?.from ?? 0, to: run.at(-1)?.to ?? 0 }));
}
