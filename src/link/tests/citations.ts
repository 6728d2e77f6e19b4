/** The criteria that tests cite by ID. An ID that several features share goes to the test's own, or to none. */
import { addTo, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import { contains } from '../../base/span.ts';
import { splitWords } from '../../base/words.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import { OPENS_WITH_AN_ID } from '../../code/testing/id-texts.ts';
import type { CommentFact } from '../../code/testing/test-facts.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { type IdFinder, keyOfId, type Spelling } from './cited-ids.ts';
import { citingHelperCalls } from './helper-calls.ts';
import { tellingTerms } from './terms.ts';
import { isTabular, writingsOf } from './written.ts';

const DISCLAIMS =
  /\b(?:TODO|FIXME|not (?:yet )?(?:covered|tested|checked|verified|implemented)|(?:covered|tested) (?:in|by|elsewhere)|out of scope)\b/i;
const PIPELINE_FEATURE = /(?:^|\/)\.kairos\//;
const COMMON_NAME = /^(?:specs?|requirements|index|readme|docs?|\.|\d\d-requirements)$/i;
/** The likeliest feature must be this many times as likely as the next. */
const CLEAR_LEAD = 1.5;
/** So many citations of one spec, and none of another, show which feature a file tests. */
const LEAST_NEIGHBOURS = 2;

interface Citation {
  test: TestCase;
  spellings: readonly Spelling[];
  /** How many words its title must share with the criterion, as a comment over many tests is not true of each. */
  leastShared: number;
}

function withoutDisclaimers(texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.split('\n')).filter((line) => !DISCLAIMS.test(line));
}

/** Following every table is slow, and few suites have an ID at the start of any text but a title. */
function mayCiteInRows({ index }: TestIndex, finder: IdFinder): boolean {
  return index.files.some(({ outline: { testing }, details }) => {
    if (!testing?.hasIdText) return false;
    const titles = new Set(testing.tests.flatMap(({ title, suites }) => [title, ...suites]));
    const cites = (text: string): boolean => OPENS_WITH_AN_ID.test(text) && finder.citedIn(text).length > 0;
    return details().texts.some(({ value }) => !titles.has(value) && cites(value));
  });
}

/** Its name, its tags and comments, and the names of its table's rows. */
function descriptionsOf(test: TestCase, suite: TestIndex, readsRows: boolean): string[] {
  const { file, fact, name } = test;
  const comments = (file.outline.testing?.comments ?? []).filter(({ from }) => from >= fact.from && from <= fact.to);
  const rows =
    readsRows && isTabular(test)
      ? writingsOf(suite)
          .all(test)
          .flatMap(({ texts }) => [...texts])
      : [];
  return [
    name,
    ...withoutDisclaimers([...(fact.tags ?? []), ...comments.map(({ text }) => text)]),
    ...rows.filter((text) => OPENS_WITH_AN_ID.test(text)),
  ];
}

/** The comments of a file that head it, a suite or a run of tests, and not one test. */
function bannersAmong(tests: TestCase[]): CommentFact[] {
  return (tests[0]?.file.outline.testing?.comments ?? []).filter(
    (comment) =>
      /\d/.test(comment.text) &&
      !tests.some(({ fact }) => contains(fact, comment) || fact.tags?.some((tag) => tag.includes(comment.text))),
  );
}

/** `specs/004-week-plan/spec.md` gives `week plan`. */
function featureOf(spec: string): string {
  const { name, dir } = posix.parse(spec);
  return splitWords(COMMON_NAME.test(name) ? posix.basename(dir) : name).join(' ');
}

const wordsIn = (text: string): string => ` ${splitWords(text).join(' ')} `;

interface Citations {
  cited: Map<Criterion, TestCase[]>;
  /** For each criterion, the first test whose ID may be its own or another feature's. */
  ambiguous: Map<Criterion, TestCase>;
}

