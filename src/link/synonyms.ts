import { termsOf } from '../base/words.ts';
import { SYNONYM_GROUPS } from './synonym-groups.ts';

const NUMBER = /^\d+$/;

export interface Synonyms {
  /** The other members of every group that holds this run of stems. It goes one step: not on to their groups. */
  alternativesOf(stems: readonly string[]): string[][];
  /** A member as its group writes it. */
  wordingOf(stems: readonly string[]): string;
}

/** `extraGroups` are the user's own, each a list of words or phrases that mean one thing. */
export function createSynonyms(extraGroups: string[][] = []): Synonyms {
  const alternatives = new Map<string, Set<string>>();
  const wordings = new Map<string, string>();
  for (const group of [...extraGroups, ...SYNONYM_GROUPS]) {
    const phrases = group.flatMap((wording) => {
      const phrase = NUMBER.test(wording) ? wording : termsOf(wording).join(' ');
      if (!wordings.has(phrase)) wordings.set(phrase, wording);
      return phrase || [];
    });
    for (const phrase of phrases) {
      const others = phrases.filter((other) => other !== phrase);
      alternatives.set(phrase, new Set([...(alternatives.get(phrase) ?? []), ...others]));
    }
  }
  return {
    alternativesOf: (stems) => [...(alternatives.get(stems.join(' ')) ?? [])].map((phrase) => phrase.split(' ')),
    wordingOf: (stems) => wordings.get(stems.join(' ')) ?? stems.join(' '),
  };
}
