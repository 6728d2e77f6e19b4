/** What has changed between two audits. */
import { addTo } from '../../base/collections.ts';
import { DIMENSIONS, type DimensionName, type Preset } from '../../base/config/presets.ts';
import type { Verdict } from '../../judge/judgement.ts';
import type { AuditedCriterion } from './result.ts';
import type { ScoreRange } from './scores/figure.ts';

type Compared = Pick<AuditedCriterion, 'id' | 'qualifiedId' | 'key' | 'text' | 'verdict'> & {
  source: { file: string };
};

/** As much of an audit as a comparison reads. */
export interface ComparedAudit {
  createdAt?: string | undefined;
  criteria: readonly Compared[];
  conflicts: readonly { id: string; keys: readonly string[] }[];
  preset: Preset;
  score: ScoreRange | null;
  dimensions: Record<DimensionName, ScoreRange | null>;
}

export interface Change {
  /** In the later audit, if it is still there. */
  key: string;
  id: string;
  text: string;
  /** Null for a new criterion. */
  before: Verdict | null;
  /** Null for one that was removed. */
  after: Verdict | null;
}

export interface Delta {
  previous: Pick<ComparedAudit, 'createdAt' | 'preset' | 'score' | 'dimensions'>;
  newMissing: Change[];
  /** They are no longer missing, and still in scope. Not all are met. */
  resolvedMissing: Change[];
  newIncorrect: Change[];
  otherChanges: Change[];
  /** Their IDs. */
  newConflicts: string[];
  resolvedConflicts: string[];
}

/** An ID that comes of a position, such as `spec/3`, is another criterion's once a line is added. */
function writtenId({ id }: Compared): string | undefined {
  return id.includes('/') ? undefined : id;
}

/** Surest first: a criterion may be unchanged, moved to another file, reworded, or both. */
const IDENTITIES: readonly ((criterion: Compared) => string | undefined)[] = [
  ({ key }) => key,
  ({ text }) => text,
  (one) => writtenId(one) && `${one.source.file}\n${one.id}`,
  writtenId,
];

/** Each later criterion with the earlier one that it was. */
function pairsOf(earlier: readonly Compared[], later: readonly Compared[]): Map<Compared, Compared> {
  const pairs = new Map<Compared, Compared>();
  for (const identityOf of IDENTITIES) {
    const [taken, left] = [new Set(pairs.values()), new Map<string | undefined, Compared[]>()];
    for (const one of earlier) if (!taken.has(one)) addTo(left, identityOf(one), one);
    left.delete(undefined);
    for (const one of later) {
      const was = pairs.has(one) ? undefined : left.get(identityOf(one))?.shift();
      if (was) pairs.set(one, was);
    }
  }
  return pairs;
}

function changeOf({ key, id, qualifiedId, text }: Compared, before: Verdict | null, after: Verdict | null): Change {
  return { key, id: qualifiedId ?? id, text, before, after };
}

function rangeOf(range: ScoreRange | null): ScoreRange | null {
  return range && { low: range.low, high: range.high };
}

export function deltaOf(earlier: ComparedAudit, later: ComparedAudit): Delta {
  const pairs = pairsOf(earlier.criteria, later.criteria);
  const kept = new Map([...pairs].map(([now, was]) => [was.key, now.key]));
  const changes = [
    ...later.criteria.map((one) => changeOf(one, pairs.get(one)?.verdict ?? null, one.verdict)),
    ...earlier.criteria.filter(({ key }) => !kept.has(key)).map((one) => changeOf(one, one.verdict, null)),
  ].filter(({ before, after }) => before !== after);
  const isResolved = ({ before, after }: Change): boolean =>
    before === 'missing' && after !== null && after !== 'scoped-out' && after !== 'conflicted';
  const isNewGap = ({ after }: Change): boolean => after === 'missing' || after === 'incorrect';

  // A conflict's ID can pass to another pair, so its two criteria say which it is.
  const pairOf = (keys: readonly string[]): string => keys.toSorted().join();
  const before = new Map(
    earlier.conflicts.map(({ id, keys }) => [pairOf(keys.map((key) => kept.get(key) ?? key)), id]),
  );
  const after = new Map(later.conflicts.map(({ id, keys }) => [pairOf(keys), id]));
  const dimensions = DIMENSIONS.map((name) => [name, rangeOf(earlier.dimensions[name])]);
  return {
    previous: {
      createdAt: earlier.createdAt,
      preset: earlier.preset,
      score: rangeOf(earlier.score),
      dimensions: Object.fromEntries(dimensions),
    },
    newMissing: changes.filter((change) => change.after === 'missing'),
    resolvedMissing: changes.filter(isResolved),
    newIncorrect: changes.filter((change) => change.after === 'incorrect'),
    otherChanges: changes.filter((change) => !isResolved(change) && !isNewGap(change)),
    newConflicts: [...after].flatMap(([pair, id]) => (before.has(pair) ? [] : id)),
    resolvedConflicts: [...before].flatMap(([pair, id]) => (after.has(pair) ? [] : id)),
  };
}
