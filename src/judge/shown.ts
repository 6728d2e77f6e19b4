/** The texts that a file can put before a user, and how they compare with a quotation. */
import type { Span } from '../base/span.ts';
import { termsOf } from '../base/words.ts';
import type { IndexedFile } from '../code/code-index.ts';
import { wordingOf } from '../code/expression.ts';
import type { LabelFact } from '../code/facts.ts';
import { textsOfLabel } from '../code/labels.ts';
import { derived, type Placed, placed, spanAt } from './places.ts';

export interface Shown extends Placed {
  text: string;
  /** Where the words are written, then where they are used. */
  spans: Span[];
  /** Absent for a string that is not seen to be rendered. */
  element?: LabelFact['element'];
  /** It is only printed, which shows it to a user if the program runs in a terminal. */
  isLogged?: boolean;
  /** The names that say what it is for: its key, constant, id or handler. */
  slot: string;
}

export const shownIn = derived((file: IndexedFile, index): Shown[] => {
  const { labels, texts } = file.details();
  const rendered = labels.flatMap((label) => {
    const at = placed(file, label, index);
    const isWritten = label.value.kind === 'text' && !label.isKey;
    const slot = `${label.context ?? ''} ${isWritten ? '' : wordingOf(label.value)}`;
    return textsOfLabel(label, at.owner, index).map(({ text, span }) => ({
      ...at,
      text,
      spans: [span, spanAt(at)],
      element: label.element,
      slot,
    }));
  });
  const isRendered = (text: string, line: number): boolean =>
    rendered.some((one) => one.text === text && one.site.from <= line && line <= one.site.to);
  const written = texts
    .filter(({ value, from }) => !isRendered(value, from))
    .map((text) => ({ ...placed(file, text, index), text: text.value, isLogged: text.isLogged }));
  const keyed =
    file.outline.kind === 'code'
      ? []
      : file.outline.definitions.flatMap(({ value, from, to }, owner) =>
          value?.kind === 'text' ? [{ ...placed(file, { from, to, owner }, index), text: value.value }] : [],
        );
  return [
    ...rendered,
    ...[...keyed, ...written].map((one) => ({
      ...one,
      spans: [spanAt(one)],
      slot: one.owner.fact.kind === 'variable' ? one.owner.fact.name : '',
    })),
  ];
});

const HOLE = /\{[^{}]*\}+|\[[^[\]]*\]|<[^<>]*>|%[sd@]|\$\{[^}]*\}/g;
const MARK = '\u0001';

/** Lower-case words and holes. Case, spacing and punctuation do not make one text another. */
function wordsOf(text: string, holes: RegExp): string[] {
  return text
    .replace(holes, ` ${MARK} `)
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/[^\p{L}\p{N}\p{Cc}]+|\s+/u)
    .filter(Boolean);
}

function fits(pattern: string[], words: string[]): boolean {
  let reached = new Set([0]);
  for (const part of pattern) {
    const next = new Set<number>();
    for (const at of reached) {
      if (part === MARK) for (let end = at; end <= words.length; end++) next.add(end);
      else if (words[at] === part || words[at] === MARK) next.add(at + 1);
    }
    reached = next;
  }
  return reached.has(words.length);
}

/** `same` allows for holes on either side; `within` is a longer text that holds the quotation. */
export function matchOf(quoted: string, text: string): 'same' | 'within' | undefined {
  const wanted = wordsOf(quoted.replace(/\b[XNY]\b|\.{3}|…/g, '{}'), HOLE);
  const words = wordsOf(text, /\{[^{}]*\}+|%[sd@]/g);
  const fixed = words.filter((word) => word !== MARK);
  const shared = wanted.filter((word) => fixed.includes(word)).length;
  if (shared === 0 || shared * 2 < wanted.filter((word) => word !== MARK).length) return undefined;
  if (fits(words, wanted) || fits(wanted, words)) return 'same';
  return fits([MARK, ...wanted, MARK], fixed) ? 'within' : undefined;
}

/** The share of their words that two texts have in common. */
export function likenessOf(a: string, b: string): number {
  const [one, other] = [new Set(termsOf(a)), new Set(termsOf(b))];
  return (2 * [...one].filter((term) => other.has(term)).length) / (one.size + other.size || 1);
}
