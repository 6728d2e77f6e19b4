/** Which cases a test tells apart, read from its shape and from what its variables hold. */
import { splitWords, termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import type { BindingFact, GuardFact } from '../../code/facts.ts';
import type { ConditionType } from '../../spec/claims/claim.ts';
import { conditionsIn } from '../../spec/claims/index.ts';
import type { Case } from './refusal.ts';

/** One thing that is true, or false, whenever the guarded code runs. */
interface Atom {
  expression: Expression;
  holds: boolean;
  /** It is not enough by itself. */
  isPartial: boolean;
}

const SAYS_ABSENT = /^(?:is_?(?:empty|blank|none|nil|null\w*)|blank|empty|nil)\??$/i;
const SAYS_PRESENT = /^(?:is_?(?:present|not_?\w+)|has_?text|has_?value|present)\??$/i;
const LOOKUP =
  /\b(?:find|exists?|fetch|load|lookup|query|first|single|select|count|any|where|filter|affected|existing|scalar)\b|\bget (?!body|header|json|query|param|cookie)|\bby id\b/;
const CREDENTIAL =
  /\b(?:authorization|bearer|auth header|session|current user|req user|request user|authenticated|logged in|principal|require user|require auth|auth user|get user$|from request|api key)\b|^token\b/;
const SECRET_CHECK = /\b(?:compare|matches|verify|check|checkpw|match|correct|authenticate)\b/;
const FORMAT_CHECK = /\b(?:valid|validate|test|match|matches|fullmatch|regex|pattern|parse)\b/;
const OWNERSHIP = /\b(?:owner|author|creator|created by|membership|member|user id|belongs)\b/;
const OPPOSITES = new Map(
  Object.entries({
    active: 'inactive deactivated disabled',
    enabled: 'disabled',
    verified: 'unverified',
    available: 'unavailable',
    published: 'unpublished',
  }),
);
const READS_A_VALUE = /\b(?:trim|strip|get|len|length|size|text to string)\b/;
const RESULT_FLAG = /\.(?:ok|success|succeeded|valid|isValid|rows|length|data)(?:\.length)?$/i;
const NOW = /\b(?:now|utcnow|today|current)\b|^date$|\bdate\s*$/;

function isNothing(expression: Expression | undefined): boolean {
  if (expression?.kind === 'flag') return expression.value !== true;
  return (
    (expression?.kind === 'text' && expression.value === '') || (expression?.kind === 'number' && expression.value <= 0)
  );
}

export function atomsOf(expression: Expression, holds: boolean, isPartial = false): Atom[] {
  if (expression.kind === 'operation') {
    const { operator, operands } = expression;
    const [first, second] = operands;
    if (operator === '!' && first) return atomsOf(first, !holds, isPartial);
    if (operator === '&&' || operator === '||')
      return operands.flatMap((one) => atomsOf(one, holds, isPartial || (operator === '&&') === holds));
    if (first && isNothing(second) && /^(?:==|!=|>|<=|is)$/.test(operator))
      return atomsOf(first, holds === /^(?:!=|>)$/.test(operator), isPartial);
  }
  if (expression.kind === 'call' || expression.kind === 'name') {
    const name = lastName(expression.path);
    if (SAYS_ABSENT.test(name) || SAYS_PRESENT.test(name)) {
      const receiver: Expression = {
        kind: 'name',
        path: expression.path.slice(0, -name.length - 1),
        of: expression.of,
      };
      const subject = (expression.kind === 'call' && expression.args[0]) || receiver;
      return [{ expression: subject, holds: holds === SAYS_PRESENT.test(name), isPartial }];
    }
  }
  return [{ expression, holds, isPartial }];
}

function spoken(text: string): string {
  return splitWords(text).join(' ');
}

/** What a local variable was last given, before the test. */
function givenTo(expression: Expression, guard: GuardFact, { file, position }: Definition): BindingFact | undefined {
  const name = expression.kind === 'name' && !expression.of ? expression.path.replace(RESULT_FLAG, '') : undefined;
  return file
    .details()
    .bindings.findLast((one) => one.name === name && one.owner === position && one.from <= guard.from);
}

function originOf(expression: Expression, guard: GuardFact, owner: Definition): string {
  const { file } = owner;
  const given = givenTo(expression, guard, owner);
  if (!given) return '';
  const inner = file.details().bindings.filter((one) => one.from >= given.from && one.to <= given.to && one !== given);
  return `${wordingOf(given.value)} ${given.types?.join(' ') ?? ''} ${inner.map((one) => one.name).join(' ')}`;
}

/** A variable that holds what another object gave back, and not a piece of the request. */
function isFetched(expression: Expression, guard: GuardFact, owner: Definition): boolean {
  const value = givenTo(expression, guard, owner)?.value;
  return (
    value?.kind === 'call' &&
    value.path.includes('.') &&
    value.args.length > 0 &&
    !READS_A_VALUE.test(spoken(lastName(value.path)))
  );
}

function isPastExpiry(expression: Expression, holds: boolean): boolean {
  const call = expression.kind === 'call' ? /^(.*)\.(?:is)?(Before|After)$/.exec(expression.path) : undefined;
  const sides =
    expression.kind === 'operation' && /^[<>]/.test(expression.operator)
      ? {
          left: expression.operands[0] && wordingOf(expression.operands[0]),
          isEarlier: expression.operator.startsWith('<'),
        }
      : { left: call?.[1], isEarlier: call?.[2] === 'Before' };
  const words = spoken(wordingOf(expression));
  if (sides.left === undefined || !/\bexp/.test(words) || !NOW.test(words)) return false;
  return (/\bexp/.test(spoken(sides.left)) === sides.isEarlier) === holds;
}

function statesOf(expression: Expression, holds: boolean): string[] {
  if (isPastExpiry(expression, holds)) return termsOf('expired');
  const isComparison = expression.kind === 'operation' && /^[=!]=$/.test(expression.operator);
  if (expression.kind === 'operation' && !isComparison) return [];
  const named = isComparison ? expression.operands.at(-1) : expression;
  const words = splitWords(named && 'path' in named ? lastName(named.path) : named ? wordingOf(named) : '');
  const isSo = holds === !(isComparison && expression.operator === '!=');
  if (isSo) return words.includes('expires') ? [] : termsOf(words.join(' '));
  return words.flatMap((word) => termsOf(OPPOSITES.get(word) ?? ''));
}

/** `status != ACTIVE` is a test for every other status. */
function otherStatesOf({ expression, holds }: Atom): string[][] {
  if (
    expression.kind !== 'operation' ||
    !/^[=!]=$/.test(expression.operator) ||
    (expression.operator === '!=') !== holds
  )
    return [];
  const [field, value] = expression.operands.map((operand) =>
    'path' in operand ? lastName(operand.path) : wordingOf(operand),
  );
  return /status$|state$/i.test(field ?? '') && /^(?:active|approved|enabled|verified)$/i.test(value ?? '')
    ? [termsOf(value ?? '')]
    : [];
}

function typesOf({ expression, holds, isPartial }: Atom, words: string, wasFetched: boolean): ConditionType[] {
  const isUnequal =
    expression.kind === 'operation' && /^[=!]=$/.test(expression.operator) && (expression.operator === '!=') === holds;
  const isFalse = !holds && expression.kind !== 'operation';
  const own = spoken(wordingOf(expression));
  const types: (ConditionType | false)[] = [
    (isUnequal || isFalse) &&
      !isPartial &&
      /\b(?:roles?|admin)\b/.test(own) &&
      !/\b(?:body|query|params)\b/.test(own) &&
      'role',
    (isUnequal || isFalse) && OWNERSHIP.test(own) && (expression.kind !== 'name' || !/\bid$/.test(own)) && 'not-owner',
  ];
  if (holds && expression.kind !== 'operation') types.push(LOOKUP.test(words) && !/^err\b/.test(own) && 'duplicate');
  // What was looked up by the caller's ID is no test of the caller.
  const wasPassedTheCaller = /\b(?:req|request|current|session) user (?:\w+ )?id\b/.test(words);
  if (!isFalse) return types.filter((type) => type !== false);
  if (CREDENTIAL.test(wasPassedTheCaller ? own : words)) types.push('anonymous');
  if (
    /\b(?:password|credentials?|otp|pin)\b/.test(words) &&
    SECRET_CHECK.test(words) &&
    !/\b(?:regex|pattern|rule|policy|strength|is match)\b/.test(words)
  )
    types.push('wrong');
  else if (FORMAT_CHECK.test(words)) types.push('malformed');
  else if (
    (LOOKUP.test(words) || wasFetched) &&
    !/\b(?:body|headers?|json|form|args|params)\b/.test(words.replace(/\b(?:find|get by).*/, ''))
  )
    types.push('unknown');
  else if (!isPartial && (expression.kind === 'name' || READS_A_VALUE.test(own))) types.push('blank');
  return types.filter((type) => type !== false);
}

/** The cases that a message, or the name of an error, speaks of. */
export function casesNamedIn(text: string, isTested = false): Case[] {
  const words = /\s/.test(text) ? text : spoken(text);
  const named = conditionsIn(words).map(({ type, names }) => ({ type, names }));
  if (/\b(?:no rows|no result|does not exist|integrity|unique violation)\b/.test(words))
    named.push({ type: /integrity|unique/.test(words) ? 'duplicate' : 'unknown', names: [] });
  if (/\bbad credentials\b/.test(words)) named.push({ type: 'wrong', names: [] });
  return named.map((one) => ({ ...one, terms: termsOf(text), isTested }));
}

export function casesOfGuard(guard: GuardFact, owner: Definition): Case[] {
  return atomsOf(guard.test, !guard.isNegated).flatMap((atom) => {
    const { expression, holds } = atom;
    const wording = `${wordingOf(expression)} ${originOf(expression, guard, owner)}`;
    const terms = termsOf(wording);
    const parts = flatten(expression);
    // A test for one kind of error, as in `errors.Is(err, ErrNotFound)` or a `catch`, is a test for its case.
    const errorNames = parts.flatMap((part) =>
      holds && part.kind === 'name' && /^[A-Z]/.test(lastName(part.path)) ? [lastName(part.path)] : [],
    );
    const roles = parts.flatMap((part) =>
      part.kind === 'text'
        ? [part.value]
        : 'path' in part && /^[A-Z]|[aA]dmin$/.test(lastName(part.path))
          ? splitWords(part.path).slice(-1)
          : [],
    );
    const states = statesOf(expression, holds);
    return [
      ...typesOf(atom, spoken(wording), isFetched(expression, guard, owner)).map((type) => ({
        type,
        terms,
        names: type === 'role' ? roles.map((role) => role.toLowerCase()) : [],
        isTested: true,
      })),
      ...(expression.kind === 'operation' && expression.operator === '!='
        ? []
        : errorNames.flatMap((name) => casesNamedIn(name, true))),
      ...otherStatesOf(atom).map((names) => ({
        type: 'state' as const,
        terms,
        names,
        isNegated: true,
        isTested: true,
      })),
      ...(states.length > 0 ? [{ type: 'state' as const, terms, names: states, isTested: true }] : []),
    ];
  });
}

/** The words of a test, with those of what its variables hold. */
export function wordingOfTest(guard: GuardFact, owner: Definition): string {
  return atomsOf(guard.test, true)
    .map(({ expression }) => `${wordingOf(expression)} ${originOf(expression, guard, owner)}`)
    .join(' ');
}

/** Whether a test has the shape of one for the case that its message names: "not found" follows a test for absence. */
export function couldTest({ test, isNegated }: GuardFact, type: ConditionType): boolean {
  return atomsOf(test, !isNegated).some(({ expression, holds, isPartial }) => {
    const isLookup =
      expression.kind === 'name' ||
      expression.kind === 'call' ||
      (expression.kind === 'operation' && expression.operator === 'in');
    if (!isLookup || isPartial || /^err\b|error/i.test(wordingOf(expression))) return false;
    return type === 'duplicate' ? holds : !holds && (type === 'unknown' || type === 'malformed');
  });
}
