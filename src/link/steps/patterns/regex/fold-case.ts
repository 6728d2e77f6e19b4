/** Node 20 has no `(?i:…)`, so a part that ignores case is written out in both cases. */
import { lazy, memoized, unique } from '../../../../base/collections.ts';
import { member } from './character-sets.ts';
import type { Folding } from './tree.ts';

/** No letter past this has two cases. */
const LAST_CASED = 0x1e943;

const casedLetters = lazy(() => {
  const letters: string[] = [];
  for (let point = 0; point <= LAST_CASED; point++) {
    const character = String.fromCodePoint(point);
    if (/\p{Changes_When_Casemapped}/u.test(character)) letters.push(character);
  }
  return letters;
});

const ASCII_LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];

function foldedSets(letters: () => readonly string[]): (source: string) => string {
  return memoized((source: string) => {
    const [exact, folded] = [new RegExp(source, 'u'), new RegExp(source, 'iu')];
    const changed = letters().filter((letter) => exact.test(letter) !== folded.test(letter));
    if (!changed.length) return source;
    const listed = (isMatched: boolean) => changed.filter((letter) => folded.test(letter) === isMatched).map(member);
    return `(?:[${listed(true).join('')}]|(?![${listed(false).join('')}])${source})`;
  });
}

const FOLDED_SET = { ascii: foldedSets(() => ASCII_LETTERS), unicode: foldedSets(casedLetters) };

export function foldSet(source: string, folding: Folding): string {
  return folding === 'none' ? source : FOLDED_SET[folding](source);
}

/** `source` is escaped text, in which no letter follows a backslash. */
export function foldText(source: string, folding: Folding): string {
  if (folding === 'none') return source;
  return source.replace(folding === 'ascii' ? /[a-zA-Z]/g : /\p{Changes_When_Casemapped}/gu, (letter) => {
    const cases = unique([letter, letter.toLowerCase(), letter.toUpperCase()]);
    return `[${cases.filter((other) => [...other].length === 1).join('')}]`;
  });
}
