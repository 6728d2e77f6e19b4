/**
 * Matches the steps of Cucumber's compatibility kit, sample by sample, and compares each with what the kit's own runner
 * recorded. Exits with 1 on any difference.
 *
 *   npx tsx bench/compatibility-kit.ts PATH    (a clone of cucumber/compatibility-kit, or the npm package's folder)
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Envelope } from '@cucumber/messages';
import { join } from '../src/base/paths.ts';
import { matchSteps } from '../src/link/steps/match-steps.ts';
import { findFeatures } from '../src/spec/gherkin/find-features.ts';
import { readFeatures } from '../src/spec/gherkin/read-features.ts';

/** Their runs end before any step is matched, so nothing is recorded. */
const UNRECORDED = new Set(['global-hooks-beforeall-error', 'test-run-exception']);

const kit = process.argv[2];
const samples = kit && ['devkit/samples', 'features'].map((folder) => join(kit, folder)).find(existsSync);
if (!samples) {
  console.error('Usage: npx tsx bench/compatibility-kit.ts PATH, where PATH holds devkit/samples or features');
  process.exit(2);
}

function recorded(file: string): string[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const messages = lines.map((line): Envelope => JSON.parse(line));
  const texts = new Map(messages.flatMap(({ pickle }) => pickle?.steps ?? []).map(({ id, text }) => [id, text]));
  return messages
    .flatMap(({ testCase }) => testCase?.testSteps ?? [])
    .flatMap(({ pickleStepId, stepDefinitionIds = [] }) =>
      pickleStepId
        ? `${['undefined', 'defined'][stepDefinitionIds.length] ?? 'ambiguous'} ${texts.get(pickleStepId)}`
        : [],
    );
}

async function matched(root: string): Promise<string[]> {
  const { features } = readFeatures(root, await findFeatures(root));
  const matches = await matchSteps(root, features);
  const examples = features.flatMap(({ scenarios }) => scenarios).flatMap((scenario) => scenario.examples);
  return examples.flatMap(({ steps }) => steps).map((step) => `${matches.of(step).status} ${step.text}`);
}

const totals: Record<string, number> = { defined: 0, undefined: 0, ambiguous: 0 };
for (const name of readdirSync(samples).filter((one) => !UNRECORDED.has(one))) {
  const [found, expected] = [await matched(join(samples, name)), recorded(join(samples, name, `${name}.ndjson`))];
  for (const [status = ''] of found.map((line) => line.split(' '))) totals[status] = (totals[status] ?? 0) + 1;
  if (found.sort().join('\n') === expected.sort().join('\n')) continue;
  console.log(`${name} differs`, { found, expected });
  process.exitCode = 1;
}
console.log(
  Object.entries(totals)
    .map(([status, count]) => `${count} ${status}`)
    .join(', '),
);
