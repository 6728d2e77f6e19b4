import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { refusalsNaming, refusalsNear } from '../refusals/nearby.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { termsOfRefusal } from '../refusals/refusals.ts';
import { UNSURE } from '../unsure.ts';
import { termSet } from '../vocabulary.ts';

const REFUSAL_WORDS = [
  ...termSet('error message validation inline access indicate explain describe mention display show'),
];

export const checkRefusal: Checker<'refusal'> = ({ wording, needsMessage }, { refusals }) => {
  const telling = refusals.filter(
    ({ messages, hasOwnMessage, guard, statuses }) =>
      (!guard || guard.rejects || statuses.length > 0) && (!needsMessage || hasOwnMessage || messages.length > 0),
  );
  const best = telling.find(({ doubt }) => !doubt) ?? telling[0];
  if (!best)
    return leftOpen(
      wording,
      refusals.length > 0 ? 'the check is not seen to give a message' : 'the case to be refused was not recognised',
    );
  const found = best.messages[0] ? `a refusal with "${best.messages[0].text}"` : 'a refusal';
  const terms = [...telling.flatMap(termsOfRefusal), ...REFUSAL_WORDS];
  return agreed({ expected: wording, found, evidence: best.evidence, owner: best.owner, terms }, best.doubt);
};

export const checkException: Checker<'exception'> = ({ name }, checking) => {
  const { refusals } = checking;
  const isFor = ({ exceptions, guard }: Refusal): boolean =>
    exceptions.includes(name) ||
    (guard !== undefined && !guard.isNegated && wordingOf(guard.test).split(/[ .]/).includes(name));
  // With no case to go by, an error that only one check gives leads to that check.
  const named =
    refusals.some(isFor) || (refusals.length > 0 && checking.request())
      ? []
      : ([refusalsNear, (one: Checking) => refusalsNaming(name, one)]
          .map((find) => find(checking).filter(isFor))
          .find((some) => some.length > 0) ?? []);
  const [only] = named;
  if (only && unique(named.flatMap(({ statuses }) => statuses.map(({ status }) => status))).length <= 1) {
    return {
      ...leftOpen(name, UNSURE.caseOfException),
      found: name,
      evidence: only.evidence,
      refusals: named,
    };
  }
  const throwing = refusals.find(isFor);
  if (throwing)
    return agreed(
      {
        expected: name,
        found: name,
        evidence: throwing.evidence,
        owner: throwing.owner,
        terms: termsOf('throw raise exception error'),
      },
      throwing.doubt,
    );
  const others = unique(refusals.flatMap(({ exceptions }) => exceptions));
  if (others.length === 0) return leftOpen(name, 'no check for the case is seen to throw it');
  // It may be a subtype of the one that the criterion names.
  return {
    ...leftOpen(name, 'the check throws another type'),
    found: others.join(', '),
    evidence: refusals.flatMap(({ evidence }) => evidence),
  };
};
