import type { FileCoverage } from '../../test-run.ts';
import { countCoverage, type FileCounts } from '../file-counts.ts';
import { type Fields, fieldsOf, jsonStart, listOf, readJson, textOf } from '../input/json.ts';
import type { Source } from '../input/source.ts';
import { lineFrom, numberFrom } from '../input/values.ts';
import type { ResultReader } from '../reader.ts';

function startOf(location: unknown): Fields {
  return fieldsOf(fieldsOf(location).start);
}

function countFile(counts: FileCounts, file: Fields): void {
  const hit = (value: unknown): number => (Number(value) > 0 ? 1 : 0);
  // As in Istanbul's own summary, a line is covered if any statement that starts on it ran.
  for (const [id, hits] of Object.entries(fieldsOf(file.s))) {
    const line = lineFrom(startOf(fieldsOf(file.statementMap)[id]).line);
    if (line) counts.line(line, hit(hits) > 0);
  }
  const placeOf = (map: unknown, id: string): string => `${startOf(fieldsOf(fieldsOf(map)[id]).loc).line},${id}`;
  for (const [id, hits] of Object.entries(fieldsOf(file.f)))
    counts.part('functions', placeOf(file.fnMap, id), hit(hits));
  for (const [id, arms] of Object.entries(fieldsOf(file.b))) {
    const place = placeOf(file.branchMap, id);
    for (const [arm, hits] of listOf(arms).entries()) counts.part('branches', `${place},${arm}`, hit(hits));
  }
}

/** Also what Jest and Vitest put in their results as `coverageMap`. */
export function readCoverageMap(map: Fields, source: Source): FileCoverage[] {
  const coverage = countCoverage(source);
  for (const [path, entry] of Object.entries(map)) {
    const file = fieldsOf(fieldsOf(entry).data ?? entry);
    if (file.statementMap) countFile(coverage.of(textOf(file.path) || path), file);
  }
  return coverage.finish(['branches', 'functions']);
}

export const istanbul: ResultReader = {
  id: 'istanbul',
  title: 'Istanbul JSON',
  gives: 'coverage',
  recognises: (head) =>
    /^\{\s*"[^"]+"\s*:\s*\{/.test(jsonStart(head)) && /"(?:statementMap|fnMap|branchMap)"\s*:\s*\{/.test(head),
  read: async (source) => ({ coverage: readCoverageMap(await readJson(source), source) }),
};

export const istanbulSummary: ResultReader = {
  id: 'istanbul-summary',
  title: 'Istanbul summary',
  gives: 'coverage',
  recognises: (head) =>
    /^\{\s*"[^"]+"\s*:\s*\{\s*"(?:lines|statements|branches|functions)"\s*:\s*\{[^{}]*"pct"/.test(jsonStart(head)),
  async read(source) {
    const coverage = countCoverage(source);
    const { total, ...files } = await readJson(source);
    const entries = Object.entries(files);
    for (const [path, file] of entries.length > 0 ? entries : Object.entries({ total })) {
      for (const metric of ['lines', 'branches', 'functions'] as const) {
        const tally = fieldsOf(fieldsOf(file)[metric]);
        const what = `the ${metric} of ${path}`;
        coverage.of(path).totals[metric] = {
          covered: numberFrom(tally.covered, what),
          total: numberFrom(tally.total, what),
        };
      }
    }
    return { coverage: coverage.finish() };
  },
};
