import { type CallNode, calledName, type SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { entityOf, isImported, labelOf, record } from '../common/record.ts';
import { always, bound, optionalIf, rulesOf, type Vocabulary, valued } from '../common/rules.ts';
import { isSet, nameIn, useOfCall } from '../common/uses.ts';

const VALIDATORS: Vocabulary = {
  required: always('required'),
  requiredTrue: always('required'),
  email: always('email'),
  minLength: bound('min', 'length'),
  maxLength: bound('max', 'length'),
  min: bound('min', 'value'),
  max: bound('max', 'value'),
  pattern: valued('pattern'),
};

/** What may stand between a validator and the name of its control. One that is set later, or under a condition, is left out. */
function isPartOfControl(node: SyntaxNode): boolean {
  if (node.kind === 'call')
    return /^(?:compose|control|array|(?:Untyped)?Form(?:Control|Array))$/.test(calledName(node));
  return node.kind === 'list' || node.kind === 'record' || (node.kind === 'pair' && node.name === 'validators');
}

/** Signal forms name the field in the call: `minLength(path.name, 2, { message })`. */
function readSignalRule(call: CallNode, visit: Visit): void {
  const [field, ...args] = call.args;
  if (field?.kind !== 'member' || !isImported(visit, calledName(call), /^@angular\/forms\/signals$/)) return;
  const use = { ...useOfCall(call), args };
  const isConditional =
    isSet(use, 'when') || visit.ancestors.some((node) => node.kind === 'call' && /^applyWhen/.test(calledName(node)));
  record(
    visit,
    'angular',
    { field: field.name, entity: entityOf(visit.ancestors) },
    optionalIf(isConditional, rulesOf(VALIDATORS, [use])),
  );
}

export const angularValidators: Framework = {
  name: 'angular-validators',
  languages: ['typescript'],
  appliesTo: /@angular\/forms/,
  on: {
    call: readSignalRule,
    member(node, visit) {
      if (nameIn(node.object) !== 'Validators') return;
      const parent = visit.ancestors.at(-1);
      const call = parent?.kind === 'call' && parent.callee === node ? parent : undefined;
      const at = visit.ancestors.findLastIndex((around) => around !== call && !isPartOfControl(around));
      const subject = { field: labelOf(visit.ancestors[at]), entity: entityOf(visit.ancestors.slice(0, at)) };
      const use = { name: node.name, args: call?.args ?? [], from: node.from, to: (call ?? node).to };
      record(visit, 'angular', subject, rulesOf(VALIDATORS, [use]));
    },
  },
};
