/** What came of opening a running application in a browser. */
import type { Problem } from '../test-run.ts';

export interface PageError {
  message: string;
  /** The script's URL. */
  source?: string;
  line?: number;
  /** How often it happened. */
  count: number;
}

export interface FailedRequest {
  method: string;
  url: string;
  /** Null where no answer came. */
  status: number | null;
  /** Such as `404 Not Found` or `net::ERR_CONNECTION_REFUSED`. */
  reason: string;
  count: number;
}

export interface LighthouseAudit {
  /** Scores run from 0 to 100, and are null where Lighthouse could give none. */
  categories: { id: string; title: string; score: number | null }[];
  /** Those that count towards a category and score under 90, worst first. */
  failedAudits: { id: string; title: string; category: string; score: number; value?: string }[];
}

export interface BrowserCheck {
  url: string;
  /** `failed` has an error or a failed request. `unknown` is a check that could not happen; it has a `problem`. */
  status: 'passed' | 'failed' | 'unknown';
  problem?: Problem;
  /** Its version. */
  browser: string | null;
  /** Where the page ended up after redirects. */
  page: { url: string; title: string } | null;
  /** The PNG that was written. */
  screenshot: string | null;
  consoleErrors: PageError[];
  exceptions: PageError[];
  failedRequests: FailedRequest[];
  /** Null with a note that says why. */
  lighthouse: LighthouseAudit | null;
  notes: string[];
}
