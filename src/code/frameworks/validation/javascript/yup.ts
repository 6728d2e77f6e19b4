import type { Framework } from '../../framework.ts';
import { always, bound, exclusive, type Vocabulary, valued } from '../common/rules.ts';
import { rulesWithMessages, SHARED_CHECKS, schemaLibrary } from './schema-chains.ts';

const CHECKS: Vocabulary = {
  ...SHARED_CHECKS,
  moreThan: exclusive(bound('min', 'value')),
  lessThan: exclusive(bound('max', 'value')),
  required: always('required'),
  url: always('url'),
  matches: valued('pattern'),
  oneOf: valued('one-of'),
};

export const yup: Framework = schemaLibrary({
  name: 'yup',
  appliesTo: /\byup\b/i,
  root: /^yup$/i,
  module: /^yup$/,
  read: ({ steps }) => rulesWithMessages(CHECKS, steps),
});
