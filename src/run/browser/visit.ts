import { mkdir, writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { messageOf } from '../../base/errors.ts';
import { dirname, join, resolve } from '../../base/paths.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import { firstLine } from '../results/input/values.ts';
import type { Problem } from '../test-run.ts';
import type { BrowserCheck } from './browser-check.ts';
import type { RunningBrowser } from './launch.ts';
import { shownUrl } from './urls.ts';
import { MOST_ENTRIES, type Watch, watchPage } from './watch-page.ts';

/** How long a page that has loaded may go on fetching. One that polls never stops. */
const SETTLE_MILLISECONDS = 5000;
const VIEWPORT = { width: 1280, height: 800 };

export interface VisitOptions {
  screenshot: string | undefined;
  seconds: number;
}

export type Visit = Omit<BrowserCheck, 'url' | 'status' | 'lighthouse'>;

function notLoaded(url: string, error: unknown, watch: Watch, seconds: number): Problem {
  if (error instanceof Error && error.name === 'TimeoutError') {
    const first = watch.pending().find((each) => each !== url);
    return {
      cause: `${url} did not load in ${seconds} seconds${first ? `; it was waiting for ${first}` : ''}.`,
      fix: 'Open it yourself, and look for a request or a script that never ends.',
    };
  }
  const code = /net::ERR_\w+/.exec(messageOf(error))?.[0];
  if (code === 'net::ERR_CONNECTION_REFUSED') {
    return { cause: `Nothing is listening at ${url}.`, fix: 'Start the application, and check its port.' };
  }
  const reason = code ?? firstLine(messageOf(error).replace(/^page\.goto: /, ''));
  const fix = /CERT|SSL/.test(code ?? '')
    ? 'Use its http address, or a certificate that this machine trusts.'
    : 'Check that the address is that of a page, and that the application is running.';
  return { cause: `${url} could not be opened: ${reason}.`, fix };
}

async function load(page: Page, url: string, watch: Watch, seconds: number): Promise<Problem | undefined> {
  try {
    await page.goto(url, { timeout: seconds * 1000 });
  } catch (error) {
    // An error status with no body is an answer, and is listed with the failed requests.
    const isAnswered = /ERR_HTTP_RESPONSE_CODE_FAILURE/.test(messageOf(error));
    if (!isAnswered) return notLoaded(shownUrl(url), error, watch, seconds);
  }
  await page.waitForLoadState('networkidle', { timeout: SETTLE_MILLISECONDS }).catch(() => undefined);
  return undefined;
}

async function save(image: Buffer, path: string): Promise<Pick<Visit, 'screenshot' | 'notes'>> {
  try {
    await mkdir(dirname(resolve(path)), { recursive: true });
    await writeFile(path, image);
    return { screenshot: path, notes: [] };
  } catch (error) {
    return { screenshot: null, notes: [`The screenshot could not be written to ${path}: ${describeFailure(error)}.`] };
  }
}

/** A page whose script is stuck has loaded, and answers nothing. */
async function look(page: Page, asked: string, { screenshot, seconds }: VisitOptions): Promise<Partial<Visit>> {
  const url = shownUrl(page.url().startsWith('chrome-error:') ? asked : page.url());
  try {
    const image = await page.screenshot({ timeout: seconds * 1000 });
    const title = await page.waitForFunction('[document.title]', undefined, { timeout: seconds * 1000 });
    const saved = screenshot ? await save(image, screenshot) : {};
    return { page: { url, title: firstLine(String(await title.jsonValue())) ?? '' }, ...saved };
  } catch {
    const fix = 'Open it yourself, and look for a script that never ends or runs out of memory.';
    return { problem: { cause: `${url} loaded, and then stopped responding.`, fix } };
  }
}

/** Opens the page in a browser that is running, in a context that shares nothing with any other. */
export async function visit({ endpoint, folder }: RunningBrowser, url: string, options: VisitOptions): Promise<Visit> {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.connectOverCDP(endpoint, { artifactsDir: join(folder, 'artifacts') });
  try {
    const context = await browser.newContext({ viewport: VIEWPORT, acceptDownloads: false });
    const page = await context.newPage();
    const watch = watchPage(page);
    const problem = await load(page, url, watch, options.seconds);
    const { notes = [], ...seen } = problem ? { problem } : await look(page, url, options);
    const overflow = watch.hasOverflowed() ? [`Only ${MOST_ENTRIES} errors or requests of each kind are listed.`] : [];
    return {
      browser: browser.version(),
      page: null,
      screenshot: null,
      ...seen,
      ...watch.faults(),
      notes: [...notes, ...overflow],
    };
  } finally {
    // This ends the connection and its context. The browser runs on.
    await browser.close();
  }
}
