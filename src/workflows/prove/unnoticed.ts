/** How a mutant that no test noticed is told, in every report. */
import { capitalised } from '../../base/text.ts';
import type { ReportedMutant } from './result.ts';

export function sentence(words: string): string {
  return `${capitalised(words)}.`;
}

/** `place` is given where the reader is looking at other code. */
export function howUnnoticed({ result, change }: ReportedMutant, place?: string): string {
  if (result !== 'survived') return `no test runs ${place ?? 'this code'}`;
  return `${change}${place ? ` at ${place}` : ''} every test still passes`;
}
