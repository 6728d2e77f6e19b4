/** Does a test check a criterion, and does it check what it is declared to? */
import { formatSpan, overlaps, type Span } from '../../../base/span.ts';
import { spanOfDefinition } from '../../../code/code-index.ts';
import type { TestCase, TestIndex } from '../../../code/testing/test-index.ts';
import { maskSecrets } from '../../../code/visible/mask-secrets.ts';
import { digestOf } from '../../../code/visible/units.ts';
import { flawOf } from '../../../link/tests/flaws.ts';
import type { Criterion } from '../../../spec/criterion.ts';
import type { Brief, Matter, Quoted, Sources } from '../matter.ts';
import { createSelection } from '../packet/selection.ts';
import type { Answer } from '../question.ts';
import { quoteFrom } from '../quotes.ts';
import { unitsAmong } from '../replay.ts';
import { contextOf, criterionLines, nameOfCriterion } from './criterion.ts';

const SHARES = { helper: 0.15, subject: 0.2 };
const NEED_AN_ASSERTION: readonly Answer[] = ['covers', 'matches', 'mismatch'];

export interface TestSources extends Sources {
  suite: TestIndex;
}

function helpersOf(test: TestCase, { suite }: TestSources): Span[] {
  return suite
    .codeOf(test)
    .filter(({ parent }) => parent)
    .map(spanOfDefinition);
}

function briefOf(test: TestCase, statement: string[], sources: TestSources, budget: number): Brief {
  const selection = createSelection(budget, sources);
  const own = spanOfDefinition(test);
  // Of a test that is too long, as much as fits.
  if (!selection.take([own]))
    for (let line = own.from; line <= own.to && selection.take([{ ...own, from: line, to: line }]); ) line++;
  const left = [
    ...helpersOf(test, sources).filter((span) => !selection.take([span], 'runs for the test', SHARES.helper * budget)),
    ...sources.suite
      .subjectsOf(test)
      .filter(({ fact }) => fact.kind === 'function' || fact.kind === 'variable')
      .map(spanOfDefinition)
      .filter((span) => !selection.take([span], 'under test', SHARES.subject * budget)),
  ];
  const heading = maskSecrets(`Test "${test.name}", at ${formatSpan(own)}`);
  return {
    clauses: [],
    statement: [...statement, heading],
    excerpts: selection.excerpts(),
    further: left.slice(0, 8).map(formatSpan),
  };
}

function quotesAnAssertion(quoted: Quoted[], test: TestCase, { suite }: TestSources): boolean {
  const assertions = suite
    .assertionsOf(test)
    .flatMap(({ span, statement }) => [span, { file: span.file, from: statement.from, to: statement.to }]);
  const ownCalls = assertions.every(({ file, from }) => !overlaps({ file, from, to: from }, spanOfDefinition(test)));
  // Where a helper asserts, the test's call of it is what a reader sees.
  const accepted = ownCalls
    ? [...assertions, { ...spanOfDefinition(test), from: Math.min(test.fact.line + 1, test.fact.to) }]
    : assertions;
  return quoted.some(({ place }) => accepted.some((span) => overlaps(span, place)));
}

function aboutTest(
  test: TestCase,
  sources: TestSources,
): Pick<Matter, 'sources' | 'quote' | 'problemsWith' | 'groundsOf' | 'leadsFor'> {
  return {
    sources,
    quote: (citation) => quoteFrom(citation, sources),
    problemsWith: ({ verdict }, quoted) =>
      NEED_AN_ASSERTION.includes(verdict) && !quotesAnAssertion(quoted, test, sources)
        ? [`"${verdict}" needs a quote of an assertion of the test at ${formatSpan(spanOfDefinition(test))}.`]
        : [],
    groundsOf(evidence) {
      const own = unitsAmong([spanOfDefinition(test), ...evidence], sources);
      const used = unitsAmong(helpersOf(test, sources), sources).filter((unit) => !own.includes(unit));
      return [
        ...own.map((unit) => ({ role: 'evidence' as const, unit })),
        ...used.map((unit) => ({ role: 'uses' as const, unit })),
      ];
    },
    leadsFor: () => [],
  };
}

function keyOf(kind: string, about: string[]): string {
  return `${kind}-${digestOf(about.join('\n'))}`;
}

export function linkMatter(criterion: Criterion, test: TestCase, sources: TestSources): Matter {
  const about = [test.file.path, test.name, criterion.key];
  return {
    ...aboutTest(test, sources),
    kind: 'link',
    key: keyOf('link', about),
    id: `${nameOfCriterion(criterion)}@${test.file.path}:${test.fact.line}`,
    text: `${criterion.text} / ${test.name}`,
    source: criterion.source,
    reason: 'Only words or an ID tie the test to the criterion.',
    about,
    context: contextOf(criterion),
    brief: (budget) => briefOf(test, criterionLines(criterion), sources, budget),
    objectionTo({ verdict, basis }) {
      const flaw = verdict === 'covers' && basis === 'model' && flawOf(test, criterion, sources.suite);
      return flaw ? `The test ${flaw}, and a model cannot overrule that.` : undefined;
    },
  };
}

/** `intent` is what a plan says of the test, or else its own title. */
export function intentMatter(test: TestCase, intent: string, sources: TestSources): Matter {
  const about = [test.file.path, test.name, intent];
  const isTitle = intent === test.fact.title;
  return {
    ...aboutTest(test, sources),
    kind: 'intent',
    key: keyOf('intent', about),
    id: `${test.file.path}:${test.fact.line}`,
    text: intent,
    source: spanOfDefinition(test),
    reason: isTitle ? 'Its title promises what no assertion is seen to check.' : 'A plan declares its intent.',
    about,
    context: '',
    brief: (budget) => briefOf(test, [maskSecrets(`Declared to check: ${intent}`)], sources, budget),
    objectionTo: () => undefined,
  };
}
