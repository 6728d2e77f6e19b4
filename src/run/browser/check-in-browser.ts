import { messageOf } from '../../base/errors.ts';
import { firstLine } from '../results/input/values.ts';
import type { Problem } from '../test-run.ts';
import type { BrowserCheck } from './browser-check.ts';
import { findBrowser, type Machine } from './find-browser.ts';
import { type RunningBrowser, withBrowser } from './launch.ts';
import { findLighthouse, runLighthouse } from './lighthouse.ts';
import { shownUrl, webUrl } from './urls.ts';
import { type Visit, visit } from './visit.ts';

const LOAD_SECONDS = 30;
/** For connecting and opening a tab, on top of the time that loading, the screenshot and the title may each take. */
const SPARE_SECONDS = 60;

export interface BrowserOptions {
  /** Where to write a PNG of the page. */
  screenshot?: string | undefined;
  /** The project, whose Lighthouse is used. By default the current folder. */
  root?: string | undefined;
  /** For the page to load. */
  timeoutSeconds?: number | undefined;
  /** Ends the browser. The promise then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Where the browser and Lighthouse are looked for. */
  machine?: Machine | undefined;
}

type Findings = Omit<BrowserCheck, 'url' | 'status'>;

function nothingSeen(problem: Problem): Findings {
  const faults = { consoleErrors: [], exceptions: [], failedRequests: [] };
  return { problem, browser: null, page: null, screenshot: null, ...faults, lighthouse: null, notes: [] };
}

function noBrowser({ env }: Machine): Problem {
  const fix = "Install Chromium, Chrome or Edge, or set SPECPROOF_BROWSER to one's path.";
  const named = env.SPECPROOF_BROWSER;
  return { cause: named ? `SPECPROOF_BROWSER names ${named}, which is not a program.` : 'No browser was found.', fix };
}

/** Not every call to a stuck browser has a time-out of its own. */
function within<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${seconds} seconds`)), seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function examine(browser: RunningBrowser, url: string, options: BrowserOptions): Promise<Findings> {
  const { screenshot, root = '.', timeoutSeconds: seconds = LOAD_SECONDS, signal, machine = process } = options;
  let seen: Visit;
  try {
    seen = await within(3 * seconds + SPARE_SECONDS, visit(browser, url, { screenshot, seconds }));
  } catch (error) {
    const fix = 'Update the browser, or set SPECPROOF_BROWSER to another.';
    return nothingSeen({ cause: `The browser stopped answering: ${firstLine(messageOf(error))}`, fix });
  }
  if (seen.problem) return { ...seen, lighthouse: null };
  const command = findLighthouse(root, machine);
  const { lighthouse, notes } = command
    ? await runLighthouse(command, url, browser, signal)
    : { lighthouse: null, notes: ['Lighthouse is not installed in the project or on the PATH, so there is no audit.'] };
  return { ...seen, lighthouse, notes: [...seen.notes, ...notes] };
}

/** Opens a running application in the user's browser. Throws a `SpecproofError` unless `address` is http or https. */
export async function checkInBrowser(address: string, options: BrowserOptions = {}): Promise<BrowserCheck> {
  const url = webUrl(address);
  const { signal, machine = process } = options;
  signal?.throwIfAborted();
  const program = findBrowser(machine);
  const outcome = program
    ? await withBrowser(program, signal, (browser) => examine(browser, url, options))
    : { problem: noBrowser(machine) };
  signal?.throwIfAborted();
  const findings = 'result' in outcome ? outcome.result : nothingSeen(outcome.problem);
  const { problem, consoleErrors, exceptions, failedRequests } = findings;
  const hasFaults = consoleErrors.length + exceptions.length + failedRequests.length > 0;
  return { url: shownUrl(url), status: problem ? 'unknown' : hasFaults ? 'failed' : 'passed', ...findings };
}
