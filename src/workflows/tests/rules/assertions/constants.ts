/** Which assertions have an outcome that is fixed before the code under test runs. */

import type { Definition } from '../../../../code/code-index.ts';
import { type Expression, isFlag, partsOf } from '../../../../code/expression.ts';
import { withContents } from '../../../../code/resolve/definitions.ts';
import { chainOf, firstName, isZero, option, somePart } from '../../../../code/testing/expressions.ts';
import type { Assertion, TestIndex } from '../../../../code/testing/test-index.ts';
import type { Survey } from '../test-code/survey.ts';
import { readBy, type Variable } from '../test-code/variables.ts';

/** `literal` is written out, `self` compares a value with itself, `always` holds for any value, and `own` is the test's own data. */
export type Fixedness = 'literal' | 'self' | 'always' | 'own';

const BUILT_IN =
  /^(?:len|str|int|float|bool|abs|sum|min|max|sorted|list|set|tuple|String|Number|Boolean|Math\.(?!random)\w+|JSON\.stringify|Object\.keys|Array\.isArray|int\d+|float\d+|string|strings\.\w+|reflect\.DeepEqual|(?:List|Set)\.of|Arrays\.asList|listOf|is|equalTo|Equal|BeTrue|BeFalse)$/;
const STANDARD_LIBRARY =
  /^(?:(?:math|strconv|bytes|Integer|Long|Double|Character)\.\w+|fmt\.Sprintf?|slices\.(?:Contains|Equal|Index|Max|Min)|String(?:Builder|Buffer|\.(?:valueOf|format|join))|Objects\.equals|dict|round|any|all|reversed|json\.(?:dumps|loads)|JSON\.parse|Object\.(?:values|entries)|parse(?:Int|Float)|(?:en|de)codeURI(?:Component)?|btoa|atob)$/;
const READING_METHOD =
  /^(?:length|size|isEmpty|equals|contains|includes|get|trim|strip|upper|lower|to(?:Upper|Lower)Case|toString|starts[wW]ith|ends[wW]ith|join|split|indexOf|reverse|items|keys|values|replace(?:All)?|slice|substring|concat|charAt|toFixed|count)$/;
const EQUALITY =
  /^(?:to\.)?(?:(?:to|assert|is|be\.)?(?:\.?[dD]eep\.?|[sS]trict)?(?:[eE]quals?|Same|Be|Is)(?:To|As|Values)?|is|Are(?:Equal|Same)|shouldBe|ShouldBe)$/;
const DEEPEST = 8;

const isStandard = (path: string): boolean => BUILT_IN.test(path) || STANDARD_LIBRARY.test(path);
const isScalar = ({ kind }: Expression): boolean =>
  kind === 'text' || kind === 'number' || kind === 'flag' || kind === 'pattern';
/** `Rates{"a": 1}` runs no constructor. An empty one is a zero value, whose fields the type decides. */
const isGoLiteral = (value: Expression, { file }: Definition): boolean =>
  value.kind === 'call' && value.isNew === true && value.args.length > 0 && file.outline.language === 'go';
const isWrittenOut = (expression: Expression): boolean =>
  !somePart(expression, ({ kind }) => kind === 'name' || kind === 'call' || kind === 'function' || kind === 'opaque');

function comparedIn({ operands, name, isFailure }: Assertion): readonly Expression[] {
  const [first] = operands;
  if (operands.length === 2 && EQUALITY.test(name)) return operands;
  const operator = isFailure ? '!=' : '==';
  const isCondition = operands.length === 1 && first?.kind === 'operation' && first.operator === operator;
  return isCondition && !/false|not/i.test(name) ? first.operands : [];
}

function comparesItself(assertion: Assertion): boolean {
  const [left, right] = comparedIn(assertion);
  const isGetter = (one: Expression | undefined): boolean =>
    one?.kind === 'call' &&
    !one.of &&
    one.args.length === 0 &&
    /^\w+\.(?:get|is)[A-Z]\w*$/.test(one.path) &&
    !/^[A-Z]/.test(one.path);
  // That a getter gives the very same object twice is a real claim.
  if (left && right && isGetter(left) && isGetter(right) && !/same|^toBe$/i.test(assertion.name))
    return chainOf(left) === chainOf(right);
  return left?.kind === 'name' && right?.kind === 'name' && !left.of && !right.of && left.path === right.path;
}

const isCount = (value: Expression | undefined): boolean =>
  value !== undefined && /^len$|\.(?:length|size)$/.test(chainOf(value));

function holdsAlways({ name, operands: [first, second] }: Assertion): boolean {
  if (/^(?:toBe|assert)?Greater(?:Than)?(?:Or)?Equal$/.test(name)) return isCount(first) && isZero(second);
  if (!/^(?:assert|assertTrue|ok|True|toBeTruthy)$/.test(name) || !first) return false;
  if (first.kind === 'list') return first.items.length > 0;
  if (first.kind !== 'operation') return false;
  if (first.operator === '||')
    return first.operands.some((one) => isFlag(one, true) || (one.kind === 'text' && one.value !== ''));
  return first.operator === '>=' && isCount(first.operands[0]) && isZero(first.operands[1]);
}

