/** A definition made ready for matching. */
import { HOLE } from '../../../code/steps/value.ts';
import type { Definition } from '../frameworks/framework.ts';
import { compilePattern } from '../patterns/compile.ts';
import type { StepPattern } from '../patterns/pattern.ts';
import { requiredLiterals } from './literals.ts';

export interface Compiled {
  definition: Definition;
  regexFor(text: string): RegExp;
  literals: readonly string[];
  /** Why a text that the regex takes may still not match. */
  doubt?: string;
}

/** Digits come through every pattern syntax unchanged, so they can be found again in the regex. */
const STAND_IN = '7305918264';

export function writtenText(pattern: StepPattern): string {
  return pattern.syntax === 'regex' ? pattern.source : pattern.text;
}

export function shownPattern({ pattern, shown }: Definition): string {
  const written = pattern.syntax === 'regex' ? `/${pattern.source}/${pattern.flags}` : pattern.text;
  return (shown ?? written).replaceAll(HOLE, '…');
}

function compileWithHoles(pattern: StepPattern): RegExp {
  const written = writtenText(pattern);
  // In a character class, or next to an alternative's slash, a hole changes the meaning of what is around it.
  const widened =
    pattern.syntax === 'regex'
      ? written.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, widen)
      : written.replace(/\S+/g, widenWord);
  const filled = widened.replace(new RegExp(`\\\\?${HOLE}+`, 'g'), STAND_IN);
  const { regex } = compilePattern(
    pattern.syntax === 'regex' ? { ...pattern, source: filled } : { ...pattern, text: filled },
  );
  return new RegExp(regex.source.replaceAll(STAND_IN, '(?:[^]*)'), regex.flags);
}

function widen(piece: string): string {
  return piece.includes(HOLE) ? HOLE : piece;
}

function widenWord(word: string): string {
  return word.includes('/') ? widen(word) : word;
}

export function compileDefinition(definition: Definition): Compiled {
  const { pattern } = definition;
  const written = writtenText(pattern);
  if (written.includes(HOLE)) {
    const regex = compileWithHoles(pattern);
    const doubt =
      written === HOLE ? 'its pattern could not be resolved' : 'a part of its pattern could not be resolved';
    return { definition, regexFor: () => regex, literals: requiredLiterals(regex), doubt };
  }
  const compiled = compilePattern(pattern);
  const doubt = compiled.isExact ? definition.doubt : compiled.reason;
  const { ascii } = compiled;
  const regexFor = (text: string) => (ascii && !/[\u0080-\uffff]/.test(text) ? ascii : compiled.regex);
  return { definition, regexFor, literals: requiredLiterals(ascii ?? compiled.regex), doubt };
}
