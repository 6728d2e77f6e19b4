import { type Expression, flatten, lastName } from '../../../../code/expression.ts';
import { type CallExpression, chainOf, somePart } from '../../../../code/testing/expressions.ts';
import type { Call } from '../../../../code/testing/statements.ts';
import type { Assertion } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { commentsOn, inWords } from '../test-code/comments.ts';
import { about, inLanguageOf, oncePerLine } from '../test-code/report.ts';
import { type Site, type Survey, surveyOf } from '../test-code/survey.ts';
import { isCarried, type Origin } from '../test-code/variables.ts';
import { secondsOf } from './duration.ts';
import { FAKE_TIME, sitesByTest } from './sources.ts';

const CLOCK =
  /^(?:Date|(?:java\.util\.)Date|(?:Date|(?:perf_hooks\.)?performance|DateTime|Temporal\.Now)\.now|moment|dayjs|process\.hrtime(?:\.bigint)?|time\.(?:time(?:_ns)?|monotonic|perf_counter|Now|Since)|(?:\w+\.)*(?:datetime|date|timezone|arrow|pendulum)\.(?:now|utcnow|today)|System\.(?:currentTimeMillis|nanoTime)|(?:Instant|Local(?:Date|Time|DateTime)|(?:Zoned|Offset)DateTime|Year(?:Month)?|Clock\.System)\.now|Calendar\.getInstance|GregorianCalendar)$/;
const CALENDAR_PART =
  /^(?:get(?:UTC)?)?(?:(?:Full)?Year|Month(?:Value)?|Day(?:Of\w+)?|Date|Hours?|Minutes?|Seconds?|Weekday)$/i;
const CONVERSION = /^(?:Math\.\w+|int|float|round|abs|str|String|Number|Date|int64|float64|Duration\.\w+)$|\.Sub$/;
const TIME_METHOD =
  /(?:^|\.)(?:get\w*|to[A-Z]\w*|valueOf|Unix\w*|UTC|Add\w*|Sub|plus\w*|minus\w*|[fF]ormat|strftime|isoformat|date|timestamp|\w*[sS]econds|Year|Month|Day|Hour|[wW]eekday|slice|split)$/;
const EQUALITY = /^(?!.*(?:not|Not|Almost|Close|Or))(?:.*(?:[eE]quals?(?:To)?|Be|CalledWith|called\w*_with))$/;
/** No busy machine is this late, and a test with such a title is meant to measure time. */
const WIDE_MARGIN_SECONDS = 5;
const OF_SPEED =
  /\b(?:latency|performance|perf|budget|sla|time ?outs?|deadline|response time|benchmark|backtrack\w*|exponential\w*|quadratic|linear|quickly)\b/;
const UPPER_BOUND = /Less|below|lessThan|isBefore/;

interface Sides {
  relation: 'equal' | 'less' | 'greater';
  left: Expression;
  right: Expression;
}

function sidesOf({ name, operands, isFailure }: Assertion): Sides | undefined {
  const [first, second] = operands;
  if (
    first?.kind === 'operation' &&
    /^(?:[<>]=?|[=!]=)$/.test(first.operator) &&
    (!second || second.kind === 'flag' || isFailure)
  ) {
    const [left, right] = first.operands as [Expression, Expression];
    const isNegated = isFailure === true || /False/.test(name) || (second?.kind === 'flag' && !second.value);
    if (first.operator.endsWith('=') && /^[=!]/.test(first.operator))
      return (first.operator === '==') !== isNegated ? { relation: 'equal', left, right } : undefined;
    return { relation: first.operator.startsWith('<') !== isNegated ? 'less' : 'greater', left, right };
  }
  if (!first || !second) return undefined;
  const relation = UPPER_BOUND.test(name)
    ? 'less'
    : /Greater|above/.test(name)
      ? 'greater'
      : EQUALITY.test(name)
        ? 'equal'
        : undefined;
  return relation && { relation, left: first, right: second };
}

/** Nothing but the language's own arithmetic lies between the clock and the assertion. */
function isDirect({ through, source }: Origin): boolean {
  return through.every((step, at) => {
    if (step.kind === 'call')
      return (step.args.includes(through[at + 1] ?? source) ? CONVERSION : TIME_METHOD).test(chainOf(step));
    return step.kind === 'name' || (step.kind === 'operation' && /^(?:[-+*/%]|template|\[\])$/.test(step.operator));
  });
}

const isDifference = ({ through }: Origin): boolean =>
  through.some((step) => step.kind === 'operation' && step.operator === '-' && step.operands[1]?.kind !== 'number');

/** The time is all that a function is given, so its result follows from it. */
const isOnlyInput = (origin: Origin): boolean =>
  !isCarried(origin) &&
  origin.through.every((step) => step.kind !== 'call' || step.args.filter(({ kind }) => kind !== 'text').length <= 1);

function isDateLike(value: Expression): boolean {
  if (value.kind === 'number') return value.value >= 2000 && value.value <= 2100 && Number.isInteger(value.value);
  return value.kind === 'text' && /\b20\d\d\b|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day/.test(value.value);
}

const readsCalendar = ({ through }: Origin): boolean =>
  through.some((step) => CALENDAR_PART.test(lastName(chainOf(step))));

