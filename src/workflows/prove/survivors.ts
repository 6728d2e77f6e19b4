/** Survivors as issues of `tests --prove`: one for each weakness of a criterion, and one for each other line. */

import { addTo } from '../../base/collections.ts';
import { counted } from '../../base/text.ts';
import { weaknessesIn } from './proof.ts';
import { rankOf } from './rank.ts';
import type { ProveResult, ReportedMutant } from './result.ts';
import { howUnnoticed, sentence } from './unnoticed.ts';

export interface SurvivorFinding {
  file: string;
  line: number;
  description: string;
  fix: string;
  breaksCriterion: boolean;
}

export function survivorFindings({ mutants, criteria = [] }: ProveResult): SurvivorFinding[] {
  const byId = new Map(mutants.map((mutant) => [mutant.id, mutant]));
  const told = new Set<string>();
  const ofCriteria = weaknessesIn(criteria, byId).map(({ criteria: broken, misses }): SurvivorFinding => {
    for (const { mutant } of misses) told.add(`${mutant.file}:${mutant.line}`);
    const { file, line } = misses[0].mutant;
    const how = howUnnoticed(misses[0].mutant);
    const tests = new Set(misses.map(({ missingTest, mutant }) => missingTest ?? mutant.missingTest));
    const description = `${broken.map(({ id, qualifiedId = id }) => qualifiedId).join(', ')} can break unnoticed: ${how}.`;
    return { file, line, description, fix: [...tests].map(sentence).join(' '), breaksCriterion: true };
  });
  // A line that no test runs is a matter of coverage, which has its own findings.
  const byLine = new Map<string, ReportedMutant[]>();
  for (const mutant of mutants.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const place = `${mutant.file}:${mutant.line}`;
    if (mutant.result === 'survived' && !told.has(place)) addTo(byLine, place, mutant);
  }
  const others = [...byLine.values()].map((own): SurvivorFinding => {
    const [first] = own as [ReportedMutant];
    const { file, line, missingTest } = first;
    const more = own.length > 1 ? `, as with ${counted(own.length - 1, 'more change')} to this line` : '';
    const description = sentence(howUnnoticed(first) + more);
    return { file, line, description, fix: sentence(missingTest), breaksCriterion: false };
  });
  return [...ofCriteria, ...others];
}
