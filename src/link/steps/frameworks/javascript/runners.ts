/** Tells the JavaScript runners apart, and their own modules from libraries of ready-made steps. */
import { perObject } from '../../../../base/collections.ts';
import type { CodeFile } from '../../../../code/steps/code-file.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import type { Loader } from '../common/loading.ts';
import { packageFinder } from '../common/places.ts';
import type { Definition } from '../framework.ts';

/** `bound` are those in which a test file names its feature, as in jest-cucumber. */
export type Runner = 'cucumber' | 'cypress' | 'playwright' | 'bound';

const MODULES: readonly (readonly [Runner, RegExp])[] = [
  ['cypress', /cypress-cucumber-preprocessor(?:\/|$)/],
  ['playwright', /^playwright-bdd(?:\/|$)/],
  ['bound', /(?:^|\/)(?:jest|vitest)-cucumber$/],
  [
    'cucumber',
    /^(?:@cucumber\/[\w-]*(?:cucumber|node)|cucumber|@wdio\/cucumber-framework|(?:@[\w-]+\/)?cucumber-tsflow)(?:\/|$)/,
  ],
];

const STEP_LIBRARY = /steps?(?:\b|_|defs|definitions)|cucumber|gherkin|bdd/i;
const NO_LIBRARY =
  /^@cucumber\/|report|format|html|json|junit|allure|pretty|preprocessor|plugin|serenity|screenplay|eslint|\.s?css$/i;

export const packageOfScript: (sources: Sources) => (file: string) => string = perObject((sources: Sources) =>
  packageFinder(sources, /^package\.json$/),
);

export function runnerOfModule(module: string | undefined): Runner | undefined {
  return module === undefined ? undefined : MODULES.find(([, name]) => name.test(module))?.[0];
}

/** For a `Given` that is a global, or comes through a library that is not known. */
export function runnerOfPackage(sources: Sources, file: string): Runner {
  const manifest = sources.text(`${packageOfScript(sources)(file)}package.json`) ?? '';
  const hasCucumber = manifest.includes('"@cucumber/cucumber"');
  if (manifest.includes('cypress-cucumber-preprocessor') && (!hasCucumber || file.includes('cypress')))
    return 'cypress';
  return manifest.includes('"playwright-bdd"') && !hasCucumber ? 'playwright' : 'cucumber';
}

export function isStepLibrary(module: string): boolean {
  return !/^[./]/.test(module) && STEP_LIBRARY.test(module) && !NO_LIBRARY.test(module) && !runnerOfModule(module);
}

/** Outside step code, a library with "steps" in its name is more likely a widget, unless it is imported for its effects. */
export function stepLibraryOf({ imports }: CodeFile): string | undefined {
  const isStepCode = imports.some(({ module }) => runnerOfModule(module));
  return imports.find(
    ({ module, names, files }) =>
      isStepLibrary(module) &&
      (isStepCode || names.length === 0 || /cucumber|gherkin|bdd/i.test(module)) &&
      files().length === 0,
  )?.module;
}

export function scriptLoader(sources: Sources, definitions: readonly Definition[]): Loader {
  return {
    sources,
    family: 'javascript',
    definitions,
    packageOf: packageOfScript(sources),
    libraryOf: stepLibraryOf,
    libraryHint:
      /(?:import|from|require)[\s(]*['"](?!\.|@cucumber\/|@badeball\/|playwright-bdd)[^'"\n]*(?:step|cucumber|gherkin|bdd)/i,
    loaders: /^(?:require|import|require\.context|import\.meta\.glob|require(?:Dir|All))$/,
  };
}
