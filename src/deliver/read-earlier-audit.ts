/** Reads an earlier report folder, for a comparison. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import { DIMENSIONS, PRESETS } from '../base/config/presets.ts';
import { decodeText } from '../base/decode.ts';
import { attempt, SpecproofError } from '../base/errors.ts';
import { join } from '../base/paths.ts';
import { REPORT_DATA_FILE, REPORT_VERSION } from '../base/report-folder.ts';
import type { ComparedAudit } from '../workflows/audit/delta.ts';
import { locateReportFolder } from './report-folder.ts';

const range = z.object({ low: z.number(), high: z.number() }).nullable();

const earlier = z.object({
  createdAt: z.string().optional(),
  criteria: z.array(
    z.object({
      id: z.string(),
      qualifiedId: z.string().optional(),
      key: z.string(),
      text: z.string(),
      source: z.object({ file: z.string() }),
      verdict: z.enum(['met', 'partial', 'missing', 'incorrect', 'undetermined', 'conflicted', 'scoped-out']),
    }),
  ),
  conflicts: z.array(z.object({ id: z.string(), keys: z.array(z.string()) })),
  preset: z.enum(PRESETS),
  score: range,
  dimensions: z.record(z.enum(DIMENSIONS), range),
});

/** `path` is a report folder, its JSON file, or the saved output of `audit --json`. */
export function readEarlierAudit(path: string): ComparedAudit {
  const place = locateReportFolder(path);
  const refusal = (why: string): SpecproofError =>
    new SpecproofError(`Cannot compare with ${path}: ${why}. Name a folder that "specproof audit --out" wrote.`);
  if (!existsSync(place)) throw refusal('it does not exist');
  const file = statSync(place).isDirectory() ? join(place, REPORT_DATA_FILE) : place;
  if (!existsSync(file)) throw refusal(`it has no ${REPORT_DATA_FILE}`);
  const text = statSync(file).isFile() ? attempt(() => decodeText(readFileSync(file))) : undefined;
  if (text === undefined) throw refusal('it cannot be read as text');
  const data: unknown = attempt(() => JSON.parse(text));
  if (data === undefined) throw refusal(/^<{7} /m.test(text) ? 'its JSON has merge markers' : 'it is not valid JSON');
  const version = z.object({ reportVersion: z.number() }).safeParse(data).data?.reportVersion ?? REPORT_VERSION;
  if (version > REPORT_VERSION)
    throw new SpecproofError(
      `${path} was written by a newer Specproof (format ${version}). Upgrade to compare with it.`,
    );
  const parsed = earlier.safeParse(data);
  if (!parsed.success) throw refusal(`its JSON is not an audit's (see "${parsed.error.issues[0]?.path.join('.')}")`);
  return parsed.data;
}
