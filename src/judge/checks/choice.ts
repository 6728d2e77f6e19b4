import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { lastName, wordingOf } from '../../code/expression.ts';
import type { ChoiceClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, doubtAbout, guardsOf, isDead, namedOwner, spanAt, termsAround } from '../places.ts';
import { reachFrom } from '../request.ts';
import { type Setting, settingsIn, spellingOf } from '../settings.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';
import { checkCondition } from './condition.ts';

const CHOICE_WORDS = [...termSet('change update become default assign create save store mark status')];
const USUAL_FIELDS = termsOf('status state');
const NEAR_THE_LEADS = 0.5;
const AMONG_THE_BEST_LEADS = 0.65;

function isFieldName({ field }: ChoiceClaim, names: string[]): boolean {
  const head = field.at(-1);
  return !names.includes('http') && (head ? holds(names, head) : USUAL_FIELDS.some((term) => names.includes(term)));
}

function isOfField(claim: ChoiceClaim, { name, value }: Setting): boolean {
  return (
    typeof claim.value === typeof value && /^[\w -]{2,40}$/.test(String(value)) && isFieldName(claim, termsOf(name))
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
function isSibling(claim: ChoiceClaim, other: Setting, wanted: Setting[], { index }: Checking): boolean {
  if (typeof claim.value === 'boolean' || wanted.some(({ family }) => family === other.family)) return true;
  const members = other.family ? index.named(other.family).flatMap(({ children }) => children) : [];
  return members.some(({ fact }) => spellingOf(fact.name) === spellingOf(claim.value));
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
          isFieldName(claim, termsOf(lastName(one.name))) &&
          !fixed.some(({ site }) => site === one),
      ),
  );
}

/** The place that should set the claimed value and sets another of its set instead. */
function opposition(
  claim: ChoiceClaim,
  all: Setting[],
  scoreOf: (one: Setting) => number,
  checking: Checking,
): Setting | undefined {
  const { request, closenessOf, clauses, index } = checking;
  const wanted = all.filter(({ value }) => spellingOf(value) === spellingOf(claim.value));
  const isWritten = ({ use }: Setting): boolean => use === 'given' || use === 'passed';
  const writes = wanted.filter(isWritten);
  const others = all.filter(
    (one) => isWritten(one) && !wanted.includes(one) && closenessOf(one.owner) >= NEAR_THE_LEADS,
  );
  const [other] = bestOf(
    others.filter((one) => isSibling(claim, one, wanted, checking)),
    scoreOf,
  );
  if (!other || claim.mayBeExample) return undefined;
  const { reach, isNamed } = request() ?? {};
  const scope = isNamed && reach?.has(other.owner) ? reach : reachFrom([namedOwner(other.owner)], index, 1);
  if (writes.some(({ owner }) => scope.has(owner)) || takesAnyValue(claim, scope, all)) return undefined;
  const actions = withoutFiller(clauses.filter(({ role }) => role !== 'outcome').flatMap(({ text }) => termsOf(text)));
  const isForAction = (action: string): boolean =>
    !claim.field.includes(action) &&
    holds(termsAround(other.owner), action) &&
    !writes.some(({ owner }) => holds(termsAround(owner), action));
  const leadsClearly = writes.every((one) => scoreOf(other) > scoreOf(one) + 1);
  const isThePlace =
    scope === reach ||
    (closenessOf(other.owner) >= AMONG_THE_BEST_LEADS &&
      (writes.length === 0 || (leadsClearly && actions.some(isForAction))));
  return isThePlace ? other : undefined;
}

export const checkChoice: Checker<'choice'> = (claim, checking) => {
  const { index, vocabulary, closenessOf, clause } = checking;
  const valueTerms = typeof claim.value === 'string' ? termsOf(claim.value) : [];
  if (clause.role !== 'outcome') {
    const names = claim.value === true ? claim.field : valueTerms;
    return checkCondition({ kind: 'condition', type: 'state', subject: [], names, wording: claim.wording }, checking);
  }
  const files = unique([...checking.files(), ...(valueTerms.length > 0 ? checking.filesWith(valueTerms) : [])]);
  const all = files
    .flatMap((file) => settingsIn(file, index))
    .filter((one) => isOfField(claim, one) && !isDead(one, index));
  const scoreOf = (one: Setting): number => {
    const own = termsOf(namedOwner(one.owner).fact.name);
    return vocabulary.overlap(termsOfSetting(one)) + vocabulary.overlap(own) / 2 + 2 * closenessOf(one.owner);
  };
  const opposed = opposition(claim, all, scoreOf, checking);
  if (opposed) return { ...findingOf(claim, opposed), outcome: 'contradicted' };
  const writes = all.filter(({ use }) => use === 'given' || use === 'passed');
  const [setting] = bestOf(
    writes.filter(({ value }) => spellingOf(value) === spellingOf(claim.value)),
    scoreOf,
  );
  if (!setting) return leftOpen(claim.wording, 'no place is seen to set this value');
  const isClear =
    closenessOf(setting.owner) >= NEAR_THE_LEADS && writes.every((one) => scoreOf(one) <= scoreOf(setting));
  return agreed(
    findingOf(claim, setting),
    doubtAbout(setting, index) ?? (isClear ? undefined : 'the value is set, but perhaps not for this'),
  );
};
