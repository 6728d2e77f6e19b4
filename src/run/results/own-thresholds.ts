import type { SuiteSetting } from '../../base/config/settings.ts';
import { resolve } from '../../base/paths.ts';
import { findSuites } from '../find-suites.ts';
import type { SuiteRun } from '../test-run.ts';
import { openWorkspace } from '../workspace.ts';

export interface SuiteSearch {
  suites?: readonly SuiteSetting[] | undefined;
  exclude?: readonly string[] | undefined;
}

/** A runner's threshold is for its own suite, and reports do not say which suite they come from. */
export async function ownThresholds(
  root: string,
  { suites, exclude }: SuiteSearch,
): Promise<Required<Pick<SuiteRun, 'thresholds' | 'notes'>>> {
  const found = (await findSuites(openWorkspace(resolve(root), exclude), suites)).filter((suite) => !suite.isEndToEnd);
  const thresholds = found.flatMap((suite) => suite.thresholds);
  const [first] = thresholds;
  if (found.length === 1 || !first) return { thresholds, notes: [] };
  const note = `The thresholds of single suites, as in ${first.file}, are not judged. Name that suite's folder as the root.`;
  return { thresholds: [], notes: [note] };
}
