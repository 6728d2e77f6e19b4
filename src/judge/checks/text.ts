import { withArticle } from '../../base/text.ts';
import { agreed, type Checker, type Checking } from '../finding.ts';
import { bestOf, doubtAbout } from '../places.ts';
import { placementOf, screensNamedFor } from '../screens/placement.ts';
import { quotedOf, shownAs } from '../text/matches.ts';
import { checkMessage } from '../text/message.ts';
import { checkMisplaced } from '../text/misplaced.ts';
import type { Shown } from '../text/shown.ts';
import { checkUnfound } from '../text/unfound.ts';
import { findingOf, isControl, type Quoted, termsOfShown } from '../text/wording.ts';
import { UNSURE } from '../unsure.ts';

function isWhole(quoted: Quoted, { text }: Shown): boolean {
  return quoted.match(text) === 'same' || quoted.text.split(' ').length > 3;
}

function isOtherKind(quoted: Quoted, { element = 'text' }: Shown): boolean {
  return isControl(quoted) && element !== 'text' && (quoted.element === 'heading') !== (element === 'heading');
}

function doubtAboutText(quoted: Quoted, shown: Shown, { index, refusals }: Checking): string | undefined {
  const { element, isLogged, owner } = shown;
  const doubt = doubtAbout(shown, index);
  if (doubt || !isWhole(quoted, shown)) return doubt ?? UNSURE.partOfText;
  if (element && isOtherKind(quoted, shown))
    return `it is ${withArticle(element)}, not ${withArticle(quoted.element ?? 'control')}`;
  if (element) return undefined;
  // `delivery` is the value of a setting, not the label "Delivery".
  const isValue = /^[a-z_]+$/.test(shown.text) && shown.text !== quoted.text;
  if (isLogged || isValue || isControl(quoted) || owner.fact.kind === 'variable') return UNSURE.textNotShown;
  return refusals.length > 0 ? UNSURE.messageOfAnotherCase : undefined;
}

export const checkText: Checker<'text'> = (claim, checking) => {
  const { vocabulary, closenessOf, clause, index } = checking;
  const quoted = quotedOf(claim);
  const matches = shownAs(quoted, checking);
  const message = clause.role === 'outcome' ? checkMessage(quoted, matches, checking) : undefined;
  if (message) return message;
  const screens = screensNamedFor(claim.isPressed === true, checking);
  const fitOf = (one: Shown): number =>
    4 * Number(isWhole(quoted, one)) -
    4 * Number(isOtherKind(quoted, one)) +
    3 * Number(one.element !== undefined && placementOf(one, screens, index).terms.length > 0) -
    2 * Number(one.owner.file.outline.kind === 'translation') +
    Number(one.element !== undefined) +
    Number(one.element === claim.element) +
    closenessOf(one.owner) +
    vocabulary.overlap(termsOfShown(one)) / 4;
  const [best] = bestOf(matches, fitOf);
  if (!best) return checkUnfound(quoted, checking);
  const { terms, elsewhere } = placementOf(best, screens, index);
  const misplaced = elsewhere && checkMisplaced(quoted, matches, checking);
  if (misplaced) return misplaced;
  const finding = findingOf(quoted, best);
  return agreed(
    { ...finding, terms: [...(finding.terms ?? []), ...terms] },
    doubtAboutText(quoted, best, checking) ?? (elsewhere && `it is seen only on the ${elsewhere.name} screen`),
  );
};
