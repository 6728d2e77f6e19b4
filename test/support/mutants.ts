import { edited } from '../../src/code/edits.ts';
import type { Mutant } from '../../src/code/mutation/mutant.ts';

/** The file's text with the mutant in it. */
export function withMutant(text: string, { start, end, replacement }: Mutant): string {
  return edited(text, [{ start, end, text: replacement }]);
}
