import { appendFileSync } from 'node:fs';
import { OWN_MARK } from '../../base/own-result.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import type { Published } from '../../deliver/pr/publish.ts';
import { toJson } from '../../report/json.ts';
import { prComment } from '../../report/pr/comment.ts';
import type { Page } from '../../report/pr/comment-parts.ts';
import { text } from '../../report/pr/defuse.ts';
import { prReport } from '../../report/pr/terminal.ts';
import { printable } from '../../report/printable.ts';
import { PR_SCHEMA_VERSION } from '../../workflows/pr/result.ts';
import type { PrFlags } from '../commands/pr.ts';
import type { Environment, Output } from '../environment.ts';
import { printedFormat } from '../output/flags.ts';
import { output } from '../output/output.ts';

/** GitHub takes a megabyte, and a character can need four bytes. */
const SUMMARY_CHARACTERS = 250_000;

export function say(message: string, { stderr }: Environment): void {
  stderr.write(`${printable(message)}\n`);
}

/** GitHub shows this file on the job's page, which needs no rights. */
function addToSummary(markdown: string, environment: Environment): void {
  const file = environment.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, `${markdown}\n`);
  } catch (error) {
    say(`Cannot write the job's summary: ${describeFailure(error)}.`, environment);
  }
}

/** GitHub's runner takes a line of the log that starts with `::`, or holds `##[`, for a command to itself. */
export function withInertLog(environment: Environment, isJson: boolean): Environment {
  const { stdout, stderr, env } = environment;
  const inert = (output: Output): Output => ({
    write: (written) => output.write(written.replace(/^[ \t]*:(?=:)|##(?=\[)/gm, '$&\u200b')),
  });
  if (!env.GITHUB_ACTIONS) return environment;
  const json: Output = { write: (written) => stdout.write(written.replaceAll('##[', '#\\u0023[')) };
  return { ...environment, stdout: isJson ? json : inert(stdout), stderr: inert(stderr) };
}

function doneLines({ comment, labels, reviewers, told, warnings }: Published): string[] {
  const action = { created: 'Posted', edited: 'Updated', unchanged: 'No change to' }[comment.action];
  return [
    `${action} the comment: ${comment.url}`,
    ...labels.added.map((label) => `Added the label ${label}.`),
    ...labels.removed.map((label) => `Removed the label ${label}.`),
    ...(reviewers.length > 0 ? [`Asked for a review from ${reviewers.join(', ')}.`] : []),
    ...(told ? ['Sent the gaps to Slack.'] : []),
    ...warnings,
  ];
}

/** `page` is what the public may see. */
export function summarise(page: Page, environment: Environment): void {
  if (environment.env.GITHUB_STEP_SUMMARY) addToSummary(prComment(page, SUMMARY_CHARACTERS), environment);
}

export async function show(
  page: Page,
  published: Published | undefined,
  flags: PrFlags,
  environment: Environment,
): Promise<void> {
  const { result: pr } = page;
  await output(
    {
      ...{ command: 'pr', root: '.', json: { ...pr, published } },
      terminal: async (view) => prReport(pr, view),
      markdown: () => `${OWN_MARK}\n\n${prComment(page)}`,
      results: async () => ({ status: 'passed', findings: [], skipped: [], pr }),
      // The files on disk may be of another commit. Each criterion has its snippets.
      linesOf: () => [],
    },
    flags,
    environment,
  );
  for (const line of published ? doneLines(published) : []) say(line, environment);
}

/** For a fork's run, which cannot do better and must not fail for it. */
export function explainRestriction(what: string, cause: string, environment: Environment): void {
  const why = `${what}, since a run for a fork has a read-only token and no secrets.`;
  say(`${why} ${cause}`, environment);
  addToSummary(`> ${why} ${text(cause)}\n`, environment);
}

export function showSkipped(reason: string, flags: PrFlags, environment: Environment): void {
  addToSummary('## ⚪ Not checked\n', environment);
  explainRestriction('This change was not checked', reason, environment);
  if (printedFormat(flags) === 'json')
    environment.stdout.write(
      toJson({ schemaVersion: PR_SCHEMA_VERSION, outcome: null, reason, score: null, criteria: [] }),
    );
}
