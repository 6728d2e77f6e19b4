import { isFlag } from '../../../expression.ts';
import { calledName } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import { rulesOfColumnAnnotation } from '../common/columns.ts';
import { classAround, record, subjectOf } from '../common/record.ts';
import { ruleAt } from '../common/rules.ts';
import { argumentAt, itemsOf } from '../common/uses.ts';

export const jpa: Framework = {
  name: 'jpa',
  languages: ['java', 'kotlin'],
  appliesTo: /(?:jakarta|javax)\.persistence/,
  on: {
    definition: (node, visit) => record(visit, 'jpa', subjectOf(node, visit), rulesOfColumnAnnotation(node)),
    call(call, visit) {
      const name = calledName(call);
      if (name !== 'UniqueConstraint' && !(name === 'Index' && isFlag(argumentAt(call, 'unique'), true))) return;
      // A key over several columns makes none of them unique.
      const [only, ...others] = itemsOf(argumentAt(call, 'columnNames', 'columnList'));
      if (only?.kind !== 'text' || others.length > 0 || only.value.includes(',')) return;
      record(visit, 'jpa', { field: only.value, entity: classAround(visit.ancestors)?.name }, [ruleAt(call, 'unique')]);
    },
  },
};
