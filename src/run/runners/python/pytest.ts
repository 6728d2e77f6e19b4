import { existsSync } from 'node:fs';
import { isWithin, join, posix } from '../../../base/paths.ts';
import { lacking, NO_COVERAGE, readCoverage, readTests, withoutTestCode } from '../../read-output.ts';
import { coverageOf as totalCoverage } from '../../results/merge-coverage.ts';
import { pathWith } from '../../search-path.ts';
import { asOperand, commandLine, needsQuotes, type Options, withoutOptions } from '../../shell.ts';
import { shortfallIn } from '../../shortfall.ts';
import type { CoverageReading, ExecuteOptions, Outcome, Request, Runner, Suite } from '../../suite.ts';
import type { Problem } from '../../test-run.ts';
import { folderOf, pathsWithin, suiteName, type Workspace } from '../../workspace.ts';
import { howToConfigure } from '../configure.ts';
import { namesNoService } from '../services.ts';
import { commandToAdd, findInterpreter, type Interpreter } from './interpreter.ts';
import { type PythonProject, pythonProjects } from './projects.ts';

/** These wait for input, run a part, stop early or write into the tree. */
const REPLACED: Options = {
  flags:
    /^(--(pdb|looponfail|lf|last-failed|sw|stepwise|exitfirst|self-contained-html|no-cov|no-cov-on-fail|cov-append|snapshot-update)|-[fx])$/,
  valued: /^--(cov-report|html|junit-?xml|alluredir|maxfail)$/,
};
/** pytest refuses these without pytest-cov, and with it they turn coverage on. */
const OF_COVERAGE: Options = {
  flags: /^--cov-(branch|reset)$/,
  valued: /^--cov(-(config|fail-under|context|precision))?$/,
};

type Tool = 'pytest_cov' | 'coverage' | undefined;

/** `addopts` is given anew only where some of it must go. pytest splits it as a POSIX shell would. */
export function addoptsFlags({ settings: { addopts } }: PythonProject, tool: Tool): string[] {
  const usable = withoutOptions(addopts, REPLACED);
  const kept = tool === 'pytest_cov' ? usable : withoutOptions(usable, OF_COVERAGE);
  const words = kept.map(({ text }) => (needsQuotes(text) ? `'${text.replaceAll("'", "'\\''")}'` : text));
  return kept.length === addopts.length ? [] : ['-o', `addopts=${words.join(' ')}`];
}

/** With no source, coverage.py would leave out the modules that no test imports. It looks only into packages. */
function sourcesOf({ settings }: PythonProject, cwd: string): string[] {
  return settings.hasSource ? [] : ['.', ...(existsSync(join(cwd, 'src')) ? ['src'] : [])];
}

/** A loose script that no test runs, such as setup.py, is no part of the product. */
function withoutScripts({ coverage, ...rest }: CoverageReading, { folder }: PythonProject): CoverageReading {
  const files = coverage?.files.filter(({ file, covered }) => covered.length > 0 || folderOf(file) !== folder);
  return withoutTestCode({ ...rest, coverage: files ? totalCoverage(files) : null });
}

function pluginFlags({ settings }: PythonProject, sources: readonly string[], report: string): string[] {
  return [
    ...sources.map((source) => `--cov=${source}`),
    ...(sources.length > 0 || settings.addopts.some(({ text }) => /^--cov(=|$)/.test(text)) ? [] : ['--cov']),
    '--cov-branch',
    `--cov-report=json:${report}`,
    // Branches, or files of our choosing, would change the total that a threshold for lines is held against.
    ...(settings.hasBranches && settings.hasSource ? [] : ['--cov-fail-under=0']),
  ];
}

function environmentOf({ programs, modules }: Interpreter, { out }: Request, tool: Tool): ExecuteOptions['env'] {
  return {
    ...(programs && pathWith([programs])),
    PYTHONDONTWRITEBYTECODE: '1',
    HYPOTHESIS_STORAGE_DIRECTORY: process.env.HYPOTHESIS_STORAGE_DIRECTORY ?? join(out, 'hypothesis'),
    ...(tool && {
      COVERAGE_FILE: join(out, 'coverage.data'),
      // The sysmon core, the default from Python 3.14, records a line only for the first test that runs it.
      COVERAGE_CORE: modules.has('tracer') ? 'ctrace' : 'pytrace',
    }),
  };
}

