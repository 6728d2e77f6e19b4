import { termsOf } from '../base/words.ts';
import { SYNONYM_GROUPS } from './synonym-groups.ts';

export interface Synonyms {
  /** The other members of every group that holds this run of stems. It goes one step: not on to their groups. */
  alternativesOf(stems: readonly string[]): string[][];
}

/** `extraGroups` are the user's own, each a list of words or phrases that mean one thing. */
export function createSynonyms(extraGroups: string[][] = []): Synonyms {
  const alternatives = new Map<string, Set<string>>();
  for (const group of [...extraGroups, ...SYNONYM_GROUPS]) {
    const phrases = group.map((phrase) => termsOf(phrase).join(' ')).filter(Boolean);
    for (const phrase of phrases) {
      const others = phrases.filter((other) => other !== phrase);
      alternatives.set(phrase, new Set([...(alternatives.get(phrase) ?? []), ...others]));
    }
  }
  return {
    alternativesOf: (stems) => [...(alternatives.get(stems.join(' ')) ?? [])].map((phrase) => phrase.split(' ')),
  };
}
