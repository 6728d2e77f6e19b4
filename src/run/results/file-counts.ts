import { SpecproofError } from '../../base/errors.ts';
import type { FileCoverage, Tally } from '../test-run.ts';
import { budget, type Source } from './input/source.ts';
import { detached } from './input/values.ts';

export type Metric = 'lines' | 'branches' | 'functions';

/** Gathers one file's coverage. A place that is listed twice counts once, and is covered if either says so. */
export interface FileCounts {
  line(number: number, isCovered: boolean): void;
  part(metric: Metric, place: string, covered: number, total?: number): void;
  /** The tool's own tally, for where it lists no parts. */
  totals: Partial<Record<Metric, Tally>>;
}

export interface CoverageCounts {
  of(file: string): FileCounts;
  /** A metric is measured if it is named here or any file has it. */
  finish(measured?: readonly Metric[]): FileCoverage[];
}

interface Gathered extends FileCounts {
  lines: Map<number, boolean>;
  parts: NonNullable<FileCoverage['parts']>;
}

export function sum(tallies: Iterable<Tally>): Tally {
  const all = { covered: 0, total: 0 };
  for (const { covered, total } of tallies) {
    all.covered += covered;
    all.total += total;
  }
  return all;
}

function gather(spend: () => void): Gathered {
  const lines: Gathered['lines'] = new Map();
  const parts: Gathered['parts'] = {};
  return {
    lines,
    parts,
    totals: {},
    line(number, isCovered) {
      const known = lines.get(number);
      if (known === undefined) spend();
      if (!known) lines.set(number, isCovered);
    },
    part(metric, place, covered, total = 1) {
      parts[metric] ??= new Map();
      const known = parts[metric].get(place);
      if (known) {
        known.covered = Math.max(known.covered, covered);
        known.total = Math.max(known.total, total);
        return;
      }
      spend();
      parts[metric].set(place.length > 12 ? detached(place) : place, { covered, total });
    },
  };
}

function tallyOf({ parts, totals }: Gathered, metric: Metric): Tally | undefined {
  const tally = parts[metric] ? sum(parts[metric].values()) : totals[metric];
  if (tally && (tally.covered < 0 || tally.covered > tally.total)) {
    throw new SpecproofError(`says that ${tally.covered} of ${tally.total} ${metric} are covered`);
  }
  return tally;
}

export function countCoverage(source: Source): CoverageCounts {
  const files = new Map<string, Gathered>();
  const spend = budget(source.limits.coveragePoints, 'lines, branches and functions');
  return {
    of(file) {
      let counts = files.get(file);
      if (!counts) {
        spend();
        counts = gather(spend);
        files.set(detached(file), counts);
      }
      return counts;
    },
    finish(measured = []) {
      const all = [...files.values()];
      const none = (metric: Metric): Tally | null =>
        measured.includes(metric) || all.some((counts) => tallyOf(counts, metric)) ? { covered: 0, total: 0 } : null;
      const [noBranches, noFunctions] = [none('branches'), none('functions')];
      return [...files].map(([file, counts]) => {
        const numbers = [...counts.lines.keys()].sort((a, b) => a - b);
        const lines = tallyOf(counts, 'lines');
        return {
          file,
          covered: numbers.filter((number) => counts.lines.get(number)),
          uncovered: numbers.filter((number) => !counts.lines.get(number)),
          branches: tallyOf(counts, 'branches') ?? noBranches,
          functions: tallyOf(counts, 'functions') ?? noFunctions,
          ...(lines && { lines }),
          parts: counts.parts,
        };
      });
    },
  };
}
