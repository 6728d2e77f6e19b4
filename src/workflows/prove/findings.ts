import { criterionOf, type Draft, type Finding, fingerprinted } from '../../base/finding.ts';
import { weaknessesIn } from './proof.ts';
import { isUnnoticed, type ProveResult, spanOfMutant } from './result.ts';
import { howUnnoticed, sentence } from './unnoticed.ts';

/** One for each criterion that can be broken unnoticed, and one for each other mutant that no test noticed. */
export function proveFindings(
  { criteria = [], mutants }: Pick<ProveResult, 'criteria' | 'mutants'>,
  levels: { weak: Finding['level']; other: Finding['level'] },
): Finding[] {
  const weaknesses = weaknessesIn(criteria, new Map(mutants.map((mutant) => [mutant.id, mutant])));
  const told = new Set(weaknesses.flatMap(({ misses }) => misses.map(({ mutant }) => mutant)));
  const weak = weaknesses.flatMap(({ criteria: broken, misses: [{ mutant, missingTest = mutant.missingTest }] }) =>
    broken.map(
      (criterion): Draft => ({
        ...{ rule: 'prove/weak', kind: 'unproved', level: levels.weak, at: spanOfMutant(mutant) },
        ...{ related: [criterion.source], criterion: criterionOf(criterion), identity: criterion.key },
        ...{ message: sentence(howUnnoticed(mutant)), fix: sentence(missingTest) },
      }),
    ),
  );
  const others = mutants
    .filter((mutant) => isUnnoticed(mutant) && !told.has(mutant))
    .map(
      (mutant): Draft => ({
        ...{
          rule: `prove/${mutant.result}`,
          kind: 'unproved',
          level: levels.other,
          at: spanOfMutant(mutant),
          related: [],
        },
        ...{ message: sentence(howUnnoticed(mutant)), fix: sentence(mutant.missingTest) },
        identity: [mutant.file, mutant.original, mutant.replacement].join('\n'),
      }),
    );
  return fingerprinted([...weak, ...others]);
}
