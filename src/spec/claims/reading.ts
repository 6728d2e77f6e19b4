import { termsOf } from '../../base/words.ts';
import type { Claim, ClauseRole } from './claim.ts';

/** Stands in for text that a claim has taken, and ends any phrase that runs into it. */
const TAKEN = '¦';

/** One clause, as each claim reader in turn takes its words from it. */
export interface Reading {
  role: ClauseRole;
  isNegated: boolean;
  /** It belongs to a scenario, where values are often sample data. */
  isScenario: boolean;
  text: string;
  /** The criterion's triggers. */
  triggerText: string;
  /** What the criterion asks for is that something goes through. */
  isAccepting?: boolean;
  /** The text, with what is already taken blanked out. Offsets are those of `text`. */
  left: string;
  claims: Claim[];
}

export type ClaimReader = (reading: Reading) => void;

export function take(reading: Reading, start: number, end: number): string {
  const { left } = reading;
  reading.left = left.slice(0, start) + TAKEN.padEnd(end - start).slice(0, end - start) + left.slice(end);
  return reading.text.slice(start, end).trim();
}

export function takeMatch(reading: Reading, match: RegExpExecArray): string {
  return take(reading, match.index, endOf(match));
}

export function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

/** As `matchAll`, which copies its pattern: V8 compiles the copy anew after each full collection, and these are large. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  if (!pattern.global) throw new TypeError(`${pattern} needs the flag g.`);
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === '') pattern.lastIndex += pattern.unicode && (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return matches;
}

/** The matches in what is left, skipping any that an earlier one's handling has taken. */
export function* matchesIn(reading: Reading, pattern: RegExp): Generator<RegExpExecArray> {
  for (const match of allMatches(reading.left, pattern)) {
    if (reading.left.startsWith(match[0], match.index)) yield match;
  }
}

const PHRASE_WINDOW = 90;
const PHRASE_END =
  /^(?:and|or|but|of|to|for|in|on|at|by|as|with|without|from|after|before|per|when|if|that|which|who|is|are|was|were|has|have|must|shall|should|will|into|within|via|than|then|using|under|over|against|during|all)$/i;

export function textBefore({ left }: Pick<Reading, 'left'>, offset: number): string {
  return left.slice(Math.max(0, offset - PHRASE_WINDOW), offset);
}

export function textAfter({ left }: Pick<Reading, 'left'>, offset: number): string {
  return left.slice(offset, offset + PHRASE_WINDOW);
}

/** The noun phrase that a text starts with: up to `most` words, as far as a preposition, verb or mark. */
export function leadingPhrase(text: string, most = 3): string {
  let end = 0;
  let count = 0;
  for (const word of text.matchAll(/ ?`?([\p{L}][\p{L}\d_'’-]*)`?/guy)) {
    if (PHRASE_END.test(word[1] ?? '') || ++count > most) break;
    end = endOf(word);
  }
  return text.slice(0, end);
}

/** The words of the nearest stretch before an offset that has any, as far back as a comma or an earlier claim. */
export function subjectBefore(reading: Reading, offset: number): string[] {
  const stretches = reading.left.slice(Math.max(0, offset - 3 * PHRASE_WINDOW), offset).split(/[,;¦]/);
  return termsOf(stretches.findLast((stretch) => termsOf(stretch).length > 0) ?? '');
}
