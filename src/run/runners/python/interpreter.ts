/** Finds the Python that a project's tests run in. It never makes or syncs an environment. */

import { existsSync } from 'node:fs';
import { attempt } from '../../../base/errors.ts';
import { join, resolve } from '../../../base/paths.ts';
import { isOnPath } from '../../search-path.ts';
import { commandLine, IS_WINDOWS } from '../../shell.ts';
import type { Request } from '../../suite.ts';
import type { Problem } from '../../test-run.ts';
import { findUpwards, foldersUpFrom } from '../../workspace.ts';

export interface Interpreter {
  /** As it is best shown: relative to the suite's folder, or a name on the PATH. */
  program: string;
  /** The folder of its programs, if it is a virtual environment. */
  programs: string | undefined;
  modules: ReadonlySet<string>;
}

type Place = Pick<Request, 'project' | 'folder' | 'cwd' | 'execute'>;

interface Manager {
  lockFile: string;
  sync: string;
  add: string;
  /** Prints the folder of an environment that lies outside the project. */
  locate?: string;
}

const MANAGERS: readonly Manager[] = [
  { lockFile: 'uv.lock', sync: 'uv sync', add: 'uv add --dev' },
  { lockFile: 'poetry.lock', sync: 'poetry install', add: 'poetry add --group dev', locate: 'poetry env info --path' },
  { lockFile: 'Pipfile', sync: 'pipenv install --dev', add: 'pipenv install --dev', locate: 'pipenv --venv' },
];
const ENVIRONMENTS = ['.venv', 'venv', 'env', '.env'];
const PROGRAMS = IS_WINDOWS ? 'Scripts' : 'bin';
const PYTHON = IS_WINDOWS ? 'python.exe' : 'python';
/** `tracer` is the part of coverage.py that is written in C. Nothing is imported, which keeps this quick. */
const PROBE = [
  'import glob, importlib.util as u',
  "found = {n: u.find_spec(n) for n in ('pytest', 'pytest_cov', 'coverage')}",
  "c = found['coverage']",
  "found['tracer'] = c and c.origin and glob.glob(glob.escape(c.origin[:-11]) + 'tracer.*[od]')",
  "print('modules:', *[n for n in found if found[n]])",
].join('; ');

function managerAt(cwd: string): Manager | undefined {
  return MANAGERS.find(({ lockFile }) => findUpwards(cwd, lockFile));
}

export function commandToAdd(name: string, { program }: Interpreter, cwd: string): string {
  return `${managerAt(cwd)?.add ?? `${program} -m pip install`} ${name}`;
}

/** The project's own comes before one that happens to be active in the shell. */
async function environmentOf({ project, folder, cwd, execute }: Place): Promise<string | undefined> {
  const hasPython = (location: string): boolean => existsSync(join(location, PROGRAMS, PYTHON));
  const ups = foldersUpFrom(folder).map((_, depth) => '../'.repeat(depth));
  const names = [process.env.UV_PROJECT_ENVIRONMENT ?? [], ENVIRONMENTS].flat();
  const own = ups
    .flatMap((up) => names.map((name) => (resolve(name) === name ? name : up + name)))
    .find((path) => hasPython(resolve(cwd, path)));
  if (own) return own;
  const locate = managerAt(cwd)?.locate;
  const answer = locate && isOnPath(locate.split(' ')[0] ?? '') ? (await execute(locate)).output : '';
  const outer = findUpwards(project.root, 'uv.lock')?.replace(/uv\.lock$/, '.venv');
  return [...answer.split(/\r?\n/), process.env.VIRTUAL_ENV, outer].find(
    (path) => path && attempt(() => hasPython(path)),
  );
}

async function probe(
  program: string,
  programs: string | undefined,
  { execute }: Place,
): Promise<Interpreter | undefined> {
  const { output } = await execute(commandLine([program, '-B', '-c', PROBE]));
  const modules = /^modules:(.*)/m.exec(output)?.[1]?.trim().split(' ');
  return modules && { program, programs, modules: new Set(modules) };
}

export async function findInterpreter(request: Place): Promise<Interpreter | Problem> {
  const { cwd, folder } = request;
  const environment = await environmentOf(request);
  const programs = environment && resolve(cwd, environment, PROGRAMS);
  const candidates = environment ? [join(environment, PROGRAMS, PYTHON)] : ['python3', 'python'].filter(isOnPath);
  let first: Interpreter | undefined;
  for (const program of candidates) {
    const interpreter = await probe(program, programs, request);
    if (interpreter?.modules.has('pytest')) return interpreter;
    first ??= interpreter;
  }
  const place = folder ? ` in ${folder}` : '';
  const sync = managerAt(cwd)?.sync;
  if (sync && !(first && environment))
    return { cause: 'its environment is not set up.', fix: `Run "${sync}"${place}.` };
  if (first) {
    return {
      cause: `pytest is not installed for ${first.program}.`,
      fix: `Run "${commandToAdd('pytest pytest-cov', first, cwd)}"${place}.`,
    };
  }
  return environment
    ? { cause: `the Python in ${environment} does not start.`, fix: 'Make that virtual environment anew.' }
    : { cause: 'Python is not on the PATH.', fix: 'Install Python 3, and pytest in it.' };
}
