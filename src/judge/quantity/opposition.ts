/** When a number that differs from a claim's is surely that claim's own, and not a neighbour of it. */
import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { QuantityClaim } from '../../spec/claims/claim.ts';
import { VERB_TERMS } from '../../spec/claims/verbs.ts';
import type { Checking } from '../finding.ts';
import { termsAround } from '../places.ts';
import { isInBrowser, isStorage } from '../validation.ts';
import { withoutFiller } from '../vocabulary.ts';
import { compare, convertedFor } from './compare.ts';
import { onlyCutsShort } from './enforcement.ts';
import type { Limit } from './numbers.ts';
import type { Pairing } from './pairing.ts';

/** How far another number must lead by before one that agrees with the claim is set aside. */
export const CLEAR_LEAD = 1;
/** Numbers this many times apart are more likely two things than one mistake. */
const FAR_APART = 25;
const [A_MINUTE, AN_HOUR] = [60, 3600];
const MANY_VALUES = 3;
const SMALLEST_FILE = 1024;
const IDENTIFIERS = /\b(?:[A-Za-z]+(?:_[A-Za-z\d]+)+|[a-z]+(?:[A-Z][a-z]+)+)\b/g;

function isAnotherClaims(claim: QuantityClaim, limit: Limit, { clauses }: Checking): boolean {
  const others = clauses
    .flatMap(({ claims }) => claims.filter((other) => other.kind === 'quantity'))
    .filter((other) => other !== claim);
  return others.some((other) => compare({ ...other, bound: 'exact' }, limit) === 'agrees');
}

function hasTheRole({ bound, dimension, setting }: QuantityClaim, { limit, hits, isIdiom }: Pairing): boolean {
  if (isIdiom && limit.use !== 'declaration') return true;
  const isMeasured = dimension === 'seconds' || dimension === 'bytes';
  const isConstant = limit.via.length > 0 || (limit.use === 'declaration' && limit.owner.fact.kind === 'variable');
  if (limit.use === 'declaration' && !isConstant && limit.override === undefined) return false;
  // Records of many kinds have an ID, each of its own.
  if (setting) return setting.at(-1) !== 'id' && setting.every((term) => limit.terms.names.includes(term));
  if (limit.role === bound && bound !== 'exact') return true;
  if (bound === 'exact') {
    if (isMeasured || dimension === 'length') return limit.role !== 'min' || dimension === 'length';
    // Prose is full of plain numbers, so one is set only against a constant or a test that is named for it.
    return (
      hits > (dimension === 'number' ? 1 : 0) && (isConstant || (limit.side !== undefined && dimension === 'count'))
    );
  }
  if (limit.role === 'boundary') return hits > 0;
  return limit.role === 'exact' && (isMeasured || hits > 1 || (isConstant && (hits > 0 || bound === 'default')));
}

function isOfAnotherOrder(claim: QuantityClaim, limit: Limit): boolean {
  const found = convertedFor(claim, limit);
  return found !== undefined && Math.max(found / claim.value, claim.value / found) > FAR_APART;
}

/** The range of periods that a field allows, one wait, and the argument of a call on bytes are not what these claims state. */
function isOfAnotherKind({ bound, dimension, pace, value }: QuantityClaim, { use, role, name, via }: Limit): boolean {
  if (dimension === 'bytes') return value < SMALLEST_FILE && use === 'option' && via.length === 0;
  if (dimension !== 'seconds') return false;
  return (
    (bound === 'exact' && use === 'constraint' && role === 'max') ||
    (pace?.is === 'interval' && name === 'setTimeout' && via.length === 0)
  );
}

/** A timeout of some seconds is not a lifetime of hours, although both run out. */
function isOnlyAWait({ dimension, value }: QuantityClaim, limit: Limit): boolean {
  const seconds = limit.unit ? limit.value : limit.value / 1000;
  return (
    dimension === 'seconds' &&
    /timeout$/i.test(limit.name) &&
    value >= AN_HOUR &&
    limit.via.length === 0 &&
    seconds <= A_MINUTE &&
    (limit.unit !== undefined || limit.value >= 1000)
  );
}

