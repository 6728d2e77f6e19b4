/** What zod, Joi and yup share: a field is a key or a variable whose value is a chain of checks. */
import type { SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { entityOf, isImported, record, SCRIPTS } from '../common/record.ts';
import {
  always,
  bound,
  exactly,
  type Measure,
  NEGATIVE,
  POSITIVE,
  type Rule,
  rulesOf,
  type Vocabulary,
  valued,
  withMessage,
} from '../common/rules.ts';
import { argumentAt, type Chain, chainOf, type Use } from '../common/uses.ts';

export interface FieldChain {
  steps: Use[];
  /** It is a key of an object schema, so the chain alone says whether it may be left out. */
  isKey: boolean;
  entity?: string;
}

interface Library {
  name: string;
  appliesTo: RegExp;
  /** The name that its schemas are usually made from. */
  root: RegExp;
  module: RegExp;
  read(chain: FieldChain): Rule[];
}

export const SHARED_CHECKS: Vocabulary = {
  min: bound('min'),
  max: bound('max'),
  length: exactly('length'),
  positive: POSITIVE,
  negative: NEGATIVE,
  email: always('email'),
  default: valued('default'),
};

const SHAPE = /^(?:object|strictObject|looseObject|keys|append|shape|extend|safeExtend)$/;
const REQUEST_PART = /^(?:body|query|params|headers)$/;
const LOOSENS = /^(?:partial|deepPartial|fork)$/;
/** The branches of a conditional schema are not fields. */
const BRANCH = /^(?:is|not|then|otherwise)$/;

export function measureOf(steps: readonly Use[]): Measure {
  const type = steps[0]?.name ?? '';
  if (/^(?:string|array|set|email|url|uuid)$/.test(type)) return 'length';
  return /^(?:number|int|bigint|date)$/.test(type) ? 'value' : undefined;
}

/** For zod and yup, where the argument after a check's value is its message. */
export function rulesWithMessages(vocabulary: Vocabulary, steps: readonly Use[]): Rule[] {
  return steps.flatMap((step) =>
    rulesOf(vocabulary, [step], measureOf(steps)).flatMap((rule) =>
      withMessage([rule], argumentAt(step, rule.value && step.args.includes(rule.value) ? 1 : 0)),
    ),
  );
}

/** The whole chain of the object schema that the visited key belongs to. */
function shapeAround(ancestors: readonly SyntaxNode[]): Chain | undefined {
  let at = ancestors.length - 2;
  const holder = ancestors[at];
  if (holder?.kind !== 'call' || !SHAPE.test(chainOf(holder).steps.at(-1)?.name ?? '')) return undefined;
  while (ancestors[at - 1]?.kind === 'member' && ancestors[at - 2]?.kind === 'call') at -= 2;
  return chainOf(ancestors[at] ?? holder);
}

export function schemaLibrary({ name, appliesTo, root, module, read }: Library): Framework {
  function isOwn(chain: Chain, visit: Visit): boolean {
    const first = chain.steps[0]?.name ?? '';
    // A schema starts with its type. `z.max(3)` is some other `z`.
    if (/^(?:min|max|length)$/.test(first)) return false;
    return root.test(chain.root) || isImported(visit, chain.root || first, module);
  }

  return {
    name,
    languages: SCRIPTS,
    appliesTo,
    on: {
      pair({ name: field, value }, visit) {
        if (value.kind !== 'call' || BRANCH.test(field)) return;
        const [chain, shape] = [chainOf(value), shapeAround(visit.ancestors)];
        const isWhole = isOwn(chain, visit);
        // A key may also build on a schema that is kept in a variable.
        if (!isWhole && !(chain.root && shape && isOwn(shape, visit))) return;
        const entity = entityOf(visit.ancestors);
        const isPartOfRequest = REQUEST_PART.test(field) && SHAPE.test(chain.steps[0]?.name ?? '');
        const isKey =
          isWhole && !isPartOfRequest && shape !== undefined && !shape.steps.some((step) => LOOSENS.test(step.name));
        record(visit, name, { field, entity }, read({ steps: chain.steps, isKey, entity }));
      },
      definition({ name: variable, value }, visit) {
        const chain = value?.kind === 'call' ? chainOf(value) : undefined;
        if (!chain || !isOwn(chain, visit) || chain.steps.some((step) => SHAPE.test(step.name))) return;
        const field = variable.replace(/_?(?:schema|validator|validation|rule|field)$/i, '');
        record(visit, name, { field }, read({ steps: chain.steps, isKey: false }));
      },
    },
  };
}
