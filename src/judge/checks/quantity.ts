import { termsOf } from '../../base/words.ts';
import type { QuantityClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Finding, leftOpen } from '../finding.ts';
import { isDead, spanAt } from '../places.ts';
import { describeClaim, describeLimit } from '../quantity/describe.ts';
import { doubtAboutLimit, doubtAboutUpdates } from '../quantity/enforcement.ts';
import { agreesApart, doubtAboutNamesake } from '../quantity/namesakes.ts';
import type { Limit } from '../quantity/numbers.ts';
import { CLEAR_LEAD, oppositionTo } from '../quantity/opposition.ts';
import { MEASURE_WORDS, type Pairing, pairingsOf } from '../quantity/pairing.ts';
import { refusalsAt } from '../refusals/refusals.ts';
import { UNSURE } from '../unsure.ts';
import { doubtAboutBrowser } from '../validation.ts';

const MOST_CITED = 3;

/** A JWT that is not for refreshing is the access token. */
function impliedBy(pairings: Pairing[]): string[] {
  const terms = pairings.flatMap((one) => one.terms);
  return terms.includes('jwt') && !terms.includes('refresh') ? termsOf('access') : [];
}

function findingOf(claim: QuantityClaim, pairings: Pairing[]): Omit<Finding, 'outcome'> {
  const limits = pairings.map(({ limit }) => limit);
  const [limit] = limits as [Limit];
  return {
    expected: describeClaim(claim),
    found: describeLimit(limit, claim),
    evidence: limits.slice(0, MOST_CITED).flatMap((one) => [...one.via.map(({ span }) => span).reverse(), spanAt(one)]),
    note: limit.override && `${limit.override} can override it`,
    owner: limit.owner,
    terms: [...pairings.flatMap(({ terms }) => terms), ...MEASURE_WORDS, ...impliedBy(pairings)],
  };
}

/** An age is a plain number of years, and no period. */
function asCodeKeepsIt(claim: QuantityClaim, clause: string): QuantityClaim {
  const isAge = /\byears?$/i.test(claim.wording) && /\byears? old\b|\b(?:of|minimum|maximum) age\b/i.test(clause);
  return isAge ? { ...claim, dimension: 'number', value: claim.amount } : claim;
}

/** `score = 0` gives a score the value, and does not keep it from going lower. */
function onlySets({ bound, dimension }: QuantityClaim, { role, use, via, value }: Limit): boolean {
  const isLimit = (bound === 'max' || bound === 'min') && dimension !== 'seconds';
  return isLimit && role === 'exact' && use === 'option' && via.length === 0 && value <= 1;
}

export const checkQuantity: Checker<'quantity'> = (stated, checking) => {
  const claim = asCodeKeepsIt(stated, checking.clause.text);
  const { index } = checking;
  const all = pairingsOf(claim, checking).filter(({ limit }) => !onlySets(claim, limit));
  const pairings = all.filter(({ limit }) =>
    limit.use === 'declaration' ? index.liveness(limit.owner) === 'live' : !isDead(limit, index),
  );
  const { against, looser } = oppositionTo(claim, pairings, checking);
  // A number that agrees, and is named for another of the criterion's words, leaves open which one is meant.
  const isOtherReading = ({ agreement, isTight, topic, hits }: Pairing): boolean =>
    agreement === 'agrees' &&
    isTight &&
    topic.length > 0 &&
    against.every(
      (one) => one.topic.length > 0 && one.hits <= hits && one.topic.every((term) => !topic.includes(term)),
    );
  if (agreesApart(against, pairings, checking))
    return leftOpen(describeClaim(claim), 'two applications of the repository have different values for it');
  if (against.length > 0 && !all.some(isOtherReading)) return { ...findingOf(claim, against), outcome: 'contradicted' };

  // Any number may be passed to any call, so a plain one is confirmed only by a place that is named for it.
  const isPlain = claim.bound === 'exact' && claim.dimension === 'number' && !claim.setting;
  const isIt = ({ isTight, agreement, limit, isIdiom = false }: Pairing): boolean =>
    isTight && agreement === 'agrees' && (!isPlain || isIdiom || limit.via.length > 0);
  const tight = pairings.filter(isIt);
  const enforced = tight.filter(
    ({ limit, score }) => !doubtAboutLimit(claim, limit, checking) && score > (tight[0]?.score ?? 0) - 2 * CLEAR_LEAD,
  );
  if (enforced.length > 0) {
    const refusals = enforced.flatMap(({ limit }) => refusalsAt(limit, checking));
    const limits = enforced.map(({ limit }) => limit);
    const isLimit = claim.bound === 'max' || claim.bound === 'min';
    const bypass = isLimit ? (doubtAboutBrowser(limits, checking) ?? doubtAboutUpdates(limits, checking)) : undefined;
    const doubt = looser[0]
      ? `another check of it allows ${describeLimit(looser[0].limit, claim)}`
      : (bypass ?? doubtAboutNamesake(enforced, pairings));
    return agreed({ ...findingOf(claim, [...enforced, ...looser]), refusals }, doubt);
  }
  const nearest = tight[0] ?? pairings.find(({ agreement }) => agreement === 'agrees') ?? all.find(isIt);
  if (!nearest) return leftOpen(describeClaim(claim), 'no number in the code is clearly this one');
  // What is amiss with a number that merely stands nearby, such as a counter, says nothing of the criterion.
  const doubt = nearest.isTight || nearest.hits > 0 ? doubtAboutLimit(claim, nearest.limit, checking) : undefined;
  return agreed(findingOf(claim, [nearest]), doubt ?? UNSURE.subjectOfValue);
};
