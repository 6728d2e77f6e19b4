/**
 * Prints a seeded sample of the findings of medium severity or worse, each with its code, to be read and labelled.
 *
 *   npx tsx bench/sample-findings.ts PROJECT [--size N] [--seed N] [--rule ID]...
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { join } from '../src/base/paths.ts';
import { verifyTests } from '../src/workflows/tests/verify.ts';
import { seeded, shuffled } from './seeded.ts';

const [LINES_BEFORE, LINES_AFTER] = [12, 18];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    rule: { type: 'string', multiple: true, default: [] },
  },
});
const [root] = positionals;
if (!root) {
  console.error('Usage: npx tsx bench/sample-findings.ts PROJECT [--size N] [--seed N] [--rule ID]...');
  process.exit(2);
}

const { issues } = await verifyTests(root, { isStatic: true });
const eligible = issues.filter(
  ({ severity, rule }) => severity !== 'low' && (values.rule.length === 0 || values.rule.includes(rule)),
);
const sample = shuffled(eligible, seeded(Number(values.seed))).slice(0, Number(values.size));
console.log(`${sample.length} of ${eligible.length} findings of medium severity or worse, seed ${values.seed}`);
for (const [position, { rule, severity, file, line, description, fix }] of sample.entries()) {
  console.log(`\n## ${position + 1}. ${rule} (${severity}) ${file}:${line}\n${description}\nFix: ${fix}\n`);
  const lines = readFileSync(join(root, file), 'utf8').split(/\r?\n/);
  for (let at = Math.max(1, line - LINES_BEFORE); at <= Math.min(lines.length, line + LINES_AFTER); at++)
    console.log(`${at === line ? '>' : ' '}${String(at).padStart(6)}  ${lines[at - 1]?.slice(0, 160)}`);
}