async function coverageOf(
  project: PythonProject,
  python: Interpreter,
  tool: Tool,
  request: Request,
): Promise<CoverageReading> {
  const { out, cwd, wantsCoverage, execute } = request;
  if (!wantsCoverage) return NO_COVERAGE;
  if (!tool)
    return lacking({ cause: 'pytest-cov is not installed.', fix: `Run "${commandToAdd('pytest-cov', python, cwd)}".` });
  const report = join(out, 'coverage.json');
  if (tool === 'coverage') {
    // Combining fails, harmlessly, unless the project has each process write its own data.
    const steps = [['combine'], ['json', '-o', report]].map((step) =>
      commandLine([python.program, '-m', 'coverage', ...step]),
    );
    for (const step of steps) await execute(step, { env: environmentOf(python, request, tool) });
  }
  const reading = await readCoverage([report], request, 'Check "source" in the settings of coverage.py, and --cov.');
  if (!project.settings.hasSource) return withoutScripts(reading, project);
  // A threshold is meant for the files that the project's own run measures.
  return project.settings.thresholds.length > 0 ? reading : withoutTestCode(reading);
}

async function runPytest(
  project: PythonProject,
  inner: string[],
  request: Request,
): Promise<Outcome | Problem | undefined> {
  const { out, selection, wantsCoverage } = request;
  const own = new Set(pathsWithin(project.tests, project.folder));
  const selected = selection?.tests.filter((file) => own.has(file));
  if (selected?.length === 0) return undefined;
  const python = await findInterpreter(request);
  if ('cause' in python) return python;
  const tool = wantsCoverage
    ? (['pytest_cov', 'coverage'] as const).find((name) => python.modules.has(name))
    : undefined;
  const results = join(out, 'results.xml');
  const sources = sourcesOf(project, request.cwd);
  const command = [
    python.program,
    ...(tool === 'coverage'
      ? ['-m', 'coverage', 'run', '--branch', ...(sources.length > 0 ? [`--source=${sources.join()}`] : [])]
      : []),
    ...['-m', 'pytest', ...addoptsFlags(project, tool), '-o', `cache_dir=${join(out, 'cache')}`],
    // This family has each test's file and line.
    ...['-o', 'junit_family=xunit1', `--junitxml=${results}`, '--continue-on-collection-errors'],
    ...(tool === 'pytest_cov' ? pluginFlags(project, sources, join(out, 'coverage.json')) : []),
    ...inner.map((folder) => `--ignore=${folder}`),
    ...(selected?.map(asOperand) ?? []),
  ];
  request.removeIfNew(['.benchmarks']);
  const execution = await request.execute(commandLine(command), { env: environmentOf(python, request, tool) });
  const reading = await readTests([results], request);
  return { execution, ...reading, ...(await coverageOf(project, python, tool, request)), ...shortfallIn(execution) };
}

/** Django's tests need its own runner, or a plug-in that sets Django up. */
export function djangoProblem(
  { folder, manifests, settings }: PythonProject,
  { read }: Workspace,
): Problem | undefined {
  const usesPytest =
    settings.pytestFile || [...manifests, posix.join(folder, 'conftest.py')].some((file) => /pytest/.test(read(file)));
  if (usesPytest || !manifests.includes(posix.join(folder, 'manage.py'))) return undefined;
  return { cause: "its tests are for Django's own runner.", fix: howToConfigure(folder, 'python manage.py test') };
}

/** Those of the projects inside this one, which are suites of their own. */
export function innerFolders(project: PythonProject, projects: readonly PythonProject[]): string[] {
  const others = projects.filter((other) => other !== project && isWithin(other.folder, project.folder));
  return pathsWithin(
    others.map((other) => other.folder),
    project.folder,
  );
}

async function detect(workspace: Workspace): Promise<Suite[]> {
  const projects = await pythonProjects(workspace);
  return projects.map((project): Suite => {
    const { folder, manifests, settings, tests } = project;
    const inner = innerFolders(project, projects);
    return {
      name: suiteName('pytest', folder),
      framework: 'pytest',
      folder,
      declaredIn: settings.pytestFile ?? manifests[0] ?? tests[0] ?? folder,
      toolchain: 'python',
      isSelfContained: manifests.length > 0 && namesNoService(manifests.map(workspace.read).join('\n')),
      thresholds: settings.thresholds,
      run: async (request) => djangoProblem(project, workspace) ?? runPytest(project, inner, request),
    };
  });
}

export const PYTEST: Runner = { name: 'pytest', detect };
