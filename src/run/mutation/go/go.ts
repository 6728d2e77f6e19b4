/** Mutants under `go test`. Building is apart from running, so that no time limit counts the compiler. */

import { addTo, lazy, memoized } from '../../../base/collections.ts';
import { parseGo } from '../../../code/mutation/instrument/go/syntax.ts';
import type { Mutant } from '../../../code/mutation/mutant.ts';
import { causeIn } from '../../diagnose.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../run-suite.ts';
import { isOnPath } from '../../search-path.ts';
import type { Problem } from '../../test-run.ts';
import { type Attempt, notRun, type Order } from '../attempt.ts';
import { deciderFor } from '../decide.ts';
import type { CoveringTest, Engine, EngineRequest, Trial } from '../engine.ts';
import { inJobs, jobsFor } from '../jobs.ts';
import { remove, type Scratch, withScratch } from '../scratch.ts';
import { CHANGED_MEANWHILE, fits, sourcesIn } from '../source.ts';
import { measure } from './baseline.ts';
import { type Build, cleanBuild, firstErrorIn, sharedBuild, singleBuild } from './builds.ts';
import { attemptOf, folderOfTest, selecting } from './results.ts';
import { openToolchain, type Toolchain } from './toolchain.ts';

const FIRST_STEPS = 5_000_000;
/** A larger build would spend a short budget on mutants that never get their turn. */
const MUTANTS_PER_BUILD = 300;

function stagesOf(tests: readonly CoveringTest[]): CoveringTest[][] {
  const stages = new Map<string, CoveringTest[]>();
  for (const test of tests) addTo(stages, folderOfTest(test), test);
  return [...stages.values()];
}

function engineOf(request: EngineRequest, scratch: Scratch, toolchain: Toolchain): Engine {
  const { root, workspace, suite } = request;
  const { jobs, notes } = jobsFor(request);
  const sourceOf = sourcesIn(root);
  const parse = memoized((file: string) => parseGo(sourceOf(file)));
  const clean = lazy(() => cleanBuild(toolchain));
  let shared: Build | undefined;
  /** By job, since a job is done with one mutant before it takes the next. */
  const singles = memoized((_job: number) => new Map<string, Build | string>());

  async function buildFor(mutant: Mutant | undefined, job: number): Promise<Build | string> {
    // With no mutant on, the shared build shows whether a failure comes of its probes.
    if (shared && (!mutant || shared.numbers.has(mutant.id))) return shared;
    if (!mutant) return clean();
    const build = singles(job).get(mutant.id) ?? (await singleBuild(toolchain, parse, mutant));
    singles(job).set(mutant.id, build);
    return build;
  }

  async function attempt({ mutant, context, tests, stopOn, mostSteps, seconds }: Order, job: number): Promise<Attempt> {
    const build = await buildFor(mutant, job);
    if (typeof build === 'string') return notRun('invalid', build);
    const built = await build.binaryFor(context);
    if ('error' in built) {
      // A constant may be the length of an array in another package.
      const error = build !== shared && firstErrorIn(built.error);
      return error ? notRun('invalid', error) : notRun('unusable', `Its tests were not built: ${causeIn(built.error)}`);
    }
    const args = tests ? [selecting(tests.map(({ name }) => name)), `-test.failfast=${stopOn.length > 0}`] : [];
    const env = {
      SPECPROOF_MUTANT: String(build.numbers.get(mutant?.id ?? '') ?? 0),
      SPECPROOF_STEPS: String(mostSteps),
    };
    const ran = await toolchain.launch({ ...built, overlay: build.overlay, folder: context, args, env, seconds }, job);
    if (ran.ending === 'not-started') return notRun('unusable', `Its tests did not start (${ran.reason}).`);
    return attemptOf(ran, context, build.isProbed);
  }
  const { decide, control } = deciderFor(
    { attempt, contextOf: folderOfTest, stagesOf, firstSteps: FIRST_STEPS },
    request,
  );
  const isCurrent = (mutant: Mutant): boolean => fits(mutant, sourceOf(mutant.file));

  return {
    name: 'go',
    notes,
    async baseline(wanted) {
      const files = wanted.filter((file) => file.endsWith('.go') && !file.endsWith('_test.go'));
      const parsed = await Promise.all(files.map(async (file) => [file, await parse(file)] as const));
      const seconds = suite.timeoutSeconds ?? request.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
      return measure(new Map(parsed), { toolchain, workspace, jobs, seconds });
    },
    async run(trials, onFate, shouldStop) {
      async function runOne(trial: Trial, job: number): Promise<void> {
        onFate(trial, isCurrent(trial.mutant) ? await decide(trial, job) : CHANGED_MEANWHILE);
        for (const build of singles(job).values()) if (typeof build !== 'string') remove(build.overlay.folder);
        singles(job).clear();
      }
      for (let first = 0; first < trials.length && !shouldStop(); first += MUTANTS_PER_BUILD) {
        const batch = trials.slice(first, first + MUTANTS_PER_BUILD);
        if (shared) remove(shared.overlay.folder);
        shared = await sharedBuild(toolchain, parse, batch.map(({ mutant }) => mutant).filter(isCurrent));
        await inJobs(batch, jobs, runOne, shouldStop);
      }
    },
    control,
    close: scratch.close,
  };
}

export async function openGo(request: EngineRequest): Promise<Engine | Problem> {
  if (!isOnPath('go')) return { cause: 'go is not on the PATH.', fix: 'Install Go: https://go.dev/doc/install' };
  return withScratch(request.signal, async (scratch) => {
    const toolchain = await openToolchain(request, scratch, jobsFor(request).jobs);
    return 'cause' in toolchain ? toolchain : engineOf(request, scratch, toolchain);
  });
}
