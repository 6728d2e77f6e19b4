/** The screens that a criterion names, and the moves between them. */
import { termsOf } from '../../base/words.ts';
import type { Clause } from './claim.ts';
import { endOf, matchesIn, type Reading, take, takeMatch } from './reading.ts';

export interface NamedScreen {
  /** As the criterion writes it, without "screen" or "page". */
  name: string;
  terms: string[];
}

/** iOS calls a screen a view, which only its capitals tell from the verb. */
const KIND = String.raw`(?:[Ss]creen|[Pp]age|(?<=\p{Lu}\p{Ll}+ )View(?! \p{Lu}))`;
const WORD = String.raw`\p{L}[\p{L}\d-]{0,30}`;
const NAMED = new RegExp(
  String.raw`(?:["“'‘\x60]([^"”'’\x60]{2,40})["”'’\x60]|(?<![\p{L}\d-])((?:(?:${WORD}|&) ){0,3}${WORD})) ${KIND}(?![\p{L}-])|\b((?:[A-Z][a-z]+)+)(?:Screen|Page)\b`,
  'gu',
);
/** After one of these, "screen" and "page" describe something else. */
const NOT_A_SCREEN =
  /^ (?:readers?|size|sizes|width|height|numbers?|loads?|loading|refresh|reload|orientation|rotation|brightness|lock|time|count|limit|index|parameter|token|transitions?|of\b|\d)/i;
const BEFORE_A_NAME =
  /^(?:the|an?|its|their|my|your|his|her|this|that|each|every|any|and|or|to|on|from|of|at|with|for|by|into|when|if|then|given|while|is|are|per|no)$/i;
const ARTICLE = /^(?:the|an?|its|their|my|your)$/i;
/** These say which of several, or what sort, and name none. */
const DESCRIBES =
  /^(?:first|second|third|last|next|previous|prior|same|current|new|other|another|single|separate|dedicated|full|whole|entire|blank|empty|original|appropriate|correct|relevant|corresponding|respective|requested|intended|target|specific|given|simple|small|large|mobile|web|touch|lock|protected|public|final|following|underlying|parent|top|one|default|initial|existing|device|phone|app|clear|friendly)$/i;
const PARTICLE = /^(?:in|up|out)$/i;

function isCapital(word: string): boolean {
  return /^[\p{Lu}&]/u.test(word);
}

/** The end of a run of words that is a name: its capitalised words, or else all since an article. */
function nameEnding(run: string): string | undefined {
  const words = run.split(' ');
  const isParticle = (at: number): boolean =>
    PARTICLE.test(words[at] ?? '') && /^(?:sign|log|check|set|top)$/i.test(words[at - 1] ?? '');
  const start = words.findLastIndex(
    (word, at) => (BEFORE_A_NAME.test(word) && word !== 'My') || (PARTICLE.test(word) && !isParticle(at)),
  );
  const since = words.slice(start + 1);
  const capitals = since.slice(since.findLastIndex((word, at) => !isCapital(word) && !isParticle(start + 1 + at)) + 1);
  const isWritten = ARTICLE.test(words[start] ?? '') || (start < 0 && isCapital(run) && since.length <= 2);
  const name = capitals.some(isCapital) ? capitals : isWritten ? since : [];
  const isDescription = (word: string): boolean => DESCRIBES.test(word) && (name.length === 1 || !isCapital(word));
  return name.slice(name.findLastIndex(isDescription) + 1).join(' ') || undefined;
}

interface Mention extends NamedScreen {
  start: number;
  end: number;
}

/** Each "Order History screen", "the checkout page" or `LoginScreen` of a text. */
export function screensIn(text: string): Mention[] {
  return [...text.matchAll(NAMED)].flatMap((match) => {
    const [whole, quoted, run, joined] = match;
    const name = quoted ?? joined ?? nameEnding(run ?? '');
    const terms = termsOf(name ?? '');
    if (!name || terms.length === 0 || NOT_A_SCREEN.test(text.slice(endOf(match)))) return [];
    return [{ name, terms, start: match.index + (run ? whole.lastIndexOf(name, run.length) : 0), end: endOf(match) }];
  });
}

