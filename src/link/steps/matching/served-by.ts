import { familyOfPath } from '../../../code/steps/families.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import type { Feature } from '../../../spec/gherkin/feature.ts';
import type { Claim } from './match-framework.ts';

interface Change {
  changed: readonly string[];
  /** Those that gained or lost a line that looks like step code. */
  ofSteps: readonly string[];
}

const RUNNER_SETTINGS =
  /(?:^|\/)(?:\.?(?:cucumber|behat|behave(?:rc)?|reqnroll|specflow|junit-platform|cypress[\w-]*|playwright|wdio)(?:\.[\w.]+)?)$/;

/**
 * The feature files that a change to these files can bear on: those with a step that one of them defines, and those
 * with a step that has no definition, since one of them may have held it. Any file that gives a pattern its constants,
 * or is the runner's configuration, serves all.
 */
export function servedBy(
  { changed, ofSteps }: Change,
  features: readonly Feature[],
  claims: ReadonlyMap<string, Claim>,
  sources: Sources,
): string[] {
  const files = new Set(changed);
  const gone = changed.filter((file) => !sources.has(file));
  const lostSettings = gone.some((file) => RUNNER_SETTINGS.test(file));
  // With its last definition a feature loses its framework, or falls to one in another language.
  const mayHaveLostSteps = ofSteps.some((file) => familyOfPath(file) !== undefined);

  function isServed(claim: Claim | undefined): boolean {
    if (lostSettings) return true;
    if (!claim) return mayHaveLostSteps || gone.some((file) => familyOfPath(file) !== undefined);
    const { reading, outcomes, used } = claim;
    if (reading.settings?.some((file) => files.has(file))) return true;
    if ([...used].some(({ file }) => files.has(file) || sources.consultedBy(file).some((one) => files.has(one))))
      return true;
    const family = familyOfPath(reading.definitions[0]?.file ?? '');
    // A file that is gone, or has lost its last definition, is not known to have held any.
    const mayHaveHeld = (file: string): boolean =>
      family
        ? familyOfPath(file) === family && (!sources.has(file) || sources.isParsed(file))
        : familyOfPath(file) !== undefined;
    return (
      (mayHaveLostSteps || changed.some(mayHaveHeld)) &&
      [...outcomes.values()].some(({ decision }) => decision.status !== 'defined')
    );
  }
  return features
    .map(({ file }) => file)
    .filter((file) => isServed(claims.get(file)))
    .sort();
}
