import { addTo } from '../../base/collections.ts';
import type { Issue, Severity } from '../../workflows/tests/issue.ts';
import { codeFrame } from '../code-frame.ts';
import { restOfRule, row } from '../details.ts';
import { firstFew, indented, type Line, section, spaced, type Tone, toned, wrapped } from '../lines.ts';
import type { View } from '../view.ts';
import { clipped, widest } from '../words.ts';

const MOST_OF_A_RULE = 3;
const MOST_TEXT_CHARACTERS = 400;

const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = {
  critical: 'red',
  high: 'red',
  medium: 'yellow',
  low: 'dim',
};

function groupedByRule(issues: readonly Issue[]): Issue[][] {
  const groups = new Map<string, Issue[]>();
  for (const issue of issues) addTo(groups, `${issue.severity} ${issue.rule}`, issue);
  return [...groups.values()];
}

function inFull({ severity, rule, file, line, description, fix }: Issue, view: View): Line[] {
  const width = view.width - 4;
  const frame = codeFrame({ file, from: line, to: line }, width, view);
  // A finding about a whole file stands on its first line, which shows nothing.
  const code = line > 1 ? frame : frame.slice(0, 1);
  const body = [...wrapped(clipped(description, MOST_TEXT_CHARACTERS), width), ...code, ...row('fix', fix, width)];
  return [[toned(SEVERITY_TONES[severity], severity.toUpperCase()), '  ', toned('bold', rule)], ...indented(2, body)];
}

function inBrief({ file, line, description }: Issue, view: View): Line {
  const place = `${file}:${line}`;
  return [toned('cyan', place), '  ', clipped(description, Math.max(view.width - place.length - 6, view.width / 2))];
}

/** One fault often repeats, so each rule's first findings come with their code and the rest in a line each. */
export function issuesSection(issues: readonly Issue[], view: View): Line[] {
  const blocks = groupedByRule(issues).flatMap((group) => {
    const first = firstFew(group, MOST_OF_A_RULE, view);
    const more = restOfRule(group.slice(first.length), view, inBrief);
    return [...first.map((issue) => inFull(issue, view)), more];
  });
  return section(`Needs action (${issues.length})`, spaced(blocks));
}

export function minorSection(issues: readonly Issue[], view: View): Line[] {
  const title = `Low (${issues.length})`;
  if (view.showsAll) return section(title, spaced(issues.map((issue) => inFull(issue, view))));
  const groups = groupedByRule(issues).sort((a, b) => b.length - a.length);
  const width = widest(issues.map(({ rule }) => rule));
  const rows = groups.flatMap(([first, ...others]): Line[] =>
    first
      ? [
          [
            `${others.length + 1}`.padStart(5),
            `  ${first.rule.padEnd(width)}  `,
            toned('cyan', `${first.file}:${first.line}`),
            others.length > 0 ? ' ...' : '',
          ],
        ]
      : [],
  );
  return section(`Low (${issues.length}; --all shows them)`, rows);
}
