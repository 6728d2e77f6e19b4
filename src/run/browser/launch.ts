/** The browser is started here rather than by Playwright, so that it ends as every other process group does. */
import { join } from '../../base/paths.ts';
import { withTemporaryFolder } from '../clean-up.ts';
import { type ProcessResult, runProcess } from '../process.ts';
import { firstLine } from '../results/input/values.ts';
import type { Problem } from '../test-run.ts';

const START_SECONDS = 60;

/** Chromium looks for updates and Google accounts whatever it is told to disable, so those are sent here. */
const NOWHERE = 'data:,';

const FLAGS = [
  '--headless',
  '--remote-debugging-port=0',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-client-side-phishing-detection',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-dev-shm-usage',
  '--disable-domain-reliability',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-quic',
  '--disable-sync',
  '--disable-features=AutofillServerCommunication,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate',
  `--component-updater=url-source=${NOWHERE}`,
  `--gaia-config-contents=${JSON.stringify({ urls: { list_accounts_url: { url: NOWHERE } } })}`,
  '--metrics-recording-only',
  '--mute-audio',
  '--no-pings',
  '--password-store=basic',
  '--use-mock-keychain',
];

export interface RunningBrowser {
  /** Of the DevTools protocol, on loopback. */
  endpoint: string;
  /** For temporary files. It is removed with the browser. */
  folder: string;
}

function failedToStart(program: string, { output, reason, exitCode }: ProcessResult): Problem {
  const said = firstLine(/^.*(?:FATAL|error while loading).*$/m.exec(output)?.[0] ?? output);
  return {
    cause: `${program} did not start: ${said ?? reason ?? `it exited with code ${exitCode}`}`,
    fix: 'Check that it runs with --headless, or set SPECPROOF_BROWSER to another Chromium, Chrome or Edge.',
  };
}

/** Does the work while a browser with a new profile runs. Nothing of either is left afterwards. */
export function withBrowser<Result>(
  program: string,
  signal: AbortSignal | undefined,
  work: (browser: RunningBrowser) => Promise<Result>,
): Promise<{ result: Result } | { problem: Problem }> {
  return withTemporaryFolder(async (folder) => {
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    signal?.addEventListener('abort', abort);
    const timer = setTimeout(abort, START_SECONDS * 1000);
    let announce: (endpoint: string) => void;
    const announced = new Promise<string>((resolve) => {
      announce = resolve;
    });
    let printed = '';
    // Chromium refuses to start as root with its sandbox on.
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const ended = runProcess(
      program,
      [...FLAGS, ...sandbox, `--user-data-dir=${join(folder, 'profile')}`, 'about:blank'],
      {
        env: { XDG_CONFIG_HOME: folder, TMPDIR: folder },
        signal: stop.signal,
        onStderr(chunk) {
          printed = printed.slice(-200) + chunk;
          const endpoint = /DevTools listening on (ws:\/\/\S+)\s/.exec(printed)?.[1];
          if (endpoint) announce(endpoint);
        },
      },
    ).catch((): ProcessResult => {
      return { ending: 'timed-out', exitCode: null, reason: `no answer in ${START_SECONDS} seconds`, output: '' };
    });
    try {
      const endpoint = await Promise.race([announced, ended]).finally(() => clearTimeout(timer));
      if (typeof endpoint !== 'string') return { problem: failedToStart(program, endpoint) };
      return { result: await work({ endpoint, folder }) };
    } finally {
      signal?.removeEventListener('abort', abort);
      abort();
      await ended;
    }
  });
}
