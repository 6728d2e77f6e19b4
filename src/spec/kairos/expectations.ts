/** What a pipeline's documents ask of the tests, besides criteria. Paths are relative to the root. */
import type { Span } from '../../base/span.ts';
import type { Threshold } from '../../base/threshold.ts';

export type Mode = 'lean' | 'trimmed' | 'full';

export interface PlannedTest {
  /** The test's title. */
  name: string;
  type?: string;
  intent?: string;
  source: Span;
}

export interface DeltaRow {
  flow: string;
  after: string;
  onFailure: string;
  /** The texts of the constraints that it cites. */
  limits: string[];
  source: Span;
}

export interface TddClaim {
  /** Undefined where the claim is `unknown`. */
  isRedVerified: boolean | undefined;
  /** The runner's output, as recorded for the RED phase. */
  redOutput?: string;
  source: Span;
}

/** A part that is absent was not given, so the check that needs it says UNKNOWN or is skipped. */
export interface Expectations {
  mode: Mode;
  /** For a criterion's ID, the constraint that routes it to a person. */
  manual: ReadonlyMap<string, string>;
  /** For a criterion's ID, the slice that will build it. */
  later: ReadonlyMap<string, string>;
  /** Every feature has its own `AC-1`, so only the tests in these files can cite one. */
  testFiles?: readonly string[];
  thresholds: Threshold[];
  /** The texts of the Risks rows. */
  risks: string[];
  plannedTests?: PlannedTest[];
  /** Only a part of the plan is built so far. */
  hasWavesLeft?: boolean;
  behaviourDelta?: DeltaRow[];
  tdd?: TddClaim;
}

export const NO_EXPECTATIONS: Expectations = {
  mode: 'full',
  manual: new Map(),
  later: new Map(),
  thresholds: [],
  risks: [],
};
