import type { Definition } from '../../code-index.ts';
import type { Expression } from '../../expression.ts';
import type { Call } from '../statements.ts';
import { type AssertionLibrary, failure, fluent, plain, presumed, type Recognised } from './library.ts';

const FAILURE = /^(?:Error|Errorf|Fatal|Fatalf|Fail|FailNow)$/;
const ONE_OPERAND =
  /^(?:True|False|(?:Not)?(?:Nil|Empty|Zero|Panics)|(?:No)?Error|Positive|Negative|Assert|Check|NilError)f?$/;
const TESTIFY =
  /^(?:(?:Not)?(?:Equal\w*|Contains|Same|Regexp|Subset|ErrorIs|ErrorAs)|Len|Greater\w*|Less\w*|In(?:Delta|Epsilon)\w*|ElementsMatch|ErrorContains|IsType|JSONEq|Eventually\w*|WithinDuration)f?$/;

/** Whether a name is the test's `*testing.T`, or its like. */
function isTestHandle(path: string, scope: Definition): boolean {
  if (/(?:^|\.)(?:t|tb|T\(\))$|^GinkgoT\(\)$/.test(path)) return true;
  for (let inner = scope; inner.parent; inner = inner.parent) {
    const parameter = inner.fact.parameters?.find(({ name }) => name === path);
    if (parameter) return /^(?:T|TB|B|F|C|CollectT|TestingT)$/.test(parameter.types?.[0] ?? '');
  }
  return false;
}

export function isHandleArgument(arg: Expression | undefined, scope: Definition): boolean {
  if (arg?.kind === 'call') return isTestHandle(`${arg.path}()`, scope);
  return arg?.kind === 'name' && isTestHandle(arg.path, scope);
}

function recognise(call: Call): Recognised | undefined {
  const { path, qualified, name, args, statement } = call;
  const receiver = path.slice(0, -name.length - 1);
  if (FAILURE.test(name) && (isTestHandle(receiver, statement.owner) || (path === 'Fail' && args.length > 0)))
    return failure(call);
  const isPackage = /^(?:assert|require|is|qt|should|must)\.\w+$/.test(qualified);
  const isMethod =
    /^this(?:\.(?:Require|Assert)\(\))?$/.test(receiver) &&
    (TESTIFY.test(name) || (ONE_OPERAND.test(name) && args.length > 0));
  if ((isPackage && name !== 'New') || isMethod) {
    if (name.startsWith('ObjectsAre'))
      return statement.how === 'do' && !call.holder ? { ...plain(name, args), isIncomplete: true } : undefined;
    if (name.startsWith('Fail')) return failure(call);
    const operands = isHandleArgument(args[0], statement.owner) ? args.slice(1) : args;
    return plain(name, operands.slice(0, ONE_OPERAND.test(name) && !qualified.startsWith('qt.') ? 1 : 2));
  }
  if (/^(?:Expect|Ω|Eventually|Consistently)(?:WithOffset)?$/.test(name) && /^(?:|g|gomega)$/.test(receiver))
    return fluent(call, args.slice(0, 1), /^With/);
  if (name === 'EXPECT' || /^Assert(?:Expectations|Called|NotCalled|NumberOfCalls)$/.test(name))
    return presumed(call, 'call');
  return /^(?:snaps|cupaloy)\./.test(path) ? presumed(call, 'snapshot') : undefined;
}

export const goAssertions: AssertionLibrary = { name: 'go', languages: ['go'], recognise };
