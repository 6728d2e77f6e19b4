/** Whether a test may be the one that expects a given error. */
import { perObject } from '../../../base/collections.ts';
import { splitWords } from '../../../base/words.ts';
import { flatten, wordingOf } from '../../../code/expression.ts';
import { namedOwner } from '../../../code/resolve/definitions.ts';
import type { TestCase, TestIndex } from '../../../code/testing/test-index.ts';
import { expectingsOf, statusesIn } from '../../../link/tests/expected.ts';
import { sentenceOf, tellingTerms } from '../../../link/tests/terms.ts';
import { isTabular, type Written, writingsOf } from '../../../link/tests/written.ts';
import { conditionsIn } from '../../../spec/claims/index.ts';
import type { ErrorPath } from './error-paths.ts';

const SHORTEST_PIECE = 7;
const GENERAL_TYPE = /^(?:Error|Exception|RuntimeException)$/;
const OF_ANY_FAILURE = new Set(
  tellingTerms('throw error exception fail reject raise invalid bad wrong illegal argument option'),
);

/** Patterns and quoted names are spelled in many ways, so messages are compared by their words. */
function piecesOf(texts: Iterable<string>): string[] {
  return [...texts].map((text) => splitWords(text).join(' ')).filter(({ length }) => length >= SHORTEST_PIECE);
}

const quotesIn = perObject(({ texts }: Written) => piecesOf(texts));
const messageOf = perObject(({ texts }: ErrorPath) => piecesOf(texts));

/** One word of a message is no sure quotation. */
function quotes(written: readonly Written[], path: ErrorPath, isSurely: boolean): boolean {
  const isQuote = (quote: string, piece: string): boolean =>
    quote.includes(piece) || (piece.includes(quote) && (!isSurely || quote.includes(' ')));
  return messageOf(path).some((piece) => written.some((one) => quotesIn(one).some((quote) => isQuote(quote, piece))));
}

function namesType(written: readonly Written[], { type }: ErrorPath): boolean {
  if (type === undefined) return false;
  return written.some(({ names }) => [...names].some((name) => name.includes(type) && name.split('.').includes(type)));
}

/** Each error that it expects is given with a message. */
function statesMessages(test: TestCase, suite: TestIndex): boolean {
  const expecting = suite.assertionsOf(test).filter(({ kind }) => kind === 'throws');
  const isMessage = ({ kind }: { kind: string }): boolean => kind === 'text' || kind === 'pattern';
  return (
    expecting.length > 0 &&
    expecting.every(
      ({ call, name }) =>
        /throw|raises/i.test(name) &&
        /^(?:javascript|typescript|python)$/.test(test.file.outline.language) &&
        call?.args.some((arg) => isMessage(arg) || (arg.kind === 'pair' && flatten(arg).some(isMessage))),
    )
  );
}

const caseOf = perObject(({ texts, guard, type = '' }: ErrorPath) => ({
  terms: new Set(tellingTerms(`${texts.join(' ')} ${wordingOf(guard.test)} ${type}`)),
  types: conditionsIn(`${texts.join('. ')}. ${sentenceOf(type)}`).map((one) => one.type),
}));

/** Its title says what goes wrong, and has nothing in common with this error. */
function isOfAnotherCase(test: TestCase, path: ErrorPath): boolean {
  const { terms, types } = caseOf(path);
  const subject = tellingTerms(`${namedOwner(path.owner).fact.name} ${test.fact.suites.join(' ')}`);
  const told = tellingTerms(test.fact.title).filter((term) => !OF_ANY_FAILURE.has(term));
  const isSameType = (): boolean => conditionsIn(sentenceOf(test.fact.title)).some(({ type }) => types.includes(type));
  const isShared = told.some((term) => terms.has(term) && !subject.includes(term));
  return (
    told.filter((term) => !subject.includes(term)).length >= 2 &&
    messageOf(path).length > 0 &&
    !isShared &&
    !isSameType()
  );
}

/** A test that expects some failure may mean this one, unless it states another status, message, type or case. */
export function mayExpect(test: TestCase, path: ErrorPath, others: readonly ErrorPath[], suite: TestIndex): boolean {
  const written = writingsOf(suite).all(test);
  const statuses = written.flatMap(statusesIn).filter((status) => status >= 400);
  if (!expectingsOf(suite).mayFail(test)) return statuses.includes(path.status ?? 0) || quotes(written, path, true);
  if (quotes(written, path, false)) return true;
  if (path.status && statuses.length > 0 && !statuses.includes(path.status)) return false;
  const hasRows = isTabular(test);
  const own = hasRows ? written : [writingsOf(suite).own(test)];
  // A row that only says that it wants an error may mean any.
  const wantsAny = ({ given }: Written): boolean =>
    given.some(([name, value]) => value.kind === 'flag' && value.value && /err|fail/i.test(name));
  if (own.some(wantsAny)) return true;
  if (messageOf(path).length > 0 && statesMessages(test, suite)) return false;
  const isOfOtherType = (other: ErrorPath): boolean =>
    path.type !== undefined &&
    !GENERAL_TYPE.test(other.type ?? '') &&
    namesType(written, other) &&
    !namesType(written, path);
  if (others.some((other) => quotes(own, other, true) || isOfOtherType(other))) return false;
  const expectsSeveral = suite.assertionsOf(test).filter(({ kind }) => kind === 'throws').length > 1;
  return hasRows || expectsSeveral || !isOfAnotherCase(test, path);
}
