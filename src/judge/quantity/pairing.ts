/** Which numbers in the code a quantity may be about, and how surely. */
import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import { wordingOf } from '../../code/expression.ts';
import type { QuantityClaim } from '../../spec/claims/claim.ts';
import { VERB_TERMS } from '../../spec/claims/verbs.ts';
import type { Checking } from '../finding.ts';
import { guardsOf, termsAround } from '../places.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';
import { type Agreement, compare, confusesOneWithMany, measuresTheSame, playsTheSameRole } from './compare.ts';
import { type Idiom, idiomOf } from './idioms.ts';
import { limitsIn } from './limits.ts';
import type { Limit } from './numbers.ts';

/** Words that say how something is measured, and not what. */
export const MEASURE_WORDS =
  termSet(`max min limit length len long size count num number period timestamp default char character
  digit second sec ms milli millisecond minute hour day byte kb mb cent allowed cap threshold exceed ttl expire
  expiration timeout duration age lifetime time get trim const config setting env option this self contain range
  restrict constraint store accept integer configure window short elapse strlen between temporarily`);
/** Code adds these to a name without changing what it means. */
const NOISE = termSet('str string raw text clean normalized parsed auto token jwt salt round cost factor');
const RANKS = termSet('top most recent last latest newest');
const SHARE_WORDS = termSet('rate percent percentage pct');
const SESSION_WORDS = termSet('session token jwt');
const FILE_WORDS = termSet('file upload attachment image photo picture avatar video document');
const EXPIRY_WORDS = termSet('ttl expire expiration lifetime age timeout');
const SAYS_NOTHING_OF_PLACE = termSet('max min default length second minute hour day');
const ANY_ITEM = termSet('item entry record result row element time consecutive');
const UNSET_VARIABLE = /\b([A-Z]+(?:_[A-Z\d]+)+)`? is (?:not set|unset)/;
const STATES_A_RATE = /\b(?:requests|attempts|calls)\b.{0,30}\b(?:per|every|within|in)\b/i;
const NEAR_THE_LEADS = 0.45;
/** A subject this short is the thing's own name, and no word of it is by the way. */
const SHORT_SUBJECT = 5;
/** As much as a name with one word of the claim's has. */
const IDIOM_SCORE = 3;
const FILES_BY_WORD = 8;

export interface Pairing {
  limit: Limit;
  agreement: Agreement;
  topic: string[];
  /** Its words and those of its place. */
  terms: string[];
  /** Its name says that it is the claim's number, and says nothing else. */
  isTight: boolean;
  /** Its name does not say that it is something else. */
  isRelated: boolean;
  /** The criterion says whose number it is, the code knows that word, and this place does not have it. */
  isOfAnother: boolean;
  /** It is named as a library or habit names just what the criterion speaks of. */
  isIdiom?: boolean;
  /** How many of the words for what the claim measures are in its name. */
  hits: number;
  score: number;
}

function topicOf(terms: readonly string[]): string[] {
  return withoutFiller(terms).filter((term) => !MEASURE_WORDS.has(term));
}

/** The criterion's words for what is measured: what is counted, else the nearest words that name anything. */
function focusOf(claim: QuantityClaim, { clause, clauses, criterion }: Checking): string[] {
  if (claim.setting) return claim.setting;
  const variable = clause.claims.find((one) => one.kind === 'name' && one.of === 'environment variable')?.wording;
  // "When X is not set, the default is 20" names the setting a clause earlier.
  const named = variable ?? UNSET_VARIABLE.exec(criterion.text)?.[1];
  if (named) return topicOf(termsOf(named));
  const counted = claim.noun.filter((term) => !ANY_ITEM.has(term) && !MEASURE_WORDS.has(term));
  if (claim.dimension === 'count' && counted.length > 0) return counted;
  if (claim.dimension === 'count' && claim.noun.includes('time') && claim.subject.includes('fail'))
    return ['fail', 'attempt'];
  const [, quoted = '', between = ''] =
    /`(\w+)`([^`]*)$/.exec(clause.text.slice(0, clause.text.indexOf(claim.wording))) ?? [];
  if (termsOf(quoted).length > 0 && topicOf(termsOf(between)).length === 0) return termsOf(quoted);
  const upToHere = clauses.slice(0, clauses.indexOf(clause) + 1).reverse();
  const sources = [[...claim.subject, ...claim.noun], ...upToHere.map(({ rest }) => rest)];
  return sources.map(topicOf).find((terms) => terms.length > 0) ?? [];
}

