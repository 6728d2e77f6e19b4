import type { SyntaxNode } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import {
  always,
  bound,
  exclusive,
  ONE_OF_ARGUMENTS,
  type Rule,
  rulesOfSteps,
  type Vocabulary,
  valued,
  withMessage,
} from '../common/rules.ts';
import { pairsIn, type Use } from '../common/uses.ts';
import { type FieldChain, measureOf, SHARED_CHECKS, schemaLibrary } from './schema-chains.ts';

const CHECKS: Vocabulary = {
  ...SHARED_CHECKS,
  greater: exclusive(bound('min', 'value')),
  less: exclusive(bound('max', 'value')),
  required: always('required'),
  exist: always('required'),
  uri: always('url'),
  pattern: valued('pattern'),
  regex: valued('pattern'),
  valid: ONE_OF_ARGUMENTS,
};

/** How the keys of `.messages({ … })` end, for the rules that Joi names otherwise. */
const CODES = new Map([
  ['url', ['uri']],
  ['pattern', ['pattern.base', 'regex.base']],
  ['one-of', ['only']],
  ['required', ['required', 'empty']],
  ['min exclusive', ['greater', 'positive']],
  ['max exclusive', ['less', 'negative']],
]);

function listedMessage({ rule, isExclusive }: Rule, steps: Use[]): SyntaxNode | undefined {
  const listed = steps.filter(({ name }) => name === 'messages').flatMap(({ args }) => pairsIn(args[0]));
  const codes = CODES.get(isExclusive ? `${rule} exclusive` : rule) ?? [rule];
  return codes.flatMap((code) => listed.filter(({ name }) => name.endsWith(`.${code}`)))[0]?.value;
}

function read({ steps }: FieldChain): Rule[] {
  // On an object, `pattern` describes its keys.
  const checks = steps[0]?.name === 'object' ? steps.filter(({ name }) => name !== 'pattern') : steps;
  return rulesOfSteps(CHECKS, checks, 'message', measureOf(steps)).flatMap((rule) =>
    withMessage([rule], listedMessage(rule, steps)),
  );
}

export const joi: Framework = schemaLibrary({
  name: 'joi',
  appliesTo: /\bjoi\b/i,
  root: /^joi$/i,
  module: /^(?:@hapi\/)?joi$/,
  read,
});
