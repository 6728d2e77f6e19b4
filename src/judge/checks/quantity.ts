import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import type { QuantityClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { doubtAbout, guardsOf, isDead, spanAt, termsAround } from '../places.ts';
import { type Agreement, compare, measuresTheSame, playsTheSameRole } from '../quantity/compare.ts';
import { describeClaim, describeLimit } from '../quantity/describe.ts';
import { type Limit, limitsIn } from '../quantity/limits.ts';
import { refusalsAt } from '../refusals/refusals.ts';
import { doubtAboutConstraint, isStorage } from '../validation.ts';
import { holds, isFiller, termSet, withoutFiller } from '../vocabulary.ts';

/** Words that say how something is measured, and not what. */
const MEASURE_WORDS = termSet(`max min limit length len long size count num number total default char character digit
  second sec ms milli millisecond minute hour day byte kb mb cent allowed cap threshold exceed ttl expire expiration
  timeout duration age lifetime time get trim const config setting env option this self contain range restrict accept str string raw text clean normalized parsed`);
const EXPIRY_WORDS = termSet('ttl expire expiration lifetime age timeout');
const MEASURE_TERMS = [...MEASURE_WORDS];
const ANY_ITEM = termSet('item entry record result row element time');

/** How far another number must lead by before one that agrees with the claim is set aside. */
const CLEAR_LEAD = 1;
/** Numbers this many times apart are more likely two things than one mistake. */
const FAR_APART = 25;
const NEAR_THE_LEADS = 0.45;

interface Pairing {
  limit: Limit;
  agreement: Agreement;
  topic: string[];
  /** Its name says that it is the claim's number, and says nothing else. */
  isTight: boolean;
  /** Its name does not say that it is something else. */
  isRelated: boolean;
  /** How many of the words for what the claim measures are in its name. */
  hits: number;
  score: number;
}

function topicOf(terms: readonly string[]): string[] {
  return withoutFiller(terms).filter((term) => !MEASURE_WORDS.has(term));
}

function focusOf(claim: QuantityClaim, { clause, clauses }: Checking): string[] {
  const counted =
    claim.dimension === 'count' ? claim.noun.filter((term) => !ANY_ITEM.has(term) && !MEASURE_WORDS.has(term)) : [];
  if (claim.setting) return claim.setting;
  if (counted.length > 0) return counted;
  const spelled = termsOf(clause.text.slice(0, clause.text.indexOf(claim.wording)).match(/`\w+`/g)?.at(-1) ?? '');
  if (spelled.length > 0 && topicOf(claim.subject).length === 0) return spelled;
  const upToHere = clauses.slice(0, clauses.indexOf(clause) + 1).reverse();
  const sources = [[...claim.subject, ...claim.noun], ...upToHere.map(({ rest }) => rest)];
  return sources.map(topicOf).find((terms) => terms.length > 0) ?? [];
}

function surroundingsOf(limit: Limit): string[] {
  const [guard] = guardsOf(limit);
  return [...termsOf(`${limit.beside} ${guard ? wordingOf(guard.test) : ''}`), ...termsAround(limit.owner)];
}

function pair(claim: QuantityClaim, focus: string[], limit: Limit, checking: Checking): Pairing | undefined {
  const { vocabulary, closenessOf } = checking;
  const groups = [limit.name, limit.via.map(({ name }) => name).join(' ')].map(termsOf);
  const names = groups.flat();
  const topic = unique([...topicOf(names), ...names.filter((term) => isFiller(term) && focus.includes(term))]);
  const hitsIn = (terms: string[]): number => focus.filter((term) => holds(terms, term)).length;
  const foreignIn = (terms: string[]): number =>
    topicOf(terms).filter((term) => vocabulary.weightOf(term) === 0).length;
  const hits = hitsIn(names);
  // A well-named constant says what it limits, whatever the variable beside it is called.
  const constants = groups[1] ?? [];
  const foreign = hits > 0 && hitsIn(constants) === hits ? foreignIn(constants) : foreignIn(names);
  const closeness = closenessOf(limit.owner);
  if (hits === 0 && foreign > 0) return undefined;
  const around = surroundingsOf(limit);
  if (hits === 0 && closeness < NEAR_THE_LEADS && !focus.some((term) => holds(around, term))) return undefined;

  const isSpoken = (term: string): boolean =>
    holds(vocabulary.terms, term) || (EXPIRY_WORDS.has(term) && vocabulary.terms.some((one) => EXPIRY_WORDS.has(one)));
  const spoken = names.filter((term) => MEASURE_WORDS.has(term) && isSpoken(term));
  // `DEFAULT_LIMIT` or `ttl` names no subject, so its place must.
  const isPlaced =
    spoken.some((term) => !/^(?:max|min|default|length|second|minut|hour|day)$/.test(term)) &&
    vocabulary.overlap(around) >= 1 &&
    (claim.dimension !== 'count' || topic.length > 0 || focus.some((term) => holds(around, term)));
  const isSupported = closeness >= NEAR_THE_LEADS || focus.every((term) => holds([...names, ...around], term));
  const isTight = foreign === 0 && isSupported && (hits > 0 || (isPlaced && claim.dimension !== 'length'));
  const others = topicOf(around).filter((term) => !topic.includes(term));
  const score =
    2 * hits +
    vocabulary.overlap(topic) -
    2 * foreign +
    Math.min(2, 0.7 * vocabulary.overlap(others)) +
    Math.min(1, 0.5 * topicOf(claim.subject).filter((term) => holds(others, term)).length) +
    0.3 * unique(spoken).length +
    closeness;
  const isRelated = foreign === 0 || hits > foreign;
  return { limit, topic, hits, isTight, isRelated, score, agreement: compare(claim, limit) };
}

function pairingsOf(claim: QuantityClaim, checking: Checking): Pairing[] {
  const { index, files, filesWith } = checking;
  const focus = focusOf(claim, checking);
  const byNumber =
    claim.amount > 9 && Number.isInteger(claim.amount) ? filesWith([String(claim.amount)]).slice(0, 12) : [];
  const near = unique([...files(), ...byNumber, ...focus.slice(-2).flatMap((term) => filesWith([term]).slice(0, 12))]);
  const pairingsIn = (some: typeof near): Pairing[] =>
    some
      .flatMap((file) => limitsIn(file, index))
      .filter((limit) => playsTheSameRole(claim, limit) && measuresTheSame(claim, limit))
      .flatMap((limit) => pair(claim, focus, limit, checking) ?? []);
  const pairings = pairingsIn(near);
  const declared = pairings.filter(({ limit }) => limit.use === 'declaration').map(({ limit }) => limit.owner);
  const users = unique(declared.flatMap((constant) => index.usedBy(constant).map(({ file }) => file)));
  return [...pairings, ...pairingsIn(users.filter((file) => !near.includes(file)))].sort((a, b) => b.score - a.score);
}

function doubtAboutLimit(limit: Limit, checking: Checking): string | undefined {
  if (limit.constraint) return doubtAboutConstraint(limit.constraint, limit, checking);
  return (
    doubtAbout(limit, checking.index) ??
    (limit.use === 'declaration' ? 'the value is declared, but nothing is seen to enforce it' : undefined)
  );
}

/** Whether a number that differs is surely the claim's own, and not a neighbour of it. */
function canContradict(
  claim: QuantityClaim,
  { limit, agreement, isTight, hits }: Pairing,
  { clauses }: Checking,
): boolean {
  const { bound, dimension, setting, mayBeExample } = claim;
  if (!isTight || agreement === 'agrees' || agreement === 'unclear' || mayBeExample) return false;
  // A column may be wider than its rule.
  if (limit.constraint && isStorage(limit.constraint) && agreement !== 'stricter') return false;
  // Zero and one turn up in every emptiness test and counter.
  if (limit.via.length === 0 && !limit.unit && limit.value <= 1 && !setting)
    return limit.use === 'constraint' && limit.role === 'max';
  const others = clauses
    .flatMap(({ claims }) => claims)
    .filter((other) => other.kind === 'quantity' && other !== claim);
  if (others.some((other) => other.kind === 'quantity' && compare({ ...other, bound: 'exact' }, limit) === 'agrees'))
    return false;
  const isMeasured = dimension === 'seconds' || dimension === 'bytes';
  const ratio = Math.max(claim.value, limit.value) / Math.max(Math.min(claim.value, limit.value), 1);
  if (!isMeasured && ratio > (dimension === 'money' ? 100 * FAR_APART : FAR_APART)) return false;

  const isConstant = limit.via.length > 0 || (limit.use === 'declaration' && limit.owner.fact.kind === 'variable');
  if (setting)
    return (
      setting.every((term) => termsOf(limit.name).includes(term)) &&
      (limit.use !== 'declaration' || limit.override !== undefined || isConstant)
    );
  if (limit.use === 'declaration' && !isConstant) return false;
  if (bound !== 'exact')
    return (
      limit.role === bound ||
      ((isConstant || isMeasured) &&
        (limit.role === 'exact' || limit.role === 'boundary') &&
        (hits > 0 || bound === 'default' || isMeasured))
    );
  if (isMeasured || dimension === 'length') return limit.role !== 'min' || dimension === 'length';
  // Prose is full of plain numbers, so one is set only against a constant that is named for it.
  return hits > 0 && (isConstant || (limit.side !== undefined && dimension === 'count')) && dimension !== 'number';
}

/** A number that agrees is set aside more readily the less it is named for the claim, or if nothing acts on it. */
function leadNeededOver(agreeing: Pairing, opposed: Pairing | undefined, { vocabulary }: Checking): number {
  if (!opposed || opposed.hits === 0) return (agreeing.isRelated ? 3 : 1) * CLEAR_LEAD;
  if (agreeing.limit.use === 'declaration' && opposed.limit.use !== 'declaration') return -CLEAR_LEAD;
  if (agreeing.isTight) return CLEAR_LEAD;
  const isAsWellNamed =
    agreeing.hits === 0 &&
    agreeing.isRelated &&
    vocabulary.overlap(agreeing.topic) >= vocabulary.overlap(opposed.topic);
  return isAsWellNamed ? 3 * CLEAR_LEAD : CLEAR_LEAD / 2;
}

function findingOf(claim: QuantityClaim, pairings: Pairing[]): Omit<Finding, 'outcome'> {
  const limits = pairings.map(({ limit }) => limit);
  const [limit] = limits as [Limit];
  return {
    expected: describeClaim(claim),
    found: describeLimit(limit, claim),
    evidence: limits.slice(0, 3).flatMap((one) => [...one.via.map(({ span }) => span).reverse(), spanAt(one)]),
    note: limit.override && `${limit.override} can override it`,
    owner: limit.owner,
    terms: [
      ...limits.flatMap((one) => [...termsOf(one.name), ...surroundingsOf(one)]),
      ...pairings.flatMap(({ topic }) => topic),
      ...MEASURE_TERMS,
    ],
  };
}

export const checkQuantity: Checker<'quantity'> = (claim, checking) => {
  const all = pairingsOf(claim, checking);
  const pairings = all.filter(
    ({ limit }) =>
      !isDead(limit, checking.index) &&
      !(limit.use === 'declaration' && checking.index.liveness(limit.owner) !== 'live'),
  );
  const agreeing = pairings.filter(({ agreement }) => agreement === 'agrees' || agreement === 'unclear');
  const opposed = pairings.filter((one) => canContradict(claim, one, checking));
  const [bestAgreeing] = agreeing;
  const [bestOpposed] = opposed;

  const rivals = opposed.filter(({ score }) => score >= (bestAgreeing?.score ?? 0) - CLEAR_LEAD / 2);
  // Two checks of one field both apply, so the stricter one is the limit that a user meets.
  const twins = rivals.filter(
    ({ topic, limit }) =>
      bestAgreeing?.isTight && limit.role === claim.bound && limit.side && topic.join() === bestAgreeing.topic.join(),
  );
  const stricter = twins.filter(({ agreement }) => agreement === 'stricter');
  if (stricter.length > 0) return { ...findingOf(claim, stricter), outcome: 'contradicted' };
  const isOutweighed = (one: Pairing): boolean =>
    (bestOpposed?.score ?? 0) > one.score + leadNeededOver(one, bestOpposed, checking);
  if (bestOpposed && agreeing.every(isOutweighed)) {
    const same = opposed.filter(
      ({ limit, score }) => limit.value === bestOpposed.limit.value && score > bestOpposed.score - CLEAR_LEAD,
    );
    const acting = same.filter(({ limit }) => limit.use !== 'declaration');
    return { ...findingOf(claim, acting.length > 0 ? acting : same), outcome: 'contradicted' };
  }

  // Any number may be passed to any call, so a plain one is confirmed only by a place that is named for it.
  const isPlain = claim.bound === 'exact' && claim.dimension === 'number';
  const tight = agreeing.filter(
    ({ isTight, agreement, limit }) =>
      isTight && agreement === 'agrees' && (!isPlain || claim.setting || limit.via.length > 0),
  );
  const enforced = tight.filter(
    ({ limit, score }) => !doubtAboutLimit(limit, checking) && score > (tight[0]?.score ?? 0) - 2 * CLEAR_LEAD,
  );
  if (enforced.length > 0) {
    const refusals = enforced.flatMap(({ limit }) => refusalsAt(limit, checking));
    const [looser] = twins;
    const doubt = looser && `another check of it allows ${describeLimit(looser.limit, claim)}`;
    return agreed({ ...findingOf(claim, [...enforced, ...twins]), refusals }, doubt);
  }
  const nearest = tight[0] ?? bestAgreeing ?? all.find(({ isTight, agreement }) => isTight && agreement === 'agrees');
  if (!nearest) return leftOpen(describeClaim(claim), 'no number in the code is clearly this one');
  const doubt = doubtAboutLimit(nearest.limit, checking) ?? 'the value agrees, but may belong to something else';
  return agreed(findingOf(claim, [nearest]), doubt);
};
