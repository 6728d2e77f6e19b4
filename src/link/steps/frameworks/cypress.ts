/** https://github.com/badeball/cypress-cucumber-preprocessor/blob/master/docs/step-definitions.md */
import { memoized, unique } from '../../../base/collections.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { HOLE, spell } from '../../../code/steps/value.ts';
import { createLoading } from './common/loading.ts';
import { chooseFirst, folderOf, foldersAbove, fromRoot } from './common/places.ts';
import type { Reading, StepFramework, Suite } from './framework.ts';
import { CYPRESS_CONFIG, type CypressProject, readCypressProject } from './javascript/cypress-project.ts';
import { runnerOfModule, scriptLoader } from './javascript/runners.ts';
import { readScriptSteps } from './javascript/script-steps.ts';
import { scriptSnippet } from './javascript/snippet.ts';

const CODE = '{js,mjs,cjs,jsx,ts,tsx}';

function escaped(path: string): string {
  return path.replace(/[*?[\]{}()!]/g, '\\$&');
}

/**
 * `[filepath]` is the feature's path from the folder that all specs share, and `[filepart]` each start of that. Which
 * folder that is changes with the specs that are run, so each one above the feature is tried.
 */
function filledIn(pattern: string, project: string, feature: string): string[] {
  if (!/\[file(?:path|part)\]/.test(pattern)) return [pattern];
  const stem = feature.replace(/\.feature$/, '');
  const paths = foldersAbove(feature)
    .filter((base) => base.startsWith(project))
    .map((base) => stem.slice(base.length));
  const parts = pattern.includes('[filepart]') ? paths.flatMap((path) => foldersAbove(`${path}/`)) : paths;
  return unique(parts).map((part) => pattern.replace(/\[file(?:path|part)\]/g, () => escaped(part) || '.'));
}

function glueOf({ folder, stepDefinitions, legacy }: CypressProject, feature: string): string[] {
  const stem = `/${escaped(feature.replace(/\.feature$/, ''))}`;
  const usual = legacy
    ? [...legacy.shared, ...legacy.ownOf(feature)]
    : [`${stem}/**/*.${CODE}`, `${stem}.${CODE}`, 'cypress/support/step_definitions'];
  const patterns =
    stepDefinitions && !legacy ? stepDefinitions.flatMap((pattern) => filledIn(pattern, folder, feature)) : usual;
  return unique(patterns.map((pattern) => fromRoot(folder, pattern)));
}

async function read(sources: Sources): Promise<Reading | undefined> {
  const steps = await readScriptSteps(sources);
  const definitions = steps.definitions.filter(({ runner }) => runner === 'cypress');
  const manifests = sources
    .named(/^package\.json$/)
    .filter((file) => sources.text(file)?.includes('cypress-cucumber-preprocessor'));
  if (definitions.length === 0 && manifests.length === 0) return undefined;
  const loader = scriptLoader(sources, definitions);
  const loading = createLoading(loader);
  const folders = new Set(sources.named(CYPRESS_CONFIG).map(folderOf));
  const projectAt = memoized((folder: string) => readCypressProject(sources, folder));
  const settings: string[] = [];

  async function suitesOf(file: string): Promise<Suite[]> {
    const guessed = await loading.guessed(file);
    if (!guessed) return [];
    const project = await projectAt(foldersAbove(file).find((folder) => folders.has(folder)) ?? loader.packageOf(file));
    settings.push(...project.files.filter((one) => !settings.includes(one)));
    const stated = await loading.stated(glueOf(project, file));
    const isFirm = project.stepDefinitions?.every((pattern) => !pattern.includes(HOLE));
    const loaded = stated ?? (isFirm ? { definitions: new Set([]), possible: guessed.definitions } : guessed);
    return [{ ...loaded, ...(project.legacy && { choose: chooseFirst }), leavesOut: project.filterFor(file) }];
  }

  const calls = steps.files.flatMap((code) =>
    code.imports.some(({ module }) => runnerOfModule(module) === 'cypress') ? code.calls : [],
  );
  const called = calls
    .filter(({ name }) => name === 'Step')
    .flatMap((call) => call.each((one) => spell(one.argument(1))));
  return { definitions, suitesOf, called, settings };
}

export const cypress: StepFramework = {
  name: 'Cypress preprocessor',
  read,
  snippet: (step, beside) => scriptSnippet(step, beside, (parameters) => `(${parameters.join(', ')}) =>`),
};
