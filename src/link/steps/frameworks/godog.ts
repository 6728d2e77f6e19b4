/** https://github.com/cucumber/godog */
import { memoized } from '../../../base/collections.ts';
import type { Call, CodeFile } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { itemsOf, spell } from '../../../code/steps/value.ts';
import type { StepType } from '../../../spec/gherkin/feature.ts';
import { guessedFolder, libraryGap } from './common/loading.ts';
import { patternsOf } from './common/patterns.ts';
import { chooseFirst, chooseNearest, definitionsBelow, packageFinder } from './common/places.ts';
import { camelCase, nameWords, quote, regexFor } from './common/snippets.ts';
import { tagFilter } from './common/tags.ts';
import type { Definition, Reading, StepFramework, Suite } from './framework.ts';
import { outermostFunction, reachedFrom } from './go/reach.ts';
import { readTestSuites, type TestSuite } from './go/test-suites.ts';

const HINT = /\.(?:Step|Given|When|Then)\(|godog\.(?:ScenarioContext|Suite|TestSuite|Options|Steps)\b/;
const TYPES: Readonly<Record<string, StepType[] | undefined>> = {
  Step: undefined,
  Given: ['given'],
  When: ['when'],
  Then: ['then'],
};
const GODOG = /\/godog$/;
const STEP_LIBRARY = /\/godogx\/(?!allure)|(?<!\/go|data|watch)dog$|steps?(?:\/v\d+)?$/;

function usesGodog({ imports }: CodeFile): boolean {
  return imports.some(({ module }) => GODOG.test(module));
}

function definitionsAt(call: Call, code: CodeFile): Definition[] {
  if (!Object.hasOwn(TYPES, call.name) || call.count !== 2 || call.path === call.name) return [];
  return call
    .each((one) => {
      const value = one.argument(0);
      const isRegex = value?.kind === 'regex' || spell(value).startsWith('^');
      // A file may reach the context through an interface of its own. Other libraries' methods take a context or a function.
      if (!value || !(isRegex || (usesGodog(code) && /^(?:text|either|unknown)$/.test(value.kind)))) return [];
      return patternsOf(value, (option) => {
        const source = option.kind === 'regex' ? option.source : spell(option);
        return { syntax: 'regex', anchor: 'none', source, flags: '', dialect: 'go' };
      }).map((read) => ({
        file: one.file,
        line: one.line,
        ...read,
        types: TYPES[call.name],
        isConditional: one.isConditional,
      }));
    })
    .flat();
}

function libraryIn(files: readonly CodeFile[]): string | undefined {
  for (const { path, imports } of files) {
    const library = imports.find(({ module, files }) => STEP_LIBRARY.test(module) && files().length === 0);
    if (library) return libraryGap(library.module, path);
  }
  return undefined;
}

async function read(sources: Sources): Promise<Reading | undefined> {
  if (!sources.files.some((file) => /\.go$|go\.mod$/.test(file) && sources.text(file)?.includes('/godog')))
    return undefined;
  const files = await sources.code('go', HINT);
  const sites = files.flatMap((code) =>
    code.calls.flatMap((call) =>
      definitionsAt(call, code).map((definition) => ({ definition, owner: outermostFunction(call) })),
    ),
  );
  const definitions = sites.map(({ definition }) => definition);
  const packageOf = packageFinder(sources, /^go\.mod$/);
  const below = definitionsBelow(definitions);
  const gapIn = memoized((folder: string) =>
    libraryIn(files.filter((code) => code.path.startsWith(folder) && usesGodog(code))),
  );
  const testSuites = readTestSuites(files, sources);
  // The `godog` command finds an initializer of this name by itself, and is given its features.
  const hasOtherStart = files.some(({ declarations }) =>
    declarations.some(
      (one) =>
        /^(?:InitializeScenario|FeatureContext)$/.test(one.name) &&
        !testSuites.some(({ initializer }) => initializer === one),
    ),
  );
  const reach = new Map(testSuites.map((one) => [one, one.initializer && reachedFrom(one.initializer, files)]));
  const reachedByAny = new Set([...reach.values()].flatMap((functions) => [...(functions ?? [])]));

  /** A function that no initializer is seen to reach may still be reached by this one, as a value. */
  const suiteOf = memoized((testSuite: TestSuite): Suite => {
    const [reached, module] = [reach.get(testSuite), packageOf(testSuite.file)];
    const own = new Set(sites.filter(({ owner }) => owner && reached?.has(owner)).map(({ definition }) => definition));
    const loose = sites.filter(
      ({ owner, definition }) => definition.file.startsWith(module) && !(reached && owner && reachedByAny.has(owner)),
    );
    // Since 0.15 a strict run fails on a step that several definitions match.
    const failsOnSeveral =
      testSuite.isStrict && !/\/godog v0\.(?:\d|1[0-4])\./.test(sources.text(`${module}go.mod`) ?? '');
    return {
      definitions: new Set([...own, ...loose.map(({ definition }) => definition)]),
      gap: gapIn(module),
      leavesOut: tagFilter(testSuite.tags, testSuite.file),
      choose(matches, run) {
        const certain = matches.filter((match) => own.has(match));
        return failsOnSeveral && certain.length > 0
          ? certain
          : chooseFirst(certain.length > 0 ? certain : chooseNearest(matches, run));
      },
    };
  });

  const guessed = memoized(
    (folder: string): Suite => ({
      definitions: below(folder),
      isGuessed: true,
      gap: gapIn(folder),
      choose: (matches, run) => chooseFirst(chooseNearest(matches, run)),
    }),
  );

  return {
    definitions,
    suitesOf(file) {
      const stated = testSuites.filter(({ runs }) => runs(file));
      const firm = stated.filter(({ hasFixedPaths }) => hasFixedPaths);
      if (firm.length > 0 || stated.length === 1) return (firm.length > 0 ? firm : stated).map(suiteOf);
      const own = testSuites.filter((one) => packageOf(one.file) === packageOf(file));
      const [first] = own;
      if (first && stated.length === 0 && own.every(({ hasFixedPaths }) => hasFixedPaths) && !hasOtherStart)
        return [{ ...suiteOf(first), leavesOut: () => `it is outside the paths in ${first.file}` }];
      const folder = guessedFolder({ definitions, packageOf }, file) ?? (gapIn(packageOf(file)) && packageOf(file));
      return folder === undefined ? [] : [guessed(folder)];
    },
    called: files.flatMap(({ calls }) =>
      calls
        .filter(({ path }) => path === 'godog.Steps')
        .flatMap((call) => Array.from({ length: call.count }, (_, at) => itemsOf(call.argument(at)).map(spell)).flat()),
    ),
    settings: testSuites.map(({ file }) => file),
  };
}

const GO_TYPES = { string: 'string', int: 'int', float: 'float64' };

export const godog: StepFramework = {
  name: 'godog',
  read,
  snippet({ text, argument }) {
    const { pattern, parameters } = regexFor(text);
    const typed = parameters.map(({ name, type }) => `${name} ${GO_TYPES[type]}`);
    if (argument) typed.push(argument === 'table' ? 'table *godog.Table' : 'doc *godog.DocString');
    const name = camelCase(nameWords(text));
    const literal = pattern.includes('`') ? quote(pattern) : `\`${pattern}\``;
    return `func ${name}(${typed.join(', ')}) error {\n\treturn godog.ErrPending\n}\n\nctx.Step(${literal}, ${name})`;
  },
};
