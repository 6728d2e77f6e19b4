import { closeSync, openSync, writeSync } from 'node:fs';
import { addTo, unique } from '../../base/collections.ts';
import { attempt } from '../../base/errors.ts';
import { join, posix } from '../../base/paths.ts';
import { lineMatching } from '../diagnose.ts';
import { readCoverage, readTests } from '../read-output.ts';
import { isOnPath } from '../search-path.ts';
import { commandLine, IS_WINDOWS } from '../shell.ts';
import type { Execution, Outcome, Request, Runner, Suite } from '../suite.ts';
import type { Problem } from '../test-run.ts';
import { findUpwards, folderOf, nearestFolder, suiteName, type Workspace } from '../workspace.ts';
import { namesNoService } from './services.ts';

/** Past this, every test binary would count every package, and the profile would grow with the square of their number. */
const MOST_PACKAGES_TOGETHER = 50;
/** Past this, what tests print is dropped, and only their outcomes are kept. */
const MOST_PRINTED_BYTES = 64 * 1024 * 1024;
const LONGEST_EVENT = 1024 * 1024;
const PER_PACKAGE = "The module is large, so each package's coverage counts only its own tests.";

/** Go fetches the toolchain that a module asks for, and refuses a module that the workspace above it does not use. */
export async function environmentOf({
  execute,
  cwd,
}: Pick<Request, 'execute' | 'cwd'>): Promise<Record<string, string>> {
  const probe = await execute('go list -m -f "{{.Dir}}"', { env: { GOPROXY: 'off' } });
  if (probe.exitCode !== 0)
    return lineMatching(probe.output, /toolchain|go: download go\d/) ? { GOTOOLCHAIN: 'local' } : {};
  const isUsed = probe.output.split(/\r?\n/).includes(cwd);
  return isUsed || !findUpwards(cwd, 'go.work') ? {} : { GOWORK: 'off' };
}

async function executeInto(events: string, command: string, request: Request): Promise<Execution> {
  const env = await environmentOf(request);
  const file = openSync(events, 'w');
  let [written, rest] = [0, ''];
  function onStdout(chunk: Buffer): void {
    // Latin-1 keeps each byte, also where a chunk ends inside a character.
    const lines = (rest + chunk.toString('latin1')).split('\n');
    rest = (lines.pop() ?? '').slice(0, LONGEST_EVENT);
    const kept = written < MOST_PRINTED_BYTES ? lines : lines.filter((line) => !line.includes('"Action":"output"'));
    if (kept.length > 0) written += attempt(() => writeSync(file, `${kept.join('\n')}\n`, null, 'latin1')) ?? 0;
  }
  return request.execute(command, { env, onStdout }).finally(() => closeSync(file));
}

/** A change can break a package that has no tests. A run of all packages then reports it. */
async function builds(request: Request): Promise<boolean> {
  const env = await environmentOf(request);
  return (
    (await request.execute(commandLine(['go', 'build', '-o', IS_WINDOWS ? 'NUL' : '/dev/null', './...']), { env }))
      .exitCode === 0
  );
}

async function runGo(packageCount: number, request: Request): Promise<Outcome | Problem | undefined> {
  const { out, selection, wantsCoverage } = request;
  if (!isOnPath('go')) return { cause: 'go is not on the PATH.', fix: 'Install Go: https://go.dev/doc/install' };
  const isNarrow = selection && (await builds(request));
  const packages = isNarrow ? unique(selection.tests.map((file) => `./${folderOf(file)}`)) : ['./...'];
  if (packages.length === 0) return undefined;
  const [events, profile] = [join(out, 'events.json'), join(out, 'coverage.out')];
  const isTogether = packageCount <= MOST_PACKAGES_TOGETHER;
  const coverage = wantsCoverage ? [`-coverprofile=${profile}`, ...(isTogether ? ['-coverpkg=./...'] : [])] : [];
  const execution = await executeInto(
    events,
    commandLine(['go', 'test', '-json', '-count=1', ...coverage, ...packages]),
    request,
  );
  return {
    execution,
    ...(await readTests([events], request)),
    ...(await readCoverage([profile], request, 'Run "go test -cover ./..." to see what stops the profile.')),
    notes: wantsCoverage && !isTogether ? [PER_PACKAGE] : [],
  };
}

function detect(workspace: Workspace): Suite[] {
  const modules = new Set(workspace.foldersWith(/^go\.mod$/));
  const sources = new Map<string | undefined, string[]>();
  // Go passes over names that start with an underscore.
  for (const file of workspace.files)
    if (/\.go$/.test(file) && !/(^|\/)_/.test(file)) addTo(sources, nearestFolder(file, modules), file);
  return [...modules].flatMap((folder): Suite[] => {
    const files = sources.get(folder) ?? [];
    if (!files.some((file) => file.endsWith('_test.go'))) return [];
    const declaredIn = posix.join(folder, 'go.mod');
    return [
      {
        name: suiteName('go', folder),
        framework: 'go',
        folder,
        declaredIn,
        toolchain: 'go',
        isSelfContained: namesNoService(workspace.read(declaredIn)),
        thresholds: [],
        run: (request) => runGo(unique(files.map(folderOf)).length, request),
      },
    ];
  });
}

export const GO: Runner = { name: 'go', detect };
