import type { Framework } from '../../framework.ts';
import { requiredByDefault } from '../common/record.ts';
import { always, bound, exclusive, fixed, type Rule, type Vocabulary, valued, withMessage } from '../common/rules.ts';
import { argumentAt, chainOf, hasUse, type Use } from '../common/uses.ts';
import { type FieldChain, rulesWithMessages, SHARED_CHECKS, schemaLibrary } from './schema-chains.ts';

const CHECKS: Vocabulary = {
  ...SHARED_CHECKS,
  nonempty: fixed('min', 'length', 1),
  gte: bound('min', 'value'),
  lte: bound('max', 'value'),
  gt: exclusive(bound('min', 'value')),
  lt: exclusive(bound('max', 'value')),
  nonnegative: fixed('min', 'value', 0),
  nonpositive: fixed('max', 'value', 0),
  url: always('url'),
  regex: valued('pattern'),
  enum: valued('one-of'),
  nativeEnum: valued('one-of'),
};
const PLAIN_TYPE = /^(?:string|number|int|bigint|boolean|date|datetime|email|url|uuid|enum|nativeEnum|array|object)$/;
const MAY_BE_ABSENT = /^(?:optional|nullish|nullable|default|prefault|catch|or)$/;

/** The checks of a schema that this one hands its value to. */
function innerRules({ name, args }: Use): Rule[] {
  const inner = /^(?:pipe|preprocess|optional|nullable)$/.test(name) ? args.at(-1) : undefined;
  return inner?.kind === 'call' ? read({ steps: chainOf(inner).steps, isKey: false }) : [];
}

function read({ steps, isKey, entity }: FieldChain): Rule[] {
  // What comes before `.array()` is about the items, and `.catch()` lets any value through.
  const own = steps.slice(
    Math.max(
      0,
      steps.findLastIndex(({ name }) => name === 'array'),
    ),
  );
  const [type] = own;
  if (!type || hasUse(own, /^catch$/)) return [];
  const rules = [...rulesWithMessages(CHECKS, own), ...own.flatMap(innerRules)];
  if (!isKey || !PLAIN_TYPE.test(type.name) || hasUse(own, MAY_BE_ABSENT)) return rules;
  return [
    ...withMessage(requiredByDefault({ from: type.from, to: type.from }, entity), argumentAt(type, 'required_error')),
    ...rules,
  ];
}

export const zod: Framework = schemaLibrary({
  name: 'zod',
  appliesTo: /\bzod\b|\bz\s*\./,
  root: /^(?:z|zod)$/,
  module: /^zod\b/,
  read,
});
