import { mapCriteria } from '../../mapping.ts';
import type { Rule } from '../../rule.ts';

export const criterionGap: Rule = {
  id: 'criterion-gap',
  category: 'comprehensiveness',
  find: (examination) =>
    mapCriteria(examination)
      .filter(({ state }) => state === 'gap')
      .map(({ id, source, note }) => ({
        severity: 'medium',
        file: source.file,
        line: source.from,
        description: `${id}: ${note}.`,
        fix: `Write a test that asserts it, or put ${id} in the title of one that does.`,
      })),
};