/** How the real time can change the outcome of an assertion, where that is plain. */
function dependenceOf(
  assertion: Assertion,
  clocksIn: (value: Expression) => Origin[],
  survey: Survey,
): { origin: Origin; says: string; limit?: Expression } | undefined {
  const sides = sidesOf(assertion);
  if (!sides) return undefined;
  const { relation } = sides;
  for (const [one, other, isUpper] of [
    [sides.left, sides.right, relation === 'less'],
    [sides.right, sides.left, relation === 'greater'],
  ] as const) {
    const [origins, opposite, fixed] = [clocksIn(one), clocksIn(other), survey.settled(other, assertion.owner)];
    const [origin] = origins;
    if (!origin) continue;
    const direct = origins.filter(isDirect);
    const isElapsed = direct.length > 1 || direct.some(({ source }) => source.path.endsWith('Since'));
    // `time.Since(row.CreatedAt)` asks how fresh a stamp is, and not how long the code took.
    const isStamp = ({ source }: Origin): boolean => source.args.some((arg) => clocksIn(arg).length === 0);
    if (isElapsed && opposite.length === 0 && isUpper && !direct.some(isStamp))
      return { origin, says: 'puts an upper limit on the real time that passes', limit: other };
    if (isElapsed || direct.some(isDifference)) continue;
    const isWritten = fixed.kind === 'number' || fixed.kind === 'text';
    const isDecided =
      direct.length > 0
        ? relation === 'equal' || isUpper || readsCalendar(origin)
        : isDateLike(fixed) && isOnlyInput(origin);
    if (isWritten && isDecided)
      return {
        origin,
        says: 'compares a value from the real clock with a fixed one, so its outcome depends on when it runs',
      };
    const isSecondReading =
      opposite.length === 0 || opposite.every((far) => origins.every(({ source }) => source !== far.source));
    if (
      relation === 'equal' &&
      direct[0] &&
      isSecondReading &&
      !isWritten &&
      !somePart(one, ({ kind }) => kind === 'function') &&
      isKeptFromSubject(direct[0], assertion, survey)
    )
      return {
        origin: direct[0],
        says: 'expects a value to equal a separate reading of the real clock, so it fails when the clock ticks between them',
      };
  }
  return undefined;
}

/** The reading was not handed to the code, which therefore makes its own. */
function isKeptFromSubject({ source, through }: Origin, { owner, statement }: Assertion, survey: Survey): boolean {
  if (somePart(statement.value, (part) => part === source)) return true;
  const test = survey.testAt(owner);
  if (!test || through.length === 0) return false;
  const isSource = (call: CallExpression): boolean => call === source;
  return survey
    .statementsIn(test)
    .every(
      (other) =>
        other === statement ||
        other.how === 'test' ||
        (other.how === 'declare' && survey.originsOf(other.value, other.owner, isSource).every(isDirect)) ||
        survey.originsOf(other.value, other.owner, isSource).length === 0,
    );
}

/** `new Date(0)` reads no clock, and nor in effect does a calendar that is then set. */
function readsNow({ call: { name, args, statement }, test }: Site, survey: Survey): boolean {
  const isZoned = name !== 'Date' && args.every((arg) => /Zone|UTC/.test(chainOf(arg)));
  if (args.length > 0 && !isZoned && !/^(?:Since|now)$/.test(name)) return false;
  const holder = statement.target && chainOf(statement.target);
  const sets = ({ path, name: method }: Call): boolean =>
    path === `${holder}.${method}` && /^(?:set|clear)/.test(method);
  return !holder || !survey.statementsIn(test).some(({ calls }) => calls.some(sets));
}

function find(examination: Examination): Finding[] {
  const survey = surveyOf(examination);
  const findings = [
    ...sitesByTest(
      survey,
      survey.sites(CLOCK).filter((site) => readsNow(site, survey)),
    ),
  ].flatMap(([test, sites]) => {
    if (survey.isAround(test, FAKE_TIME)) return [];
    const fix = inLanguageOf(test, {
      javascript: 'Use a fixed date, or freeze the clock with `useFakeTimers()` and `setSystemTime(…)`.',
      python: 'Use a fixed date, or freeze the clock with `freezegun` or `time_machine`.',
      go: 'Use a fixed `time.Date(…)`, pass the code a clock, or run the test in `synctest.Test`.',
      jvm: 'Use a fixed instant, or pass the code a fixed clock.',
    });
    let weak: Finding | undefined;
    for (const assertion of survey.writtenIn(test).flatMap(examination.suite.assertionsIn)) {
      const clocksIn = (value: Expression): Origin[] =>
        survey.originsOf(value, assertion.owner, (call) => sites.has(call));
      const { origin, says, limit } = dependenceOf(assertion, clocksIn, survey) ?? {};
      if (origin && says) {
        const at = sites.get(origin.source)?.at;
        if (!limit) return about(test, { severity: 'medium', at, says, fix });
        const messages = flatten(assertion.statement.value).flatMap((part) => (part.kind === 'text' ? part.value : []));
        const remarks = commentsOn(test.file, test.fact).map(({ text }) => text);
        const seconds = secondsOf(limit, assertion.owner, examination, origin.source.path);
        const isTight =
          seconds !== undefined &&
          seconds < WIDE_MARGIN_SECONDS &&
          !OF_SPEED.test(inWords([test.name, ...messages, ...remarks].join(' ')));
        return about(test, {
          severity: isTight ? 'medium' : 'low',
          at,
          says: `${says}, so it can fail on a busy machine`,
          fix: 'Assert the event that the limit stands for, or measure the time in a benchmark.',
        });
      }
      const [reaching] = weak ? [] : assertion.operands.flatMap(clocksIn).filter((one) => !isCarried(one));
      if (reaching)
        weak = about(test, {
          severity: 'low',
          at: sites.get(reaching.source)?.at,
          says: 'asserts on a value that comes from the real clock, so no two runs check the same',
          fix,
        });
    }
    return weak ?? [];
  });
  return oncePerLine(findings);
}

export const realClock: Rule = { id: 'real-clock', category: 'determinism', find };
