import { loadSettings } from '../base/config/load-settings.ts';
import { toJson } from '../report/json.ts';
import { checkFeatures } from '../workflows/features/check.ts';
import type { FeaturesResult } from '../workflows/features/result.ts';
import type { FeaturesFlags } from './commands/features.ts';
import type { Environment } from './environment.ts';

export async function runFeaturesCommand(
  root: string,
  flags: FeaturesFlags,
  environment: Environment,
): Promise<FeaturesResult['status']> {
  const { features: paths, language, profile, since } = flags;
  const settings = await loadSettings(root, { features: { paths, language, profile } });
  const result = await checkFeatures(root, { ...settings, since, includeExcluded: flags.includeExcluded });
  if (flags.json) environment.stdout.write(toJson(result));
  else {
    const [{ featuresReport }, { print, viewOf }] = await Promise.all([
      import('../report/features/features-report.ts'),
      import('./terminal.ts'),
    ]);
    print(featuresReport(result, viewOf(root, { all: flags.all }, environment)), environment);
  }
  return result.status;
}
