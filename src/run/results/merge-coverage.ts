import type { Coverage, FileCoverage, Tally } from '../test-run.ts';
import { type Metric, sum } from './file-counts.ts';
import { endingsOf, isAbsolute } from './paths/spelling.ts';

/** The file's share of the line total. */
function linesOf(file: FileCoverage): Tally {
  return file.lines ?? { covered: file.covered.length, total: file.covered.length + file.uncovered.length };
}

function better(a: Tally, b: Tally): Tally {
  return (a.covered - b.covered || a.total - b.total) >= 0 ? a : b;
}

interface Merged {
  tally: Tally | null;
  parts?: Map<string, Tally>;
}

/** Part by part where both list the same places. Otherwise the better of the two, which is all that is known. */
function mergeMetric(a: FileCoverage, b: FileCoverage, metric: Metric): Merged {
  const [first, second] = [a, b].map(
    (file): Merged => ({ tally: metric === 'lines' ? linesOf(file) : file[metric], parts: file.parts?.[metric] }),
  ) as [Merged, Merged];
  if (!first.tally || !second.tally) return first.tally ? first : second;
  const others = second.parts;
  if (first.parts && first.parts.size === others?.size && [...first.parts.keys()].every((place) => others.has(place))) {
    const parts = new Map([...first.parts].map(([place, tally]) => [place, better(tally, others.get(place) ?? tally)]));
    return { tally: sum(parts.values()), parts };
  }
  // Statements are not to be weighed against lines.
  if (metric === 'lines' && !first.parts !== !second.parts) return first.parts ? first : second;
  return better(first.tally, second.tally) === first.tally ? first : second;
}

function mergeFile(a: FileCoverage, b: FileCoverage): FileCoverage {
  const covered = new Set([...a.covered, ...b.covered]);
  const uncovered = new Set([...a.uncovered, ...b.uncovered].filter((line) => !covered.has(line)));
  const [branches, functions] = [mergeMetric(a, b, 'branches'), mergeMetric(a, b, 'functions')];
  const merged: FileCoverage = {
    file: a.file,
    covered: [...covered].sort((x, y) => x - y),
    uncovered: [...uncovered].sort((x, y) => x - y),
    branches: branches.tally,
    functions: functions.tally,
    parts: { branches: branches.parts, functions: functions.parts },
  };
  if (!a.lines && !b.lines) return merged;
  const lines = mergeMetric(a, b, 'lines');
  return { ...merged, lines: lines.tally ?? undefined, parts: { ...merged.parts, lines: lines.parts } };
}

function oncePerFile(files: readonly FileCoverage[]): FileCoverage[] {
  const byName = new Map<string, FileCoverage>();
  for (const file of files) {
    const known = byName.get(file.file);
    byName.set(file.file, known ? mergeFile(known, file) : file);
  }
  return [...byName.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** Nothing out of nothing is no measurement. */
function total(tallies: readonly (Tally | null)[]): Tally | null {
  const all = sum(tallies.filter((tally) => tally !== null));
  return all.total > 0 ? all : null;
}

export function coverageOf(placed: readonly FileCoverage[], others: readonly FileCoverage[] = []): Coverage {
  const [files, unplaced] = [oncePerFile(placed), oncePerFile(others)];
  const all = [...files, ...unplaced];
  return {
    files,
    ...(unplaced.length > 0 && { unplaced }),
    line: total(all.map(linesOf)),
    branch: total(all.map((file) => file.branches)),
    function: total(all.map((file) => file.functions)),
  };
}

/** Formats spell one file differently, and only the root could have told that they are the same. */
function spelledAlike(files: readonly FileCoverage[]): FileCoverage[] {
  const relative = new Set(files.map(({ file }) => file).filter((file) => !isAbsolute(file)));
  return files.map((each) => {
    const file = isAbsolute(each.file) ? endingsOf(each.file).find((ending) => relative.has(ending)) : undefined;
    return file ? { ...each, file } : each;
  });
}

/** Adds up counts, never percentages. A file that several cover counts once. Null if there is none to merge. */
export function mergeCoverage(coverages: readonly (Coverage | null | undefined)[]): Coverage | null {
  const measured = coverages.filter((coverage) => !!coverage);
  if (measured.length < 2) return measured[0] ?? null;
  return coverageOf(
    measured.flatMap((coverage) => coverage.files),
    spelledAlike(measured.flatMap((coverage) => coverage.unplaced ?? [])),
  );
}
