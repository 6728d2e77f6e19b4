/** What makes a suite slow, where a line can be cited. */
import { addTo } from '../../../../base/collections.ts';
import type { Definition } from '../../../../code/code-index.ts';
import { chainOf } from '../../../../code/testing/expressions.ts';
import type { Call } from '../../../../code/testing/statements.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { inWords } from '../test-code/comments.ts';
import { about, oncePerLine, titleOf } from '../test-code/report.ts';
import { placeOf, surveyOf } from '../test-code/survey.ts';

const STARTS: readonly (readonly [what: string, pattern: RegExp])[] = [
  [
    'a container',
    /(?:^|\.)(?:Generic|Postgre\w*|My[sS][qQ][lL]|Maria\w*|Mongo\w*|Redis|Kafka|Rabbit\w*|Docker\w*|LocalStack|Elastic\w*)Container$|^(?:postgres|mysql|redis|mongodb)\.Run(?:Container)?$/,
  ],
  [
    'a database',
    /Mongo(?:Memory(?:Server|ReplSet))\.create$|EmbeddedPostgres\.(?:start|builder)$|embeddedpostgres\.NewDatabase$/,
  ],
  [
    'a browser',
    /(?:^|\.)(?:puppeteer|chromium|firefox|webkit)\.launch$|(?:^|\.)(?:Chrome|Firefox|Edge)Driver$|webdriver\.(?:Chrome|Firefox)$/,
  ],
  [
    'the application',
    /(?:NestFactory\.create|\.createNestApplication|SpringApplication\.run|uvicorn\.(?:run|Server))$/,
  ],
  ['a server', /(?:^|\.)(?:app|createServer\(\)|createApp\(\)|express\(\))\.listen$/],
];
const ANY_START = new RegExp(STARTS.map(([, pattern]) => pattern.source).join('|'));
const FEWEST_TESTS = 3;
const FIX = 'Start it once for the file, and reset only its data between tests.';

function startedForEach(tests: readonly TestCase[], what: string, at: { file: string; line: number }): Finding[] {
  const [first] = tests;
  if (!first || tests.length < FEWEST_TESTS) return [];
  const description = `Each of ${tests.length} tests, from ${titleOf(first)} on, starts ${what} of its own.`;
  return [{ severity: 'medium', ...at, description, fix: FIX }];
}

/** A container in an instance field, and a Spring context that is thrown away after each method. */
function restartedByAnnotation(holder: Definition): [Definition, string][] {
  const marks = ({ fact }: Definition): string => JSON.stringify(fact.annotations ?? []);
  const fields = holder.children.filter(
    (one) =>
      one.fact.annotations?.some((mark) => chainOf(mark) === 'Container') && !one.fact.modifiers?.includes('static'),
  );
  const restarts: [Definition, string][] = fields.map((field) => [field, 'a container']);
  return /DirtiesContext.*EACH_TEST_METHOD/.test(marks(holder))
    ? [...restarts, [holder, 'an application context']]
    : restarts;
}

function findRestarts(examination: Examination): Finding[] {
  const { suite } = examination;
  const { running, sites } = surveyOf(examination);
  const starts = new Map<Definition, Call>(sites(ANY_START).map(({ call }) => [call.statement.owner, call]));
  const [byCall, byClass] = [new Map<Call, TestCase[]>(), new Map<Definition, TestCase[]>()];
  for (const test of running) {
    if (test.body?.parent?.fact.kind === 'class') addTo(byClass, test.body.parent, test);
    if (starts.size === 0) continue;
    const hooks = suite.hooksOf(test).filter(({ fact }) => fact.isEach && fact.when !== 'after');
    for (const one of new Set(hooks.flatMap(({ body }) => suite.reachedFrom(body)))) {
      const call = starts.get(one);
      if (call?.statement.blocks.every(({ test: condition }) => !condition)) addTo(byCall, call, test);
    }
  }
  return oncePerLine([
    ...[...byCall].flatMap(([call, tests]) =>
      startedForEach(tests, STARTS.find(([, pattern]) => pattern.test(call.qualified))?.[0] ?? '', placeOf(call)),
    ),
    ...[...byClass].flatMap(([holder, tests]) =>
      restartedByAnnotation(holder).flatMap(([{ file, fact }, what]) =>
        startedForEach(tests, what, { file: file.path, line: fact.from }),
      ),
    ),
  ]);
}

export const startedPerTest: Rule = { id: 'started-per-test', category: 'hygiene', find: findRestarts };

function levelOf({ file: { path } }: TestCase): string {
  if (/e2e|end[-_]to[-_]end|cypress|playwright|acceptance|\.cy\./i.test(path)) return 'end-to-end';
  return /[iI]ntegration|int-spec|IT\.\w+$/.test(path) ? 'integration' : 'unit';
}

const FEWEST_WORDS = 4;

export const testedAtThreeLevels: Rule = {
  id: 'tested-at-three-levels',
  category: 'hygiene',
  find(examination) {
    const { running } = surveyOf(examination);
    if (new Set(running.map(levelOf)).size < 3) return [];
    const alike = new Map<string, TestCase[]>();
    for (const test of running) {
      const words =
        inWords(test.fact.title)
          .replace(/^(?:test|it|should)\b/, '')
          .match(/[\p{L}\d]+/gu) ?? [];
      if (words.length >= FEWEST_WORDS && !test.fact.title.includes('{}')) addTo(alike, words.join(' '), test);
    }
    // A title that recurs within a level is a formula, and names no one behaviour.
    return [...alike.values()].flatMap((tests) => {
      const outermost = tests.find((test) => levelOf(test) === 'end-to-end');
      if (!outermost || tests.length !== 3 || new Set(tests.map(levelOf)).size < 3) return [];
      const others = tests.filter((test) => test !== outermost).map(({ file, fact }) => `${file.path}:${fact.line}`);
      return about(outermost, {
        severity: 'medium',
        says: `checks end to end what tests of the same title check at ${others.join(' and ')}`,
        fix: 'Keep it at the lowest level that can show the behaviour, and drop one of the others.',
      });
    });
  },
};
