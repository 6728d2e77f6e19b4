/** Whether a number that agrees with a claim also makes the program keep to it. */

import { contains } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import type { GuardFact } from '../../code/facts.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { QuantityClaim } from '../../spec/claims/claim.ts';
import type { Checking } from '../finding.ts';
import { isRead } from '../locals.ts';
import { doubtAbout, termsAround } from '../places.ts';
import { refusalsAt } from '../refusals/refusals.ts';
import { pathTermsOf, reachOf } from '../request.ts';
import { doubtAboutConstraint } from '../validation.ts';
import type { Limit } from './numbers.ts';

const IN_A_REPLY = /\b(?:json|jsonify|send|Ok|JSON)\b/;
const READ_BY_FRAMEWORK = /^(?:REST_FRAMEWORK|SIMPLE_JWT)$/;
const CUTS_SHORT = /\b(?:slice|substring|substr|take|prefix)\b/;
const ASKS_TO_CUT = /\b(?:truncat|display|show|preview|list|first|last|recent|top|return|keep|retain)/i;

export function onlyCutsShort({ use, beside }: Limit, { criterion }: Checking): boolean {
  return use === 'option' && CUTS_SHORT.test(beside) && !ASKS_TO_CUT.test(criterion.text);
}

function guardTesting({ owner, site }: Limit): GuardFact | undefined {
  const isComparing = ({ test }: GuardFact): boolean =>
    flatten(test).some((part) => part.kind === 'operation' && /^[<>]/.test(part.operator));
  return owner.file
    .details()
    .guards.findLast(
      (guard) =>
        guard.owner === site.owner &&
        !guard.isNegated &&
        contains(guard, site) &&
        guard !== owner.file.details().guards[site.guard ?? -1] &&
        isComparing(guard),
    );
}

function isAnotherLimit(test: Expression): boolean {
  return (
    test.kind === 'operation' &&
    /^[<>]/.test(test.operator) &&
    test.operands.some((one) => one.kind === 'number' && one.value > 1)
  );
}

/** A time of expiry that the project stores itself does nothing until it is read back. */
function isNeverRead({ name }: Limit, { filesWith }: Checking): boolean {
  const field = name.trim().split(' ').at(-1) ?? '';
  if (!/^(?:expir|locked|valid)\w*?_?(?:at|until|on|date)$/i.test(field)) return false;
  const isAbout = (words: string): boolean => /expir|locked|valid_?until/i.test(words);
  return !filesWith(termsOf(field).slice(0, 1)).some((file) => {
    const { guards, comparisons, bindings, texts, calls } = file.details();
    return (
      [...guards.map(({ test }) => test), ...comparisons.flatMap(({ left, right }) => [left, right])].some((one) =>
        isAbout(wordingOf(one)),
      ) ||
      bindings.some(
        (one) => /^\$?[gl]te?$|__[gl]te?$|^expireAfter/.test(one.name) && isAbout(`${one.context} ${one.name}`),
      ) ||
      calls.some(({ path }) => /Before$|After$/.test(path)) ||
      texts.some(({ value }) => /(?:expir|locked)\w* ?[<>]/i.test(value))
    );
  });
}

/** What else must hold for the comparison to count, other than that its own subject is there. */
function otherConditions(test: Expression, limit: Limit): Expression[] {
  if (test.kind !== 'operation') return [];
  const isOfSubject = (operand: Expression): boolean =>
    termsOf(wordingOf(operand)).some((term) => termsOf(limit.name).slice(0, 1).includes(term));
  const holdsNumber = (operand: Expression): boolean =>
    flatten(operand).some((part) => part.kind === 'number' && part.value === limit.value) ||
    limit.via.some(({ name }) => wordingOf(operand).includes(name));
  if (test.operator === '&&')
    return test.operands.filter(
      (operand) => !holdsNumber(operand) && (!isOfSubject(operand) || isAnotherLimit(operand)),
    );
  return test.operator === '||'
    ? test.operands.filter(holdsNumber).flatMap((operand) => otherConditions(operand, limit))
    : [];
}

