/**
 * Prints a seeded sample of the determinism and coupling findings of several projects, each with its feature's heading
 * and its lines, to be read and labelled. A step that repeats is one finding.
 *
 *   npx tsx bench/sample-wording.ts PROJECT... [--size N] [--seed N] [--rule ID]...
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { join } from '../src/base/paths.ts';
import { checkFeatures } from '../src/index.ts';
import type { FeatureIssue } from '../src/workflows/features/result.ts';
import { seeded, shuffled } from './seeded.ts';

const [LINES_BEFORE, LINES_AFTER, HEADING_LINES] = [12, 6, 5];

const { positionals: roots, values } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    rule: { type: 'string', multiple: true, default: [] },
  },
});
if (roots.length === 0) {
  console.error('Usage: npx tsx bench/sample-wording.ts PROJECT... [--size N] [--seed N] [--rule ID]...');
  process.exit(2);
}

const eligible: (FeatureIssue & { root: string })[] = [];
for (const root of roots) {
  const { issues } = await checkFeatures(root);
  const found = issues
    .filter(({ category }) => category === 'determinism' || category === 'implementation-coupling')
    .filter(({ rule }) => values.rule.length === 0 || values.rule.includes(rule));
  console.log(`${root}: ${found.length}`);
  eligible.push(...found.map((issue) => ({ ...issue, root })));
}

const sample = shuffled(eligible, seeded(Number(values.seed))).slice(0, Number(values.size));
console.log(`${sample.length} of ${eligible.length} determinism and coupling findings, seed ${values.seed}`);
for (const [position, { root, rule, severity, file, line, message, suggestedFix, repeats = [] }] of sample.entries()) {
  const more = repeats.length > 0 ? ` and ${repeats.length} more places` : '';
  console.log(`\n## ${position + 1}. ${rule} (${severity}) ${join(root, file)}:${line}${more}`);
  console.log(`${message}\nFix: ${suggestedFix}\n`);
  const lines = readFileSync(join(root, file), 'utf8').split(/\r?\n/);
  const heading = lines.findIndex((text) => /^\W*Feature:/.test(text)) + 1;
  for (const [index, text] of lines.entries()) {
    const at = index + 1;
    const isShown =
      (at >= heading && at < heading + HEADING_LINES) || (at >= line - LINES_BEFORE && at <= line + LINES_AFTER);
    if (isShown) console.log(`${at === line ? '>' : ' '}${String(at).padStart(6)}  ${text.slice(0, 160)}`);
  }
}
