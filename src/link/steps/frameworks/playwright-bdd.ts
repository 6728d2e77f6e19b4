/** https://vitalets.github.io/playwright-bdd/#/configuration/options */
import { memoized, unique } from '../../../base/collections.ts';
import type { Call } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { entryOf, HOLE, spell } from '../../../code/steps/value.ts';
import type { StepType } from '../../../spec/gherkin/feature.ts';
import { createLoading, type Loaded } from './common/loading.ts';
import { featureMatcher, folderOf, foldersAbove, fromRoot, pathMatcher } from './common/places.ts';
import { tagFilter, tagTest } from './common/tags.ts';
import type { Definition, Reading, Run, StepFramework, Suite } from './framework.ts';
import { scriptLoader } from './javascript/runners.ts';
import { readScriptSteps, type ScriptDefinition } from './javascript/script-steps.ts';
import { spelledAt } from './javascript/settings.ts';
import { scriptSnippet } from './javascript/snippet.ts';

interface Config {
  file: string;
  folder: string;
  /** Undefined where its features are not stated, or not resolved. */
  runs?: (feature: string) => boolean;
  glue: string[];
  tags: string[];
  matchesKeywords: boolean;
}

const TYPES: Readonly<Record<string, StepType[]>> = { Given: ['given'], When: ['when'], Then: ['then'] };

function readConfig(call: Call, sources: Sources): Config {
  const [folder, options] = [folderOf(call.file), call.argument(0)];
  const listed = (...keys: string[]): string[] => {
    const own = keys.flatMap((key) => spelledAt(options, key));
    return own.length > 0 ? own : spelledAt(options, 'featuresRoot');
  };
  const features = listed('features', 'paths');
  const fixtures = spelledAt(options, 'importTestFrom').filter((path) => path !== HOLE);
  const glue = listed('steps', 'require', 'import');
  const keywords = entryOf(options, 'matchKeywords');
  return {
    file: call.file,
    folder,
    runs: featureMatcher(sources, folder, features),
    glue: [...glue, ...(glue.length > 0 ? fixtures : [])].map((path) => fromRoot(folder, path)),
    tags: spelledAt(options, 'tags'),
    matchesKeywords: keywords?.kind === 'flag' && keywords.value === true,
  };
}

/** A folder or file whose name has `@tag` gives that tag to the features and steps in it. */
function tagsInPath(path: string): string[] {
  return path.match(/@[^\s@/.]+/g) ?? [];
}

function withPathTags(run: Run): Run {
  const tags = tagsInPath(run.feature.file);
  return tags.length > 0 ? { ...run, example: { ...run.example, tags: [...run.example.tags, ...tags] } } : run;
}

function scoped(definition: ScriptDefinition, hasKeywords: (file: string) => boolean): Definition {
  const tests = [...definition.tags.map(spell), ...tagsInPath(definition.file)].map(tagTest);
  const appliesTo: Definition['appliesTo'] = (run) => {
    const results = tests.map((test) => test?.(withPathTags(run).example.tags));
    return results.includes(false) ? false : results.includes(undefined) ? undefined : true;
  };
  return {
    ...definition,
    types: hasKeywords(definition.file) ? TYPES[definition.keyword] : undefined,
    appliesTo: tests.length > 0 ? appliesTo : undefined,
  };
}

function suiteOf(loaded: Loaded, config: Config | undefined): Suite {
  const filter = tagFilter(config?.tags ?? [], config?.file ?? '');
  return {
    ...loaded,
    leavesOut(written) {
      const run = withPathTags(written);
      const skip = run.example.tags.find((tag) => tag === '@skip' || tag === '@fixme');
      return skip ? `it is tagged ${skip}` : filter(run);
    },
    // A definition with tags wins over one without.
    choose(matches, ...rest) {
      const tagged = matches.filter(({ appliesTo }) => appliesTo);
      // The patterns of one call are one definition.
      const best = (tagged.length > 0 ? tagged : matches).filter(
        ({ file, line }, at, all) => all.findIndex((one) => one.file === file && one.line === line) === at,
      );
      return loaded.choose?.(best, ...rest) ?? best;
    },
  };
}

async function read(sources: Sources): Promise<Reading | undefined> {
  const steps = await readScriptSteps(sources);
  const configs = steps.files
    .flatMap(({ calls }) => calls.filter(({ name }) => /^defineBdd(?:Config|Project)$/.test(name)))
    .flatMap((call) => call.each((one) => readConfig(one, sources)));
  const configsAbove = memoized((file: string): Config[] => {
    const home = foldersAbove(file).find((folder) => configs.some((config) => config.folder === folder));
    return configs.filter(({ folder }) => folder === home);
  });
  const hasKeywords = (file: string): boolean =>
    configsAbove(file).length > 0 && configsAbove(file).every((config) => config.matchesKeywords);
  // Before version 7, steps could also be written with cucumber-js's own functions.
  const borrows = configs.map(({ glue }) => pathMatcher('', glue));
  const definitions = steps.definitions
    .filter(
      ({ runner, file }) => runner === 'playwright' || (runner === 'cucumber' && borrows.some((loads) => loads(file))),
    )
    .map((definition) => scoped(definition, hasKeywords));
  if (definitions.length === 0 && configs.length === 0) return undefined;
  const loading = createLoading(scriptLoader(sources, definitions));

  async function suitesOf(file: string): Promise<Suite[]> {
    const near = configsAbove(file);
    const running = configs.filter((config) => config.runs?.(file) ?? near.includes(config));
    const guessed = await loading.guessed(file);
    if (running.length === 0) {
      const outside = near[0] && { leavesOut: () => `it is outside the features in ${near[0]?.file}` };
      return guessed ? [{ ...suiteOf(guessed, undefined), ...outside }] : [];
    }
    const loaded = await Promise.all(running.map(({ glue }) => loading.stated(glue)));
    return running.map((config, at) => suiteOf(loaded[at] ?? guessed ?? { definitions: new Set() }, config));
  }

  return { definitions, suitesOf, settings: unique(configs.map(({ file }) => file)) };
}

export const playwrightBdd: StepFramework = {
  name: 'playwright-bdd',
  read,
  snippet: (step, beside) =>
    scriptSnippet(step, beside, (parameters) => `async (${['{ page }', ...parameters].join(', ')}) =>`),
};
