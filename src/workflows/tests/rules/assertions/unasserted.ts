/** Why a test may rightly have no assertion. */
import type { Definition } from '../../../../code/code-index.ts';
import { isFlag, wordingOf } from '../../../../code/expression.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import { isHandleArgument } from '../../../../code/testing/assertions/go.ts';
import { chainOf, firstName, somePart, variableOf } from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { Assertion, TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination } from '../../rule.ts';
import { commentsOn, inWords } from '../test-code/comments.ts';
import { familyOf } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';

const FOR_THE_COMPILER = /@ts-expect-error|\$ExpectType/;
const ABOUT_TYPES = /\b(?:types?|typed|typing|infer\w*|assignab\w+|compil\w+)\b/;
const TYPE_TESTS = /\.test-d\.|type[-_]?(?:check\w*|tests?)\/|types?\.(?:test|spec)\./;
const DENIES_ERROR =
  /\b(?:not?|never|nothing|without|\w+n'?t|avoids?|prevents?|used to|would|was|previously|causes?|caused)\b(?: \S+){0,4} (?:throw|rais|fail|crash|panic|error|exception|npe\b|blow|explod|hang|wait|block|deadlock|leak|warn|reject|break|loop|recurs|call)|\b(?:raises?|throws?|fails?)\b(?: \S+){0,2} if\b/;
const RUNS_THROUGH =
  /\b(?:smoke|compiles?|(?:context|module|application|app) loads|no? ?op|race|concurren\w+|deadlock|panics?|npe|overflow|segfault|coverage|sanity|succeeds?|works?|ok|valid|fine|allow(?:s|ed)?|accept(?:s|ed)?|tolerates?|safe(?:ly)?|quiet(?:ly)?|silent(?:ly)?|can be|null|none|nil|undefined|example|usage)\b/;
const REGRESSION = /\b(?:issues?|bug|regression|gh|pull)\b|#\d|\b[a-z]{2,10}[- ]?\d{3,6}\b/;
/** These answer by throwing. */
const GUARD =
  /\b(?:validat|verif|check|ensure|require|assert|must|guard|authori[sz]e|close|dispose|shutdown|flush|await|sleep|import|getattr|(?:re)?build|(?:ready|listen|boot)\b)|^parse(?: async)?$/;
/** A benchmark's launcher, and the process that a Go test starts in place of another program. */
const NOT_A_TEST = /^BenchmarkRunner\.|^os\.Exit$/;
const SKIP = /^(?:skip|Skip(?:f|Now)?|xfail|pending|Inconclusive|Ignore)$/;

function wordsOf(test: TestCase): string {
  const comments = commentsOn(test.file, test.fact).map(({ text }) => text);
  const title = test.fact.title.includes('{}') ? test.name : test.fact.title;
  return inWords([title, ...(test.fact.tags ?? []), ...comments].join(' . '));
}

/** The compiler checks it, or code that the index cannot follow may. */
export function checksByOtherMeans(test: TestCase, examination: Examination): boolean {
  const { suite } = examination;
  const { statementsIn, variable, isAround } = surveyOf(examination);
  const statements = statementsIn(test);
  const comments = commentsOn(test.file, test.fact);
  if (isAboutTypes(test) || test.file.outline.hasErrors || comments.some(({ text }) => FOR_THE_COMPILER.test(text)))
    return true;
  const parameters = new Set(
    test.body && scopesOf(test.body).flatMap(({ fact }) => fact.parameters?.map(({ name }) => name) ?? []),
  );
  /** A harness outside the test files that is given `t` fails the test by itself. */
  const isMadeWithHandle = (name: string, user: Definition): boolean =>
    variable(name, user)?.writes.some(({ calls: [maker], owner }) => {
      const isSeen =
        maker && suite.index.resolveCertainly(maker.path, owner).some(({ file }) => suite.isTestFile(file));
      return !isSeen && maker?.args.some((arg) => isHandleArgument(arg, owner));
    }) ?? false;
  const callsUnseenCode = ({ calls, owner }: Statement): boolean =>
    calls.some(({ path, name, args }) => {
      // An overload of the test's own name, which a base class may hold.
      if (path === test.fact.title && args.length > 0 && familyOf(test) === 'jvm') return true;
      if (SKIP.test(name) || NOT_A_TEST.test(path) || /^super\b.*\.test/.test(path)) return true;
      if (familyOf(test) === 'go' && path !== name && isMadeWithHandle(firstName(path), owner)) return true;
      // A fixture of a plug-in may check what it is given.
      if (familyOf(test) === 'python' && parameters.has(firstName(path)) && /check|verify|lint/.test(name)) return true;
      if (path !== firstName(path))
        return /^(?:super(?:\(\))?|this)\.\w+$/.test(path) && suite.index.resolveCertainly(path, owner).length === 0;
      return (
        familyOf(test) === 'javascript' &&
        (parameters.has(path) ||
          (/check|verify|test|run/i.test(path) &&
            variable(path, owner)?.writes.some(({ value }) => value.kind !== 'function')))
      );
    });
  // The test times out unless the code calls it back.
  const handsOnDone = ({ calls }: Statement): boolean =>
    calls.some(
      ({ args, name }) =>
        name !== 'setTimeout' &&
        args.some((arg) => somePart(arg, (part) => part.kind === 'name' && part.path === 'done')),
    );
  return (
    statements.some(callsUnseenCode) ||
    (parameters.has('done') && statements.some(handsOnDone)) ||
    isAround(test, /^expect\.(?:has)?[aA]ssertions|^\w+\.plan\(|^@.*filterwarnings\(error/m)
  );
}

/** `row.total` or `rows[key]` as a statement is there only to see that it can be read. */
const isBareRead = (last: Statement | undefined): boolean => last?.how === 'do' && variableOf(last.value) !== undefined;

export const saysNothingIsThrown = (test: TestCase): boolean => DENIES_ERROR.test(wordsOf(test));

/** The test or the assertion's message says that nothing is thrown, or a guard comes right before the assertion. */
export function marksThatNothingIsThrown(test: TestCase, { statement }: Assertion, examination: Examination): boolean {
  const statements = examination.suite.statementsOf(statement.owner);
  const [before] = statements[statements.indexOf(statement) - 1]?.calls ?? [];
  if (before && GUARD.test(inWords(before.name))) return true;
  return DENIES_ERROR.test(`${wordsOf(test)} . ${inWords(wordingOf(statement.value))}`);
}

/** Its point is that the code runs through. */
export function expectsNoError(test: TestCase, examination: Examination): boolean {
  const statements = surveyOf(examination)
    .statementsIn(test)
    .filter(({ owner }) => owner === test.body);
  const last = statements.at(-1);
  const words = wordsOf(test);
  if (DENIES_ERROR.test(words) || RUNS_THROUGH.test(words) || REGRESSION.test(words)) return true;
  if (/\b(?:bug|regression|fuzz|concurren\w+|[a-z]+\d{3,6})\b/.test(inWords(test.fact.suites.join(' ')))) return true;
  if (/regression/i.test(test.file.path)) return true;
  const setsTrap = ({ how, owner }: Statement): boolean => how === 'throw' && owner !== test.body;
  const isForCompiler = (one: Statement): boolean =>
    one.how === 'declare' && chainOf(one.target ?? one.value).startsWith('_');
  if (surveyOf(examination).statementsIn(test).some(setsTrap)) return true;
  if (test.file.outline.language === 'typescript' && last && isForCompiler(last)) return true;
  // Declaring a class runs code too, and has no result.
  const [outermost] = last?.calls ?? [];
  if (!last || !outermost)
    return last?.value.kind === 'function' || isBareRead(last) || statements.every(({ calls }) => calls.length === 0);
  const isConstruction =
    outermost.expression.isNew || (familyOf(test) === 'python' && /^(?:[A-Z]|$)/.test(outermost.name));
  const isGivenNull = outermost.args.length > 0 && outermost.args.every((arg) => isFlag(arg, null));
  return isGivenNull || GUARD.test(inWords(outermost.name)) || (last.how === 'do' && isConstruction);
}

/** In TypeScript, a test of types passes or fails in the compiler. */
export function isAboutTypes({ file, name }: TestCase): boolean {
  if (TYPE_TESTS.test(file.path)) return true;
  return (
    file.outline.language === 'typescript' &&
    ABOUT_TYPES.test(inWords(name).replace(/(?:content|mime|media|file)[- ]types?/g, ''))
  );
}
