import { isFlag } from '../../../expression.ts';
import { type CallNode, calledName, type PairNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { entityOf, record, SCRIPTS } from '../common/record.ts';
import {
  always,
  both,
  bound,
  exclusive,
  type Meaning,
  type Measure,
  optionalIf,
  type Rule,
  rulesOf,
  rulesOfSteps,
  type Vocabulary,
  valued,
  withMessage,
} from '../common/rules.ts';
import { chainOf, endsChain, entryOf, hasUse, itemsOf, pairsIn, type Use } from '../common/uses.ts';

const NAME = 'express-validator';
const SOURCE = /^(?:body|check|query|param|header|cookie)$/;

function limits(measure: Measure): Meaning {
  return both(
    bound('min', measure, 'min'),
    bound('max', measure, 'max'),
    exclusive(bound('min', measure, 'gt')),
    exclusive(bound('max', measure, 'lt')),
  );
}

const CHECKS: Vocabulary = {
  isLength: limits('length'),
  isArray: limits('length'),
  isInt: limits('value'),
  isFloat: limits('value'),
  isStrongPassword: bound('min', 'length', 'minLength'),
  notEmpty: always('required'),
  exists: always('required'),
  isEmail: always('email'),
  isURL: always('url'),
  matches: valued('pattern'),
  isIn: valued('one-of'),
  default: valued('default'),
};

/** `.not()` turns the next check round, which states a rule only for `isEmpty`. */
function withoutNegated(steps: Use[]): Use[] {
  return steps.map((step, at) => {
    if (steps[at - 1]?.name !== 'not') return step;
    return { ...step, name: step.name === 'isEmpty' ? 'notEmpty' : '' };
  });
}

function recordField(field: string, rules: Rule[], visit: Visit): void {
  // `tags.*` is about the items.
  if (!field.endsWith('*')) record(visit, NAME, { field, entity: entityOf(visit.ancestors) }, rules);
}

function readChain(call: CallNode, visit: Visit): void {
  const { root, steps } = chainOf(call);
  const [source] = steps;
  if (!source || !SOURCE.test(source.name) || /^(?:req|request|res|this)$/.test(root)) return;
  if (visit.ancestors.some((node) => node.kind === 'call' && /^(?:oneOf|if)$/.test(calledName(node)))) return;
  const rules = withMessage(rulesOfSteps(CHECKS, withoutNegated(steps), 'withMessage'), source.args[1]);
  for (const field of itemsOf(source.args[0]))
    if (field.kind === 'text') recordField(field.value, optionalIf(hasUse(steps, /^(?:optional|if)$/), rules), visit);
}

/** `checkSchema({ name: { isLength: { options: { max: 5 }, errorMessage } } })`. */
function readSchemaField({ name: field, value: checks }: PairNode, visit: Visit): void {
  const uses = pairsIn(checks)
    .filter(({ value }) => !isFlag(value, false) && !entryOf(value, 'negated'))
    .map(({ name, value, from, to }) => ({ name, from, to, args: [...itemsOf(entryOf(value, 'options')), value] }));
  const rules = rulesOf(CHECKS, uses).filter(({ value }) => value?.kind !== 'flag');
  recordField(
    field,
    optionalIf(hasUse(uses, /^optional$/), withMessage(rules, entryOf(checks, 'errorMessage'))),
    visit,
  );
}

export const expressValidator: Framework = {
  name: NAME,
  languages: SCRIPTS,
  appliesTo: /express-validator/,
  on: {
    call(call, visit) {
      if (calledName(call) === 'checkSchema') for (const field of pairsIn(call.args[0])) readSchemaField(field, visit);
      else if (endsChain(call, visit.ancestors)) readChain(call, visit);
    },
  },
};