export function citationsIn(suite: TestIndex, finder: IdFinder): Citations {
  const ambiguous = new Map<Criterion, TestCase>();
  const termsOfCriterion = memoized(
    ({ text, parent, source }: Criterion) =>
      new Set(tellingTerms(`${text} ${parent?.title ?? ''} ${featureOf(source.file)}`)),
  );
  const termsOfTest = memoized(({ name, fact, file }: TestCase) => [
    ...new Set(tellingTerms(`${name} ${fact.tags?.join(' ') ?? ''} ${posix.basename(file.path)}`)),
  ]);
  const shared = (test: TestCase, criterion: Criterion): number =>
    termsOfTest(test).filter((term) => termsOfCriterion(criterion).has(term)).length;
  const sharedByTitle = ({ fact }: TestCase, criterion: Criterion): number =>
    unique(tellingTerms(fact.title)).filter((term) => termsOfCriterion(criterion).has(term)).length;
  const headerOf = memoized(({ path, outline: { testing } }: IndexedFile) => {
    const above = (testing?.comments ?? []).filter(({ to }) => to < (testing?.tests[0]?.from ?? 0));
    return `${path} ${above.map(({ text }) => text).join(' ')}`;
  });

  /** Those that the test, or else its file, names by their story or their feature. */
  function narrowed({ test, spellings }: Citation): readonly Spelling[] {
    let left = spellings;
    for (const text of [`${test.name} ${test.fact.tags?.join(' ') ?? ''}`, headerOf(test.file)]) {
      const [words, keys] = [wordsIn(text), ` ${keyOfId(text).replaceAll('STORY', 'US')} `];
      const ofStory = left.filter(({ story }) => story && keys.includes(` ${story} `));
      if (ofStory.length > 0) left = ofStory;
      else if (/ US \d/.test(keys)) left = left.filter(({ story }) => !story?.startsWith('US'));
      // One word, such as "auth", is as likely the test's subject as the feature's name.
      const ofFeature = left.filter(({ criterion: { source } }) => {
        const feature = featureOf(source.file);
        return words.includes(feature.includes(' ') ? ` ${feature} ` : ` feature ${feature} `);
      });
      if (ofFeature.length > 0) left = ofFeature;
    }
    return left;
  }

  function resolveFile(citations: Citation[]): [Criterion, TestCase][] {
    const candidates = citations.map((citation) => narrowed(citation).map(({ criterion }) => criterion));
    // The tests of one file are mostly of one feature, so each helps to place the others.
    const votes = new Map<string, number>();
    for (const [at, { test }] of citations.entries())
      for (const criterion of candidates[at] ?? [])
        votes.set(criterion.source.file, (votes.get(criterion.source.file) ?? 0) + shared(test, criterion));
    const placed = citations.map(({ test, leastShared }, at): [Criterion, TestCase][] => {
      const scoreOf = (one: Criterion): number =>
        shared(test, one) + (votes.get(one.source.file) ?? 0) / citations.length;
      const [best, next] = (candidates[at] ?? []).toSorted((a, b) => scoreOf(b) - scoreOf(a));
      if (!best || sharedByTitle(test, best) < leastShared) return [];
      // The number of a criterion within its story says very little.
      const least = citations[at]?.spellings.some(({ story }) => story) ? 3 : 2;
      if (next)
        return shared(test, best) >= least && scoreOf(best) >= CLEAR_LEAD * Math.max(1, scoreOf(next))
          ? [[best, test]]
          : [];
      return votes.get(best.source.file) === 0 && isOfAnotherFeature(test, best) ? [] : [[best, test]];
    });
    const specs = placed.flat().map(([{ source }]) => source.file);
    const home = specs.length >= LEAST_NEIGHBOURS && unique(specs).length === 1 ? specs[0] : undefined;
    return citations.flatMap((citation, at) =>
      placed[at]?.length ? placed[at] : placedByNeighbours(citation, candidates[at] ?? [], home),
    );
  }

  /** `home` is the one spec that the file's other tests cite. */
  function placedByNeighbours(citation: Citation, candidates: Criterion[], home?: string): [Criterion, TestCase][] {
    const { test, leastShared, spellings } = citation;
    if (candidates.length < 2 || leastShared > 0 || spellings.some(({ story }) => story)) return [];
    const [own, second] = candidates.filter(({ source }) => source.file === home);
    if (own && !second && candidates.every((other) => shared(test, other) <= shared(test, own))) return [[own, test]];
    for (const criterion of candidates) if (!ambiguous.has(criterion)) ambiguous.set(criterion, test);
    return [];
  }

  /** Every feature of a pipeline numbers its criteria from AC-1, and only one feature's are read. */
  function isOfAnotherFeature(test: TestCase, criterion: Criterion): boolean {
    const isEnglish = /\b(?:the|is|are|with|when|must|can)\b/i.test(criterion.text);
    if (!PIPELINE_FEATURE.test(criterion.source.file) || !isEnglish) return false;
    const used = tellingTerms(
      suite
        .subjectsOf(test)
        .map(({ fact }) => fact.name)
        .join(' '),
    );
    return tellingTerms(test.name).length > 2 && !used.some((term) => termsOfCriterion(criterion).has(term));
  }

  const readsRows = mayCiteInRows(suite, finder);

  function citationsOf(tests: TestCase[]): Citation[] {
    const banners = bannersAmong(tests).flatMap(({ from, text }) => {
      const cited = finder.citedIn(withoutDisclaimers([text]).join(' | '));
      return cited.length > 0 ? [{ from, cited }] : [];
    });
    return tests.flatMap((test) => {
      const own = finder.citedIn(descriptionsOf(test, suite, readsRows).join(' | '));
      if (own.length > 0) return own.map((spellings) => ({ test, spellings, leastShared: 0 }));
      const { cited = [] } = banners.findLast(({ from }) => from < test.fact.from) ?? {};
      return cited.map((spellings) => ({ test, spellings, leastShared: cited.length > 1 ? 3 : 2 }));
    });
  }

  const byFile = new Map<IndexedFile, TestCase[]>();
  for (const test of suite.tests) addTo(byFile, test.file, test);
  for (const file of suite.index.files)
    for (const call of citingHelperCalls(file, suite, finder)) addTo(byFile, file, call);
  const cited = new Map<Criterion, TestCase[]>();
  for (const [criterion, test] of [...byFile.values()].map(citationsOf).flatMap(resolveFile))
    if (cited.get(criterion)?.at(-1) !== test) addTo(cited, criterion, test);
  return { cited, ambiguous };
}
