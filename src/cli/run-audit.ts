import { loadSettings } from '../base/config/load-settings.ts';
import type { GateSettings, Settings } from '../base/config/settings.ts';
import type { ProgressListener } from '../base/progress.ts';
import { audit } from '../workflows/audit/audit.ts';
import type { AuditResult } from '../workflows/audit/result.ts';
import { type Environment, isTerminal } from './environment.ts';
import { type InputFlags, specsOf } from './inputs.ts';
import { createProgressBar } from './progress-bar.ts';

/** Audits with the root's settings, which the flags override. */
export async function runAudit(
  root: string,
  flags: InputFlags & GateSettings,
  environment: Environment,
): Promise<{ result: AuditResult; settings: Settings }> {
  const { failUnder, failOn } = flags;
  const settings = await loadSettings(root, { specs: specsOf(flags), failUnder, failOn });
  const bar = isTerminal(environment.stderr, environment) ? createProgressBar(environment.stderr) : undefined;
  const onProgress: ProgressListener = (progress) => {
    environment.onProgress?.(progress);
    bar?.update(progress);
  };
  try {
    return { result: await audit(root, { ...settings, onProgress }), settings };
  } finally {
    bar?.clear();
  }
}
