import type { Span } from '../../base/span.ts';
import type { Judgement } from '../../judge/judgement.ts';
import type { LinkedTest } from '../../link/tests/linked-test.ts';
import type { MutantResult } from '../../run/mutation/engine.ts';
import type { Problem } from '../../run/test-run.ts';

export const PROVE_SCHEMA_VERSION = 1;

/** The scope of a run that is aimed at the criteria alone. */
export const OF_CRITERIA = 'the code of the criteria';

export const MUTANT_RESULTS = ['killed', 'timeout', 'survived', 'uncovered', 'invalid', 'unknown'] as const;

/** What is needed of an audit's criterion. */
export interface JudgedCriterion extends Judgement {
  id: string;
  qualifiedId?: string | undefined;
  key: string;
  text: string;
  source: Span;
  place?: string | undefined;
  proof: 'proved' | 'weak' | 'tested' | 'failing' | 'untested' | 'unknown';
  tests: LinkedTest[];
  leads: Span[];
}

/** One thing that a criterion states, and the mutants that try it. All must be noticed for it to be proved. */
export interface Aim {
  /** Such as `at most 6 characters`. */
  about: string;
  /** Where it is implemented. */
  at: Span;
  mutants: AimedMutant[];
  /** The mutants are all the logic of code that is known to implement it, so it is weak if none is noticed. */
  isWhole?: boolean;
}

export interface AimedMutant {
  id: string;
  /** With it, the code is sure not to do what the criterion states, so the criterion is weak if it goes unnoticed. */
  breaksIt: boolean;
  /** In the criterion's words, where they say it better than the code's. */
  missingTest?: string;
}

export interface Proving {
  /** One sentence: why the criterion has its proof. */
  reason: string;
  aims: Aim[];
  /** What the criterion states that no mutant tries. It cannot be proved while there is any. */
  untried: string[];
  /** Its proof before any mutant ran. */
  proofByTests: JudgedCriterion['proof'];
  /** Its linked tests that no suite ran. One of them may be the test that would notice. */
  testsNotRun: string[];
}

export type ProvedCriterion<Criterion extends JudgedCriterion = JudgedCriterion> = Criterion & { proving: Proving };

export interface NamedTest {
  name: string;
  file?: string;
  line?: number;
}

export interface ReportedMutant {
  id: string;
  file: string;
  line: number;
  lastLine: number;
  /** Offsets in the file's text, with `\n` line ends and no byte-order mark. */
  start: number;
  end: number;
  operator: string;
  original: string;
  replacement: string;
  /** Such as `with 7 in place of 6`. */
  change: string;
  /** Such as `add a test in which pin.length is exactly 6`. */
  missingTest: string;
  result: MutantResult;
  reason?: string;
  /** The budget ran out before its turn. Its result is `unknown`. */
  isUntried?: boolean;
  /** A run stops at the first. */
  killedBy: NamedTest[];
  /** For a survivor, the first few of the tests that were run against it. */
  passedBy?: NamedTest[];
  /** The result is that of an earlier run over the same code and tests. */
  isReused?: boolean;
}

export interface ProvedSuite {
  name: string;
  /** Absent if it could not be opened. */
  engine?: string;
  /** Those that pass with no mutant. No others are used. */
  tests: number;
  failing: NamedTest[];
  /** They passed in the clean run, and failed later with no mutant. */
  flaky: NamedTest[];
  notes: string[];
  problem?: Problem;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface ProveResult<Criterion extends JudgedCriterion = JudgedCriterion> {
  schemaVersion: typeof PROVE_SCHEMA_VERSION;
  /** `failed` has a mutant that no test noticed. `inconclusive` could not run what it had to. `empty` had no mutants. */
  status: 'passed' | 'failed' | 'inconclusive' | 'empty';
  /** Such as `the lines changed since main`. */
  scope: string;
  /** Shards can be merged only if they have the same plan. `mutants` counts those of all shards. */
  plan: { id: string; mutants: number; suppressed: number };
  shard?: Shard;
  suites: ProvedSuite[];
  counts: Record<MutantResult | 'untried' | 'total', number>;
  /** In the order of their files and places. */
  mutants: ReportedMutant[];
  /** Absent without specs. */
  criteria?: ProvedCriterion<Criterion>[];
  notes: string[];
}

export function spanOfMutant({ file, line, lastLine }: ReportedMutant): Span {
  return { file, from: line, to: lastLine };
}

export function isNoticed({ result }: { result: MutantResult }): boolean {
  return result === 'killed' || result === 'timeout';
}

export function isUnnoticed({ result }: { result: MutantResult }): boolean {
  return result === 'survived' || result === 'uncovered';
}

export function isProved<Criterion extends JudgedCriterion>(one: Criterion): one is ProvedCriterion<Criterion> {
  return 'proving' in one;
}
