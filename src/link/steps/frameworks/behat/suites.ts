/** Which of a configuration's suites run a feature file, and which of its scenarios. */
import { memoized } from '../../../../base/collections.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import type { Feature } from '../../../../spec/gherkin/feature.ts';
import { pathMatcher } from '../common/places.ts';
import type { Run, Suite } from '../framework.ts';
import type { Contexts, Loaded } from './contexts.ts';
import { filtersOf } from './filters.ts';
import type { Settings, SuiteSettings } from './settings.ts';

export function inLanguage(loaded: Loaded, feature: Feature | undefined): Suite {
  const isTranslated = loaded.isTranslated && feature?.language !== 'en';
  return isTranslated && !loaded.gap
    ? { ...loaded, gap: 'a context translates its patterns, and translations are not read' }
    : loaded;
}

function runsOf(feature: Feature): Run[] {
  return feature.scenarios.flatMap((scenario) => scenario.examples.map((example) => ({ feature, scenario, example })));
}

/** `feature` is absent for a file that was not read. */
export function suiteReader(
  { file: from, folder, suites = [] }: Settings,
  contexts: Contexts,
  guessed: (file: string) => Promise<Loaded>,
): (file: string, feature: Feature | undefined) => Promise<Suite[]> {
  const coverOf = memoized(({ paths }: SuiteSettings) =>
    paths.some((path) => path.includes(HOLE)) ? undefined : pathMatcher('', paths),
  );
  const filters = memoized(filtersOf);
  const load = memoized((suite: SuiteSettings) => contexts.named(suite.contexts, from));
  const picks = (suite: SuiteSettings, run: Run) => filters(suite.filters).every(({ passes }) => passes(run));

  function refusalOf(suite: SuiteSettings, run: Run): string | undefined {
    const refusing = filters(suite.profileFilters).find(({ passes }) => !passes(run));
    if (refusing) return `the filter "${refusing.written}" in ${from} leaves it out`;
    return picks(suite, run) ? undefined : `no suite of ${from} has filters that pick it`;
  }

  return async (file, feature) => {
    const covering = suites.filter((suite) => coverOf(suite)?.(file) ?? file.startsWith(folder));
    const runs = feature && runsOf(feature);
    const picking = covering.filter((suite) => runs?.some((run) => picks(suite, run)) ?? true);
    const [first] = covering;
    if (first && picking.length === 0) return [{ ...(await guessed(file)), leavesOut: (run) => refusalOf(first, run) }];
    const loaded = await Promise.all(picking.map(load));
    // A suite whose contexts are not known gives way to one whose contexts are.
    const ranks = picking.map(({ isDefault }, at) => (loaded[at] ? Number(isDefault) : -1));
    const isOutranked = (rank: number, run: Run) =>
      picking.some((other, at) => (ranks[at] ?? 0) > rank && !refusalOf(other, run));
    return Promise.all(
      picking.map(async (suite, at) => ({
        ...inLanguage(loaded[at] ?? (await guessed(file)), feature),
        leavesOut: (run: Run) =>
          refusalOf(suite, run) ?? (isOutranked(ranks[at] ?? 0, run) ? 'another profile runs it' : undefined),
      })),
    );
  };
}
