import { expect } from 'vitest';
import { matchSteps } from '../../src/link/steps/match-steps.ts';
import { findFeatures } from '../../src/spec/gherkin/find-features.ts';
import { readFeatures } from '../../src/spec/gherkin/read-features.ts';
import { folderOf } from '../code/tree/project.ts';

/** A scenario. A step without a keyword is a Given. */
export function scenario(steps, { tags = '', name = 'One' } = {}) {
  const lines = steps.map((step) => (/^(Given|When|Then|And|But|\*) /.test(step) ? step : `Given ${step}`));
  return `  ${tags}\n  Scenario: ${name}\n${lines.map((line) => `    ${line}\n`).join('')}`;
}

export function feature(...steps) {
  return `Feature: Laundry\n${scenario(steps)}`;
}

/** A feature with one scenario for each entry, whose key is its tags. */
export function tagged(scenarios) {
  return `Feature: Laundry\n${Object.entries(scenarios)
    .map(([tags, step]) => scenario([step], { tags }))
    .join('')}`;
}

/** `steps` has each step's file, text and match, in the order of the files. `only` keeps some features from the matcher. */
export async function matchProject(files, { only = /./, root = folderOf(files), ...options } = {}) {
  const read = readFeatures(root, await findFeatures(root));
  const features = read.features.filter(({ file }) => only.test(file));
  const matches = await matchSteps(root, features, { cacheDir: folderOf(), ...options });
  const steps = features.flatMap(({ file, scenarios }) =>
    scenarios
      .flatMap(({ examples }) => examples.flatMap((example) => example.steps))
      .map((step) => ({ file, text: step.text, ...matches.of(step) })),
  );
  return { ...matches, steps };
}

export async function statusesOf(files, options) {
  return (await matchProject(files, options)).steps.map(({ status }) => status);
}

/** Writes the steps into a feature file at `path`, and expects each to have the status that it is listed under. */
export async function expectSteps(files, expected, path = 'features/laundry.feature') {
  const { steps } = await matchProject({ ...files, [path]: feature(...Object.values(expected).flat()) });
  const wanted = Object.entries(expected).flatMap(([status, texts]) =>
    texts.map((text) => `${status}: ${text.replace(/^(Given|When|Then|And|But|\*) /, '')}`),
  );
  expect(steps.filter(({ file }) => file === path).map(({ status, text }) => `${status}: ${text}`)).toEqual(wanted);
}

export function script(code, module = '@cucumber/cucumber') {
  return `import { Given, When, Then, defineParameterType } from '${module}';\n${code}\n`;
}

/** A script that defines each text. */
export function defining(texts, module) {
  return script(
    [texts]
      .flat()
      .map((text) => `Given('${text}', () => {});`)
      .join('\n'),
    module,
  );
}
