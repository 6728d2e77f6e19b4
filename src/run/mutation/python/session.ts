/** Runs pytest in the project itself, and in a copy once a test is about to write into the project. */

import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { memoized } from '../../../base/collections.ts';
import { attempt } from '../../../base/errors.ts';
import { join, relativeTo, resolve } from '../../../base/paths.ts';
import type { Interpreter } from '../../runners/python/interpreter.ts';
import { pathWith } from '../../search-path.ts';
import type { Order } from '../attempt.ts';
import { type Copy, copyProject } from '../copy.ts';
import { moved } from '../copy-rules.ts';
import type { EngineRequest } from '../engine.ts';
import { remove, type Scratch } from '../scratch.ts';
import { withoutUpdates } from '../snapshots.ts';
import { detailOf, type Event, eventsIn } from './log.ts';
import { pythonPath } from './python-path.ts';
import { openWorker, type Turn } from './worker.ts';

/** As Python counts: lines from 1, and columns in bytes. */
export type Position = [line: number, column: number];

export interface PythonOrder extends Omit<Order, 'mutant' | 'context'> {
  /** Those that are changed as they load: the mutant's, or else those to measure. */
  files: readonly string[];
  mutant?: { text: string; start: Position; end: Position; isExpression: boolean } | undefined;
  isMeasured?: boolean;
  checksMemory?: boolean;
}

export interface Logged extends Turn {
  events: Event[];
}

export type Session = (order: PythonOrder, job: number) => Promise<Logged>;

function realOf(location: string): string {
  return attempt(() => realpathSync.native(location)) ?? location;
}

function textAt(location: string): string {
  return attempt(() => readFileSync(location, 'utf8')) ?? '';
}

/** `notes` gains a line if the suite turns out to write into the project. */
export function openSession(
  { root: given, suite, workspace }: EngineRequest,
  scratch: Scratch,
  python: Interpreter,
  args: readonly string[],
  notes: string[],
): Session {
  const root = realOf(given);
  let writesByItself = false;

  function placeIn(copy?: Copy) {
    const own = copy?.root ?? root;
    const cwd = join(own, suite.folder);
    const env = {
      ...(copy && { ...copy.env, ...pythonPath(workspace, copy) }),
      ...(python.programs && pathWith([moved(python.programs, root, own)])),
      ...withoutUpdates(),
      PYTHONDONTWRITEBYTECODE: '1',
      // The cases of a test must come in one order in every process, also if they come from a set.
      PYTHONHASHSEED: /^\d+$/.test(process.env.PYTHONHASHSEED ?? '') ? process.env.PYTHONHASHSEED : '0',
    };
    const program = python.programs ? resolve(cwd, python.program) : python.program;
    return { root: own, copy, worker: openWorker(scratch, program, { cwd, env }) };
  }
  const inPlace = memoized((_job: number) => placeIn());
  const inCopy = memoized(async (_job: number) => placeIn(await copyProject(root, scratch, true)));

  async function runAt(place: ReturnType<typeof placeIn>, order: PythonOrder): Promise<Logged> {
    const { files, mutant = null, tests, stopOn, mostSteps, checksMemory = false } = order;
    const [path, log, own] = [scratch.newPath('order.json'), scratch.newPath('log'), scratch.newPath('pytest')];
    const located = files.flatMap((file, number) => [root, place.root].map((top) => [realOf(join(top, file)), number]));
    const fields = {
      ...{ mutant, stopOn, mostSteps, checksMemory, log, root: place.root, guarded: root, scratch: scratch.folder },
      files: Object.fromEntries(located),
      isMeasured: order.isMeasured ?? false,
      tests: tests?.map(({ id }) => id) ?? null,
      testFiles: tests ? [...new Set(tests.map(({ file }) => file))] : null,
      args: [...args, '-o', `cache_dir=${join(own, 'cache')}`, `--basetemp=${own}-tmp`],
      bytecode: join(scratch.folder, 'bytecode'),
      env: { HYPOTHESIS_STORAGE_DIRECTORY: join(own, 'hypothesis') },
    };
    writeFileSync(path, JSON.stringify(fields));
    place.copy?.restore();
    const turn = await place.worker(path, order.seconds);
    const events = eventsIn(textAt(log));
    const output = (detailOf(events, 'finished') === undefined ? textAt(`${log}.output`) : '') + turn.output;
    for (const location of [path, log, `${log}.order`, `${log}.output`, own, `${own}-tmp`]) remove(location);
    return { ...turn, events, output: output.replaceAll(join(place.root, '/'), '') };
  }

  return async (order, job) => {
    if (!writesByItself) {
      const run = await runAt(inPlace(job), order);
      const written = detailOf(run.events, 'wrote');
      if (written === undefined) return run;
      if (!order.mutant && !writesByItself) {
        writesByItself = true;
        notes.push(
          `The tests write to ${relativeTo(root, written) || 'the project'}, so they ran in a temporary copy.`,
        );
      }
    }
    return runAt(await inCopy(job), order);
  };
}
