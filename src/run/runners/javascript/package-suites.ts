/** What Jest, Vitest and node:test share: a suite for each run of them that a package's script makes. */
import { isWithin, posix } from '../../../base/paths.ts';
import type { Threshold } from '../../../base/threshold.ts';
import { optionValue, type Word, withoutOptions } from '../../shell.ts';
import type { Execution, Outcome, Request, Runner, Suite } from '../../suite.ts';
import type { Problem, TestResult } from '../../test-run.ts';
import { findUpwards, suiteName, type Workspace } from '../../workspace.ts';
import { howToConfigure } from '../configure.ts';
import { namesNoService } from '../services.ts';
import { commandToAdd, installed, packageEnvironment, packageManagerAt } from './environment.ts';
import { type Package, packagesOf } from './packages.ts';
import { afterExports, type Invocation, invocationsOf, lineOf, programOf, type ScriptRunner } from './test-script.ts';
import { placeOfThresholds } from './thresholds.ts';

export interface SuiteScript {
  invocation: Invocation;
  owner: Package;
}

export interface ScriptRun extends Request, SuiteScript {
  workspace: Workspace;
  /** Runs these words, which are quoted already, as npm would run them in the script. */
  executeScript(line: string): Promise<Execution>;
}

export interface ScriptRunnerParts {
  name: ScriptRunner;
  /** `config` is the file that the script names, relative to the root. */
  thresholds(folder: string, workspace: Workspace, config: string | undefined): Threshold[];
  run(script: ScriptRun): Promise<Outcome | Problem | undefined>;
}

const LEFT_OUT_SCRIPT = /^(test[:_-]?)?(e2e|integration|acceptance)$/;
const PROJECT_OPTION = /^--(selectProjects|ignoreProjects|project)(=|$)/;

/** Whether a suite further out has run tests of this package. */
export function isInnerPackage(folder: string, earlier: Suite, tests: readonly TestResult[]): boolean {
  const isOuter = earlier.folder !== folder && isWithin(folder, earlier.folder);
  return isOuter && earlier.toolchain === 'javascript' && tests.some(({ file }) => file && isWithin(file, folder));
}

export function configOf({ args }: Invocation): string | undefined {
  return optionValue(args, /^(--config|-c)$/);
}

/** The words that are no option, and no option's value. */
export function operandsOf(args: readonly Word[], valued: RegExp): Word[] {
  return withoutOptions(args, { valued }).filter(({ text }) => !text.startsWith('-'));
}

/** The script's start without c8 or nyc, for a runner that measures coverage by itself. */
export function withoutWrapper(start: readonly Word[]): readonly Word[] {
  const at = start.findIndex((word) => /^(c8|nyc)$/.test(programOf(word)));
  const next = start.findIndex(
    (word, position) => position > at && /^(node|tsx|jest|vitest|cross-env|react-\S+|craco)$/.test(programOf(word)),
  );
  return at < 0 ? start : [...start.slice(0, at), ...start.slice(next)];
}

function missingRunner(
  { needs }: Invocation,
  { dependencies }: Package,
  { cwd, folder }: Request,
): Problem | undefined {
  if (!needs || installed(needs, cwd)) return undefined;
  if (findUpwards(cwd, '.pnp.cjs')) {
    return { cause: "its packages are in Yarn's Plug'n'Play store.", fix: howToConfigure(folder, 'yarn test') };
  }
  const isDeclared = dependencies.has(needs) || !findUpwards(cwd, 'node_modules');
  const command = isDeclared && dependencies.size > 0 ? `${packageManagerAt(cwd)} install` : commandToAdd(needs, cwd);
  return { cause: `${needs} is not installed.`, fix: `Run "${command}"${folder ? ` in ${folder}` : ''}.` };
}

/** Whether another script runs only a part of what has run: one of its projects, or the files of its kind. */
function isPartOfRun(name: string, { invocation, owner }: SuiteScript, tests: readonly TestResult[]): boolean {
  const kind = LEFT_OUT_SCRIPT.exec(name)?.[2] ?? name;
  const picksProjects = ({ args }: Invocation): boolean => args.some(({ text }) => PROJECT_OPTION.test(text));
  const others = invocationsOf(owner.scripts, name);
  const isAlike = (other: Invocation): boolean =>
    other.runner === invocation.runner &&
    other.folder === invocation.folder &&
    configOf(other) === configOf(invocation);
  if (others.length === 0 || !others.every(isAlike)) return false;
  if (others.every(picksProjects) && !picksProjects(invocation)) return true;
  return tests.some(({ file, outcome }) => outcome !== 'skipped' && file?.slice(owner.folder.length).includes(kind));
}

function ownCommandOf({ invocation, owner, cwd }: Omit<ScriptRun, 'executeScript'>): string {
  const command = invocation.script
    ? `${packageManagerAt(cwd)} run ${invocation.script}`
    : `npx ${lineOf([...invocation.start, ...invocation.args])}`;
  return `"${command}"${owner.folder ? ` in ${owner.folder}` : ''}`;
}

