import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import { agreed, type Checker, type Checking } from '../finding.ts';
import { bestOf, doubtAbout, isDead } from '../places.ts';
import { quotationOf } from '../text/match.ts';
import { checkMessage } from '../text/message.ts';
import { type Shown, shownIn } from '../text/shown.ts';
import { checkUnfound } from '../text/unfound.ts';
import { findingOf, isControl, type Quoted, termsOfShown } from '../text/wording.ts';

const FILES_BY_PART = 6;

/** `organization_id` is a column, not the label "Organization ID". */
function isIdentifier({ text }: Quoted, shown: Shown): boolean {
  return !shown.element && text.includes(' ') && !shown.text.includes(' ');
}

/** A text with holes has only some of the quotation's words in a row. A constant or key is followed to its uses. */
function matchesOf(quoted: Quoted, { files, filesWith, index }: Checking): Shown[] {
  const terms = termsOf(quoted.text);
  const parts = [terms.slice(0, 2), terms.slice(-2)].flatMap((part) => filesWith(part).slice(0, FILES_BY_PART));
  const holding = unique([...filesWith(terms).slice(0, 2 * FILES_BY_PART), ...parts]);
  const matchesIn = (some: IndexedFile[]): Shown[] =>
    some
      .flatMap((file) => shownIn(file, index))
      .filter((one) => quoted.match(one.text) && !isDead(one, index) && !isIdentifier(quoted, one));
  const written = matchesIn(holding);
  const users = written.flatMap(({ owner }) =>
    owner.fact.kind === 'variable' ? index.usedBy(owner).map(({ file }) => file) : [],
  );
  return [
    ...written,
    ...matchesIn(unique([...users, ...(written.length > 0 ? [] : files())]).filter((file) => !holding.includes(file))),
  ];
}

function isWhole(quoted: Quoted, { text }: Shown): boolean {
  return quoted.match(text) === 'same' || quoted.text.split(' ').length > 3;
}

function doubtAboutText(quoted: Quoted, shown: Shown, { index, refusals }: Checking): string | undefined {
  const { element, isLogged, owner } = shown;
  const doubt = doubtAbout(shown, index);
  if (doubt || !isWhole(quoted, shown)) return doubt ?? 'it is only part of a longer text';
  const isOtherKind =
    isControl(quoted) &&
    (quoted.element === 'heading') !== (element === 'heading') &&
    element !== undefined &&
    element !== 'text';
  if (element) return isOtherKind ? `it is a ${element}, not a ${quoted.element}` : undefined;
  if (isLogged || isControl(quoted) || owner.fact.kind === 'variable') return 'the text is not seen to be shown';
  return refusals.length > 0 ? 'it is not the message of the check for this case' : undefined;
}

export const checkText: Checker<'text'> = (claim, checking) => {
  const { vocabulary, closenessOf, clause } = checking;
  const quoted: Quoted = { ...claim, ...quotationOf(claim.text), expected: `"${claim.text}"` };
  const matches = matchesOf(quoted, checking);
  const message = clause.role === 'outcome' ? checkMessage(quoted, matches, checking) : undefined;
  if (message) return message;
  const fitOf = (one: Shown): number =>
    4 * Number(isWhole(quoted, one)) +
    Number(one.element !== undefined) +
    Number(one.element === claim.element) +
    closenessOf(one.owner) +
    vocabulary.overlap(termsOfShown(one)) / 4;
  const [best] = bestOf(matches, fitOf);
  return best
    ? agreed(findingOf(quoted, best), doubtAboutText(quoted, best, checking))
    : checkUnfound(quoted, checking);
};
