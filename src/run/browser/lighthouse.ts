import { readFile } from 'node:fs/promises';
import { attempt } from '../../base/errors.ts';
import { dirname, join, resolve } from '../../base/paths.ts';
import { readSettings } from '../../code/tree/disk.ts';
import { runProcess } from '../process.ts';
import { type Fields, fieldsOf, listOf, textOf } from '../results/input/json.ts';
import { firstLine, plainName } from '../results/input/values.ts';
import type { BrowserCheck, LighthouseAudit } from './browser-check.ts';
import { foldersOnPath, type Machine, onPath } from './find-browser.ts';
import type { RunningBrowser } from './launch.ts';

const SECONDS = 180;
/** Lighthouse's own line between a passed audit and a failed one. */
const PASS_SCORE = 90;

type Command = [program: string, ...args: string[]];

function installedIn(folder: string): Command | undefined {
  const home = join(folder, 'node_modules', 'lighthouse');
  const { bin } = fieldsOf(attempt(() => JSON.parse(readSettings(join(home, 'package.json')))));
  const script = textOf(fieldsOf(bin).lighthouse ?? bin);
  return script ? [process.execPath, join(home, script)] : undefined;
}

/** The project's own comes first. On Windows, the one on the PATH is a batch file with its package beside it. */
export function findLighthouse(root: string, machine: Machine): Command | undefined {
  const folders = [resolve(root)];
  for (let folder = resolve(root); dirname(folder) !== folder; folder = dirname(folder)) folders.push(dirname(folder));
  if (machine.platform === 'win32') folders.push(...foldersOnPath(machine));
  const global = onPath('lighthouse', machine);
  return folders.map(installedIn).find(Boolean) ?? (global ? [global] : undefined);
}

function percent(score: unknown): number | null {
  return typeof score === 'number' ? Math.round(score * 100) : null;
}

function auditOf(report: Fields): LighthouseAudit {
  const categories = Object.values(fieldsOf(report.categories)).map(fieldsOf);
  const failedAudits = categories.flatMap((category) =>
    listOf(category.auditRefs).flatMap((reference) => {
      const { id, weight } = fieldsOf(reference);
      const audit = fieldsOf(fieldsOf(report.audits)[textOf(id)]);
      const score = percent(audit.score);
      if (!weight || score === null || score >= PASS_SCORE) return [];
      const [title, value] = [plainName(textOf(audit.title)), firstLine(textOf(audit.displayValue))];
      return { id: textOf(id), title, category: textOf(category.id), score, ...(value && { value }) };
    }),
  );
  return {
    categories: categories.map(({ id, title, score }) => ({
      id: textOf(id),
      title: textOf(title),
      score: percent(score),
    })),
    failedAudits: failedAudits.sort((a, b) => a.score - b.score),
  };
}

/** Runs it in the browser that is already open, so that it starts none of its own. */
export async function runLighthouse(
  [program, ...start]: Command,
  url: string,
  { endpoint, folder }: RunningBrowser,
  signal: AbortSignal | undefined,
): Promise<Pick<BrowserCheck, 'lighthouse' | 'notes'>> {
  const output = join(folder, 'lighthouse.json');
  const { hostname, port } = new URL(endpoint);
  const flags = [`--hostname=${hostname}`, `--port=${port}`, '--output=json', `--output-path=${output}`];
  const run = await runProcess(program, [...start, url, ...flags, '--quiet', '--no-enable-error-reporting'], {
    cwd: folder,
    timeoutSeconds: SECONDS,
    signal,
  });
  const report = fieldsOf(
    await readFile(output, 'utf8')
      .then(JSON.parse)
      .catch(() => undefined),
  );
  const error = firstLine(textOf(fieldsOf(report.runtimeError).message));
  if (report.categories && !error) return { lighthouse: auditOf(report), notes: [] };
  const said = firstLine(/^\w*Error\b.*/m.exec(run.output)?.[0] ?? run.output) ?? run.reason ?? 'it wrote no report.';
  const reason = run.ending === 'timed-out' ? `it was stopped after ${SECONDS} seconds.` : (error ?? said);
  return { lighthouse: null, notes: [`Lighthouse gave no audit: ${reason}`] };
}
