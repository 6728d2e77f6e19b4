/** https://github.com/cucumber/cucumber-js/blob/main/docs/configuration.md */
import { unique } from '../../../base/collections.ts';
import { launchSuites } from './common/launches.ts';
import { createLoading, cucumberLoad } from './common/loading.ts';
import { chooseFirst } from './common/places.ts';
import type { StepFramework, Suite } from './framework.ts';
import { cucumberLaunches } from './javascript/cucumber-launches.ts';
import { lostPaths } from './javascript/lost-paths.ts';
import { scriptLoader } from './javascript/runners.ts';
import { readScriptSteps } from './javascript/script-steps.ts';
import { scriptSnippet } from './javascript/snippet.ts';

const NOTHING: Suite = { definitions: new Set() };

export const cucumberJs: StepFramework = {
  name: 'cucumber-js',
  async read(sources) {
    const steps = await readScriptSteps(sources);
    const definitions = steps.definitions.filter(({ runner }) => runner === 'cucumber');
    const launches = await cucumberLaunches(sources);
    const loader = scriptLoader(sources, definitions);
    // All of a suite's steps may come from a library.
    const mayUseLibrary = () =>
      sources
        .named(/^package\.json$/)
        .some((file) => /"[^"\n]*(?:steps|cucumber)[^"\n]*"\s*:/.test(sources.text(file) ?? ''));
    if (definitions.length === 0 && launches.length === 0 && !mayUseLibrary()) return undefined;
    const loading = createLoading(loader);
    const [load, lost] = [cucumberLoad(loading), lostPaths(sources, launches)];
    const suitesOf = launchSuites(sources, launches, loader.packageOf, async (glue, feature, isStarted) =>
      lost.isMistyped(glue) ? ((await loading.stated(glue)) ?? NOTHING) : load(glue, feature, isStarted),
    );
    // CodeceptJS shares the functions, and takes the first definition that matches.
    const takesFirst = (file: string) =>
      sources.text(`${loader.packageOf(file)}package.json`)?.includes('"codeceptjs"');
    return {
      definitions,
      suitesOf: async (file) =>
        (await suitesOf(file)).map((suite) => (takesFirst(file) ? { ...suite, choose: chooseFirst } : suite)),
      notes: lost.notes,
      settings: unique(launches.map(({ file }) => file)),
    };
  },
  snippet: (step, beside) => scriptSnippet(step, beside, (parameters) => `function (${parameters.join(', ')})`),
};
