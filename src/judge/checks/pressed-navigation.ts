/** "Tapping X opens Y" is about what that one control does. */

import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import type { NavigationClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checking, type Finding } from '../finding.ts';
import type { Move } from '../moves.ts';
import { bestOf, doubtAbout, spanAt } from '../places.ts';
import { isUnasked } from '../screens/conditions.ts';
import { describeMove, leadsAwayFrom } from '../screens/destinations.ts';
import { screensNamedFor } from '../screens/placement.ts';
import { PRESS_WORDS, type Pressed, termsOfPress } from '../screens/pressed.ts';
import type { Press, Reached } from '../screens/presses.ts';
import { UNSURE } from '../unsure.ts';
import { withoutFiller } from '../vocabulary.ts';

type Way = Reached & { press: Press };

function findingOf(
  { wording }: NavigationClaim,
  pressed: Pressed,
  way: Way,
  checking: Checking,
): Omit<Finding, 'outcome'> {
  const { move, via, guards, press } = way;
  const { index } = checking;
  return {
    expected: wording,
    found: describeMove(move, index),
    evidence: [spanAt(move), ...via, spanAt(press)],
    owner: move.owner,
    terms: [...termsOfPress(pressed, press, checking), ...guards.flatMap(({ test }) => termsOf(wordingOf(test)))],
  };
}

/** With any other step or circumstance, a guard or a later screen may be what leads there. */
function isAllThatHappens({ control, clause: pressing }: Pressed, checking: Checking): boolean {
  const { clauses, clause } = checking;
  const known = [...PRESS_WORDS, ...termsOf([control.text, ...screensNamedFor(false, checking)].join(' '))];
  return clauses
    .filter((one) => one.role === 'trigger' || one === clause || one === pressing)
    .every(
      ({ claims, rest }) =>
        claims.every((claim) => claim === control || claim.kind === 'navigation') &&
        withoutFiller(rest).every((term) => known.includes(term)),
    );
}

function doubtAboutWay(
  way: Way,
  { presses }: Pressed,
  isThere: (move: Move) => boolean,
  checking: Checking,
): string | undefined {
  const { press, move, guards } = way;
  const doubt = doubtAbout(press, checking.index) ?? doubtAbout(move, checking.index);
  if (doubt) return doubt;
  const hasOtherEnd = press.reached.some((other) => !isThere(other.move) && other.guards.length === 0);
  if (hasOtherEnd || guards.some((guard) => isUnasked(guard, checking))) return UNSURE.casesOfMove;
  const isOneOfSeveral = presses.some(({ reached }) => reached.length > 0 && !reached.some((one) => isThere(one.move)));
  return isOneOfSeveral ? 'another control with this label leads elsewhere' : undefined;
}

/** Undefined if the control is not seen to make a move that settles it. */
export function checkPressedNavigation(
  claim: NavigationClaim,
  pressed: Pressed,
  isThere: (move: Move) => boolean,
  checking: Checking,
): Finding | undefined {
  const { index, closenessOf } = checking;
  const ways = pressed.presses.flatMap((press) => press.reached.map((reached): Way => ({ press, ...reached })));
  const doubtOf = (way: Way): string | undefined => doubtAboutWay(way, pressed, isThere, checking);
  const [best] = bestOf(
    ways.filter(({ move }) => isThere(move)),
    (way) => closenessOf(way.press.owner) + 2 * Number(!doubtOf(way)),
  );
  if (best) return agreed(findingOf(claim, pressed, best, checking), doubtOf(best));
  const isAlwaysWrong = ({ reached }: Press): boolean =>
    reached.some(({ guards }) => guards.length === 0) &&
    reached.every(({ move }) => !doubtAbout(move, index) && leadsAwayFrom(claim, move, index));
  const [other] = ways;
  const isWrong =
    other &&
    !pressed.control.mayBeExample &&
    pressed.presses.every(isAlwaysWrong) &&
    isAllThatHappens(pressed, checking);
  return isWrong ? { ...findingOf(claim, pressed, other, checking), outcome: 'contradicted' } : undefined;
}
