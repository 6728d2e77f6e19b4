import type { LineRange } from '../../../../base/span.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import type { CommentFact } from '../../../../code/testing/test-facts.ts';

/** Those that touch the lines, without any that suppress a finding. */
export function commentsOn({ outline }: IndexedFile, { from, to }: LineRange): CommentFact[] {
  return (outline.testing?.comments ?? []).filter(
    (one) => one.to >= from && one.from <= to && !one.text.includes('specproof-ignore'),
  );
}

/** `testDoesNotThrow_onNull` as `test does not throw on null`. */
export function inWords(text: string): string {
  return text
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replace(/[_\s]+/g, ' ')
    .toLowerCase();
}
