/** What each command prints as JSON. `npm run schema` makes a file in schema/ of each type that is exported here. */
import type { Published } from '../../deliver/pr/publish.ts';
import type { Expired, Ruling } from '../../judge/review/question.ts';
import type { HISTORY_SCHEMA_VERSION, TicketHistory, TicketTrend } from '../../report/history/records.ts';
import type { CheckResult, TriedAudit, TriedCriterion } from '../../report/results.ts';
import type { ExportedQuestions, REVIEW_SCHEMA_VERSION } from '../../report/review/export.ts';
import type { ReviewStatus } from '../../report/review/store.ts';
import type { CredentialCheck } from '../../services/http/connection.ts';
import type { Gate } from '../../workflows/audit/gate.ts';
import type { AuditedCriterion, AuditResult } from '../../workflows/audit/result.ts';
import type { FeaturesResult } from '../../workflows/features/result.ts';
import type { PR_SCHEMA_VERSION, PrResult } from '../../workflows/pr/result.ts';
import type { ProveResult } from '../../workflows/prove/result.ts';
import type { LookUp } from '../../workflows/review/desk.ts';
import type { ModelRun } from '../../workflows/review/model/result.ts';
import type { TestsResult } from '../../workflows/tests/result.ts';

interface OfReview {
  schemaVersion: typeof REVIEW_SCHEMA_VERSION;
}

/** A run for a fork, which could not read what it needed. */
interface UncheckedPr {
  schemaVersion: typeof PR_SCHEMA_VERSION;
  outcome: null;
  reason: string;
  score: null;
  criteria: [];
}

export type CheckDocument = CheckResult;

export interface AuditDocument extends TriedAudit {
  mutation?: Omit<ProveResult, 'criteria'> | undefined;
  gate: Gate;
}

export interface ExplainDocument {
  schemaVersion: AuditResult['schemaVersion'];
  /** It is of work that has yet to start, and does not count. */
  isPlanned: boolean;
  criterion: TriedCriterion | AuditResult['planned'][number];
  mutation?: Omit<ProveResult, 'criteria'> | undefined;
}

export interface TestsDocument extends TestsResult {
  mutation?: Omit<ProveResult<AuditedCriterion>, 'schemaVersion'> | undefined;
}

export type ProveDocument = ProveResult<AuditedCriterion>;

export type FeaturesDocument = FeaturesResult;

export type PrDocument = (PrResult<AuditedCriterion> & { published?: Published | undefined }) | UncheckedPr;

export interface HistoryDocument {
  schemaVersion: typeof HISTORY_SCHEMA_VERSION;
  database: string;
  /** Each with its trend or, where one was asked for, with its runs. */
  tickets: TicketTrend[] | TicketHistory[];
}

export interface DoctorDocument {
  schemaVersion: 1;
  passed: boolean;
  checks: CredentialCheck[];
}

export type ReviewExportDocument = ExportedQuestions;

export interface ReviewImportDocument extends OfReview {
  accepted: number;
  rejected: number;
  rulings: Ruling[];
}

/** Of `review search`, `review read` and `review references`. */
export interface ReviewLookUpDocument extends OfReview, LookUp {}

export interface ReviewStatusDocument extends OfReview, ReviewStatus {}

export interface ReviewPruneDocument extends OfReview {
  removed: Expired[];
}

export type ReviewModelDocument = ModelRun;
