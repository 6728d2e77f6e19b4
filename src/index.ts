/** The public API. Whatever is exported here is kept compatible. */
import { loadSettings } from './base/config/load-settings.ts';
import type { InputSettings } from './base/config/settings.ts';
import { SpecproofError } from './base/errors.ts';
import type { Progress } from './base/progress.ts';
import { audit as auditWith } from './workflows/audit/audit.ts';
import type { AuditResult } from './workflows/audit/result.ts';

export { SpecproofError } from './base/errors.ts';
export type { Span } from './base/span.ts';
export type { Check, Verdict } from './judge/judgement.ts';
export type { AuditedCriterion, AuditResult } from './workflows/audit/result.ts';

export interface AuditOptions extends InputSettings {
  /** By default `SPECPROOF_CACHE_DIR`, or else a folder in the user's cache. */
  cacheDir?: string | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/**
 * Judges every criterion of the specs against the code under `root`, as `specproof audit` does, with the root's
 * specproof.yaml. Paths are relative to the current folder. Rejects with a `SpecproofError` if it cannot run.
 */
export async function audit(root: string, options: AuditOptions = {}): Promise<AuditResult> {
  if (typeof root !== 'string' || root === '') {
    throw new SpecproofError(`The root must be the path of a project's folder, such as ".".`);
  }
  const { checkOptions } = await import('./base/config/check-options.ts');
  checkOptions(options);
  const { cacheDir, onProgress, ...overrides } = options;
  const settings = await loadSettings(root, overrides);
  const synonyms = settings.synonyms?.map((group) => group.map(String));
  return auditWith(root, { ...settings, synonyms, cacheDir, onProgress });
}