function canContradict(claim: QuantityClaim, pairing: Pairing, checking: Checking): boolean {
  const { limit, agreement, isTight } = pairing;
  const { dimension, setting, mayBeExample, value } = claim;
  if (!isTight || agreement === 'agrees' || agreement === 'unclear' || mayBeExample) return false;
  if (pairing.isOfAnother || onlyCutsShort(limit, checking)) return false;
  // A column may be wider than its rule.
  const table = termsOf(limit.constraint?.entity ?? '');
  const isItsTable =
    checking.vocabulary.overlap(table) >= 1 && table.every((term) => checking.vocabulary.weightOf(term) > 0);
  if (limit.constraint && isStorage(limit.constraint) && (agreement !== 'stricter' || !isItsTable)) return false;
  if (isOfAnotherKind(claim, limit) || (pairing.hits === 0 && isOnlyAWait(claim, limit))) return false;
  // Zero and one turn up in every emptiness test and counter.
  const isTrivial = limit.via.length === 0 && !limit.unit && limit.value <= 1 && !setting;
  if (isTrivial && !(limit.use === 'constraint' && (limit.role === 'max' || value <= 1))) return false;
  const ratio = Math.max(value, limit.value) / Math.max(Math.min(value, limit.value), 1);
  const isFarApart =
    dimension !== 'seconds' && dimension !== 'bytes' && ratio > FAR_APART * (dimension === 'money' ? 100 : 1);
  // The thing's own size is not its step. It may be named as its interval would be, but is then of another order.
  const { pace } = claim;
  if (
    pace &&
    !limit.terms.names.some((term) => pace.named.includes(term)) &&
    (pace.is === 'step' || isOfAnotherOrder(claim, limit))
  )
    return false;
  return !isFarApart && !isAnotherClaims(claim, limit, checking) && hasTheRole(claim, pairing);
}

/** The criterion gives the number's very identifier. */
function isSpelledOut({ name, via }: Limit, { text }: Checking['criterion']): boolean {
  const spelled = text.match(IDENTIFIERS)?.map((one) => termsOf(one).join()) ?? [];
  return [name, ...via.map((step) => step.name)].some((one) => spelled.includes(termsOf(one).join()));
}

/** A number that agrees is set aside more readily the less it is named for the claim, or if nothing acts on it. */
function leadNeeded(opposed: Pairing, agreeing: Pairing, { vocabulary, criterion }: Checking): number {
  if (isSpelledOut(agreeing.limit, criterion) && !isSpelledOut(opposed.limit, criterion))
    return Number.POSITIVE_INFINITY;
  // Counters are set to zero and one in many places, each for its own reason.
  if (opposed.limit.value <= 1 && agreeing.limit.value <= 1 && agreeing.hits > 0 && !opposed.limit.constraint?.measure)
    return Number.POSITIVE_INFINITY;
  if (opposed.hits === 0) return (agreeing.isRelated ? 3 : 1) * CLEAR_LEAD;
  if (agreeing.limit.use === 'declaration' && opposed.limit.use !== 'declaration') return -CLEAR_LEAD;
  if (agreeing.isTight) return CLEAR_LEAD;
  const isAsWellNamed =
    agreeing.hits === 0 &&
    agreeing.isRelated &&
    vocabulary.overlap(agreeing.topic) >= vocabulary.overlap(opposed.topic);
  return isAsWellNamed ? Number.POSITIVE_INFINITY : CLEAR_LEAD / 2;
}

