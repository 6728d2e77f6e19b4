/** Rules that are written as words in a string, as in Go's tags and Laravel's rules. */
import type { LineRange } from '../../../../base/span.ts';
import type { SyntaxNode } from '../../../syntax.ts';
import type { Use } from './uses.ts';

export function literalOf({ from, to }: LineRange, word: string): SyntaxNode {
  if (word === 'true' || word === 'false') return { kind: 'flag', value: word === 'true', from, to };
  return /^-?\d+(?:\.\d+)?$/.test(word)
    ? { kind: 'number', value: Number(word), from, to }
    : { kind: 'text', value: word, from, to };
}

/** `max=5`, or `in:a,b`: a name, a separator, and what `split` makes of the rest. */
export function useOfWord(at: LineRange, word: string, separator: string, split: (rest: string) => SyntaxNode[]): Use {
  const end = word.indexOf(separator);
  const name = (end < 0 ? word : word.slice(0, end)).trim();
  return { name, args: end < 0 ? [] : split(word.slice(end + 1).trim()), from: at.from, to: at.to };
}
