/** Finds the IDs of criteria in the names that tests have, however a language makes them spell it. */
import { addTo, unique } from '../../base/collections.ts';
import type { Criterion } from '../../spec/criterion.ts';

const TOKEN = /\d+|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const JOINS = /^(?:[-_. #:]{0,2}|:?\*\*:? ?)$/;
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
  isLowerCase: boolean;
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
    tokens.push({
      word: REQUIREMENT.test(word) ? 'REQ' : word,
      isNumber,
      gap: text.slice(end, index),
      isLowerCase: /^[a-z]{1,4}$/.test(written),
    });
    end = index + written.length;
  }
  return tokens;
}

export function keyOfId(id: string): string {
  return tokensOf(id)
    .map(({ word }) => word)
    .join(' ');
}

/** A number alone could be any number, so a test must write a word before it. */
function spellingsOf(place: string, isOwn: boolean): string[] {
  const key = keyOfId(place).replace(/^REQ (?=\d+ \d+$)/, '');
  if (/^\d+$/.test(key)) return isOwn ? [`REQ ${key}`, `AC ${key}`] : [];
  const [, entry, nth] = /^((?:US )?\d+|US \d+ \d+) (?:AC )?(\d+)$/.exec(key) ?? [];
  if (!entry) return [/^\d/.test(key) ? `REQ ${key}` : key];
  const ofStory = ['AC', 'AS', 'S', 'SCENARIO'].map((word) => `${entry} ${word} ${nth}`);
  if (entry.startsWith('US')) return [key, ...ofStory, ...ofStory.map((one) => one.replace('US', 'STORY'))];
  return [`REQ ${entry} ${nth}`, `REQ ${entry} AC ${nth}`, `AC ${entry} ${nth}`];
}

function keysOf({ id, qualifiedId = id }: Criterion): { key: string; story?: string }[] {
  const place = id.slice(id.indexOf('/') + 1);
  const keys = [...spellingsOf(place, place === id), ...(qualifiedId.includes('/') ? [keyOfId(qualifiedId)] : [])];
  const [, story, local] = /^(.+)-((?:AC|CA)[-_ ]?\d+\.?[a-z]?)$/.exec(place) ?? [];
  return [
    ...unique(keys).map((key) => ({ key })),
    ...(story && local ? [{ key: keyOfId(local), story: keyOfId(story) }] : []),
  ];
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
      const isQualified = gap === '/' && !tokens[at - 1]?.isNumber;
      if (at > start && !JOINS.test(gap) && !isQualified) break;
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
        if (!beginnings.has(tokens[at]?.word ?? '') || endsAnotherId(tokens, at, text) || isProse(tokens, at)) continue;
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

/** "gives us 2 laps", and a variable called `req2`. */
function isProse(tokens: Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!token?.isLowerCase || !next?.isNumber) return false;
  return token.word === 'REQ' ? next.gap !== '_' && tokens[at + 2]?.gap !== '.' : next.gap === ' ';
}
