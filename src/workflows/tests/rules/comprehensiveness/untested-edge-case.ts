import { perObject } from '../../../../base/collections.ts';
import { splitWords } from '../../../../base/words.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import type { CallFact } from '../../../../code/facts.ts';
import type { TestCase, TestIndex } from '../../../../code/testing/test-index.ts';
import { writingsOf } from '../../../../link/tests/written.ts';
import { demandsOf } from '../../gaps/demands.ts';
import { labelOf, productOf } from '../../gaps/product.ts';
import { testersIn } from '../../gaps/testers.ts';
import { mapCriteria } from '../../mapping.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';

interface EdgeCase {
  /** Completes "No test …". */
  lack: string;
  /** Completes "Add a test that …". */
  remedy: string;
  inDocuments: RegExp;
  /** On the words of a test's title, and on the names and strings in its code. */
  inTests: RegExp;
  /** A call whose result depends on it. */
  dependsOn?(call: CallFact): boolean;
}

const EDGE_CASES: EdgeCase[] = [
  {
    lack: 'sets a time zone',
    remedy: 'runs it in a zone far from UTC, around midnight and across a change of daylight saving time',
    inDocuments: /\btime ?-?zones?\b|daylight.saving|\bDST\b/i,
    inTests:
      /zone|\btz|\bdst\b|daylight|LoadLocation|\b(?:America|Europe|Asia|Pacific|Australia|Africa)\/|\d[+-]\d\d:\d\d\b/i,
    dependsOn: ({ path }) =>
      /\.(?:[gs]etHours|getDay|getTimezoneOffset)$|(?:^|\.)(?:ZoneId\.systemDefault|TimeZone\.getDefault)$/.test(path),
  },
  {
    lack: 'sets a locale',
    remedy: 'runs it under a second locale, such as de-DE or tr-TR',
    inDocuments: /\blocales?\b|\blocali[sz](?:ed|ation)\b|\bi18n\b/i,
    inTests:
      /locali[sz]|locale|\bi ?18 ?n|\blang(?:uage)?s?\b|\bLC_|translat|\b(?:de|fr|es|tr|ja|ar|pt|it|zh)[-_][a-z]{2}\b/i,
    dependsOn: ({ path, args: [locale] }) =>
      /(?:^|\.)Locale\.getDefault$/.test(path) ||
      (/\.toLocale(?:Date|Time|LowerCase|UpperCase)?(?:String)?$|^Intl\.\w+Format$/.test(path) &&
        (!locale || (locale.kind === 'name' && locale.path === 'undefined'))),
  },
  {
    lack: 'runs anything concurrently',
    remedy: 'starts two such operations at once and asserts that the outcome is consistent',
    inDocuments:
      /\bconcurren(?:t|tly|cy)\b|\brace conditions?\b|\bthread.safe|\bsimultaneous (?:requests|updates|writes|edits)\b/i,
    inTests:
      /concurren|\brace\b|simultaneous|parallel|thread|Promise\.all|gather|WaitGroup|\bwg\.|errgroup|Executor|Future|Latch|\blaunch\b|optimistic/i,
  },
  {
    lack: 'uses a large input',
    remedy: 'gives it an input of the largest size that is expected',
    inDocuments: /\b(?:large|huge|oversized) (?:inputs?|files?|payloads?|data ?sets?|lists?|uploads?|batch(?:es)?)\b/i,
    inTests: /large|huge|oversiz|\bbig\b|\bmany\b|stress|\bload\b|perform|repeat|\balloc|\d{4,}/i,
  },
];

const wordingsIn = perObject((suite: TestIndex) =>
  perObject((test: TestCase) =>
    [
      splitWords(test.name).join(' '),
      ...(test.fact.tags ?? []),
      ...writingsOf(suite)
        .all(test)
        .flatMap(({ names, texts, given }) => [...names, ...texts, ...given.map(([name]) => name)]),
    ].join('\n'),
  ),
);

/** A runner's configuration or a script may set the zone for every test. */
function isSetOutside({ inTests }: EdgeCase, { index }: TestIndex): boolean {
  return index.files.some(
    ({ path, outline, details }) =>
      /(?:^|\/)(?:package\.json|[\w.-]*(?:jest|vitest|setup)[\w.-]*)$/i.test(path) &&
      (outline.definitions.some(({ value }) => value?.kind === 'text' && /\b(?:TZ|LC_ALL)=/.test(value.value)) ||
        (outline.kind === 'code' && details().bindings.some(({ name }) => inTests.test(name)))),
  );
}

function inSource(file: IndexedFile, edge: EdgeCase, { suite }: Examination): Finding[] {
  for (const call of file.details().calls) {
    if (!edge.dependsOn?.(call)) continue;
    const owner = suite.index.definitionAt(file, call.owner);
    const { tests } = testersIn(suite)(owner);
    if (tests.length === 0 || tests.some((test) => edge.inTests.test(wordingsIn(suite)(test)))) continue;
    if (isSetOutside(edge, suite)) return [];
    const name = call.path
      .slice(call.path.lastIndexOf(')') + 1)
      .split('.')
      .slice(-2)
      .join('.')
      .replace(/^\./, '');
    const description = `${labelOf(owner)} depends on the machine's settings through \`${name}\`, and no test of it ${edge.lack}.`;
    return [{ severity: 'low', file: file.path, line: call.from, description, fix: `Add a test that ${edge.remedy}.` }];
  }
  return [];
}

function inDocuments(edge: EdgeCase, examination: Examination): Finding[] {
  const { suite, tests, expectations } = examination;
  const isGap = (line: number, file: string): boolean =>
    mapCriteria(examination).some(
      ({ state, source }) => state === 'gap' && source.file === file && source.from === line,
    );
  // A criterion without any test is a finding already.
  const demand = demandsOf(examination).find(
    ({ text, criterion }) =>
      edge.inDocuments.test(text) &&
      (!criterion || (expectations.mode !== 'lean' && !isGap(criterion.source.from, criterion.source.file))),
  );
  const [test] = tests;
  if (!demand || !test || suite.tests.some((one) => edge.inTests.test(wordingsIn(suite)(one)))) return [];
  const { file, from } = demand.criterion?.source ?? { file: test.file.path, from: test.fact.from };
  const description = `No test ${edge.lack}, although ${demand.label} gives a reason to.`;
  return [{ severity: 'medium', file, line: from, description, fix: `Add a test that ${edge.remedy}.` }];
}

export const untestedEdgeCase: Rule = {
  id: 'untested-edge-case',
  category: 'comprehensiveness',
  find: (examination) =>
    EDGE_CASES.flatMap((edge) => [
      ...inDocuments(edge, examination),
      ...(examination.expectations.mode === 'full' && edge.dependsOn
        ? productOf(examination).flatMap((file) => inSource(file, edge, examination))
        : []),
    ]),
};
