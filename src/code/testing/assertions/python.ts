import { positional, somePart } from '../expressions.ts';
import type { Call } from '../statements.ts';
import { type AssertionLibrary, failure, fluent, plain, presumed, type Recognised, receiverOf } from './library.ts';

const ONE_OPERAND = /^assert(?:True|False|Is(?:Not)?None|_)$/;
const UNITTEST =
  /^this\.assert(?:True|False|_|(?:Not)?(?:In|Is\w*|Regex|\w*Equals?)|Greater|Less|Raises\w*|Warns\w*|(?:No)?Logs)$/;
const MOCK_CHECK = /^assert_(?:not_|any_|has_)?(?:call|await)/;
/** A mock answers to any name, so these do nothing. */
const MISSPELLED_MOCK_CHECK = /^(?:called_(?:once_with|once|with)|not_called|has_calls)$/;

function recognise(call: Call): Recognised | undefined {
  const { path, qualified, name, args, statement } = call;
  if (path === 'assert') {
    const operands = args.slice(0, 1);
    const [condition] = operands;
    if (condition && (condition.kind === 'flag' || condition.kind === 'number') && !condition.value)
      return failure(call);
    const isSnapshot =
      condition && somePart(condition, (part) => part.kind === 'name' && /^snapshot(?:_\w+)?$/.test(part.path));
    return plain(name, operands, isSnapshot ? 'snapshot' : 'value');
  }
  if (/^(?:pytest|this)\.fail$/.test(qualified)) return failure(call);
  const isUnentered =
    statement.how === 'do' &&
    !call.holder &&
    positional(args).length === 1 &&
    !statement.blocks.some(({ kind }) => kind === 'with');
  if (isUnentered && /^(?:pytest\.(?:raises|warns)|this\.assertRaises)$/.test(qualified))
    return { ...plain(name, args, 'throws'), isIncomplete: true };
  if (/^pytest\.(?:raises|warns|deprecated_call|RaisesGroup)$/.test(qualified)) return plain(name, args, 'throws');
  if (UNITTEST.test(path))
    return plain(name, /Raises|Warns/.test(name) ? args : positional(args).slice(0, ONE_OPERAND.test(name) ? 1 : 2));
  if (MOCK_CHECK.test(name)) return plain(name, [...receiverOf(call), ...args], 'call');
  if (MISSPELLED_MOCK_CHECK.test(name) && statement.how === 'do' && !call.holder)
    return { ...plain(name, args, 'call'), isIncomplete: true };
  if (name === 'assert_type' || name === 'assert_never') return plain(name, args, 'type');
  if (/^(?:snapshot\.assert_match|\w+_regression\.check)$/.test(path)) return plain(name, args, 'snapshot');
  if (path === 'expect' || (path === 'assert_that' && args.length === 1))
    return fluent(call, args.slice(0, 1), /^described_as$/);
  // Turning warnings into errors checks that there are none.
  const raisesWarnings =
    /^warnings\.(?:simplefilter|filterwarnings|catch_warnings)$/.test(qualified) &&
    args.some((arg) => somePart(arg, (part) => part.kind === 'text' && part.value === 'error'));
  return raisesWarnings || /^(?:raise_for_status|fnmatch_lines|check_call|check_output)$/.test(name)
    ? presumed(call)
    : undefined;
}

export const pythonAssertions: AssertionLibrary = { name: 'python', languages: ['python'], recognise };
