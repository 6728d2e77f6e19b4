import { familyOfPath } from '../../../code/steps/families.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import type { Claim } from './match-framework.ts';

/**
 * The feature files that a change to these files can bear on: those with a step that one of them defines, and those
 * with a step that has no definition, since one of them may have held it. Any file that gives a pattern its constants,
 * or is the runner's configuration, serves all.
 */
export function servedBy(changed: readonly string[], claims: ReadonlyMap<string, Claim>, sources: Sources): string[] {
  const files = new Set(changed);
  function isServed({ reading, outcomes, used }: Claim): boolean {
    if (reading.settings?.some((file) => files.has(file))) return true;
    if ([...used].some(({ file }) => files.has(file) || sources.consultedBy(file).some((one) => files.has(one))))
      return true;
    const family = familyOfPath(reading.definitions[0]?.file ?? '');
    // A file that is gone, or has lost its last definition, is not known to have held any.
    const mayHaveHeld = (file: string): boolean =>
      family
        ? familyOfPath(file) === family && (!sources.has(file) || sources.isParsed(file))
        : familyOfPath(file) !== undefined;
    return changed.some(mayHaveHeld) && [...outcomes.values()].some(({ decision }) => decision.status !== 'defined');
  }
  return [...claims]
    .filter(([, claim]) => isServed(claim))
    .map(([file]) => file)
    .sort();
}
