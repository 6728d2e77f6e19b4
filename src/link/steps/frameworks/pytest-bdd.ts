/** https://pytest-bdd.readthedocs.io */
import { unique } from '../../../base/collections.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { writtenText } from '../matching/compiled.ts';
import { chooseFirst, folderOf } from './common/places.ts';
import { tagFilter } from './common/tags.ts';
import type { Run, StepFramework, Suite } from './framework.ts';
import { DECORATOR_HINT } from './python/decorators.ts';
import { isOlderThan } from './python/project.ts';
import { type Binding, PYTEST_SETTINGS, pytestSetting, readBindings } from './python/pytest-bindings.ts';
import { pytestDefinitions } from './python/pytest-definitions.ts';
import { createScopes } from './python/pytest-scope.ts';
import { olderTexts } from './python/pytest-texts.ts';
import { pytestSnippet } from './python/snippets.ts';

const HINT = new RegExp(String.raw`pytest_bdd|\bscenarios?\(|${DECORATOR_HINT.source}`);

/** Tags become marks. A test may have marks of its own too, so only a filter that leaves marks out is followed. */
async function markFilter(sources: Sources, module: string): Promise<NonNullable<Suite['leavesOut']>> {
  const { file, values } = await pytestSetting(sources, module, 'addopts');
  const expression = /(?<!\S)-m[ =]?["']?(not \w+(?: and not \w+)*)["']?(?= -|$)/.exec(values.join(' '))?.[1];
  const filter = tagFilter(expression ? [expression.replaceAll('not ', 'not @')] : [], file);
  return (run) => (run.example.tags.includes('@skip') ? 'pytest skips what is tagged @skip' : filter(run));
}

function binds(bindings: readonly Binding[], { scenario: { name } }: Run): boolean {
  return bindings.some(({ scenario }) => scenario === undefined || scenario === name);
}

function shadowed({ feature, scenario }: Run): string | undefined {
  const last = feature.scenarios.findLast(({ name }) => name === scenario.name);
  return last === scenario ? undefined : 'a later scenario has the same name, and pytest-bdd runs only that one';
}

export const pytestBdd: StepFramework = {
  name: 'pytest-bdd',
  snippet: pytestSnippet,
  async read(sources, features) {
    if (!sources.named(/\.py$/).some((file) => sources.text(file)?.includes('pytest_bdd'))) return undefined;
    const files = await sources.code('python', HINT);
    const definitions = await pytestDefinitions(sources, files);
    const bindings = await readBindings(sources, files);
    const scopeOf = createScopes(sources, definitions);
    const all = new Set(definitions);

    /** Where no test is seen to bind a file, its steps are looked for wherever a test could find them. */
    async function unboundSuite(file: string): Promise<Suite[]> {
      const open = unique(bindings.filter(({ covers }) => !covers).map(({ module }) => module));
      const scopes = await Promise.all([...open, file].map(scopeOf));
      const gap = scopes.find((scope) => scope.gap)?.gap;
      if (all.size === 0 && !gap) return [];
      const suite = { gap, choose: chooseFirst, leavesOut: await markFilter(sources, file) };
      if (open.length > 0)
        return [{ ...suite, definitions: new Set(scopes.flatMap((scope) => [...scope.definitions])) }];
      const doubts = bindings.length > 0 ? () => 'no pytest-bdd test binds its feature file' : undefined;
      return [{ ...suite, definitions: all, doubts }];
    }

    async function suitesOf(file: string): Promise<Suite[]> {
      const covering = bindings.filter(({ covers }) => covers?.(file));
      if (covering.length === 0) return unboundSuite(file);
      const suites = unique(covering.map(({ module }) => module)).map(async (module, at): Promise<Suite> => {
        const own = covering.filter((binding) => binding.module === module);
        const filter = await markFilter(sources, module);
        // The first module is also tried on the scenarios that none binds.
        const runs = (run: Run) => binds(own, run) || (at === 0 && !binds(covering, run));
        return {
          ...(await scopeOf(module)),
          choose: chooseFirst,
          leavesOut: (run) => filter(run) ?? shadowed(run) ?? (runs(run) ? undefined : `${module} does not bind it`),
          doubts: (_, run) => (binds(covering, run) ? undefined : 'no pytest-bdd test binds its scenario'),
        };
      });
      return Promise.all(suites);
    }

    const settings = sources.files.filter(
      (file) =>
        PYTEST_SETTINGS.includes(file.slice(folderOf(file).length)) && sources.text(file)?.includes('bdd_features'),
    );
    // Only older releases can match a pattern of several lines.
    const isOlder =
      isOlderThan(sources, 'pytest-bdd', '8') ??
      definitions.some(({ pattern }) => writtenText(pattern).includes('\n') && pattern.syntax !== 'regex');
    return { definitions, suitesOf, settings, textOf: isOlder ? olderTexts(features) : undefined };
  },
};
