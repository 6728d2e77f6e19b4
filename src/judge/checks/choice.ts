import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import type { ChoiceClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Finding, leftOpen } from '../finding.ts';
import { doubtAbout, guardsOf, isDead, namedOwner, spanAt, termsAround } from '../places.ts';
import { type Setting, settingsIn } from '../settings.ts';
import { holds, termSet } from '../vocabulary.ts';
import { checkCondition } from './condition.ts';

const CHOICE_WORDS = [...termSet('change update become default assign create save store mark status')];
const USUAL_FIELDS = termsOf('status state');
/** How far the place of another value must lead by before the claim is contradicted. */
const CLEAR_LEAD = 0.9;
const NEAR_THE_LEADS = 0.5;

function spelling(value: string | boolean): string {
  return typeof value === 'boolean' ? `:${value}` : value.toLowerCase().replace(/^role_|[^\p{L}\p{N}]/gu, '');
}

function isOfField({ field, value }: ChoiceClaim, setting: Setting): boolean {
  const names = termsOf(setting.name);
  if (
    typeof value !== typeof setting.value ||
    (typeof setting.value === 'string' && !/^[\w -]{2,40}$/.test(setting.value))
  )
    return false;
  const head = field.at(-1);
  return head ? holds(names, head) : USUAL_FIELDS.some((term) => names.includes(term));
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

export const checkChoice: Checker<'choice'> = (claim, checking) => {
  const { index, vocabulary, closenessOf, request, clause } = checking;
  if (clause.role !== 'outcome') {
    const names = claim.value === true ? claim.field : claim.value === false ? [] : termsOf(claim.value);
    return checkCondition({ kind: 'condition', type: 'state', subject: [], names, wording: claim.wording }, checking);
  }
  const reach = request()?.reach;
  const valueTerms = typeof claim.value === 'string' ? termsOf(claim.value) : [];
  const files = unique([
    ...checking.files(),
    ...(reach || valueTerms.length === 0 ? [] : checking.filesWith(valueTerms).slice(0, 15)),
  ]);
  const all = files
    .flatMap((file) => settingsIn(file, index))
    .filter((one) => one.use !== 'declared' && isOfField(claim, one) && !isDead(one, index));
  const isWanted = (one: Setting): boolean => spelling(one.value) === spelling(claim.value);
  const scoreOf = (one: Setting): number => {
    const own = termsOf(namedOwner(one.owner).fact.name);
    const said = termsOfSetting(one).filter((term) => !valueTerms.includes(term) || own.includes(term));
    return vocabulary.overlap(said) + vocabulary.overlap(own) / 2 + 2 * closenessOf(one.owner);
  };
  const ranked = all
    .filter((one) => one.use !== 'tested' || isWanted(one))
    .map((setting) => ({ setting, score: scoreOf(setting) - (setting.use === 'tested' ? CLEAR_LEAD : 0) }))
    .sort((a, b) => b.score - a.score);
  const agreeing = ranked.find(({ setting }) => isWanted(setting));
  const opposed = ranked.find(({ setting }) => !isWanted(setting));
  const isNear = (one: Setting): boolean => closenessOf(one.owner) >= NEAR_THE_LEADS;

  const isBeside = (one: Setting): boolean =>
    isWanted(one) && one.use !== 'tested' && namedOwner(one.owner) === (opposed && namedOwner(opposed.setting.owner));
  const leads = opposed && (!agreeing || opposed.score > agreeing.score + CLEAR_LEAD) && !all.some(isBeside);
  if (opposed && leads && isNear(opposed.setting) && !claim.mayBeExample)
    return { ...findingOf(claim, opposed.setting), outcome: 'contradicted' };
  if (!agreeing) return leftOpen(claim.wording, 'no place is seen to set this value');
  const { setting } = agreeing;
  const isClear = isNear(setting) && setting.use !== 'tested' && (!opposed || agreeing.score >= opposed.score);
  return agreed(
    findingOf(claim, setting),
    doubtAbout(setting, index) ?? (isClear ? undefined : 'the value is used, but perhaps not for this'),
  );
};
