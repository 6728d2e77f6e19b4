/** The packages of a tree, and how each one runs its tests. */
import { addTo } from '../../../base/collections.ts';
import { attempt } from '../../../base/errors.ts';
import { posix } from '../../../base/paths.ts';
import { isEndToEndFile, isTestName, toolchainOf } from '../../test-names.ts';
import { folderOf, foldersUpFrom, nearestFolder, type Workspace } from '../../workspace.ts';
import { type Invocation, invocationsOf, type ScriptRunner, wordOf } from './test-script.ts';

export interface Package {
  folder: string;
  manifest: string;
  /** Undefined if the manifest is not valid JSON. */
  fields: Readonly<Record<string, unknown>> | undefined;
  scripts: ReadonlyMap<string, string>;
  dependencies: ReadonlyMap<string, string>;
  /** Its own, and not those of the packages inside it. */
  tests: string[];
  invocations: Invocation[];
}

/** Tried in turn, where `test` starts no runner that is known. */
const SCRIPTS = ['test', 'test:unit', 'test:ci', 'test:run', 'unit', 'test:coverage', 'test:cov', 'coverage'];
const OTHER_RUNNER =
  /\b(mocha|ava|tap|tape|jasmine|karma|uvu|playwright|cypress|wdio|docker|(ng|bun|deno|ember) test|vue-cli-service)\b/;
const CONFIGS: Readonly<Record<ScriptRunner, RegExp | undefined>> = {
  vitest: /^vitest\.(config|workspace|projects)\.\w+$/,
  jest: /^jest\.config\.\w+$/,
  node: undefined,
};
const FILES_TO_SAMPLE = 20;

function textsOf(value: unknown): [string, string][] {
  return Object.entries(value ?? {}).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

export function configsOf(runner: ScriptRunner, folder: string, { files }: Workspace): string[] {
  return files.filter((file) => folderOf(file) === folder && CONFIGS[runner]?.test(posix.basename(file)));
}

/** Vitest reads Vite's configuration where it has none of its own. */
export function vitestConfigs(folder: string, workspace: Workspace): string[] {
  const own = configsOf('vitest', folder, workspace).filter((file) => file.includes('vitest.config.'));
  const ofVite = ['ts', 'mts', 'js', 'mjs'].map((extension) => posix.join(folder, `vite.config.${extension}`));
  return own.length > 0 ? own : ofVite.filter(workspace.has);
}

function importedRunner(tests: readonly string[], workspace: Workspace): ScriptRunner | undefined {
  const text = tests.slice(0, FILES_TO_SAMPLE).map(workspace.read).join('\n');
  if (/['"]vitest['"]/.test(text)) return 'vitest';
  if (/['"]@jest\/globals['"]/.test(text)) return 'jest';
  return /['"]node:test['"]/.test(text) ? 'node' : undefined;
}

/** For a package whose scripts name no runner. One that only holds other packages counts if it lists them as projects. */
function impliedRunner(one: Omit<Package, 'invocations'>, workspace: Workspace): ScriptRunner | undefined {
  const { folder, fields, scripts, dependencies } = one;
  if (OTHER_RUNNER.test(scripts.get('test') ?? '')) return undefined;
  const tests = one.tests.filter((file) => !isEndToEndFile(file));
  const runners = ['vitest', 'jest'] as const;
  const configured = runners.find((runner) => {
    const configs = configsOf(runner, folder, workspace);
    const settings = [...configs, ...configs.map(workspace.read), JSON.stringify(fields?.[runner]) ?? ''].join('');
    if (tests.length > 0) return settings !== '';
    return /\bprojects\b|vitest\.workspace/.test(settings) && !scripts.has('test');
  });
  if (configured || tests.length === 0) return configured;
  return importedRunner(tests, workspace) ?? runners.find((runner) => dependencies.has(runner));
}

function plainInvocation(runner: ScriptRunner): Invocation {
  const [needs, start] = runner === 'node' ? [undefined, ['node', '--test']] : [runner, [runner]];
  return { runner, needs, script: '', folder: '', exports: [], start: start.map(wordOf), args: [], skipped: [] };
}

function readPackage(folder: string, tests: string[], workspace: Workspace): Package {
  const manifest = posix.join(folder, 'package.json');
  const text = workspace.has(manifest) ? workspace.read(manifest) : '{}';
  const fields = attempt((): Record<string, unknown> => ({ ...JSON.parse(text) }));
  const scripts = new Map(textsOf(fields?.scripts));
  const dependencies = new Map([...textsOf(fields?.dependencies), ...textsOf(fields?.devDependencies)]);
  const one = {
    folder,
    manifest: workspace.has(manifest) ? manifest : (tests[0] ?? ''),
    fields,
    scripts,
    dependencies,
    tests,
  };
  // After `cd` into another package, that package's own script says how its tests run.
  const isOwn = (invocation: Invocation): boolean =>
    !invocation.folder || !workspace.has(posix.join(folder, invocation.folder, 'package.json'));
  const scripted = SCRIPTS.map((name) => invocationsOf(scripts, name).filter(isOwn)).find(({ length }) => length > 0);
  const implied = scripted || !fields ? undefined : impliedRunner(one, workspace);
  return { ...one, invocations: scripted ?? (implied ? [plainInvocation(implied)] : []) };
}

/** Mocha and node:test run whatever stands in `test`. */
const IN_TEST_FOLDER = /(^|\/)tests?\/[^/]+\.[cm]?[jt]s$/;

function readPackages(workspace: Workspace): Package[] {
  const folders = new Set(['', ...workspace.foldersWith(/^package\.json$/)]);
  const isTest = (file: string): boolean =>
    (toolchainOf(file) === 'javascript' && isTestName(file)) ||
    (IN_TEST_FOLDER.test(file) && /\b(it|test|describe)\(/.test(workspace.read(file)));
  const tests = new Map<string, string[]>();
  for (const file of workspace.files.filter(isTest)) addTo(tests, nearestFolder(file, folders) ?? '', file);
  const withTests = new Set([...tests.keys()].flatMap(foldersUpFrom));
  return [...folders]
    .map((folder) => readPackage(folder, tests.get(folder) ?? [], workspace))
    .filter(({ folder, invocations }) => withTests.has(folder) || (withTests.size === 0 && invocations.length > 0));
}

const known = new WeakMap<Workspace, Package[]>();

/** Those with tests in or under them, outer ones first. The root counts as one even without a manifest. */
export function packagesOf(workspace: Workspace): Package[] {
  const packages = known.get(workspace) ?? readPackages(workspace);
  known.set(workspace, packages);
  return packages;
}
