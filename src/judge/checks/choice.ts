import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { ChoiceClaim } from '../../spec/claims/claim.ts';
import {
  IN_A_FILTER,
  isFieldName,
  isForTheAction,
  isInReply,
  NEAR_THE_LEADS,
  opposition,
  useWanted,
} from '../choice/opposition.ts';
import { doubtAboutTarget } from '../choice/target.ts';
import { agreed, type Checker, type Finding, leftOpen } from '../finding.ts';
import { bestOf, doubtAbout, guardsOf, isDead, isSampleData, spanAt, termsAround } from '../places.ts';
import { type Setting, settingsIn, spellingOf } from '../settings.ts';
import { UNSURE } from '../unsure.ts';
import { termSet } from '../vocabulary.ts';
import { checkCondition } from './condition.ts';

const CHOICE_WORDS = [...termSet('change update become default assign create save store mark status start')];

function isOfField(claim: ChoiceClaim, { name, value }: Setting): boolean {
  return (
    !claim.field.includes(spellingOf(value)) &&
    typeof claim.value === typeof value &&
    /^[\w-]{2,40}(?: [\w-]{2,20})?$/.test(String(value)) &&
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

export const checkChoice: Checker<'choice'> = (claim, checking) => {
  const { index, vocabulary, closenessOf, clause } = checking;
  const valueTerms = typeof claim.value === 'string' ? termsOf(claim.value) : [];
  if (clause.role !== 'outcome') {
    const names = claim.value === true ? claim.field : valueTerms;
    return checkCondition({ kind: 'condition', type: 'state', subject: [], names, wording: claim.wording }, checking);
  }
  const files = unique([...checking.files(), ...(valueTerms.length > 0 ? checking.filesWith(valueTerms) : [])]);
  const about = (claim.field.at(-1) ?? 'stat').slice(0, 4);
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
      (isAboutTheReply || !isInReply(beside)),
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
    (setting.owner.fact.kind !== 'function' || (checking.request()?.reach.has(setting.owner) ?? true)) &&
    !writes.some(isOutdone) &&
    closenessOf(setting.owner) >= NEAR_THE_LEADS &&
    writes.every((one) => scoreOf(one) <= scoreOf(setting));
  return agreed(
    findingOf(claim, setting),
    doubtAbout(setting, index) ?? doubtAboutTarget(setting, checking) ?? (isClear ? undefined : UNSURE.subjectOfChoice),
  );
};