function remarksOn(script: SuiteScript, tests: readonly TestResult[]): Pick<Outcome, 'hint'> & { notes: string[] } {
  const { invocation, owner } = script;
  const steps = invocation.skipped.map((step) => `"${step}"`).join(', ');
  const leftOut = [...owner.scripts.keys()].filter(
    (name) =>
      LEFT_OUT_SCRIPT.test(name) &&
      !owner.invocations.some((one) => one.script === name) &&
      !isPartOfRun(name, script, tests),
  );
  return {
    hint: steps && `The script's earlier steps were not run, and may be needed first: ${steps}.`,
    notes: leftOut.map(
      (name) => `The script "${name}" is not part of it, and runs only as one of "suites" in specproof.yaml.`,
    ),
  };
}

export function scriptEnvironment({ invocation, owner }: SuiteScript, cwd: string): Record<string, string | undefined> {
  const field = (name: string): string | undefined =>
    typeof owner.fields?.[name] === 'string' ? owner.fields[name] : undefined;
  return {
    ...packageEnvironment(cwd),
    npm_lifecycle_event: invocation.script || 'test',
    npm_package_name: field('name'),
    npm_package_version: field('version'),
  };
}

async function runScript(
  parts: ScriptRunnerParts,
  script: Omit<ScriptRun, 'executeScript'>,
): Promise<Outcome | Problem | undefined> {
  const { invocation, owner, cwd } = script;
  const missing = missingRunner(invocation, owner, script);
  if (missing) return missing;
  const env = scriptEnvironment(script, cwd);
  // Caches go there, also in a package that has none because its dependencies lie further up.
  script.removeIfNew(['node_modules', 'node_modules/.cache']);
  const executeScript = (line: string): Promise<Execution> => script.execute(afterExports(invocation, line), { env });
  const outcome = await parts.run({ ...script, executeScript });
  if (!outcome || !('execution' in outcome)) return outcome;
  const { tests, problem, unreadable, execution } = outcome;
  if (script.selection && tests.length === 0 && !problem && !unreadable && execution.exitCode === 0) return undefined;
  const { hint, notes } = remarksOn(script, tests);
  const { folder, workspace } = script;
  const config = configOf(invocation);
  return {
    ...outcome,
    hint,
    ownCommand: ownCommandOf(script),
    shortfallAt: outcome.shortfall
      ? placeOfThresholds(parts.name, folder, workspace, config && posix.join(folder, config))
      : undefined,
    notes: [...(outcome.notes ?? []), ...(invocation === owner.invocations[0] ? notes : [])],
  };
}

function placeOf({ invocation, owner }: SuiteScript): Pick<Suite, 'name' | 'folder'> {
  const folder = posix.join(owner.folder, invocation.folder).replace(/^\.$/, '');
  const siblings = owner.invocations.filter(({ runner }) => runner === invocation.runner);
  const isNamed = siblings.filter(({ script }) => script === invocation.script).length === 1;
  const label = siblings.length === 1 ? '' : ` ${isNamed ? invocation.script : siblings.indexOf(invocation) + 1}`;
  return { name: suiteName(invocation.runner + label, folder), folder };
}

/** The script that a suite was made from. */
export function scriptOf({ name }: Suite, workspace: Workspace): SuiteScript | undefined {
  return packagesOf(workspace)
    .flatMap((owner) => owner.invocations.map((invocation) => ({ invocation, owner })))
    .find((script) => placeOf(script).name === name);
}

function suiteOf(parts: ScriptRunnerParts, invocation: Invocation, owner: Package, workspace: Workspace): Suite {
  const { name, folder } = placeOf({ invocation, owner });
  const config = configOf(invocation);
  const isEndToEnd = `${invocation.script} ${config}`.includes('e2e');
  return {
    name,
    framework: parts.name,
    folder,
    declaredIn: owner.manifest,
    toolchain: 'javascript',
    isSelfContained: namesNoService([...owner.dependencies.keys()].join(' ')),
    isEndToEnd,
    thresholds: parts.thresholds(folder, workspace, config && posix.join(folder, config)),
    isRepeatOf: (earlier, tests) =>
      !isEndToEnd && earlier.framework === parts.name && isInnerPackage(folder, earlier, tests),
    run: (request) => runScript(parts, { ...request, invocation, owner, workspace }),
  };
}

export function scriptRunner(parts: ScriptRunnerParts): Runner {
  return {
    name: parts.name,
    detect: (workspace) =>
      packagesOf(workspace).flatMap((owner) =>
        owner.invocations
          .filter(({ runner }) => runner === parts.name)
          .map((invocation) => suiteOf(parts, invocation, owner, workspace)),
      ),
  };
}
