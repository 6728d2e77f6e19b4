/** Finds the IDs of criteria in the names that tests have, however a language makes them spell it. */
import { addTo } from '../../base/collections.ts';
import type { Criterion } from '../../spec/criterion.ts';

const TOKEN = /\d+|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const JOINS = /^[-_. #:]{0,2}$/;
const REQUIREMENT = /^(?:REQS?|REQUIREMENTS?)$/;
/** What stands between the numbers of `AC-1, 2` or `Requirements 1.2 and 1.3`. */
const LISTS = /^(?: ?[,/+&] ?|,? and )$/;
const RANGES = /^ ?(?:\.{2,3}|–|…) ?$/;
const LONGEST_RANGE = 30;

interface Token {
  /** Upper case, or a number without leading zeros. */
  word: string;
  isNumber: boolean;
  /** What is written between the token before and this one. */
  gap: string;
}

export interface Spelling {
  criterion: Criterion;
  /** The key of the story that the test must name too, for a number that starts again in each story. */
  story?: string;
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: written, index } of text.matchAll(TOKEN)) {
    if (written === 'and' && tokens.at(-1)?.isNumber && text[index - 1] === ' ') continue;
    const isNumber = /^\d/.test(written);
    const word = isNumber ? written.replace(/^0+(?=\d)/, '') : written.toUpperCase();
    tokens.push({ word: REQUIREMENT.test(word) ? 'REQ' : word, isNumber, gap: text.slice(end, index) });
    end = index + written.length;
  }
  return tokens;
}

export function keyOfId(id: string): string {
  return tokensOf(id)
    .map(({ word }) => word)
    .join(' ');
}

/** `1.2` alone is any number, so a test must write it as a requirement's. */
function keysOf({ id, parent }: Criterion): { key: string; story?: string }[] {
  const place = id.slice(id.indexOf('/') + 1);
  const local = /^(.+)-((?:AC|CA)[-_ ]?\d+\.?[a-z]?)$/.exec(place);
  const own = /^\d/.test(place) ? `REQ ${keyOfId(place)}` : keyOfId(place);
  if (local) {
    const story = keyOfId(parent?.id ?? local[1] ?? '');
    return [{ key: own }, { key: keyOfId(local[2] ?? ''), story }];
  }
  if (/^\d+$/.test(place)) return id === place ? [{ key: own }, { key: `AC ${keyOfId(place)}` }] : [];
  const numbered = /^(?:REQ )?(\d+ \d+)$/.exec(own);
  if (numbered) return [{ key: own }, { key: `AC ${numbered[1]}` }];
  const ofStory = /^(US \d+) (\d+)$/.exec(own);
  const words = ['AC', 'AS', 'S', 'SCENARIO'];
  return [own, ...(ofStory ? words.map((word) => `${ofStory[1]} ${word} ${ofStory[2]}`) : [])].map((key) => ({ key }));
}

export interface IdFinder {
  /** For each ID that a text cites, the criteria that it can mean. */
  citedIn(text: string): (readonly Spelling[])[];
}

export function createIdFinder(criteria: readonly Criterion[]): IdFinder {
  const spellings = new Map<string, Spelling[]>();
  const beginnings = new Set<string>();
  for (const criterion of criteria)
    for (const { key, story } of keysOf(criterion)) {
      addTo(spellings, key, { criterion, story });
      for (let at = key.indexOf(' '); at >= 0; at = key.indexOf(' ', at + 1)) beginnings.add(key.slice(0, at));
    }

  /** The longest ID that starts at a token, and the position after it. */
  function longest(tokens: Token[], start: number, lead = ''): { key: string; end: number } | undefined {
    let found: { key: string; end: number } | undefined;
    let key = lead;
    for (let at = start; at < tokens.length; at++) {
      const { word, gap } = tokens[at] as Token;
      if (at > start && !JOINS.test(gap)) break;
      key = key ? `${key} ${word}` : word;
      // The `a` of "AC-1 a lap is kept" is no part of the ID.
      const isArticle = word.length === 1 && gap.includes(' ') && !/\d/.test(word);
      if (spellings.has(key) && !isArticle) found = { key, end: at + 1 };
      if (!beginnings.has(key)) break;
    }
    const next = found && tokens[found.end];
    return next?.isNumber && next.gap === '.' ? undefined : found;
  }

  function between(first: string, last: string): string[] {
    const stem = first.slice(0, first.lastIndexOf(' ') + 1);
    const [from, to] = [Number(first.slice(stem.length)), Number(last.slice(stem.length))];
    if (!last.startsWith(stem) || !(to > from && to - from <= LONGEST_RANGE)) return [];
    return Array.from({ length: to - from - 1 }, (_, step) => `${stem}${from + step + 1}`);
  }

  /** The next ID of a list or range, whose series may be left out. */
  function following(tokens: Token[], { key, end }: { key: string; end: number }): ReturnType<typeof longest> {
    const next = tokens[end];
    if (!next || !(LISTS.test(next.gap) || RANGES.test(next.gap))) return undefined;
    if (!next.isNumber) return longest(tokens, end);
    const found = longest(tokens, end, key.replace(/(?: \d+)+$/, ''));
    // In "AC-1, 3 laps are kept" the number counts something.
    return found && tokens[found.end]?.gap === ' ' ? undefined : found;
  }

  return {
    citedIn(text) {
      if (!/\d/.test(text)) return [];
      const tokens = tokensOf(text);
      const keys = new Set<string>();
      for (let at = 0; at < tokens.length; at++) {
        if (!beginnings.has(tokens[at]?.word ?? '') || endsAnotherId(tokens, at, text)) continue;
        let found = longest(tokens, at);
        while (found) {
          keys.add(found.key);
          at = found.end - 1;
          const next = following(tokens, found);
          if (next && RANGES.test(tokens[found.end]?.gap ?? ''))
            for (const key of between(found.key, next.key)) keys.add(key);
          found = next;
        }
      }
      return [...keys].flatMap((key) => (spellings.has(key) ? [spellings.get(key) ?? []] : []));
    },
  };
}

/** `TC-AC-1` and `PAY-FR-2` are IDs of their own. */
function endsAnotherId(tokens: Token[], at: number, text: string): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  return (
    before !== undefined && !before.isNumber && token?.gap === '-' && text.includes(`${before.word}-${token.word}`)
  );
}
