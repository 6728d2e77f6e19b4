import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { NavigationClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { type Move, movesIn } from '../moves.ts';
import { bestOf, doubtAbout, guardsOf, isDead, spanAt, termsAround } from '../places.ts';
import { isUnasked } from '../screens/conditions.ts';
import { describeMove, leadsAwayFrom, leadsTo } from '../screens/destinations.ts';
import { partsOfScreens, placementOf } from '../screens/placement.ts';
import { findPressed } from '../screens/pressed.ts';
import { UNSURE } from '../unsure.ts';
import { termSet, withoutFiller } from '../vocabulary.ts';
import { movesOnward } from './onward.ts';
import { checkPressedNavigation } from './pressed-navigation.ts';

const NAVIGATION_WORDS = [...termSet('page screen view tap click press link button visible')];
const ROOT_SCREENS = termSet('home homepage landing main index dashboard');
const VISITS_WHILE_SIGNED_IN =
  /(?<!not |un)\b(?:(?:logged|signed)[- ]in|authenticated)\b.{0,30}\b(?:visit|navigat|access|open|go)\w*\b.{0,20}(?:log-?in|register|sign-?(?:in|up))\b.*\bredirect/i;
const NEAR_THE_LEADS = 0.5;

/** Words are compared only where the screens are not known. */
function goesThere(claim: NavigationClaim, move: Move, checking: Checking): boolean {
  const [{ path, screen }, { target }, { vocabulary, index }] = [claim, move, checking];
  const known = leadsTo(claim, move, index);
  if (known !== undefined) return known;
  if (path) return target.replace(/[?#].*|(?<=.)\/$/, '').replace(/^\/?/, '/') === path;
  const wanted = withoutFiller(screen);
  return (
    wanted.length > 0 &&
    wanted.every((term) => vocabulary.covers(termsOf(target), term)) &&
    termsOf(target.split('/').at(-1) ?? '').every(
      (term) => vocabulary.weightOf(term) > 0 || NAVIGATION_WORDS.includes(term) || !target.includes('/'),
    )
  );
}

/** A written path can be told from another. A screen's name can be told only from the path of some other known screen. */
function goesElsewhere(claim: NavigationClaim, move: Move, others: Move[], checking: Checking): boolean {
  const [{ target }, known] = [move, leadsAwayFrom(claim, move, checking.index)];
  if (known !== undefined) return known;
  if (!/^\/[\w/-]*$/.test(target) || claim.screen.some((term) => ROOT_SCREENS.has(term))) return false;
  return claim.path !== undefined || (target !== '/' && others.some((other) => goesThere(claim, other, checking)));
}

function termsOfMove(move: Move): string[] {
  const guards = guardsOf(move).map(({ test }) => wordingOf(test));
  return [...termsOf(`${move.trigger} ${guards.join(' ')}`), ...termsAround(move.owner)];
}

/** Two screens may each sign a user out in a function of one name, and only one of them go on to the right place. */
function isTwinOf(move: Move, other: Move, { vocabulary }: Checking): boolean {
  const [own, theirs] = [namedOwner(move.owner), namedOwner(other.owner)];
  const isForTheAction = own.fact.kind === 'function' && vocabulary.overlap(termsOf(own.fact.name)) >= 1;
  return isForTheAction && !other.isLink && own !== theirs && own.fact.name === theirs.fact.name && other.target !== '';
}

export const checkNavigation: Checker<'navigation'> = (claim, checking) => {
  const { files, index, vocabulary, closenessOf, refusals } = checking;
  const isThere = (move: Move): boolean => goesThere(claim, move, checking);
  const pressed = refusals.some(({ moves }) => moves.length > 0) ? undefined : findPressed(checking);
  if (pressed && (pressed.isQuoted || pressed.presses.length > 0))
    return (
      checkPressedNavigation(claim, pressed, isThere, checking) ??
      leftOpen(claim.wording, `"${pressed.control.text}" is not seen to lead there`)
    );
  const origin = claim.from ? [claim.from] : [];
  const findingOf = (move: Move): Omit<Finding, 'outcome'> => ({
    expected: claim.wording,
    found: describeMove(move, index),
    evidence: [spanAt(move)],
    owner: move.owner,
    terms: [...termsOfMove(move), ...placementOf(move, origin, index).terms, ...NAVIGATION_WORDS],
  });
  const near = unique([...files(), ...partsOfScreens(origin, index).map(({ file }) => file)])
    .flatMap((file) => movesIn(file, index))
    .filter((move) => !isDead(move, index));
  const isAtOrigin = (move: Move): boolean => {
    const { terms, elsewhere } = placementOf(move, origin, index);
    return terms.length > 0 || (!elsewhere && closenessOf(move.owner) >= NEAR_THE_LEADS);
  };
  const ofTheCase = refusals.flatMap(({ moves }) => moves);
  const candidates = ofTheCase.length > 0 ? ofTheCase : near.filter(isAtOrigin);
  const agreeing = candidates.filter(isThere);
  const [move] = bestOf(agreeing, (one) => vocabulary.overlap(termsOfMove(one)) + closenessOf(one.owner));
  if (move) {
    const isOfAnother =
      refusals.length > 0 && agreeing.length < Math.max(1, ofTheCase.length) + Number(ofTheCase.length === 0);
    const isOnlyOffered = move.isLink && !/\b(?:link|button|tap|click|press|select)/i.test(checking.criterion.text);
    const isConditional = ofTheCase.length === 0 && guardsOf(move).some((guard) => isUnasked(guard, checking));
    if (isOnlyOffered || isConditional)
      return agreed(findingOf(move), isConditional ? UNSURE.casesOfMove : 'it is a link, not a redirect');
    if (VISITS_WHILE_SIGNED_IN.test(checking.criterion.text) && guardsOf(move).length === 0)
      return agreed(findingOf(move), 'the move is not seen to depend on being signed in');
    if (ofTheCase.length === 0 && near.some((one) => !isThere(one) && isTwinOf(move, one, checking)))
      return agreed(findingOf(move), 'another place that does the same goes elsewhere');
    return agreed(
      findingOf(move),
      doubtAbout(move, index) ?? (isOfAnother ? 'not every check for this case goes there' : undefined),
    );
  }
  const deciding =
    ofTheCase.length > 0 || near.some((one) => !one.isLink && isThere(one)) ? ofTheCase : movesOnward(near, checking);
  const [other] = deciding;
  const isWrong =
    other &&
    !other.isLink &&
    !doubtAbout(other, index) &&
    deciding.every((one) => goesElsewhere(claim, one, near, checking));
  return isWrong
    ? { ...findingOf(other), outcome: 'contradicted' }
    : leftOpen(claim.wording, 'no move to this screen was recognised');
};
