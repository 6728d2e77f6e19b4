import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { lastName, wordingOf } from '../../code/expression.ts';
import type { ChoiceClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, doubtAbout, guardsOf, isDead, isSampleData, namedOwner, spanAt, termsAround } from '../places.ts';
import { reachFrom } from '../request.ts';
import { type Setting, settingsIn, spellingOf } from '../settings.ts';
import { holds, termSet } from '../vocabulary.ts';
import { doubtAboutTarget } from './choice-target.ts';
import { checkCondition } from './condition.ts';

const CHOICE_WORDS = [...termSet('change update become default assign create save store mark status')];
const READS_BY_VALUE = /\b(?:display|show|list|quer|fetch|filter)\w* (?:\w+ ){0,3}(?:with|by|whose|where|in)\b/i;
const CREATING = /\b(?:new(?:ly)?|creat\w+)\b/i;
const CREATES = termSet('create new add register');
const IN_A_FILTER = /\b(?:where|filter)\b/i;
const IN_A_REPLY = /json|Response|Dto\b|\b(?:ok|send|reply)\b/i;
const USUAL_FIELDS = termsOf('status state');
const NEAR_THE_LEADS = 0.4;
const AMONG_THE_BEST_LEADS = 0.65;

function isFieldName({ field }: ChoiceClaim, names: string[]): boolean {
  const head = field.at(-1);
  return !names.includes('http') && (head ? holds(names, head) : USUAL_FIELDS.some((term) => names.includes(term)));
}

function isOfField(claim: ChoiceClaim, { name, value }: Setting): boolean {
  return (
    !claim.field.includes(spellingOf(value)) &&
    typeof claim.value === typeof value &&
    /^[\w -]{2,40}$/.test(String(value)) &&
    isFieldName(claim, termsOf(name))
  );
}

function termsOfSetting(setting: Setting): string[] {
  const guards = guardsOf(setting)
    .slice(0, 1)
    .map(({ test }) => wordingOf(test));
  return [...termsOf(`${setting.name} ${setting.beside} ${guards}`), ...termsAround(setting.owner)];
}

function findingOf(claim: ChoiceClaim, setting: Setting): Omit<Finding, 'outcome'> {
  const terms = [...termsOfSetting(setting), ...CHOICE_WORDS];
  return {
    expected: claim.wording,
    found: String(setting.value),
    evidence: [spanAt(setting), ...setting.via],
    owner: setting.owner,
    terms,
  };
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
  const isConstant =
    family !== '' &&
    index.named(`${family}${spelled.charAt(0).toUpperCase()}${spelled.slice(1).toLowerCase()}`).length > 0;
  const isInRequest = request()?.isNamed && request()?.reach.has(owner) && filesWith(termsOf(spelled)).length > 0;
  return isConstant || isInRequest === true || members.some((name) => spellingOf(name) === spellingOf(claim.value));
}

/** A field that takes whatever it is given, as in `order.status = next`, may well take the claimed value. */
function takesAnyValue(claim: ChoiceClaim, owners: Iterable<Definition>, fixed: Setting[]): boolean {
  return [...owners].some(({ file, position }) =>
    file
      .details()
      .bindings.some(
        (one) =>
          one.owner === position &&
          one.how === 'assignment' &&
          /^(?:name|call)$/.test(one.value.kind) &&
          isFieldName(claim, termsOf(lastName(one.name))) &&
          !fixed.some(({ site }) => site === one),
      ),
  );
}

/** "Show the tasks with status X" asks for a query by the value; anything else, for it to be stored. */
function useWanted({ clause }: Checking): Setting['use'] {
  return READS_BY_VALUE.test(clause.text) ? 'passed' : 'given';
}

/** The other place is named for something that the criterion does, and no place with the claimed value is. */
function isForTheAction(claim: ChoiceClaim, other: Setting, wanted: Setting[], { clauses }: Checking): boolean {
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
function opposition(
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
    !IN_A_REPLY.test(one.beside) &&
    !(one.use === 'given' && IN_A_FILTER.test(one.beside)) &&
    one.owner.fact.kind !== 'variable';
  const wanted = known.filter(isActedOn);
  const others = all.filter((one) => !known.includes(one) && (isActedOn(one) || (isUsed(one) && !known.some(isUsed))));
  const rivals = others.filter(
    (one) =>
      closenessOf(one.owner) >= (wanted.length > 0 ? NEAR_THE_LEADS : NEAR_THE_LEADS / 2) &&
      isSibling(claim, one, known, checking),
  );
  const { reach, isNamed } = request() ?? {};
  const isThePlace = (other: Setting): boolean => {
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

export const checkChoice: Checker<'choice'> = (claim, checking) => {
  const { index, vocabulary, closenessOf, clause } = checking;
  const valueTerms = typeof claim.value === 'string' ? termsOf(claim.value) : [];
  if (clause.role !== 'outcome') {
    const names = claim.value === true ? claim.field : valueTerms;
    return checkCondition({ kind: 'condition', type: 'state', subject: [], names, wording: claim.wording }, checking);
  }
  const files = unique([...checking.files(), ...(valueTerms.length > 0 ? checking.filesWith(valueTerms) : [])]);
  const about = new RegExp((claim.field.at(-1) ?? 'stat').slice(0, 4), 'iu');
  const all = files
    .flatMap((file) => settingsIn(file, index, about))
    .filter(
      (one) =>
        one.owner.file.outline.kind === 'code' &&
        !isSampleData(one.owner.file) &&
        isOfField(claim, one) &&
        !isDead(one, index),
    );
  const scoreOf = (one: Setting): number => {
    const own = termsOf(namedOwner(one.owner).fact.name);
    return vocabulary.overlap(termsOfSetting(one)) + vocabulary.overlap(own) / 2 + 2 * closenessOf(one.owner);
  };
  const opposed = opposition(claim, all, scoreOf, checking);
  if (opposed) return { ...findingOf(claim, opposed), outcome: 'contradicted' };
  const isAboutTheReply = checking.clauses.some(
    ({ claims, text }) => claims.some(({ kind }) => kind === 'status') || /\b(?:return|respon)/i.test(text),
  );
  const writes = all.filter(
    ({ use, beside }) =>
      use === useWanted(checking) &&
      !(use === 'given' && IN_A_FILTER.test(beside)) &&
      (isAboutTheReply || !IN_A_REPLY.test(beside)),
  );
  const [setting] = bestOf(
    writes.filter(({ value }) => spellingOf(value) === spellingOf(claim.value)),
    scoreOf,
  );
  if (!setting) return leftOpen(claim.wording, 'no place is seen to set this value');
  const isOutdone = (one: Setting): boolean =>
    one.family === setting.family &&
    spellingOf(one.value) !== spellingOf(claim.value) &&
    closenessOf(one.owner) >= NEAR_THE_LEADS &&
    isForTheAction(claim, one, [setting], checking);
  const isClear =
    !claim.mayBeExample &&
    !writes.some(isOutdone) &&
    closenessOf(setting.owner) >= NEAR_THE_LEADS &&
    writes.every((one) => scoreOf(one) <= scoreOf(setting));
  return agreed(
    findingOf(claim, setting),
    doubtAbout(setting, index) ??
      doubtAboutTarget(setting, checking) ??
      (isClear ? undefined : 'the value is set, but perhaps not for this'),
  );
};
