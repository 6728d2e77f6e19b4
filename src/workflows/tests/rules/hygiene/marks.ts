/** Tests that are focused, or switched off. */

import { unique } from '../../../../base/collections.ts';
import { contains, type LineRange } from '../../../../base/span.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { isFlag } from '../../../../code/expression.ts';
import type { MarkFact } from '../../../../code/testing/test-facts.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { commentsOn } from '../test-code/comments.ts';
import { about, quoted } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';

const REFERENCE = /\b(?:TODO|FIXME|XXX)\b|https?:\/\/|#\d|\b[A-Z]{2,10}-\d+/;
const EXPLAINS =
  /\b(?:skip|disabl|ignor|because|until|flak|broken|fails|failing|pending|not (?:yet|supported|implemented|work)|slow|takes? (?:too|a long|\w+ (?:minutes|hours))|manual|unsupported)/i;
const UNFINISHED = /\b(?:TODO|FIXME|placeholders? for|to be (?:written|implemented))\b/i;
const DIRECTIVE = /eslint|biome-ignore|@ts-|noqa|nolint|prettier|pylint|NOPMD|NOSONAR/;
const SKIP_CALL =
  /^(?:(?:t|this|ctx|context|test|pytest)\.(?:skip|fixme|skipTest|Skip|SkipNow)|pending|Assert\.(?:Ignore|Inconclusive)|(?:Assum\w+\.)?assume(?:True|False)|Assumptions\.abort)$/;
const HEADING_LINES = 5;
const SKIP_FIX = 'Say why beside it, with a TODO or a link to an issue; or enable the test, or delete it.';

function marksIn({ tests }: Examination, kind: MarkFact['kind']): [IndexedFile, MarkFact][] {
  return unique(tests.map(({ file }) => file)).flatMap((file) =>
    (file.outline.testing?.marks ?? [])
      .filter((mark) => mark.kind === kind)
      .map((mark): [IndexedFile, MarkFact] => [file, mark]),
  );
}

/** Any remark on the line or right above it gives a reason. One that documents the test, or lies in it, must read as one. */
function isExplained(file: IndexedFile, line: number, target: LineRange): boolean {
  const near = commentsOn(file, { from: target.from - 1, to: Math.min(target.to, line + 3) });
  const first = near[0]?.from ?? 0;
  const above = commentsOn(file, { from: first - 4, to: first - 1 }).filter(
    (one, at, all) => first < target.from && one.to === first - (all.length - at),
  );
  const holders = file.outline.definitions.filter(
    ({ kind, from, to }) => kind === 'class' && from < line && line <= to,
  );
  const headings = holders.flatMap(({ from }) => commentsOn(file, { from: from - 1, to: from }));
  if (headings.some(({ text }) => /\b(?:not pass|disabled|skipped)/i.test(text))) return true;
  return [...above, ...near].some(({ text, from, to }) => {
    // ESLint takes what follows two dashes as the reason for a directive.
    if (DIRECTIVE.test(text)) return / -- \w/.test(text);
    if (REFERENCE.test(text) || EXPLAINS.test(text)) return true;
    return (to === line - 1 || from === line) && !/^(?:\/\*\*|\/\/\/)/.test(text) && /\w\s+\w/.test(text);
  });
}

/** Where all of a file's tests are skipped at once, the comment that heads the file may say why. */
function isExplainedByHeading(file: IndexedFile, target: LineRange): boolean {
  if (!file.outline.testing?.tests.every((test) => contains(target, test))) return false;
  return commentsOn(file, { from: 1, to: target.from - 1 }).some(
    ({ text, from }) =>
      from <= HEADING_LINES && !DIRECTIVE.test(text) && (EXPLAINS.test(text) || UNFINISHED.test(text)),
  );
}

export const focusedTest: Rule = {
  id: 'focused-test',
  category: 'hygiene',
  find: (examination) =>
    marksIn(examination, 'focus').map(([file, { line, title, spelling }]) => ({
      severity: 'critical',
      file: file.path,
      line,
      description: `${quoted(title)} is focused with \`${spelling}\`, so the tests around it do not run.`,
      fix: `Remove the focus from \`${spelling}\`.`,
    })),
};

function skippedByCall(examination: Examination): Finding[] {
  return surveyOf(examination)
    .sites(SKIP_CALL)
    .flatMap(({ call: { args, statement, path }, test, at }) => {
      const isBare = /assume/.test(path)
        ? args.length === 1 && isFlag(args[0], path.endsWith('False'))
        : args.every((arg) => arg.kind === 'text' && arg.value.trim() === '');
      if (!isBare || statement.owner !== test.body || statement.blocks.length > 0) return [];
      const places = [at.line, test.fact.from].map((line) => ({ from: line, to: line }));
      if (places.some((place) => isExplained(test.file, at.line, place))) return [];
      return about(test, {
        severity: 'medium',
        at,
        says: `skips itself with \`${path}()\` and gives no reason`,
        fix: SKIP_FIX,
      });
    });
}

export const unexplainedSkip: Rule = {
  id: 'unexplained-skip',
  category: 'hygiene',
  find: (examination) => [
    ...marksIn(examination, 'skip')
      .filter(
        ([file, { hasReason, title, line, target }]) =>
          !hasReason &&
          !REFERENCE.test(title.replace(/\b(?:AC|TC|US|FR|REQ|BRD)-\d+/g, '')) &&
          !isExplained(file, line, target) &&
          !isExplainedByHeading(file, target),
      )
      .map(
        ([file, { line, title, spelling }]): Finding => ({
          severity: 'medium',
          file: file.path,
          line,
          description: `${quoted(title)} is skipped with \`${spelling}\`, and nothing says why.`,
          fix: SKIP_FIX,
        }),
      ),
    ...skippedByCall(examination),
  ],
};