export function createFixedness(suite: TestIndex, survey: Survey): (assertion: Assertion) => Fixedness | undefined {
  /** Nothing but assertions, and plain reads in them, gets hold of the variable. */
  function staysPrivate({ name, scope, writes }: Variable): boolean {
    const mentions = (expression: Expression): boolean => somePart(expression, (part) => readBy(part) === name);
    return withContents(scope).every((inner) =>
      suite.statementsOf(inner).every((statement) => {
        if (writes.includes(statement) || !mentions(statement.value)) return true;
        const asserting = suite
          .assertionsIn(inner)
          .filter((one) => one.statement === statement || one.statement.blocks[0]?.test === statement);
        return (
          asserting.length > 0 &&
          asserting.every(({ operands, isPresumed }) => !isPresumed && operands.every((one) => isPlain(one)))
        );
      }),
    );
  }

  const isPure = (path: string): boolean =>
    isStandard(path) || READING_METHOD.test(path.slice(path.lastIndexOf('.') + 1));
  const isPlain = (expression: Expression): boolean =>
    !somePart(expression, (part) => part.kind === 'call' && !isPure(part.path));

  function isOwnVariable(name: string, user: Definition, depth: number): boolean {
    // Most variables hold a result, which their declaration shows.
    const declaration = suite.statementsOf(user).find(({ target }) => target?.kind === 'name' && target.path === name);
    if (!declaration || !(isPlain(declaration.value) || isGoLiteral(declaration.value, user))) return false;
    const variable = survey.variable(name, user);
    const [write, ...others] = variable?.writes ?? [];
    if (!variable || !write || others.length > 0 || write.how !== 'declare' || variable.scope !== user) return false;
    if (user.fact.parameters?.some((one) => one.name === name) || user.file.outline.testing?.addressed.includes(name))
      return false;
    if (write.blocks.some(({ kind }) => kind !== 'loop') || !isOwn(write.value, user, depth + 1)) return false;
    return isScalar(write.value) || staysPrivate(variable);
  }

  /** `row.want`, or `row` itself, in a loop over written-out rows: a string or number that no code can change. */
  function isCellOfTable(path: string, user: Definition, depth: number): boolean {
    const [name = '', column, ...rest] = path.split('.');
    const [write, ...others] = survey.variable(name, user)?.writes ?? [];
    if (!write || others.length > 0 || rest.length > 0 || write.blocks[0]?.kind !== 'loop') return false;
    const [listed, key] = write.value.kind === 'operation' && write.value.operator === '[]' ? write.value.operands : [];
    const rows = listed && !key ? survey.settled(listed, write.owner) : undefined;
    // After a branch, which rows get this far may be up to the code.
    if (rows?.kind !== 'list' || rows.items.length === 0 || suite.statementsOf(user).some(({ how }) => how === 'test'))
      return false;
    return rows.items.every((row) => {
      const cell = column === undefined ? row : option(partsOf(row), column);
      return cell !== undefined && !/^(?:flag|list|record)$/.test(cell.kind) && isOwn(cell, write.owner, depth + 1);
    });
  }

  function isOwn(expression: Expression, user: Definition, depth = 0): boolean {
    if (depth > DEEPEST || expression.kind === 'function' || expression.kind === 'opaque') return false;
    if (expression.kind === 'operation' && /^(?:<-|is|group|=)$/.test(expression.operator)) return false;
    if (isGoLiteral(expression, user)) return partsOf(expression).every((part) => isOwn(part, user, depth));
    if (expression.kind === 'call' && !isPure(expression.path)) return false;
    // `({}).admin` looks at the prototype, which code can pollute.
    if (expression.kind === 'record' && expression.items.length === 0) return false;
    const isBuiltIn =
      (expression.kind === 'call' ? isStandard(expression.path) : /^math\.[A-Z]/.test(chainOf(expression))) &&
      !survey.variable(firstName(chainOf(expression)), user) &&
      suite.index.resolveCertainly(chainOf(expression), user).length === 0;
    if (expression.kind === 'name' && isCellOfTable(expression.path, user, depth)) return true;
    const name = isBuiltIn ? undefined : readBy(expression);
    if (name !== undefined && !isOwnVariable(name, user, depth)) return false;
    return partsOf(expression).every((part) => isOwn(part, user, depth));
  }

  return (assertion) => {
    const { kind, operands, owner, statement, isPresumed, isFailure } = assertion;
    if ((kind !== 'value' && kind !== 'snapshot') || isPresumed || operands.length === 0) return undefined;
    // The syntax tree keeps no `await`, which may stand before one side.
    if (comparesItself(assertion)) return statement.lead === 'await' ? undefined : 'self';
    if (!isFailure && holdsAlways(assertion)) return 'always';
    // Whether such a line is reached is itself an outcome: `expect(true).toBe(false)` in a `catch`.
    const isDecided = statement.blocks.some((block) =>
      isFailure ? block.kind !== 'if' && block.kind !== 'loop' : block.kind !== 'loop',
    );
    if (isDecided) return undefined;
    if (operands.every(isWrittenOut)) return 'literal';
    return operands.every(isPlain) && operands.every((one) => isOwn(one, owner)) ? 'own' : undefined;
  };
}