const NAVIGATES =
  /\b(?:redirect|navigat|take|return|sen[dt]|rout)\w* (?:[\w'’-]+ ){0,3}?(?:back )?to (?:the |their |an? )?(?:((?:[\w-]+ ){1,3}?)(?:page|screen|view|tab)\b|(?:app |application |main )?(dashboard|home(?:page)?|login)\b)/gi;
const LEADS_TO =
  /\b(?:(?:(?:redirect|navigat|take|return|rout|lead|bring|brought|go|mov|proceed|link|transition|direct)\w*) (?:[\w'’-]+ ){0,3}?(?:from (?:[\w'’-]+ ){1,5}?)?(?:back )?to|(?<!\b(?:is|are|stays?|remains?|keeps?|while) )(?:opens?|launch(?:es)?)|lands? on) (?:the |their |an? )?$/i;
const IS_SEEN = /\b(?:sees?|shows?|displays?|(?:is|are|be) (?:shown|on)) (?:the |their |an? )?$/i;
const PRESSES = /\b(?:tap|click|press)/i;
const IS_OPENED =
  /^ (?:(?:shall|must|should|will) (?:open|appear|be (?:opened|displayed|shown))|opens|appears|is (?:opened|displayed|shown))[.,]?$/i;

/** A name in quotation marks is read before the texts are, so that it is not taken for a label. */
export function readNavigations(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  for (const { name, terms, start, end } of screensIn(reading.left)) {
    const [before, after] = [reading.left.slice(0, start), reading.left.slice(end)];
    const followsAPress = PRESSES.test(`${reading.triggerText} ${before}`) && /^\.?$/.test(after);
    const lead = LEADS_TO.exec(before) ?? (followsAPress ? IS_SEEN.exec(before) : null);
    const tail = reading.triggerText ? IS_OPENED.exec(after)?.[0] : undefined;
    if (!lead && !tail) continue;
    const wording = take(reading, lead?.index ?? start, end + (tail?.length ?? 0));
    reading.claims.push({ kind: 'navigation', screen: terms, to: name, wording });
  }
  for (const match of matchesIn(reading, NAVIGATES)) {
    const to = (match[1] ?? match[2] ?? '').trim();
    const screen = termsOf(to);
    if (screen.length > 0) reading.claims.push({ kind: 'navigation', screen, to, wording: takeMatch(reading, match) });
  }
}

const HAS = /\b(?:ha(?:s|ve)|provides?|includes?|offers?|contains?|there (?:is|(?:shall|must|should) be)) an? $/i;

export function readScreens(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  for (const { name, terms, start, end } of screensIn(reading.left)) {
    const lead = HAS.exec(reading.left.slice(0, start));
    if (lead) reading.claims.push({ kind: 'screen', name, terms, wording: take(reading, lead.index, end) });
  }
}

const STARTS_THERE = /(?:^|\b(?:on|from|in|of|at|viewing|opens?|(?:go|goes|navigates?) to) )(?:the |their |an? )?$/i;

/** Tells each move the screen that it starts on: the last that the criterion puts its user on, besides its end. */
export function addOrigins(clauses: Clause[]): void {
  const moves = clauses.flatMap(({ claims }) => claims.filter((claim) => claim.kind === 'navigation'));
  if (moves.length === 0) return;
  const origins = clauses.flatMap(({ role, text }) =>
    role === 'title' ? [] : screensIn(text).filter(({ start }) => STARTS_THERE.test(text.slice(0, start))),
  );
  const from = origins.findLast(({ name }) => moves.every(({ to }) => to !== name))?.name;
  if (from) for (const move of moves) move.from = from;
}
