import { addTo } from '../../../../base/collections.ts';
import type { Definition } from '../../../../code/code-index.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, titleOf } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';

interface Boundary {
  name: string;
  /** Of a name that source code uses. */
  used: RegExp;
  /** Of the outline of test code. */
  mocked: RegExp;
}

const replacing = (names: string, others = ''): RegExp =>
  new RegExp(`(?:[mM]ock|spyOn|stub\\w*|patch[\\w.]*|setattr)\\(.*\\b(?:${names})\\b${others}`, 'm');

const BOUNDARIES: readonly Boundary[] = [
  {
    name: 'HTTP',
    used: /^(?:fetch|axios(?:\.\w+)?|(?:requests|httpx)\.(?:get|post|put|patch|delete|request)|(?:urllib\.request\.)?urlopen)$/,
    mocked: replacing(
      'fetch|axios|requests|httpx|urlopen',
      '|\\.fetch=|^@?(?:nock|responses|respx)\\b|^:(?:requests_mock|httpx_mock)',
    ),
  },
  {
    name: 'the database',
    used: /^(?:psycopg2?|pymysql|mongoose)\.connect$/,
    mocked: replacing('psycopg2?|pymysql|mongoose'),
  },
  {
    name: 'mail',
    used: /^(?:smtplib\.SMTP\w*|nodemailer\.createTransport)$/,
    mocked: replacing('smtplib|SMTP|nodemailer'),
  },
  { name: 'the file system', used: /^fs\.(?:writeFile|unlink|rm|appendFile)\w*$/, mocked: replacing('fs') },
  {
    name: 'the clock',
    used: /^(?:Date\.now|(?:datetime\.)?(?:datetime\.(?:now|utcnow)|date\.today))$/,
    mocked: /setSystemTime|freeze_time|spyOn\(Date\b/,
  },
];
/** A test of a refusal, or of an empty input, may rightly stop before the boundary. */
const STOPS_EARLY = /invalid|empty|missing|without|reject|throw|rais|error|fail|\bno\b|not|null|none/i;

function findInconsistent(examination: Examination): Finding[] {
  const { suite } = examination;
  const { running, isAround, statementsIn } = surveyOf(examination);
  const bySubject = new Map<Definition, TestCase[]>();
  const crosses = ({ fact }: Definition, { used }: Boundary): boolean =>
    fact.references?.some((name) => used.test(name)) ?? false;
  const crossing = new Set(
    suite.index.definitions.filter(
      (one) =>
        one.fact.kind === 'function' &&
        !suite.isTestFile(one.file) &&
        BOUNDARIES.some((boundary) => crosses(one, boundary)),
    ),
  );
  for (const test of crossing.size > 0 ? running : [])
    for (const subject of test.body ? suite.index.certainUses(test.body) : [])
      if (
        crossing.has(subject) &&
        statementsIn(test).some(({ calls }) => calls.some(({ name }) => name === subject.fact.name))
      )
        addTo(bySubject, subject, test);
  return [...bySubject].flatMap(([subject, tests]) =>
    BOUNDARIES.filter((boundary) => crosses(subject, boundary)).flatMap(({ name, mocked }) => {
      const careful = tests.filter((test) => isAround(test, mocked));
      const isExposed = (test: TestCase): boolean =>
        !STOPS_EARLY.test(test.fact.title) &&
        suite.assertionsOf(test).every(({ kind }) => kind !== 'throws') &&
        !isAround(test, /listen\(|[sS]erver/);
      return tests.flatMap((test) => {
        const siblings = careful.filter(({ file }) => file === test.file);
        const [sibling] = siblings;
        const isOutlier = siblings.length * 2 >= tests.filter(({ file }) => file === test.file).length;
        if (!sibling || !isOutlier || careful.includes(test) || !isExposed(test)) return [];
        return about(test, {
          severity: name === 'the clock' || name === 'the file system' ? 'low' : 'medium',
          says: `lets \`${subject.fact.name}\` use ${name} for real, though ${titleOf(sibling)} mocks that`,
          fix: `Mock ${name} in a hook that all the tests of \`${subject.fact.name}\` share.`,
        });
      });
    }),
  );
}

export const inconsistentMock: Rule = { id: 'inconsistent-mock', category: 'mocking', find: findInconsistent };
