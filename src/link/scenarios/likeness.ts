/** Whether a test's title names a scenario. */
import { memoized } from '../../base/collections.ts';
import { splitWords, stem } from '../../base/words.ts';

/** Unlike a search's stop words, these leave in `not`, `off`, `before` and all else that can turn a meaning round. */
const FILLERS = new Set(
  `a an the is are was were be been being it its that this of to for in at by as and should shall must will does do did
  can when given then if i my we our their his her s has have test tests scenario with get gets`.split(/\s+/),
);
const NEGATIONS = /n['’]t\b|\b(cannot|cant|doesnt|dont|isnt|wont|never|no)\b/gi;
const TURNS = new Set('not on off without before after above below over under up down out fail'.split(' '));
/** From this many terms on, a title may leave one out. */
const FEWEST_TO_SHORTEN = 5;

function termsIn(text: string): ReadonlySet<string> {
  // An outline's placeholders and a table test's formats stand for any value.
  const plain = text.replace(/<[^<>]*>|%[sdifjop#]|\$\{?\w+\}?|\{\w*\}/g, (slot) => (/^\$\d/.test(slot) ? slot : ' '));
  const spelled = splitWords(plain.replace(/\b(ca|wo)n['’]t\b/gi, 'not').replace(NEGATIONS, ' not')).join(' ');
  const words = spelled.replace(NEGATIONS, 'not').split(' ');
  return new Set([...words.filter((word) => word && !FILLERS.has(word)).map(stem), ...(plain.match(/\d+/g) ?? [])]);
}

const changesMeaning = (term: string): boolean => TURNS.has(term) || /^\d/.test(term);

/**
 * From 0, for a title that says something else, to 1. `context` is what goes without saying: the names of the feature
 * and of the blocks around the test.
 */
export function likeness(scenario: string, title: string, context: string, read = termsIn): number {
  const [wanted, own, implied] = [read(scenario), read(title), read(context)];
  const missing = [...wanted].filter((term) => !own.has(term) && !implied.has(term));
  const extra = [...own].filter((term) => !wanted.has(term) && !implied.has(term));
  const shared = [...wanted].filter((term) => own.has(term)).length;
  if (shared === 0 || missing.some(changesMeaning) || extra.some(changesMeaning)) return 0;
  // A term amid the scenario's own narrows it: "an expired card".
  const order = [...own].map((term) => wanted.has(term));
  const amid = [...own].slice(order.indexOf(true), order.lastIndexOf(true));
  if (amid.some((term) => extra.includes(term))) return 0;
  // One term in place of another is another case: "a cold room", "a warm room".
  const isClose =
    missing.length === 0
      ? extra.length <= wanted.size / 2
      : missing.length === 1 && extra.length === 0 && wanted.size >= FEWEST_TO_SHORTEN;
  return isClose ? shared / (wanted.size + extra.length) : 0;
}

/** For many comparisons, it reads each name once. */
export function createLikeness(): (scenario: string, title: string, context: string) => number {
  const read = memoized(termsIn);
  return (scenario, title, context) => likeness(scenario, title, context, read);
}
