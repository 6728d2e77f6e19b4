import { loadSettings } from '../base/config/load-settings.ts';
import type { GateSettings, Settings } from '../base/config/settings.ts';
import { audit } from '../workflows/audit/audit.ts';
import type { AuditResult } from '../workflows/audit/result.ts';
import type { Environment } from './environment.ts';
import { type InputFlags, type ProofFlags, specsOf } from './inputs.ts';
import { watched } from './watchers.ts';

/** Audits with the root's settings, which the flags override. */
export async function runAudit(
  root: string,
  flags: InputFlags & GateSettings & ProofFlags,
  environment: Environment,
): Promise<{ result: AuditResult; settings: Settings }> {
  const { failUnder, failOn, run, results } = flags;
  const settings = await loadSettings(root, { specs: specsOf(flags), failUnder, failOn });
  const result = await watched(environment, (watchers) => audit(root, { ...settings, run, results, ...watchers }));
  return { result, settings };
}
