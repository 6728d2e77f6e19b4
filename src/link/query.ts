import { memoized } from '../base/collections.ts';
import { splitWords, stem, termsOf } from '../base/words.ts';
import type { Criterion } from '../spec/criterion.ts';
import type { Synonyms } from './synonyms.ts';

/** A stem, or stems in a row with spaces between, and its synonyms. Queries share these objects. */
export interface Wording {
  phrase: string;
  alternatives: string[];
}

export interface QueryTerm {
  wording: Wording;
  /** How much it says about the criterion. */
  weight: number;
  /** False for a word that only the criterion's heading or story holds. */
  isOwn: boolean;
}

/** By phrase, the heaviest first. */
export type Query = ReadonlyMap<string, QueryTerm>;

const MOST_TERMS = 200;
/** Each is against 1 for a word of the criterion itself. */
export const SYNONYM_WEIGHT = 0.5;
const PAIR_WEIGHT = 0.5;
const HEADING_WEIGHT = 0.3;
const STORY_WEIGHT = 0.15;
const FILLER_WEIGHT = 0.4;
/** Numbers below 10 are not indexed, and one after a hyphen is part of an ID or a date. */
const NUMBER = /(?<![\w-])[1-9]\d{1,8}(?!\d)/g;

/** Words with which any requirement is put. Code uses some of them seldom, which would make them look telling. */
const FILLER = new Set(
  termsOf(`system app application user client allow able ability enable support ensure provide want need given expect
  result request respond response send receive return attempt appropriate correct proper successful automatically always
  every exist following using include contain display show`),
);

/** The words of headings that name a part of the document, not a feature. */
const SECTION_WORDS = new Set(
  termsOf('acceptance criteria scenario requirement functional non story test case feature specification added'),
);

function headingOf({ parent, headings }: Criterion): string {
  return `${parent?.title ?? ''} ${headings.at(-1) ?? ''}`;
}

function countPhrases({ parts, text }: Criterion): Map<string, number> {
  const counts = new Map<string, number>();
  for (const part of parts.length > 0 ? parts : [{ text }]) {
    const stems = termsOf(part.text);
    const pairs = stems.slice(1).map((second, at) => `${stems[at]} ${second}`);
    for (const phrase of [...stems, ...(part.text.match(NUMBER) ?? []), ...pairs]) {
      counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    }
  }
  return counts;
}

/** Returns a function that gives a criterion's weighted terms. What most of `criteria` say counts for less. */
export function createQueries(criteria: readonly Criterion[], synonyms: Synonyms): (criterion: Criterion) => Query {
  const phrasesOf = memoized(countPhrases);
  const holders = new Map<string, number>();
  for (const criterion of criteria) {
    for (const phrase of phrasesOf(criterion).keys()) holders.set(phrase, (holders.get(phrase) ?? 0) + 1);
  }
  // The margin keeps a word that a short spec says everywhere from counting for nothing.
  const total = criteria.length + 4;

  const plainTerm = memoized((phrase: string) => {
    const stems = phrase.split(' ');
    const rarity = Math.sqrt(Math.log(total / (holders.get(phrase) ?? 1)) / Math.log(total));
    const weight =
      rarity * (stems.length > 1 ? PAIR_WEIGHT : 1) * (stems.some((one) => FILLER.has(one)) ? FILLER_WEIGHT : 1);
    const alternatives = synonyms.alternativesOf(stems).map((run) => run.join(' '));
    return { weight, withSynonyms: { phrase, alternatives }, alone: { phrase, alternatives: [] } };
  });

  return memoized((criterion) => {
    const emphases = new Map<string, number>();
    for (const phrase of termsOf(criterion.parent?.text ?? '')) emphases.set(phrase, STORY_WEIGHT);
    for (const phrase of termsOf(headingOf(criterion)))
      if (!SECTION_WORDS.has(phrase)) emphases.set(phrase, HEADING_WEIGHT);
    for (const [phrase, count] of phrasesOf(criterion)) emphases.set(phrase, count);
    const terms = [...emphases].map(([phrase, emphasis]): QueryTerm => {
      const { weight, withSynonyms, alone } = plainTerm(phrase);
      return {
        wording: emphasis > STORY_WEIGHT ? withSynonyms : alone,
        weight: emphasis * weight,
        isOwn: emphasis >= 1,
      };
    });
    const heaviest = terms.sort((a, b) => b.weight - a.weight).slice(0, MOST_TERMS);
    return new Map(heaviest.map((term) => [term.wording.phrase, term]));
  });
}

/** The query's single words as the spec writes them, the heaviest first. */
export function writtenWords(criterion: Criterion, query: Query): string[] {
  const words = splitWords(`${criterion.parent?.text ?? ''} ${headingOf(criterion)} ${criterion.text}`);
  const byStem = new Map(words.map((word) => [stem(word), word]));
  return [...query.keys()].filter((phrase) => !phrase.includes(' ')).map((one) => byStem.get(one) ?? one);
}

export function synonymsIn(query: Query): Set<string> {
  const phrases = new Set<string>();
  for (const { wording } of query.values()) for (const phrase of wording.alternatives) phrases.add(phrase);
  return phrases;
}

/** Returns a function that gives the share of a name's stems that the query holds, or has a synonym of. */
export function nameMatcherOf(query: Query): (stems: readonly string[]) => number {
  const related = synonymsIn(query);
  return (stems) => {
    let sum = 0;
    for (const one of stems) sum += query.has(one) ? 1 : related.has(one) ? SYNONYM_WEIGHT : 0;
    return sum / (stems.length || 1);
  };
}
