/**
 * Scores the ranking of files on three public trace-link datasets, at one setting for all of them.
 *
 *   npx tsx bench/trace-links.ts DATASETS
 *
 * DATASETS is the `datasets` folder of github.com/tobhey/finegrained-traceability (197cf2f395e9).
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { decodeText } from '../src/base/decode.ts';
import { join, posix } from '../src/base/paths.ts';
import { buildIndex } from '../src/code/build-index.ts';
import { openTree } from '../src/code/indexing/read-tree.ts';
import { createSearch } from '../src/code/search/search.ts';
import { createQueries } from '../src/link/query.ts';
import { createFileRanker } from '../src/link/rank-files.ts';
import { createSynonyms } from '../src/link/synonyms.ts';
import type { Criterion } from '../src/spec/criterion.ts';

const GOLD_FILES = {
  eTour: 'etour_solution_links_english.txt',
  iTrust: 'itrust_solution_links.txt',
  smos: 'smos_solution_links_italian.txt',
};
/** A file is linked at this score, which is the mean of a typical requirement's twenty best files. */
const CUTOFF = 0.5;
/** The published mean F1 of LiSSA with GPT-4o (ICSE 2025), also without tuning for each dataset. */
const BAR = 0.365;

function textOf(path: string): string {
  return decodeText(readFileSync(path)) ?? '';
}

function requirementsIn(folder: string): Criterion[] {
  return readdirSync(folder)
    .sort()
    .map((id) => {
      const text = textOf(join(folder, id)).replace(/\s+/g, ' ');
      const source = { file: id, from: 1, to: 1 };
      return { id, key: id, text, source, kind: 'requirement', parts: [{ role: 'statement', text }], headings: [] };
    });
}

/** Each link is spelled as in the gold files: `UC1.txt: Banner.java`. */
async function linksIn(dataset: string): Promise<Set<string>> {
  const criteria = requirementsIn(join(dataset, 'req'));
  const index = buildIndex((await openTree(join(dataset, 'code')).read()).files);
  const queryOf = createQueries(criteria, createSynonyms());
  const { forCriterion: rankFiles } = createFileRanker(index, createSearch(index), criteria, queryOf);
  return new Set(
    criteria.flatMap((criterion) =>
      [...rankFiles(criterion)]
        .filter(([, score]) => score >= CUTOFF)
        .map(([file]) => `${criterion.id}: ${posix.basename(index.files[file]?.path ?? '')}`),
    ),
  );
}

const [, , root] = process.argv;
if (!root || !Object.keys(GOLD_FILES).every((name) => existsSync(join(root, name)))) {
  console.error(`Give the folder that holds ${Object.keys(GOLD_FILES).join(', ')}.`);
  process.exit(2);
}

const scores: number[] = [];
for (const [name, goldFile] of Object.entries(GOLD_FILES)) {
  const lines = textOf(join(root, name, goldFile)).split('\n');
  const gold = new Set(lines.map((line) => line.trim()).filter(Boolean));
  const links = await linksIn(join(root, name));
  const right = [...links].filter((link) => gold.has(link)).length;
  const f1 = (2 * right) / (links.size + gold.size);
  const [precision, recall] = [right / links.size, right / gold.size].map((share) => share.toFixed(3));
  console.log(`${name.padEnd(8)}precision ${precision}  recall ${recall}  F1 ${f1.toFixed(3)}`);
  scores.push(f1);
}
const mean = scores.reduce((sum, f1) => sum + f1) / scores.length;
console.log(`mean F1 ${mean.toFixed(3)}, against a bar of ${BAR}`);
process.exitCode = mean >= BAR ? 0 : 1;
