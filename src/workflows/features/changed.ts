import { posix } from '../../base/paths.ts';
import { isFeatureFile } from '../../code/tree/feature-files.ts';
import { subjectOfFile } from '../../link/scenarios/named-tests.ts';
import type { StepMatches } from '../../link/steps/step-match.ts';
import { changedInLines, changedSince } from '../../run/changes.ts';

/** A line that defines a step, registers one or imports some, in any framework. Too wide only checks more. */
const STEP_LINE = [
  '(^|[^A-Za-z])(Given|When|Then|And|But)[ ]*[(/"\'`%]',
  '[@[](Given|When|Then|And|But|given|when|then|step)',
  '[Ss]tep(s|Def|_def|[(])|defineStep',
  '[Cc]ucumber|behave|pytest_bdd|godog|Reqnroll|SpecFlow|Behat|[Bb]dd',
].join('|');

/**
 * Tells the files that a change touches: those that changed, and the features that a changed definition or test serves.
 * A change of settings touches all.
 */
export async function touchedSince(
  root: string,
  ref: string,
): Promise<(matches: StepMatches) => (file: string) => boolean> {
  const changed = await changedSince(root, ref);
  if (changed.some((file) => /^specproof\.ya?ml$/.test(posix.normalize(file)))) return () => () => true;
  const tested = new Set(changed.flatMap((file) => (isFeatureFile(file) ? [] : (subjectOfFile(file) ?? []))));
  const ofSteps = await changedInLines(root, ref, STEP_LINE);
  return (matches) => {
    const touched = new Set([...changed, ...matches.servedBy(changed, ofSteps)]);
    return (file) => touched.has(file) || (isFeatureFile(file) && tested.has(subjectOfFile(file) ?? ''));
  };
}
