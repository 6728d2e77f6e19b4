import { termsOf } from '../../base/words.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import { lastName, wordingOf } from '../../code/expression.ts';
import { agreed, type Checker, leftOpen } from '../finding.ts';
import { bestOf, derived, doubtAbout, isDead, type Placed, placed, spanAt, termsAround } from '../places.ts';

/** A match of text that says outright whether case counts. */
interface Match extends Placed {
  ignoresCase: boolean;
  wording: string;
}

const IGNORES_CASE = /IgnoreCase|CaseInsensitive|(?:^|_)(?:ilike|icontains|iexact|istartswith)$/i;
const NEAR_THE_LEADS = 0.5;

const matchesIn = derived((file: IndexedFile, index): Match[] => {
  const { bindings, calls } = file.details();
  const byOption = bindings.flatMap((one): Match[] => {
    const wording = `${one.name} ${one.context ?? ''}`;
    const isStated = IGNORES_CASE.test(one.name) || (one.name === 'mode' && wordingOf(one.value) === 'insensitive');
    if (isStated) return [{ ...placed(file, one, index), ignoresCase: true, wording }];
    // A pattern object carries its own flags.
    if (
      one.name !== '$regex' ||
      /RegExp|regex$/i.test(
        wordingOf(one.value)
          .split(' ')[0]
          ?.replace(/^escape.*/i, '') ?? '',
      ) ||
      one.value.kind === 'pattern'
    )
      return [];
    const options = bindings.find((other) => other.name === '$options' && Math.abs(other.from - one.from) <= 1);
    return [
      {
        ...placed(file, one, index),
        ignoresCase:
          wordingOf(one.value).includes('(?i)') || (options !== undefined && wordingOf(options.value).includes('i')),
        wording,
      },
    ];
  });
  const byCall = calls.filter(({ path }) => IGNORES_CASE.test(lastName(path)));
  return [...byOption, ...byCall.map((one) => ({ ...placed(file, one, index), ignoresCase: true, wording: one.path }))];
});

export const checkLetterCase: Checker<'ignores-case'> = ({ wording }, { files, index, vocabulary, closenessOf }) => {
  const relevance = (one: Match): number => vocabulary.overlap(termsOf(one.wording));
  const matches = files()
    .flatMap((file) => matchesIn(file, index))
    .filter((one) => relevance(one) >= 1 && closenessOf(one.owner) >= NEAR_THE_LEADS && !isDead(one, index));
  const best = bestOf(matches, (one) => relevance(one) + closenessOf(one.owner), 0.25);
  const match = best.find(({ ignoresCase }) => ignoresCase) ?? best[0];
  if (!match) return leftOpen(wording, 'how the text is compared needs the logic read');
  const finding = {
    expected: wording,
    evidence: [spanAt(match)],
    owner: match.owner,
    terms: [...termsOf(match.wording), ...termsAround(match.owner)],
  };
  if (!match.ignoresCase) return { ...finding, found: 'a case-sensitive match', outcome: 'contradicted' };
  return agreed({ ...finding, found: 'a match that ignores case' }, doubtAbout(match, index));
};
