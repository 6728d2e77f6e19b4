/** Checks the library's options, since a caller in plain JavaScript has no compiler to do it. */
import { z } from 'zod';
import { unique } from '../collections.ts';
import { SpecproofError } from '../errors.ts';
import { configSchema, nameMeantBy, subjectOf } from './schema.ts';

const { specs, exclude, include, synonyms } = configSchema.shape;

const optionsSchema = z.strictObject(
  {
    specs,
    exclude,
    include,
    synonyms,
    cacheDir: z.string({ error: 'must be a path' }).min(1, 'must not be empty').optional(),
    onProgress: z.custom((value) => typeof value === 'function', { error: 'must be a function' }).optional(),
  },
  { error: 'must be an object, such as { specs: ["docs/requirements.md"] }' },
);

function unknownOption(key: string): string {
  const known = Object.keys(optionsSchema.shape);
  const meant = nameMeantBy(key, known);
  return `"${key}" is not an option. ${meant ? `Write it as "${meant}"` : `The options are ${known.join(', ')}`}`;
}

function mistakesOf(issue: z.core.$ZodIssue): string[] {
  if (issue.code !== 'unrecognized_keys') return [`${subjectOf(issue.path) ?? 'The options'} ${issue.message}`];
  const [option] = issue.path.map(String);
  return issue.keys.map((key) => (option ? `"${key}" does not belong in "${option}"` : unknownOption(key)));
}

/** Throws a `SpecproofError` that names each mistake. */
export function checkOptions(options: unknown): void {
  const mistakes = optionsSchema.safeParse(options).error?.issues.flatMap(mistakesOf);
  if (mistakes) throw new SpecproofError(unique(mistakes.map((mistake) => `${mistake}.`)).join('\n'));
}
