import { z } from 'zod';
import { ANSWERS, type Submission } from './question.ts';

const MOST = { name: 200, prose: 2000, quote: 4000, citations: 40, searches: 40 };

const line = z.number().int().min(1);
const prose = z.string().trim().min(1).max(MOST.prose);
/** Models give `null` for what they leave out. */
function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const answerSchema = z.enum([...new Set(Object.values(ANSWERS).flat())]);
export const basisSchema = z.enum(['model', 'sign-off']);

const citationSchema = z.object({
  file: z.string().min(1).max(MOST.quote),
  from: line,
  to: line,
  quote: z.string().max(MOST.quote),
  clauses: optional(z.array(line)),
});

const submissionSchema = z.object({
  key: z.string().min(1).max(MOST.name),
  verdict: answerSchema,
  basis: basisSchema,
  by: z.string().trim().min(1).max(MOST.name),
  reason: prose,
  evidence: z
    .array(citationSchema)
    .max(MOST.citations)
    .nullish()
    .transform((citations) => citations ?? []),
  searches: optional(z.array(z.string().trim().min(1).max(MOST.name)).max(MOST.searches)),
  hint: optional(z.string().trim().max(MOST.prose)),
});

/** The submission, or what is wrong with its shape. */
export function parseSubmission(input: unknown): Submission | string[] {
  const { data, error } = submissionSchema.safeParse(input);
  return (
    data ??
    error.issues.map(({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : 'The judgement'}: ${message}.`)
  );
}
