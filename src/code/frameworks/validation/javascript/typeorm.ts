import type { Framework } from '../../framework.ts';
import { rulesOfColumnAnnotation } from '../common/columns.ts';
import { record, SCRIPTS, subjectOf } from '../common/record.ts';

export const typeorm: Framework = {
  name: 'typeorm',
  languages: SCRIPTS,
  appliesTo: /['"]typeorm['"]/,
  on: { definition: (node, visit) => record(visit, 'typeorm', subjectOf(node, visit), rulesOfColumnAnnotation(node)) },
};
