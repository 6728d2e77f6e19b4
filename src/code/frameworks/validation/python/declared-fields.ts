/** What Django, WTForms, marshmallow and SQLAlchemy share: a field is a class's variable whose value is a call. */
import { type CallNode, calledName, type DefinitionNode } from '../../../syntax.ts';
import type { Visit, Visitors } from '../../framework.ts';
import { isImported, record, subjectOf } from '../common/record.ts';
import { type Rule, rulesOf, type Vocabulary, withMessage } from '../common/rules.ts';
import { argumentAt, chainOf, entryOf, itemsOf, type Place, pairsIn, useOfPair, usesOfCalls } from '../common/uses.ts';

export interface DeclaredField {
  node: DefinitionNode;
  call: CallNode;
  entity?: string;
  visit: Visit;
}

export function declaredFields(
  by: string,
  read: (field: DeclaredField) => Rule[],
): Required<Pick<Visitors, 'definition'>> {
  return {
    definition(node, visit) {
      const parent = visit.ancestors.at(-1);
      if (node.value?.kind !== 'call' || parent?.kind !== 'definition' || parent.role !== 'class') return;
      const subject = subjectOf(node, visit);
      record(visit, by, subject, read({ node, call: node.value, entity: subject.entity, visit }));
    },
  };
}

export function comesFrom({ call, visit }: DeclaredField, module: RegExp): boolean {
  return isImported(visit, chainOf(call).root || calledName(call), module);
}

/** The rules of a field's keyword arguments, each with its entry in `error_messages`. */
export function rulesOfOptions(vocabulary: Vocabulary, call: Pick<CallNode, 'args'>): Rule[] {
  const messages = argumentAt(call, 'error_messages');
  return pairsIn(...call.args).flatMap((option) =>
    withMessage(rulesOf(vocabulary, [useOfPair(option)]), entryOf(messages, option.name)),
  );
}

/** The rules of a list of validators, such as `[Length(max=5)]`. */
export function rulesOfValidators(vocabulary: Vocabulary, call: Pick<CallNode, 'args'>, ...places: Place[]): Rule[] {
  return rulesOf(vocabulary, usesOfCalls(itemsOf(argumentAt(call, ...places))));
}
