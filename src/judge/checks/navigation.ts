import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import { wordingOf } from '../../code/expression.ts';
import { agreed, type Checker, leftOpen } from '../finding.ts';
import { bestOf, derived, doubtAbout, guardsOf, isDead, type Placed, placed, spanAt, termsAround } from '../places.ts';
import { termSet, withoutFiller } from '../vocabulary.ts';

interface Move extends Placed {
  target: string;
  trigger: string;
}

const NAVIGATION_WORDS = [...termSet('page screen view tap click press link button')];
const NEAR_THE_LEADS = 0.5;

const movesIn = derived((file: IndexedFile, index): Move[] =>
  file.details().navigations.map((navigation) => {
    const at = placed(file, navigation, index);
    const target = String(index.evaluate(navigation.target, at.owner)?.value ?? wordingOf(navigation.target));
    return { ...at, target, trigger: navigation.trigger ? wordingOf(navigation.trigger) : '' };
  }),
);

function termsOfMove(move: Move): string[] {
  const guards = guardsOf(move).map(({ test }) => wordingOf(test));
  return [...termsOf(`${move.trigger} ${guards.join(' ')}`), ...termsAround(move.owner)];
}

export const checkNavigation: Checker<'navigation'> = (
  { screen, path, wording },
  { files, index, vocabulary, closenessOf },
) => {
  const wanted = withoutFiller(screen);
  const goesThere = ({ target }: Move): boolean =>
    path
      ? target.replace(/[?#].*|(?<=.)\/$/, '') === path
      : wanted.length > 0 && wanted.every((term) => vocabulary.covers(termsOf(target), term));
  const moves = files()
    .flatMap((file) => movesIn(file, index))
    .filter((move) => goesThere(move) && closenessOf(move.owner) >= NEAR_THE_LEADS && !isDead(move, index));
  const [move] = bestOf(moves, (one) => vocabulary.overlap(termsOfMove(one)) + closenessOf(one.owner));
  if (!move) return leftOpen(wording, 'no move to this screen was recognised');
  const terms = [...termsOfMove(move), ...NAVIGATION_WORDS];
  return agreed(
    { expected: wording, found: `a move to ${move.target}`, evidence: [spanAt(move)], owner: move.owner, terms },
    doubtAbout(move, index),
  );
};