/** A test with no `if` of its own counts if it disables a control, or is the result of a function that a refusal tests. */
function isPassedOn({ owner, site }: Limit, { index }: Checking): boolean {
  const { bindings, exits } = owner.file.details();
  const isTestedAs = (name: string, guards: GuardFact[]): boolean =>
    guards.some(({ test, rejects }) => rejects && wordingOf(test).split(/[ .]/).includes(name));
  const given = bindings.find((one) => one.owner === site.owner && contains(one, site));
  if (given)
    return (
      /disabled|enabled|valid|error|^can[A-Z]/i.test(given.name) ||
      isTestedAs(lastName(given.name), owner.file.details().guards)
    );
  const helper = namedOwner(owner);
  const isResult = exits.some((exit) => exit.owner === site.owner && contains(exit, site));
  return isResult && index.usedBy(helper).some(({ file }) => isTestedAs(helper.fact.name, file.details().guards));
}

function doubtAboutComparison({ bound }: QuantityClaim, limit: Limit, checking: Checking): string | undefined {
  const guard = guardTesting(limit);
  if (guard && otherConditions(guard.test, limit).length > 0)
    return 'the check applies only when something else holds too';
  const [refusal] = refusalsAt(limit, checking);
  if (refusal) return refusal.doubt;
  if (limit.whenTrue) return undefined;
  const { bindings, calls } = limit.owner.file.details();
  const inside = guard
    ? [...bindings, ...calls].filter((one) => one.guard !== undefined && contains(guard, one) && one.from > guard.from)
    : [];
  // A threshold has only to set something off; a limit has to refuse, or put the value back.
  const isActedOn =
    bound === 'exact'
      ? inside.length > 0
      : inside.some((one) => 'how' in one && checking.index.evaluate(one.value, limit.owner)?.value === limit.value);
  return isActedOn || isPassedOn(limit, checking)
    ? undefined
    : 'the comparison is not seen to refuse or change anything';
}

function isUnusedParameter({ owner, site }: Limit): boolean {
  const { bindings } = owner.file.details();
  const parameter = bindings.find((one) => one === site && one.how === 'default');
  return parameter !== undefined && owner.fact.kind === 'function' && !isRead(parameter.name, owner);
}

export function doubtAboutLimit(claim: QuantityClaim, limit: Limit, checking: Checking): string | undefined {
  if (limit.constraint) return doubtAboutConstraint(limit.constraint, limit, checking);
  if (READ_BY_FRAMEWORK.test(limit.owner.fact.name)) return doubtAbout(limit, checking.index);
  const doubt = doubtAbout(limit, checking.index);
  if (doubt || limit.use === 'comparison') return doubt ?? doubtAboutComparison(claim, limit, checking);
  if (onlyCutsShort(limit, checking)) return 'it only cuts a value short where it is used';
  if (isNeverRead(limit, checking)) return 'the time is stored, but nothing is seen to compare it';
  if (isUnusedParameter(limit)) return 'the parameter is never used';
  // A default is in force as soon as live code starts from it.
  const isDefault = claim.bound === 'default' && limit.role === 'default';
  const isIdle = limit.use === 'declaration' || (claim.bound !== 'exact' && IN_A_REPLY.test(limit.beside));
  return isIdle && !isDefault ? 'the value is declared, but nothing is seen to enforce it' : undefined;
}

/** A limit that is checked when a thing is made may be passed when it is changed. */
export function doubtAboutUpdates(limits: Limit[], { index, clauses, request }: Checking): string | undefined {
  const [first] = limits;
  const isOfOneRequest = request() !== undefined || clauses.some(({ role }) => role !== 'outcome');
  if (!first || isOfOneRequest || first.role === 'exact' || first.role === 'default') return undefined;
  const isChecked = (reach: ReadonlySet<Definition>): boolean => limits.some(({ owner }) => reach.has(owner));
  const spoken = [...termsAround(first.owner), ...clauses.flatMap(({ rest }) => rest)];
  const near = index.endpoints.filter((one) => spoken.includes(pathTermsOf(one, index).at(-1) ?? ''));
  const creating = near.find((one) => one.method === 'POST' && isChecked(reachOf(one, index)));
  const resource = creating && pathTermsOf(creating, index).join();
  const [field = ''] = first.terms.names;
  const setsField = ({ file, position }: Definition): boolean =>
    file.details().bindings.some((one) => one.owner === position && termsOf(lastName(one.name)).includes(field));
  const bypass = near.find((one) => {
    if (!/^(?:PUT|PATCH)$/.test(one.method) || pathTermsOf(one, index).join() !== resource) return false;
    const reach = reachOf(one, index);
    return (
      !isChecked(reach) &&
      [...reach].some(
        (user) => user.fact.kind === 'function' && !reachOf(creating ?? one, index).has(user) && setsField(user),
      )
    );
  });
  return bypass && `${bypass.method} ${bypass.path} is not seen to check it`;
}
