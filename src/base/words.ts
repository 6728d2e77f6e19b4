import { stem as porterStem } from 'porter2';
import { memoized } from './collections.ts';

const WORD = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|[\p{Lo}\p{Lm}\p{M}]+/gu;
const ASCII_WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const NON_ASCII = /[\u0080-\uffff]/;

const STOP_WORDS = new Set(
  `a about after again all also an and any are as at be because been before being both but by can could did do does
  during each either else etc for from had has have he her him his how i if in into is it its itself may me might must
  my no nor not of on once only onto or other our out over own per same shall she should so some such than that the
  their them then there these they this those through to too under until up upon us very via was we were what when
  where whether which while who whom whose will with within without would you your`.split(/\s+/),
);

/** Stems that Porter keeps apart although specs and code use them for one thing. */
const STEM_FAMILIES = new Map(
  Object.entries({
    expiri: 'expir',
    registr: 'regist',
    creation: 'creat',
    verif: 'verifi',
    notif: 'notifi',
    modif: 'modifi',
    submiss: 'submit',
    subscript: 'subscrib',
    deliveri: 'deliv',
    recoveri: 'recov',
    discoveri: 'discov',
    failur: 'fail',
    maximum: 'max',
    minimum: 'min',
    configur: 'config',
    administr: 'admin',
    inform: 'info',
    identifi: 'id',
  }),
);

/** Particles that are part of the verb before them, and so no stop words there. */
const PHRASAL_VERBS = new Map([
  ['in', ['sign', 'log']],
  ['out', ['sign', 'log', 'check', 'time', 'lock']],
  ['up', ['sign', 'set', 'look', 'back']],
]);

const stems = new Map<string, string>();

function spelledWords(text: string): string[] {
  return text.match(NON_ASCII.test(text) ? WORD : ASCII_WORD) ?? [];
}

/** The lower-case words of prose or of identifiers in any case style: `maxPINLength` gives max, pin, length. */
export function splitWords(text: string): string[] {
  return spelledWords(text).map((word) => word.toLowerCase());
}

export function isStopWord(word: string): boolean {
  return word.length < 2 || STOP_WORDS.has(word);
}

/** The stem of one lower-case word. */
export function stem(word: string): string {
  let known = stems.get(word);
  if (known === undefined) {
    const porter = porterStem(word);
    known = STEM_FAMILIES.get(porter) ?? porter;
    stems.set(word, known);
  }
  return known;
}

/** All that `termsOf` needs of a word as it is spelled. It meets every word of a tree, so this is one look-up. */
const readWord = memoized((spelled: string) => {
  const word = spelled.toLowerCase();
  return { word, term: isStopWord(word) ? '' : stem(word), particleOf: PHRASAL_VERBS.get(word) };
});

/** The stems of a text's words, in order, without stop words. `signed in`, `signIn` and `signin` give one stem. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  let previous = '';
  for (const spelled of spelledWords(text)) {
    const { word, term, particleOf } = readWord(spelled);
    const phrasal = particleOf?.includes(previous);
    if (phrasal) terms[terms.length - 1] = stem(previous + word);
    else if (term) terms.push(term);
    previous = phrasal ? '' : term;
  }
  return terms;
}
