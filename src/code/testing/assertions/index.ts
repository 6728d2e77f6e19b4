import type { Definition, Program } from '../../code-index.ts';
import { type Expression, lastName } from '../../expression.ts';
import { chainOf, option, somePart } from '../expressions.ts';
import type { Call, Statement } from '../statements.ts';
import type { Assertion } from '../test-index.ts';
import { goAssertions, isHandleArgument } from './go.ts';
import { javascriptAssertions } from './javascript.ts';
import { type AssertionLibrary, plain, presumed, type Recognised } from './library.ts';
import { pythonAssertions } from './python.ts';
import { dotnetAssertions, jvmAssertions } from './typed.ts';

const ASSERTION_LIBRARIES: readonly AssertionLibrary[] = [
  javascriptAssertions,
  pythonAssertions,
  goAssertions,
  jvmAssertions,
  dotnetAssertions,
];

const ASSERTING_NAME = /^[_#]?(?:(?:XCT)?[aA]ssert|refute|[eE]xpect(?!ed)|[sS]hould)(?![a-z])/;
const CHECKING_NAME = /^_?(?:[vV]erify|[cC]heck|[rR]equire|[eE]nsure|[cC]ompare)(?![a-z])/;
const TYPE_TEST = /^(?:Expect|Assert|Equal|Is[A-Z])/;

/** A call that leaves the test code, and is named as a check or is handed the means to fail the test. */
function presumeAssertion(call: Call, program: Program): Recognised | undefined {
  const { name, path, args, statement } = call;
  const { owner } = statement;
  const isStatement = statement.value === call.expression && (statement.how === 'do' || statement.how === 'return');
  const takesHandle = owner.file.outline.language === 'go' && args.some((arg) => isHandleArgument(arg, owner));
  const isNamed = ASSERTING_NAME.test(name) || /^[aA]ssert\w*\./.test(path);
  if (call.holder || !(isNamed || (isStatement && (takesHandle || CHECKING_NAME.test(name))))) return undefined;
  const targets = program.resolveCertainly(path, owner);
  if (
    targets.some(
      ({ file, fact }) => file.outline.testing && fact.kind === 'function' && !fact.modifiers?.includes('abstract'),
    )
  )
    return undefined;
  const isSubject = targets.some(({ file }) => !file.outline.testing) && !takesHandle && !/^_?assert/i.test(name);
  return isSubject ? undefined : presumed(call);
}

/** What a statement asserts other than by a call: `x.should.be.true`, a `throw`, or a type that must compile. */
function assertedByStatement({ how, value, blocks, owner }: Statement, program: Program): Recognised | undefined {
  if (how === 'throw') {
    const isFailure = /Assert|Fail/.test(chainOf(value)) || (blocks.some(({ test }) => test) && !isStandIn(owner));
    return isFailure ? { ...plain('throw', [], 'value'), isFailure } : undefined;
  }
  if (value.kind === 'name' && /(?:^|\.)should\./.test(value.path)) return plain(lastName(value.path), [value]);
  if (how !== 'declare' || value.kind !== 'function') return undefined;
  const { kind, types } = program.definitionAt(owner.file, value.definition).fact;
  return kind === 'class' && TYPE_TEST.test(types?.[0] ?? '') ? plain(types?.[0] ?? '', [], 'type') : undefined;
}

/** Code that a test hands to its subject throws in order to be caught. */
function isStandIn({ parent, position, file }: Definition): boolean {
  const isTest = file.outline.testing?.tests.some(({ body }) => body === position);
  return !isTest && parent?.fact.kind === 'class' && parent.parent?.fact.kind !== 'module';
}

/** `@Test(expected = …)` and its like. */
function expectedByAnnotation({ fact }: Definition): Expression | undefined {
  for (const annotation of fact.annotations ?? []) {
    if (annotation.kind !== 'call') continue;
    const expected =
      annotation.path === 'ExpectedException'
        ? annotation
        : option(annotation.args, 'expected', 'expectedExceptions', 'ExpectedResult');
    if (expected && /Test|Expected/.test(annotation.path)) return expected;
  }
  return undefined;
}

export function findAssertions(owner: Definition, statements: readonly Statement[], program: Program): Assertion[] {
  const { path: file, outline } = owner.file;
  const library = ASSERTION_LIBRARIES.find(({ languages }) => languages.includes(outline.language));
  const assertions: Assertion[] = [];
  function add(found: Recognised | undefined, statement: Statement, call?: Call): void {
    if (!found) return;
    const conditions = found.isFailure ? statement.blocks.flatMap(({ test }) => (test ? [test.value] : [])) : undefined;
    const span = { file, from: call?.line ?? statement.from, to: statement.to };
    assertions.push({ ...found, operands: conditions ?? found.operands, span, owner, statement, call });
  }
  for (const statement of statements) {
    const before = assertions.length;
    for (const call of statement.calls) add(library?.recognise(call), statement, call);
    if (assertions.length > before) continue;
    for (const call of statement.calls) add(presumeAssertion(call, program), statement, call);
    add(assertedByStatement(statement, program), statement);
  }
  const [expected, last] = [expectedByAnnotation(owner), statements.at(-1)];
  const isThrown = expected && somePart(expected, (part) => /Exception|Error|Throwable/.test(chainOf(part)));
  if (expected && last)
    add({ ...plain('expected', [expected], isThrown ? 'throws' : 'value'), isPresumed: true }, last);
  return assertions;
}
