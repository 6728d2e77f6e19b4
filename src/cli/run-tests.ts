import { loadSettings } from '../base/config/load-settings.ts';
import { toJson } from '../report/json.ts';
import { printable } from '../report/printable.ts';
import type { VerifyOverrides } from '../workflows/tests/options.ts';
import type { TestsResult } from '../workflows/tests/result.ts';
import { verifyTests } from '../workflows/tests/verify.ts';
import type { TestsFlags } from './commands/tests.ts';
import { type Environment, isTerminal } from './environment.ts';
import { specsOf } from './inputs.ts';
import { createProgressBar } from './progress-bar.ts';

async function verifyWith(
  root: string,
  flags: TestsFlags,
  overrides: VerifyOverrides,
  environment: Environment,
): Promise<TestsResult> {
  const { stderr } = environment;
  const settings = await loadSettings(root, { specs: specsOf(flags), testTimeout: flags.timeout });
  const bar = isTerminal(stderr, environment) ? createProgressBar(stderr) : undefined;
  function onStatus(text: string): void {
    bar?.clear();
    stderr.write(`${printable(text)}\n`);
  }
  const { results, since } = flags;
  try {
    return await verifyTests(root, {
      ...settings,
      isStatic: flags.static,
      results,
      since,
      onProgress: bar?.update,
      onStatus,
      ...overrides,
    });
  } finally {
    bar?.clear();
  }
}

async function show(result: TestsResult, root: string, flags: TestsFlags, environment: Environment): Promise<void> {
  if (flags.json) return void environment.stdout.write(toJson(result));
  const [{ testsReport }, { print, viewOf }] = await Promise.all([
    import('../report/tests/tests-report.ts'),
    import('./terminal.ts'),
  ]);
  print(testsReport(result, viewOf(root, flags, environment)), environment);
}

export async function runTestsCommand(
  root: string,
  flags: TestsFlags,
  environment: Environment,
): Promise<TestsResult['status']> {
  const verify = (overrides: VerifyOverrides): Promise<TestsResult> => verifyWith(root, flags, overrides, environment);
  const { result, finish } =
    flags.feature === undefined
      ? { result: await verify({}), finish: undefined }
      : await (await import('./kairos/run-feature.ts')).runFeature(root, flags, verify, environment);
  await show(result, root, flags, environment);
  await finish?.();
  return result.status;
}