function surroundingsOf(limit: Limit): string[] {
  const [guard] = guardsOf(limit);
  return [...termsOf(`${limit.beside} ${guard ? wordingOf(guard.test) : ''}`), ...termsAround(limit.owner)];
}

/** `DEFAULT_LIMIT` or `ttl` names no subject, so the criterion must use that very word, and the place be its own. */
function measureWordsSpoken(names: string[], { vocabulary, clause }: Checking): string[] {
  const speaksOfExpiry = vocabulary.terms.some((term) => EXPIRY_WORDS.has(term));
  const isSpoken = (term: string): boolean =>
    holds(vocabulary.terms, term) ||
    (speaksOfExpiry && EXPIRY_WORDS.has(term)) ||
    (term === 'window' && STATES_A_RATE.test(clause.text));
  return unique(names.filter((term) => MEASURE_WORDS.has(term) && isSpoken(term)));
}

/** Whether the criterion says whose number it is, and this place is not that thing's. */
function isOfAnother(
  claim: QuantityClaim,
  focus: string[],
  limit: Limit,
  around: string[],
  checking: Checking,
): boolean {
  const { vocabulary, search } = checking;
  const { names, constants } = limit.terms;
  const lacks = (term: string): boolean =>
    !vocabulary.covers([...names, ...around, ...termsOf(limit.owner.file.path)], term) &&
    !names.some((name) => standsFor(name, term)) &&
    !(term === 'account' && [...names, ...around].includes('user'));
  const nouns = focus.filter((term, at) => (at > 0 || !VERB_TERMS.has(term)) && term !== 'name');
  const isOwnSubject = [...claim.subject, ...claim.noun].includes(nouns.at(-1) ?? '');
  if (claim.setting || !isOwnSubject) return false;
  if (constants.some((term) => focus.includes(term)))
    return lacks(nouns.at(-1) ?? '') || nouns.filter(lacks).length > Math.max(2, nouns.length / 2);
  const isNamedOtherwise = topicOf(
    focus.some((term) => names.includes(term)) ? termsAround(limit.owner).slice(0, 3) : around,
  ).some((term) => vocabulary.weightOf(term) === 0);
  return (
    claim.subject.length <= SHORT_SUBJECT &&
    isNamedOtherwise &&
    nouns.slice(-3).some((term) => lacks(term) && search.passagesWith(term).length > 0)
  );
}

/** Code names a setting for the mechanism, where a spec names what it is for. */
function standsFor(inCode: string, inSpec: string): boolean {
  return (inCode === 'jwt' && SESSION_WORDS.has(inSpec)) || (inCode === 'file' && FILE_WORDS.has(inSpec));
}

/** The idiom says what the number is. The criterion's other words say whose, and its place must have one of them. */
function pairByIdiom(claim: QuantityClaim, limit: Limit, { words }: Idiom, checking: Checking): Pairing | undefined {
  const { vocabulary, closenessOf } = checking;
  const around = [...surroundingsOf(limit), ...limit.terms.names];
  const whose = topicOf([...claim.subject, ...claim.noun]).filter(
    (term) => !words.has(term) && !VERB_TERMS.has(term) && !RANKS.has(term),
  );
  const shared = whose.filter((term) => vocabulary.covers(around, term));
  if (whose.length > 0 && shared.length === 0) return undefined;
  const foreign = topicOf(limit.terms.constants).filter((term) => !words.has(term) && vocabulary.weightOf(term) === 0);
  if (foreign.length > 0) return undefined;
  // With no word to go by, any number of the kind may be meant, so the criterion's own words must lead to it.
  const closeness = closenessOf(limit.owner);
  return {
    limit,
    topic: [],
    terms: [...around, ...words],
    hits: 1,
    score: IDIOM_SCORE + shared.length + closeness,
    isTight: closeness >= NEAR_THE_LEADS,
    isRelated: true,
    isOfAnother: shared.length < whose.length / 2,
    isIdiom: true,
    agreement: compare(claim, limit),
  };
}

