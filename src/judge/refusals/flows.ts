/** Signing in, registering and setting a password all check an email and a password, each for its own reasons. */
import { splitWords } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { ConditionClaim } from '../../spec/claims/claim.ts';
import type { Inquiry } from '../inquiry.ts';

const FLOWS = Object.entries({
  'sign-in': /\b(?:log|sign)(?:s|ged|ed|ging|ing)?[ -]?in\b/i,
  'sign-out': /\b(?:log|sign)(?:s|ging|ing)?[ -]?out\b/i,
  registration: /\b(?:regist(?:ers?|ering|ration)|sign(?:s|ing)?[ -]?up|creat\w+ (?:an? |new |their )*account)\b/i,
  'new password':
    /\b(?:reset|forgot|chang|recover)\w* (?:\w+ )?password|\bpassword (?:reset|change|recovery)|\bnew password/i,
});

/** These say who the user is, or where they go next. */
const NOT_THE_FLOW = /\b(?:logged|signed)[ -]in\b|\bto (?:the )?(?:log|sign)[ -]?(?:in|up)\b(?! with)/gi;

export function flowsIn(text: string): string[] {
  return FLOWS.flatMap(([flow, wording]) => (wording.test(text) ? [flow] : []));
}

/** A file or class may serve several flows, so only the function's name, or the route that it is written in, tells. */
function flowsOf(owner: Definition, { index }: Inquiry): string[] {
  const named = namedOwner(owner);
  const paths = index.endpoints.filter(({ handlers }) => handlers.includes(owner)).map(({ path }) => path);
  return flowsIn(splitWords(`${named.fact.kind === 'function' ? named.fact.name : ''} ${paths.join(' ')}`).join(' '));
}

/** No password is wrong at registration: one that is refused there is too weak, or was not typed the same twice. */
export function isOfAnotherFlow({ type }: ConditionClaim, owner: Definition, inquiry: Inquiry): boolean {
  const [own, asked] = [flowsOf(owner, inquiry), flowsIn(inquiry.criterion.text)];
  if (own.length === 0 || own.some((flow) => asked.includes(flow))) return false;
  const isOfInput = type !== 'anonymous' && type !== 'role' && type !== 'not-owner';
  const isStated = flowsIn(inquiry.criterion.text.replace(NOT_THE_FLOW, '')).length > 0;
  return (isOfInput && isStated && !inquiry.request()?.isNamed) || (type === 'wrong' && own.join() === 'registration');
}
