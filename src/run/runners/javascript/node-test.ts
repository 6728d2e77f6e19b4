import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { join, posix } from '../../../base/paths.ts';
import { matcherOf } from '../../../code/tree/git-rules.ts';
import { lacking, readCoverage, readTests, withoutTestCode } from '../../read-output.ts';
import { asOperand, commandLine, type Options, type Word, withoutOptions } from '../../shell.ts';
import { shortfallIn } from '../../shortfall.ts';
import type { CoverageReading, Outcome, Runner } from '../../suite.ts';
import type { Problem } from '../../test-run.ts';
import { pathsWithin } from '../../workspace.ts';
import { howToConfigure } from '../configure.ts';
import { commandToAdd, installed, isAtLeast } from './environment.ts';
import { NODE_REPORTER } from './node-reporter.ts';
import { operandsOf, type ScriptRun, scriptRunner, withoutWrapper } from './package-suites.ts';
import { lineOf, programOf } from './test-script.ts';
import { istanbulThresholds } from './thresholds.ts';

const REPLACED: Options = {
  flags: /^--(watch|experimental-test-coverage|test-update-snapshots)$/,
  valued: /^--test-reporter(-destination)?$/,
};
const VALUED =
  /^(--(import|require|loader|experimental-loader|env-file|conditions|test-(concurrency|timeout|name-pattern|skip-pattern|shard|coverage-\w+))|-[rC])$/;
const WRAPPER_OUTPUT: Options = { valued: /^(--(reporter|reports?-dir|temp-dir(ectory)?)|-[ro])$/ };
const TRANSPILER = /\b(tsx|ts-node|esbuild-register|swc-node|babel)\b/;
const COMPILED = /^(\.\/)?(dist|build|out|lib)[\w-]*\//;
const OLDEST_WITH_LCOV = '20.11';
const OLDEST_WITH_SOURCE_MAPS = '22.10';

interface Measuring {
  start: string;
  flags: string[];
  problem?: Problem;
}

function reporter(name: string, destination: string): string[] {
  return [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
}

function wrapperFlags(out: string): string {
  return commandLine(['--reporter=lcovonly', `--report-dir=${out}`, `--temp-directory=${join(out, 'raw')}`]);
}

/** By the script's own c8 or nyc, or else by Node, or else by a c8 that is installed. */
function measuring({ invocation, cwd, out, wantsCoverage }: ScriptRun, version: string): Measuring {
  const { start, args } = invocation;
  const bare = withoutWrapper(start);
  const plain = lineOf(withoutOptions(bare, REPLACED));
  if (!wantsCoverage) return { start: plain, flags: [] };
  const at = start.findIndex((word) => /^(c8|nyc)$/.test(programOf(word))) + 1;
  if (at > 0) {
    const end = at + start.length - bare.length - 1;
    const [own, rest] = [
      withoutOptions(start.slice(at, end), WRAPPER_OUTPUT),
      withoutOptions(start.slice(end), REPLACED),
    ];
    return { start: [lineOf(start.slice(0, at)), wrapperFlags(out), lineOf([...own, ...rest])].join(' '), flags: [] };
  }
  const isTranspiled = TRANSPILER.test(lineOf([...start, ...args]));
  if (isAtLeast(version, isTranspiled ? OLDEST_WITH_SOURCE_MAPS : OLDEST_WITH_LCOV)) {
    const flags = ['--experimental-test-coverage', ...reporter('lcov', join(out, 'lcov.info'))];
    return { start: plain, flags: isTranspiled ? ['--enable-source-maps', ...flags] : flags };
  }
  const program = bare.findIndex((word) => /^(node|tsx)$/.test(programOf(word)));
  if (installed('c8', cwd)) {
    const words = [
      lineOf(bare.slice(0, program)),
      'c8',
      wrapperFlags(out),
      lineOf(withoutOptions(bare.slice(program), REPLACED)),
    ];
    return { start: words.join(' ').trim(), flags: [] };
  }
  const cause = `Node ${version} cannot measure ${isTranspiled ? 'code that is compiled as it loads' : 'it'}.`;
  return { start: plain, flags: [], problem: { cause, fix: `Run "${commandToAdd('c8', cwd)}", or use a later Node.` } };
}

/** The selected tests that the script would run, or undefined where the shell alone knows which those are. */
function selectedAmong(operands: readonly Word[], tests: readonly string[]): string[] | undefined {
  if (operands.some(({ text }) => /[$`{]/.test(text))) return undefined;
  const named = matcherOf(operands.map(({ text }) => `/${posix.normalize(text)}`));
  return tests.filter((file) => operands.length === 0 || named.ignores(file));
}

/** What an earlier build left may be older than the source. */
function compiledFirst({ invocation, workspace, folder }: ScriptRun, operands: readonly Word[]): Problem | undefined {
  const own = pathsWithin(workspace.files, folder);
  const isBuilt = ({ text }: Word): boolean => {
    const top = COMPILED.exec(text)?.[0].replace('./', '');
    return top !== undefined && (!top.startsWith('lib') || !own.some((file) => file.startsWith(top)));
  };
  if (invocation.skipped.length === 0 || !operands.some(isBuilt)) return undefined;
  const cause = `its tests are built first, by "${invocation.skipped.join(' && ')}", and Specproof builds nothing in your tree.`;
  return { cause, fix: howToConfigure(folder, 'npm test') };
}

async function coverageOf(script: ScriptRun, { problem, flags }: Measuring): Promise<CoverageReading> {
  if (problem) return lacking(problem);
  const reading = await readCoverage(
    [join(script.out, 'lcov.info')],
    script,
    'Check which files its command measures.',
  );
  return flags.length > 0 ? withoutTestCode(reading) : reading;
}

async function run(script: ScriptRun): Promise<Outcome | Problem | undefined> {
  const { invocation, out, selection } = script;
  const args = withoutOptions(invocation.args, REPLACED);
  const operands = operandsOf(args, VALUED);
  const selected = selection && selectedAmong(operands, selection.tests);
  const stale = compiledFirst(script, operands);
  if (stale || selected?.length === 0) return stale;
  const version = /^v(\S+)/m.exec((await script.execute('node --version')).output)?.[1] ?? process.versions.node;
  const [module, results] = [join(out, 'reporter.mjs'), join(out, 'results.json')];
  writeFileSync(module, NODE_REPORTER);
  const how = measuring(script, version);
  const own = [...reporter('spec', 'stdout'), ...reporter(pathToFileURL(module).href, results), ...how.flags];
  const rest = selected
    ? [lineOf(args.filter((word) => !operands.includes(word))), commandLine(selected.map(asOperand))]
    : [lineOf(args)];
  // Node takes whatever follows the first path for a path too.
  const execution = await script.executeScript([how.start, commandLine(own), ...rest].filter(Boolean).join(' '));
  return {
    execution,
    ...(await readTests([results], script)),
    ...(await coverageOf(script, how)),
    ...shortfallIn(execution),
  };
}

export const NODE_TEST: Runner = scriptRunner({ name: 'node', thresholds: istanbulThresholds, run });