function pair(claim: QuantityClaim, focus: string[], limit: Limit, checking: Checking): Pairing | undefined {
  const { vocabulary, closenessOf } = checking;
  const { names, constants } = limit.terms;
  const hitsIn = (terms: string[]): number =>
    focus.filter((term) => holds(terms, term) || terms.some((other) => standsFor(other, term))).length;
  const foreignIn = (terms: string[]): number =>
    topicOf(terms).filter(
      (term) =>
        vocabulary.weightOf(term) === 0 &&
        !NOISE.has(term) &&
        !(claim.dimension === 'percent' && SHARE_WORDS.has(term)) &&
        !focus.some((own) => own === term || standsFor(term, own)),
    ).length;
  // `FREE_SHIPPING_THRESHOLD` is named for what follows from an amount, and not for what it measures.
  const named = claim.dimension === 'money' ? unique(topicOf(constants)) : [];
  const isSpelledOut = named.length > 1 && named.every((term) => vocabulary.weightOf(term) === 1);
  const hits = hitsIn(names) || Number(isSpelledOut);
  // A well-named constant says what it limits, whatever the variable beside it is called.
  const foreign = foreignIn(isSpelledOut || (hits > 0 && hitsIn(constants) === hits) ? constants : names);
  if (hits === 0 && foreign > 0) return undefined;
  const closeness = closenessOf(limit.owner);
  const isNear = closeness >= NEAR_THE_LEADS;
  const around = surroundingsOf(limit);
  if (hits === 0 && !isNear && hitsIn(around) === 0) return undefined;

  const topic = unique([...topicOf(names), ...names.filter((term) => focus.includes(term))]);
  const others = topicOf(around).filter((term) => !topic.includes(term));
  const spoken = measureWordsSpoken(names, checking);
  const isSaidByPlace =
    spoken.some((term) => !SAYS_NOTHING_OF_PLACE.has(term)) &&
    claim.dimension !== 'length' &&
    (claim.dimension === 'number' || topic.length > 0 ? vocabulary.overlap(around) >= 1 : hitsIn(around) > 0);
  // `MAX` in `RatingRules` is the rating's.
  const holder = limit.owner.parent?.fact.kind === 'class' ? termsOf(limit.owner.parent.fact.name) : [];
  const isBareBound =
    constants.length === 1 && constants[0] === claim.bound && topic.length === 0 && hitsIn(holder) > 0;
  const isSupported =
    isNear ||
    (hitsIn(constants) > 0 && foreign === 0) ||
    focus.every((term) => VERB_TERMS.has(term) || holds([...names, ...around], term));
  const score =
    2 * hits +
    vocabulary.overlap(topic) -
    2 * foreign +
    Math.min(2, 0.7 * vocabulary.overlap(others)) +
    Math.min(1, 0.5 * topicOf(claim.subject).filter((term) => holds(others, term)).length) +
    0.3 * spoken.length +
    closeness;
  return {
    limit,
    topic,
    terms: [...names, ...around],
    hits,
    score,
    isTight: isSupported && (hits > 0 ? hits > 2 * foreign : isSaidByPlace || isBareBound),
    isRelated: foreign === 0 || hits > foreign,
    isOfAnother: isOfAnother(claim, focus, limit, around, checking),
    agreement: compare(claim, limit),
  };
}

function bestPairing(claim: QuantityClaim, focus: string[], limit: Limit, checking: Checking): Pairing | undefined {
  const byName = pair(claim, focus, limit, checking);
  const idiom = idiomOf(claim, limit, checking.clause.text, termsAround(limit.owner));
  const byIdiom = idiom && pairByIdiom(claim, limit, idiom, checking);
  if (!byIdiom?.isTight) return byName;
  if (byName?.isTight && byName.hits > 0)
    return { ...byName, isIdiom: true, terms: [...byName.terms, ...byIdiom.terms] };
  return idiom?.named ? byIdiom : byName;
}

/** Best first. */
export function pairingsOf(claim: QuantityClaim, checking: Checking): Pairing[] {
  const { index, files, filesWith, elsewhere } = checking;
  const focus = focusOf(claim, checking);
  const searched = [
    ...(claim.amount > 9 ? [String(claim.amount)] : []),
    ...focus.slice(-2),
    ...['jwt', 'file'].filter((word) => focus.some((term) => term !== word && standsFor(word, term))),
  ];
  const near = unique([...files(), ...searched.flatMap((term) => filesWith([term]).slice(0, FILES_BY_WORD))]);
  const pairingsIn = (some: IndexedFile[]): Pairing[] =>
    some
      .filter(({ path }) => !elsewhere(path))
      .flatMap((file) => limitsIn(file, index))
      .filter((limit) => playsTheSameRole(claim, limit) && measuresTheSame(claim, limit))
      .filter((limit) => !confusesOneWithMany(claim, limit, checking.clause.text))
      .flatMap((limit) => bestPairing(claim, focus, limit, checking) ?? []);
  const pairings = pairingsIn(near);
  const declared = pairings.filter(({ limit }) => limit.use === 'declaration').map(({ limit }) => limit.owner);
  const users = unique(declared.flatMap((constant) => index.usedBy(constant).map(({ file }) => file)));
  return [...pairings, ...pairingsIn(users.filter((file) => !near.includes(file)))].sort((a, b) => b.score - a.score);
}
