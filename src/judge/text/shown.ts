/** The texts that a file can put before a user. */
import type { Span } from '../../base/span.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import { wordingOf } from '../../code/expression.ts';
import type { LabelFact } from '../../code/facts.ts';
import { textsOfLabel } from '../../code/labels/texts.ts';
import { derived, type Placed, placed, spanAt } from '../places.ts';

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
