/** Which words of the code a criterion speaks of. This only pairs claims with facts; it never gives a verdict. */
import { memoized, unique } from '../base/collections.ts';
import { termsOf } from '../base/words.ts';
import type { Synonyms } from '../link/synonyms.ts';
import type { Criterion } from '../spec/criterion.ts';

export function termSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/).flatMap(termsOf));
}

/** Words with which any requirement is put, whatever it asks. */
const FILLER = termSet(`system app application platform service server backend api client consumer caller user person
  visitor someone anyone request response respond send sent submit provide supply make made attempt try tries allow able
  ability apply enable support ensure enforce require need want given valid correct appropriate proper clear
  successful successfully succeed automatically immediately always every new newly existing data value field input detail information
  body payload json http status return receive get expect result operation action call endpoint process
  following object perform enter one exactly whose well specific particular available still just set use using necessary am`);

const SHORT_FORMS = new Map(
  Object.entries({
    qty: 'quantity',
    pwd: 'password',
    desc: 'description',
    msg: 'message',
    img: 'image',
    btn: 'button',
    bg: 'background',
    amt: 'amount',
    addr: 'address',
    auth: 'authentication',
    doc: 'document',
    uri: 'url',
    lock: 'lockout',
  }).map(([short, long]) => [short, termsOf(long)[0]]),
);
const SHORTEST_SHARED_START = 5;

export function isFiller(term: string): boolean {
  return FILLER.has(term);
}

export function withoutFiller(terms: readonly string[]): string[] {
  return unique(terms.filter((term) => !FILLER.has(term)));
}

function lacksOnlyEnding(short: string, long: string): boolean {
  return short.length >= SHORTEST_SHARED_START && long.length - short.length <= 3 && long.startsWith(short);
}

/** Two stems of one word: equal, one the other's short form, or parted only by an ending that stemming left. */
function isSameWord(a: string, b: string): boolean {
  if (a === b || SHORT_FORMS.get(a) === b || SHORT_FORMS.get(b) === a) return true;
  return a.length < b.length ? lacksOnlyEnding(a, b) : lacksOnlyEnding(b, a);
}

/** Also finds "user name" in `username`, and the other way round. */
export function holds(terms: readonly string[], term: string): boolean {
  return terms.some((one, at) => isSameWord(one, term) || (at > 0 && `${terms[at - 1]}${one}` === term));
}

export interface Vocabulary {
  /** The criterion's own terms. */
  terms: string[];
  /** 1 for a word of the criterion, less for a synonym or a word of its story and headings, else 0. */
  weightOf(term: string): number;
  /** The summed weight of the distinct words. Filler counts for little. */
  overlap(terms: readonly string[]): number;
  /** Whether the code's terms hold a word, or a synonym of it. */
  covers(terms: readonly string[], term: string): boolean;
}

const SYNONYM_WEIGHT = 0.6;
const FILLER_WEIGHT = 0.2;
const CONTEXT_WEIGHT = 0.5;

export function createVocabulary({ text, parent, headings, source }: Criterion, synonyms: Synonyms): Vocabulary {
  const terms = termsOf(text);
  const context = termsOf([parent?.title, parent?.text, ...headings, source.file].join(' '));
  const phrases = terms.flatMap((term, at) => [[term], ...(at > 0 ? [terms.slice(at - 1, at + 1)] : [])]);
  const related = new Set(
    phrases
      .flatMap((phrase) => (phrase.length === 1 && isFiller(phrase[0] ?? '') ? [] : synonyms.alternativesOf(phrase)))
      .flatMap((other) => (other.length === 1 ? other : [])),
  );
  const weightOf = memoized((term: string): number => {
    if (holds(terms, term)) return 1;
    if (related.has(term)) return SYNONYM_WEIGHT;
    return holds(context, term) ? CONTEXT_WEIGHT : 0;
  });
  return {
    terms,
    weightOf,
    overlap: (others) =>
      unique(others).reduce((sum, term) => sum + weightOf(term) * (isFiller(term) ? FILLER_WEIGHT : 1), 0),
    covers: (others, term) =>
      holds(others, term) ||
      synonyms.alternativesOf([term]).some((phrase) => phrase.every((word) => others.includes(word))),
  };
}
