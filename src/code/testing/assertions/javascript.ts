import { firstName } from '../expressions.ts';
import type { Call } from '../statements.ts';
import { type AssertionLibrary, failure, fluent, plain, presumed, type Recognised, receiverOf } from './library.ts';

const EXPECT = /^(?:(?:chai|t|ctx|context|this)\.)?expect(?:Async|\.soft|\.poll|\.element)?$|^should$/;
/** Chai's connecting words, and a Jest matcher that is named but not called. */
const UNFINISHED =
  /^(?:to|be|been|is|that|and|have|has|with|not|deep|resolves|rejects|withContext|equal|eql|include|throw)$/;
const UNCALLED = /(?:^|\.)to[A-Z]\w*$/;
const TYPE_CHECK = /^(?:expectTypeOf|assertType|expect(?:Not)?(?:Type|Assignable|Error)|attest)$/;
const ASSERT = /^(?:\w+\.)?assert(?:\/strict|\.strict)?(?:\.\w+)?$|^uvu\/assert\.|(?:^|\.)assert[A-Z]\w*$/;
const ONE_OPERAND =
  /^(?:assert|ok|notOk|true|false|truthy|falsy|ifError|(?:is|isNot)[A-Z]\w*|exists|assertExists|assertFalse)$/;
const CONTEXT_ASSERTION =
  /^(?:is|not|ok|notOk|true|false|truthy|falsy|like|regex|notRegex|pass|same|match|has|type|error|snapshot|matchSnapshot|resolves|rejects|(?:not|doesNot)?[tT]hrows?(?:Async)?|(?:not)?(?:[dD]eep|[sS]trict)?[eE]quals?)$/;
/** Queries and waits that throw when they find nothing. */
const QUERY =
  /^(?:get|find)(?:All)?By[A-Z]|^waitFor(?:Selector|URL|Response|Request|Function|Event|ElementToBeRemoved|Element\w*)$/;

function expectation(call: Call): Recognised {
  const found = fluent(call, call.args.slice(0, 1), /^withContext$/);
  const tail = call.next ? undefined : call.tail;
  if (tail === undefined || call.holder || !/^(?:do|return)$/.test(call.statement.how)) return found;
  return { ...found, isIncomplete: UNCALLED.test(tail) || UNFINISHED.test(tail.slice(tail.lastIndexOf('.') + 1)) };
}

function isOnContext({ path, name, statement }: Call): boolean {
  const root = firstName(path);
  if (path !== `${root}.${name}`) return false;
  for (let scope = statement.owner; scope.parent; scope = scope.parent)
    if (scope.fact.parameters?.[0]?.name === root) return /^(?:t|tt|st|test|assert)$/.test(root);
  return false;
}

function recognise(call: Call): Recognised | undefined {
  const { path, qualified, name, args } = call;
  if (EXPECT.test(path) || (/^[\w@/-]+\.expect$/.test(qualified) && !path.includes('.'))) return expectation(call);
  if (TYPE_CHECK.test(path)) return { ...fluent(call, args, /^$/), kind: 'type', isIncomplete: false };
  if (/^(?:fail|(?:assert|expect|done|t)\.(?:fail|unreachable))$/.test(path)) return failure(call);
  if (ASSERT.test(qualified) || ASSERT.test(path) || (CONTEXT_ASSERTION.test(name) && isOnContext(call))) {
    const isKnown = !/^assert[A-Z]/.test(name) || /^(?:@std|jsr:|https:)/.test(qualified);
    const word = path.includes('.') ? name : (qualified.split('.').at(-1) ?? name);
    return isKnown ? plain(name, args.slice(0, ONE_OPERAND.test(word) ? 1 : 2)) : undefined;
  }
  if (/(?:^|\.)should(?:\.|$)/.test(call.expression.path) || (name === 'expect' && call.expression.of))
    return { ...plain(name, [...receiverOf(call), ...args]), isPresumed: name === 'expect' || path.startsWith('cy.') };
  if (QUERY.test(name) && !/^(?:this\.)?page\.(?:.*\.)?getBy/.test(path)) return presumed(call);
  if (/^cy\.(?:get|contains|wait|request)$/.test(path) && args[0]?.kind !== 'number') return presumed(call);
  if (/^(?:done|reject)$/.test(path) && args.length > 0) return failure(call);
  return /^\w+\.(?:done|verify)$/.test(path) ? presumed(call, 'call') : undefined;
}

export const javascriptAssertions: AssertionLibrary = {
  name: 'javascript',
  languages: ['javascript', 'typescript'],
  recognise,
};