/** The schemas for creating and for updating one thing differ in name by no more than that. */
function isAnotherWayIn(limit: Limit, agreeing: Limit | undefined): boolean {
  const thingOf = (one: Limit): string =>
    termsAround(one.owner)
      .filter((term) => !/^(?:creat|add|new|updat|edit|patch|put|post)$/.test(term))
      .join();
  return (
    limit.owner.file === agreeing?.owner.file && limit.owner !== agreeing.owner && thingOf(limit) === thingOf(agreeing)
  );
}

/** An entity's constraint fails when it is saved, long after the request's own has let the value in. */
function isWhatTheRequestMeets(
  { owner, constraint }: Limit,
  agreeing: Pairing | undefined,
  { request }: Checking,
): boolean {
  const isOnEntity = /"Entity"/.test(JSON.stringify(agreeing?.limit.owner.parent?.fact.annotations ?? ''));
  return isOnEntity && constraint !== undefined && request()?.isNamed === true && request()?.reach.has(owner) === true;
}

/** Many kinds of record have a `name`. The criterion names the agreeing one's kind, and not this one's. */
function isOfAnotherEntity(limit: Limit, agreeing: Limit, { vocabulary }: Checking): boolean {
  const [own = [], other = []] = [limit, agreeing].map(({ constraint }) =>
    withoutFiller(termsOf(constraint?.entity ?? '')),
  );
  const isNamed = (term: string): boolean => vocabulary.weightOf(term) === 1 && !VERB_TERMS.has(term);
  return own.length > 0 && !own.some(isNamed) && other.some(isNamed);
}

export interface Opposition {
  /** These contradict the claim. */
  against: Pairing[];
  /** Other checks of the very same field, which let more through. */
  looser: Pairing[];
}

/** `pairings` are best first. */
export function oppositionTo(claim: QuantityClaim, pairings: Pairing[], checking: Checking): Opposition {
  const agreeing = pairings.filter(({ agreement }) => agreement === 'agrees' || agreement === 'unclear');
  const opposed = pairings.filter((one) => canContradict(claim, one, checking));
  const [best] = opposed;
  const twin = agreeing.find(({ isTight }) => isTight) ?? agreeing.find(({ hits }) => hits > 0);
  const twins = opposed.filter(
    ({ topic, limit, score, agreement }) =>
      twin &&
      !isOfAnotherEntity(limit, twin.limit, checking) &&
      score >= twin.score - (agreement === 'stricter' ? 1.5 : 0.5) * CLEAR_LEAD &&
      (limit.role === claim.bound ||
        (limit.role === 'boundary' && limit.via.length > 0 && limit.side === twin.limit.side)) &&
      limit.side &&
      topic.join() === twin.topic.join(),
  );
  const isOnlyInBrowser = agreeing.every(
    ({ limit, hits }) => hits === 0 || isInBrowser(limit) || (limit.constraint && isStorage(limit.constraint)),
  );
  // Two checks of one field both apply, so the stricter is the one that a user meets. A looser one beside it is another way in.
  const decisive = twins.filter(
    ({ agreement, limit }) =>
      agreement === 'stricter' ||
      (isOnlyInBrowser && !isInBrowser(limit)) ||
      isAnotherWayIn(limit, twin?.limit) ||
      isWhatTheRequestMeets(limit, twin, checking),
  );
  if (decisive.length > 0) return { against: decisive, looser: [] };
  // Where many things have a `width`, each with its own value, the name alone picks none of them.
  const namesakes = claim.setting ? opposed.filter(({ score }) => score > (best?.score ?? 0) - CLEAR_LEAD) : [];
  if (unique(namesakes.map(({ limit }) => limit.value)).length >= MANY_VALUES) return { against: [], looser: [] };
  if (!best || agreeing.some((one) => best.score <= one.score + leadNeeded(best, one, checking)))
    return { against: [], looser: twins };
  const same = opposed.filter(
    ({ limit, score }) => limit.value === best.limit.value && score > best.score - CLEAR_LEAD,
  );
  const acting = same.filter(({ limit }) => limit.use !== 'declaration');
  return { against: acting.length > 0 ? acting : same, looser: [] };
}
