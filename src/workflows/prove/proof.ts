/** What the fates of its mutants prove of a criterion. */

import { formatSpan } from '../../base/span.ts';
import { canBeAimedAt } from './aims/aim.ts';
import { rankOf } from './rank.ts';
import {
  type Aim,
  type AimedMutant,
  isNoticed,
  isUnnoticed,
  type JudgedCriterion,
  type ProvedCriterion,
  type Proving,
  type ReportedMutant,
} from './result.ts';
import { howUnnoticed } from './unnoticed.ts';

type Mutants = ReadonlyMap<string, ReportedMutant>;
type Ruling = [proof: JudgedCriterion['proof'], reason: string];

interface Tried extends AimedMutant {
  aim: Aim;
  /** Absent if it is outside the scope or the shard. */
  mutant: ReportedMutant | undefined;
}

type Miss = Tried & { mutant: ReportedMutant };

function triedFor(aims: readonly Aim[], mutants: Mutants): Tried[] {
  return aims.flatMap((aim) => aim.mutants.map((aimed) => ({ ...aimed, aim, mutant: mutants.get(aimed.id) })));
}

function isMiss(tried: Tried): tried is Miss {
  return tried.mutant !== undefined && isUnnoticed(tried.mutant);
}

/** All its mutants were noticed, though they may not try all that it states. */
export function isAllNoticed(aims: readonly Aim[], mutants: Mutants): boolean {
  return aims.length > 0 && triedFor(aims, mutants).every(({ mutant }) => mutant && isNoticed(mutant));
}

export function isAllIgnored(aims: readonly Aim[]): boolean {
  return aims.length > 0 && aims.every(({ mutants }) => mutants.length === 0);
}

/** The unnoticed mutants that show the criterion to be broken, the most telling first. */
function weaknessesOf(aims: readonly Aim[], mutants: Mutants): Miss[] {
  const found = aims.flatMap((aim) => {
    const tried = triedFor([aim], mutants).filter(({ mutant }) => mutant?.result !== 'invalid');
    const misses = tried.filter(isMiss);
    const breaking = misses.filter(({ breaksIt }) => breaksIt);
    const isAllMissed = aim.isWhole && misses.length === tried.length;
    const plainest = (miss: Miss) => (miss.mutant.operator === 'emptied-body' ? -1 : rankOf(miss.mutant));
    return breaking.length > 0 || !isAllMissed
      ? breaking
      : misses.sort((a, b) => plainest(a) - plainest(b)).slice(0, 1);
  });
  return found.sort((a, b) => Number(b.mutant.result === 'survived') - Number(a.mutant.result === 'survived'));
}

export interface Weakness {
  /** One mutant breaks them all, so one test serves them all. */
  criteria: [ProvedCriterion, ...ProvedCriterion[]];
  misses: [Miss, ...Miss[]];
}

export function weaknessesIn(criteria: readonly ProvedCriterion[], mutants: Mutants): Weakness[] {
  const byMutant = new Map<string, Weakness>();
  for (const criterion of criteria.filter(({ proof }) => proof === 'weak' || proof === 'untested')) {
    const [first, ...others] = weaknessesOf(criterion.proving.aims, mutants);
    if (!first) continue;
    const known = byMutant.get(first.id);
    known?.criteria.push(criterion);
    known?.misses.push(...others);
    if (!known) byMutant.set(first.id, { criteria: [criterion], misses: [first, ...others] });
  }
  return [...byMutant.values()];
}

export function describeMiss({ mutant, aim, missingTest = mutant.missingTest }: Miss): string {
  const { file, line } = mutant;
  const isElsewhere = file !== aim.at.file || line < aim.at.from || line > aim.at.to;
  return `${howUnnoticed(mutant, isElsewhere ? `${file}:${line}` : undefined)}; ${missingTest}`;
}

function whyNotAimedAt(criterion: JudgedCriterion): string {
  if (!canBeAimedAt(criterion)) return `It is ${criterion.verdict}, so there is no right behaviour to break.`;
  if (criterion.verdict === 'met') return 'Its evidence holds no value or guard that a mutant can change.';
  const isNamed = criterion.tests.some(({ by }) => by === 'id');
  return `No code is known to implement it, so nothing was broken. A review${isNamed ? '' : ', or a test that names its ID,'} can place it.`;
}

function whyOpen(tried: Tried[], { untried }: Proving): string | undefined {
  const miss = tried.find(isMiss);
  if (miss) return `A change that may not break it went unnoticed: ${describeMiss(miss)}.`;
  const open = tried.find(({ mutant }) => !mutant || !isNoticed(mutant));
  if (open?.mutant) return `The mutant ${open.mutant.change} has no result. ${open.mutant.reason ?? ''}`.trim();
  if (open) return `${tried.some(({ mutant }) => mutant) ? 'Not all' : 'None'} of its mutants are in this run.`;
  return untried.length > 0 ? `A test noticed each change. Not tried: ${untried.join('; ')}.` : undefined;
}

function rule(criterion: ProvedCriterion, mutants: Mutants): Ruling {
  const { proving, tests, verdict } = criterion;
  const { aims, proofByTests, testsNotRun } = proving;
  const failed = tests.find(({ outcome }) => outcome === 'failed');
  if (failed) return ['failing', `Its test "${failed.name}" fails with no mutant.`];
  if (aims.length === 0) return [proofByTests, whyNotAimedAt(criterion)];
  if (isAllIgnored(aims)) return [proofByTests, 'Comments leave out all its mutants.'];
  // One invalid mutant among all of a function's says nothing, but a stated value has no other mutant to stand in.
  const tried = triedFor(aims, mutants).filter(
    ({ aim, mutant, breaksIt }) => breaksIt || !aim.isWhole || mutant?.result !== 'invalid',
  );
  const isAnyNoticed = tried.some(({ mutant }) => mutant && isNoticed(mutant));
  const [weakness] = weaknessesOf(aims, mutants);
  if (weakness) {
    const name = criterion.qualifiedId ?? criterion.id;
    const claim = verdict === 'met' ? `${name} is implemented at` : `The code for ${name} is at`;
    const sentence = `${claim} ${formatSpan(weakness.aim.at)}, but ${describeMiss(weakness)}.`;
    if (testsNotRun.length > 0)
      return [proofByTests, `${sentence} Its test "${testsNotRun[0]}" was not run, and may notice.`];
    const isUnreached = !isAnyNoticed && tried.some(({ mutant }) => mutant?.result === 'uncovered');
    return [isUnreached && tests.length === 0 ? 'untested' : 'weak', sentence];
  }
  const open = whyOpen(tried, proving) ?? (isAnyNoticed ? undefined : 'None of its mutants compiles.');
  // Until the criterion is known to be met, a test that notices a part, such as its route, may be of another case.
  if (open) return [isAnyNoticed && verdict === 'met' ? 'tested' : proofByTests, open];
  const count = new Set(tried.map(({ id }) => id)).size;
  return [
    'proved',
    count === 1
      ? `A test fails ${tried[0]?.mutant?.change}.`
      : `It was broken in ${count} ways, and a test failed each time.`,
  ];
}

export function withProof<Criterion extends ProvedCriterion>(criterion: Criterion, mutants: Mutants): Criterion {
  const [proof, reason] = rule(criterion, mutants);
  return { ...criterion, proof, proving: { ...criterion.proving, reason } };
}
