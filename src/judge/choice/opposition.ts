import { capitalised } from '../../base/text.ts';
import { termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { type Expression, lastName } from '../../code/expression.ts';
import type { Site } from '../../code/facts.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { ChoiceClaim } from '../../spec/claims/claim.ts';
import type { Checking } from '../finding.ts';
import { bestOf, termsAround } from '../places.ts';
import { reachFrom } from '../request.ts';
import { type Setting, spellingOf } from '../settings.ts';
import { isInBrowser } from '../validation.ts';
import { holds, termSet } from '../vocabulary.ts';

const READS_BY_VALUE = /\b(?:display|show|list|quer|fetch|filter)\w* (?:\w+ ){0,3}(?:with|by|whose|where|in)\b/i;
const CREATING = /\b(?:new(?:ly)?|creat\w+)\b/i;
const CREATES = termSet('create new add register');
export const IN_A_FILTER = /\b(?:where|filter)\b/i;
const IN_A_REPLY = /json|Response|Dto\b|\b(?:ok|send|reply)\b/i;
const IN_A_HISTORY = /history|audit|\b(?:old|previous|new)_?stat/i;
const USUAL_FIELDS = termsOf('status state');
export const NEAR_THE_LEADS = 0.4;
const AMONG_THE_BEST_LEADS = 0.65;

/** A reply may also wrap the call that stores the value. */
export function isInReply(beside: string): boolean {
  return IN_A_REPLY.test(beside) && !/\.(?:create|update|upsert|insert|save)\b/.test(beside);
}

export function isFieldName({ field }: ChoiceClaim, names: string[]): boolean {
  const head = field.at(-1);
  return !names.includes('http') && (head ? holds(names, head) : USUAL_FIELDS.some((term) => names.includes(term)));
}

/** The code knows the claimed value as another of the same set, so it is no mere difference of names. */
function isSibling(
  claim: ChoiceClaim,
  other: Setting,
  wanted: Setting[],
  { index, request, filesWith }: Checking,
): boolean {
  if (
    typeof claim.value === 'boolean' ||
    wanted.some(
      ({ family, owner }) =>
        family === other.family && owner.file.outline.language === other.owner.file.outline.language,
    )
  )
    return true;
  const { family = '', owner } = other;
  const members = index.named(family).flatMap(({ children }) => children.map(({ fact }) => fact.name));
  const spelled = String(claim.value);
  const isConstant = family !== '' && index.named(`${family}${capitalised(spelled.toLowerCase())}`).length > 0;
  const isInRequest = request()?.isNamed && request()?.reach.has(owner) && filesWith(termsOf(spelled)).length > 0;
  return isConstant || isInRequest === true || members.some((name) => spellingOf(name) === spellingOf(claim.value));
}

/** A field that takes whatever it is given, as in `order.status = next`, may well take the claimed value. */
function takesAnyValue(claim: ChoiceClaim, owners: Iterable<Definition>, fixed: Setting[]): boolean {
  const isVariable = (site: Site, name: string, value: Expression | undefined): boolean =>
    /^(?:name|call|operation)$/.test(value?.kind ?? '') &&
    isFieldName(claim, termsOf(lastName(name))) &&
    !fixed.some((one) => one.site === site);
  return [...owners].some(({ file, position }) => {
    const { bindings, calls } = file.details();
    return (
      bindings.some(
        (one) => one.owner === position && one.how === 'assignment' && isVariable(one, one.name, one.value),
      ) ||
      calls.some(
        (one) => one.owner === position && /\.set[A-Z]\w*$/.test(one.path) && isVariable(one, one.path, one.args[0]),
      )
    );
  });
}

/** "Show the tasks with status X" asks for a query by the value; anything else, for it to be stored. */
export function useWanted({ clause }: Checking): Setting['use'] {
  return READS_BY_VALUE.test(clause.text) ? 'passed' : 'given';
}

/** The other place is named for something that the criterion does, and no place with the claimed value is. */
export function isForTheAction(claim: ChoiceClaim, other: Setting, wanted: Setting[], { clauses }: Checking): boolean {
  const steps = clauses.filter(({ role }) => role !== 'outcome');
  // Words for the other value itself, as in "when approval is required", say nothing of the action.
  if (steps.some(({ text }) => holds(termsOf(text), spellingOf(other.value)))) return false;
  const stated = termsOf(`${claim.value} ${steps.length > 0 ? '' : claim.wording}`).filter(
    (term) => !steps.some(({ text }) => holds(termsOf(text), term)),
  );
  const actions = (steps.length > 0 ? steps : clauses)
    .flatMap(({ text }) => termsOf(text))
    .filter((term) => !stated.includes(term));
  const actionsOf = ({ owner }: Setting): string[] => actions.filter((action) => holds(termsAround(owner), action));
  const own = actionsOf(other);
  return wanted
    .map(actionsOf)
    .every(
      (theirs) => own.some((action) => !theirs.includes(action)) && theirs.every((action) => own.includes(action)),
    );
}

/** The place that should set the claimed value and sets another of its set instead. */
export function opposition(
  claim: ChoiceClaim,
  all: Setting[],
  scoreOf: (one: Setting) => number,
  checking: Checking,
): Setting | undefined {
  const { request, closenessOf, index } = checking;
  const known = all.filter(({ value }) => spellingOf(value) === spellingOf(claim.value));
  const isUsed = ({ use }: Setting): boolean => use === useWanted(checking);
  // What a handler says back, or a field starts as, does not outweigh what is then stored.
  const isActedOn = (one: Setting): boolean =>
    isUsed(one) &&
    !isInReply(one.beside) &&
    !IN_A_HISTORY.test(`${one.name} ${one.beside}`) &&
    !(one.use === 'given' && IN_A_FILTER.test(one.beside)) &&
    one.owner.fact.kind !== 'variable';
  const wanted = known.filter(isActedOn);
  const others = all.filter((one) => !known.includes(one) && (isActedOn(one) || (isUsed(one) && !known.some(isUsed))));
  const rivals = others.filter(
    (one) =>
      closenessOf(one.owner) >= (wanted.length > 0 ? NEAR_THE_LEADS : NEAR_THE_LEADS / 2) &&
      // A screen has states of its own, and `type` on its inputs.
      (claim.field.at(-1) === 'status' || !isInBrowser(one)) &&
      isSibling(claim, one, known, checking),
  );
  const { reach, isNamed } = request() ?? {};
  const isThePlace = (other: Setting): boolean => {
    const createsIt = ({ beside }: Setting): boolean => termsOf(beside).some((term) => CREATES.has(term));
    // The same code may also put an old record back to the claimed value.
    if (
      CREATING.test(checking.clause.text) &&
      createsIt(other) &&
      !wanted.some(createsIt) &&
      closenessOf(other.owner) >= AMONG_THE_BEST_LEADS
    )
      return true;
    // A change under some condition does not undo what a new record starts as.
    if (CREATING.test(checking.clause.text) && other.site.guard !== undefined && !createsIt(other)) return false;
    const scope = isNamed && reach?.has(other.owner) ? reach : reachFrom([namedOwner(other.owner)], index, 1);
    if (wanted.some(({ owner }) => scope.has(owner)) || takesAnyValue(claim, scope, all)) return false;
    if (scope === reach) return true;
    const nearby = wanted.filter(({ owner }) => closenessOf(owner) >= NEAR_THE_LEADS);
    if (wanted.length > 0) return isForTheAction(claim, other, nearby.length > 0 ? nearby : wanted, checking);
    const everywhere = checking.files().flatMap((file) => withChildren(index.definitionAt(file, 0)));
    // What a new record starts as is not changed by a later update.
    const isAtCreation =
      CREATING.test(checking.clause.text) && termsAround(other.owner).some((term) => CREATES.has(term));
    return (
      isAtCreation ||
      other.use === 'passed' ||
      (closenessOf(other.owner) >= AMONG_THE_BEST_LEADS && !takesAnyValue(claim, everywhere, all))
    );
  };
  return claim.mayBeExample ? undefined : bestOf(rivals, scoreOf, 1).find(isThePlace);
}

function withChildren(definition: Definition): Definition[] {
  return [definition, ...definition.children.flatMap(withChildren)];
}
