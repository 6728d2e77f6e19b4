import type { Framework } from '../../framework.ts';
import { always, bound, exactly, exclusive, NEGATIVE, POSITIVE, type Vocabulary, valued } from '../common/rules.ts';
import { rulesWithMessages, schemaLibrary } from './schema-chains.ts';

const CHECKS: Vocabulary = {
  min: bound('min'),
  max: bound('max'),
  length: exactly('length'),
  moreThan: exclusive(bound('min', 'value')),
  lessThan: exclusive(bound('max', 'value')),
  positive: POSITIVE,
  negative: NEGATIVE,
  required: always('required'),
  email: always('email'),
  url: always('url'),
  matches: valued('pattern'),
  oneOf: valued('one-of'),
  default: valued('default'),
};

export const yup: Framework = schemaLibrary({
  name: 'yup',
  appliesTo: /\byup\b/i,
  root: /^yup$/i,
  module: /^yup$/,
  read: ({ steps }) => rulesWithMessages(CHECKS, steps),
});
