/** A word that is not found is absent only if the code could have used it, so both must be in English. */
import { isStopWord, splitWords, stem } from '../base/words.ts';
import type { Search } from '../code/search/search.ts';

/** Frequent in French, Spanish, Portuguese, Italian, German, Dutch and Indonesian, and rare in English and in code. */
const OTHER_LANGUAGES = new Set(
  `le la les des du une pour avec est votre vous aucun el los las para con una por que não uma com sem il di che gli
  della der die das und nicht mit ein eine ist het een niet voor yang dan tidak untuk`.split(/\s+/),
);
const LATIN_WORD = /^[a-z]+$/;
const MOST_FOREIGN_PASSAGES = 0.25;

export function readsAsEnglish(text: string): boolean {
  const words = splitWords(text);
  const foreign = words.filter((word) => OTHER_LANGUAGES.has(word) || !LATIN_WORD.test(word)).length;
  const english = words.filter((word) => word.length > 1 && isStopWord(word)).length;
  return foreign * 2 <= english || foreign === 0;
}

export function isCodeInEnglish(search: Search): boolean {
  const words = [...OTHER_LANGUAGES].filter((word) => !/^(?:com|el|con|die|di|est)$/.test(word));
  const foreign = new Set(words.flatMap((word) => search.passagesWith(stem(word))));
  return foreign.size <= MOST_FOREIGN_PASSAGES * search.passageCount;
}
