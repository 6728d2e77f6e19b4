import { addTo } from '../../base/collections.ts';
import type { FeatureRuleId, FeatureSeverity } from '../../base/config/feature-settings.ts';
import type { FeatureIssue, Place } from '../../workflows/features/result.ts';
import { codeFrame } from '../code-frame.ts';
import { labelled, restOfRule, row } from '../details.ts';
import { indented, type Line, section, shortened, spaced, type Tone, toned, wrapped } from '../lines.ts';
import type { View } from '../view.ts';
import { clipped, counted, widest } from '../words.ts';

const MOST_IN_FULL = 3;
const MOST_REPEATS = 3;
const TONES: Readonly<Record<FeatureSeverity, Tone>> = { error: 'red', warning: 'yellow', suggestion: 'dim' };

/** Whole suites are written against these, so they get a line each unless they are errors. */
const MATTERS_OF_STYLE: Partial<Record<FeatureRuleId, string>> = {
  'missing-given': 'no Given',
  'missing-when': 'no When',
  'missing-then': 'no Then',
  'several-whens': 'more than one When',
  'background-action': 'a When or Then in a Background',
  'only-happy-paths': 'no scenario about a failure',
  'unused-column': 'an Examples column that no step uses',
  'unused-definition': 'a definition that no step uses',
};

const placeOf = ({ file, line }: Place): string => `${file}:${line}`;

export function isMinor({ rule, severity }: FeatureIssue): boolean {
  return severity === 'suggestion' || (severity === 'warning' && rule in MATTERS_OF_STYLE);
}

function groupedBy(issues: readonly FeatureIssue[], keyOf: (issue: FeatureIssue) => string): FeatureIssue[][] {
  const groups = new Map<string, FeatureIssue[]>();
  for (const issue of issues) addTo(groups, keyOf(issue), issue);
  return [...groups.values()];
}

/** The result has an undefined or ambiguous step on each of its lines. One definition settles them all. */
function withStepsMerged(issues: readonly FeatureIssue[]): FeatureIssue[] {
  const keyOf = (issue: FeatureIssue): string =>
    issue.rule.endsWith('-step') ? issue.message + issue.suggestedFix : placeOf(issue) + issue.message;
  return groupedBy(issues, keyOf).flatMap(([first, ...others]) =>
    first && others.length > 0 ? { ...first, repeats: others } : (first ?? []),
  );
}

function inFull(issue: FeatureIssue, view: View): Line[] {
  const { severity, rule, file, line, message, suggestedFix, snippet, repeats = [] } = issue;
  const width = view.width - 4;
  const also = shortened(repeats, MOST_REPEATS, view, (shown) => shown.map((place) => [toned('cyan', placeOf(place))]));
  const body = [
    ...wrapped(message, width),
    ...codeFrame({ file, from: line, to: line }, width, view),
    ...labelled('also at', also),
    ...row('fix', suggestedFix, width),
    ...labelled(
      'snippet',
      snippet
        ?.trimEnd()
        .split('\n')
        .map((code) => [code.replaceAll('\t', '    ')]) ?? [],
    ),
  ];
  return [[toned(TONES[severity], severity.toUpperCase()), '  ', toned('bold', rule)], ...indented(2, body)];
}

function inBrief(issue: FeatureIssue, view: View): Line {
  const place = `${placeOf(issue)}${issue.repeats ? ` +${issue.repeats.length}` : ''}`;
  return [toned('cyan', place), '  ', clipped(issue.message, Math.max(view.width - place.length - 6, view.width / 2))];
}

/** Each rule's first findings come with their lines, and the rest in a line each. */
function blocksOf(group: readonly FeatureIssue[], mostInFull: number, view: View): Line[][] {
  const merged = withStepsMerged(group);
  const more = restOfRule(merged.slice(mostInFull), view, inBrief);
  return [...merged.slice(0, mostInFull).map((issue) => inFull(issue, view)), more];
}

/** What keeps scenarios from running comes first. */
function rankOf({ rule, category }: FeatureIssue): number {
  if (rule === 'unparsable-file') return 0;
  return ['coverage', 'determinism', 'structure', 'implementation-coupling'].indexOf(category) + 1;
}

export function actionSection(issues: readonly FeatureIssue[], view: View): Line[] {
  // Its undefined steps say all that there is to do about a partial scenario.
  const showsSteps = issues.some(({ rule }) => rule === 'undefined-step');
  const shown = issues.filter(
    ({ rule, severity }) => !(showsSteps && rule === 'partial-scenario' && severity !== 'error'),
  );
  const blocks = groupedBy(shown, ({ severity }) => severity)
    .flatMap((same) =>
      groupedBy(
        same.toSorted((a, b) => rankOf(a) - rankOf(b)),
        ({ rule }) => rule,
      ),
    )
    .flatMap((group) => blocksOf(group, view.showsAll ? group.length : MOST_IN_FULL, view));
  return section(`Needs action (${shown.length})`, spaced(blocks));
}

export function minorSection(issues: readonly FeatureIssue[], view: View): Line[] {
  const groups = groupedBy(issues, ({ rule }) => rule).sort((a, b) => b.length - a.length);
  const title = 'Style and suggestions';
  if (view.showsAll)
    return section(`${title} (${issues.length})`, spaced(groups.flatMap((group) => blocksOf(group, 1, view))));
  const width = widest(groups.map(([first]) => first?.rule ?? ''));
  const rows = groups.flatMap((group): Line[] => {
    const [first] = group;
    if (!first) return [];
    const files = counted(new Set(group.map(({ file }) => file)).size, 'file');
    const what = [MATTERS_OF_STYLE[first.rule], `in ${files}`].filter(Boolean).join(', ');
    return [
      [`${group.length}`.padStart(5), '  ', toned('bold', first.rule.padEnd(width)), `  ${what}`],
      [' '.repeat(width + 9), toned('cyan', placeOf(first)), group.length > 1 ? ' ...' : ''],
    ];
  });
  const hint = 'Where one is your style, set it to "off" under features.rules in specproof.yaml.';
  const hints = wrapped(hint, view.width - 2).map((line) => [toned('dim', line.join(''))]);
  return section(`${title} (${issues.length}; --all lists them)`, rows.length > 0 ? [...rows, ...hints] : []);
}
