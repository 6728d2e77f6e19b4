/** What one command worked out, in the shape that every format takes. */
import type { Finding, Part } from '../base/finding.ts';
import type { AuditedCriterion, AuditResult } from '../workflows/audit/result.ts';
import type { FeaturesResult } from '../workflows/features/result.ts';
import type { PrCriterion, PrResult } from '../workflows/pr/result.ts';
import type { ProvedCriterion, ProveResult, Proving } from '../workflows/prove/result.ts';
import type { TestsResult } from '../workflows/tests/result.ts';

export const CHECK_SCHEMA_VERSION = 1;

export interface TriedCriterion extends AuditedCriterion {
  /** Only after mutants were run. */
  proving?: Proving | undefined;
}

export interface TriedAudit extends AuditResult {
  criteria: TriedCriterion[];
}

export interface Results {
  /** `failed` has an error that the baseline lacks. */
  status: 'passed' | 'failed';
  findings: Finding[];
  /** The parts that did not apply. */
  skipped: { part: Part; reason: string }[];
  /** Only where there is one. `fixed` counts its findings that were looked for, and are gone. */
  baseline?: { file: string; known: number; fixed: number } | undefined;
  audit?: TriedAudit | undefined;
  tests?: TestsResult | undefined;
  features?: FeaturesResult | undefined;
  /** Beside an audit, it does not repeat the criteria. */
  prove?: ProveResult | undefined;
  pr?: PrResult | undefined;
}

export interface CheckResult extends Omit<Results, 'pr'> {
  schemaVersion: typeof CHECK_SCHEMA_VERSION;
}

/** What a format needs to know besides the results. */
export interface Setting {
  command: 'check' | 'pr' | Part;
  version: string;
  /** The name of the project's folder. */
  project: string;
  /** A path from the root, as CI knows it: from the top of the repository. */
  inRepository(file: string): string;
  /** Empty if the file cannot be read. */
  linesOf(file: string): readonly string[];
  /** Formats that mark lines leave the notes out unless this is set. */
  showsAll: boolean;
}

export function criteriaIn({
  audit,
  prove,
  pr,
}: Results): readonly (AuditedCriterion | ProvedCriterion | PrCriterion)[] {
  return audit?.criteria ?? prove?.criteria ?? pr?.criteria ?? [];
}
