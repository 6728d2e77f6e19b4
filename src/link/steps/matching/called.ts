/** The definitions that steps called from code may reach. */
import { HOLE } from '../../../code/steps/value.ts';
import type { Definition } from '../frameworks/framework.ts';
import type { Hit } from './match-texts.ts';
import { patternWords, stepWords } from './nearest.ts';

/** What a hole is tried as. */
const FILLINGS = ['x', '1', '"x"', ''];

export function sampleTexts(called: readonly string[]): string[] {
  return called.flatMap((text) => (text.includes(HOLE) ? FILLINGS.map((one) => text.replaceAll(HOLE, one)) : [text]));
}

/** A hole may also stand for some of a pattern's own words, so any pattern with all of a call's words may be meant. */
export function calledDefinitions(
  called: readonly string[],
  definitions: readonly Definition[],
  hits: ReadonlyMap<string, readonly Hit[]>,
): Definition[] {
  const matched = sampleTexts(called).flatMap((text) => hits.get(text) ?? []);
  // A text that is all hole is passed on from a step that has matched, as in `step(text)`, and may be anything.
  const open = called.filter((text) => text.includes(HOLE)).map(stepWords);
  const mayBeMeant = (definition: Definition): boolean => {
    const words = patternWords(definition);
    return open.some((call) => call.every((word) => words.includes(word)));
  };
  return [...matched.map(({ definition }) => definition), ...(open.length > 0 ? definitions.filter(mayBeMeant) : [])];
}
