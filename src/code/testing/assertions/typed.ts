/** The assertion libraries of the JVM and .NET. */
import { positional } from '../expressions.ts';
import type { Call } from '../statements.ts';
import {
  type AssertionLibrary,
  failure,
  fluent,
  kindOf,
  linksAfter,
  plain,
  presumed,
  type Recognised,
  receiverOf,
} from './library.ts';

const JUNIT =
  /^assert(?:True|False|(?:Not)?(?:Null|Equals|Same)|(?:Array|Iterable|Content)Equals|LinesMatch|InstanceOf|Throws\w*|Fails\w*|DoesNotThrow)$/;
const ONE_OPERAND = /^(?:assert|Is)?(?:True|False|(?:Not)?(?:Null|Empty))$/;
const DESCRIBES =
  /^(?:as|describedAs|withFailMessage|overridingErrorMessage|using[A-Z]\w*|ignoring\w*|extracting|filteredOn|that)$/;
const VERIFIES =
  /^(?:(?:co)?[vV]erify(?:All|Order|Sequence|NoMoreInteractions|NoInteractions|ZeroInteractions|NoOtherCalls)?|confirmVerified|(?:DidNot)?Received?\w*|Must(?:Not)?HaveHappened\w*)$/;
const REQUEST_CHECK =
  /^(?:andExpect\w*|expect(?:Status|Body|BodyList|Header|Next\w*|Error\w*|Complete)|verify(?:Complete|Error\w*)|until(?:Asserted|True|False)?|EnsureSuccessStatusCode)$/;

/** JUnit 4 puts the message first, and JUnit 5 last. */
function withoutMessage({ name, args, statement }: Call): Call['args'] {
  const count = ONE_OPERAND.test(name) || name === 'assertDoesNotThrow' ? 1 : 2;
  const isOld = statement.owner.file.outline.imports.some(
    ({ module }) => /^(?:org\.junit\.Assert|junit\.framework)/.test(module) || module === 'org.junit',
  );
  const startsWithMessage = isOld && args.length > count && args[0]?.kind !== 'number';
  return startsWithMessage ? args : args.slice(0, count);
}

/** Its `verify(mock)` is whole, where Mockito's needs a method after it. */
const usesEasyMock = ({ statement }: Call): boolean =>
  statement.owner.file.outline.imports.some(({ module }) => /easymock|powermock/i.test(module));

function recogniseOnJvm(call: Call): Recognised | undefined {
  const { path, name, args } = call;
  if (path === 'assert') return plain(name, args.slice(0, 1));
  if (name === 'fail' && /^(?:(?:\w+\.)*Assert\w*\.)?fail$/.test(path)) return failure(call);
  if (JUNIT.test(name)) return plain(name, withoutMessage(call));
  if (/^(?:assertThat|assertWithMessage|expectThat)$/.test(name)) {
    const that = linksAfter(call).find((link) => link.name === 'that');
    return args.length > 1 ? plain(name, args.slice(-2)) : fluent(call, (that ?? call).args, DESCRIBES);
  }
  if (name === 'that' && /^(?:expect|assertAbout\(\)|assert_\(\))\./.test(path)) return fluent(call, args, DESCRIBES);
  if (name === 'verify' && args.length > 0 && args.at(-1)?.kind !== 'function' && /^(?:Mockito\.)?verify$/.test(path))
    return usesEasyMock(call) ? presumed(call, 'call') : { ...fluent(call, args, /^$/), kind: 'call' };
  if (/^should(?:$|[A-Z])/.test(name))
    return plain(name, [...receiverOf(call), ...args], path.startsWith('then(') ? 'call' : kindOf(name));
  if (VERIFIES.test(name) && !path.includes('.')) return presumed(call, 'call');
  if (
    REQUEST_CHECK.test(name) ||
    (name === 'then' && call.next && !call.next.name.startsWith('should') && args.length <= 1)
  )
    return presumed(call, /Error/.test(name) ? 'throws' : 'value');
  return /^(?:thrown|\w*[eE]xception\w*)\.expect/.test(path) ? presumed(call, 'throws') : undefined;
}

function recogniseInDotnet(call: Call): Recognised | undefined {
  const { path, name, args } = call;
  if (/^(?:\w*Assert|Should)\.\w+$/.test(path))
    return name === 'Fail' ? failure(call) : plain(name, positional(args).slice(0, ONE_OPERAND.test(name) ? 1 : 2));
  if (name === 'Should' && args.length === 0) return fluent(call, receiverOf(call), /^$/);
  if (/^Should[A-Z]/.test(name)) return plain(name, [...receiverOf(call), ...args]);
  if (path === 'Verify' || path === 'Verifier.Verify' || path === 'Snapshot.Match') return presumed(call, 'snapshot');
  if (VERIFIES.test(name)) return presumed(call, 'call');
  return REQUEST_CHECK.test(name) ? presumed(call) : undefined;
}

export const jvmAssertions: AssertionLibrary = {
  name: 'jvm',
  languages: ['java', 'kotlin'],
  recognise: recogniseOnJvm,
};
export const dotnetAssertions: AssertionLibrary = {
  name: 'dotnet',
  languages: ['csharp'],
  recognise: recogniseInDotnet,
};
