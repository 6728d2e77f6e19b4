/** The rules of JaCoCo's `check` goal. Those for each class or package say nothing of the total, and are left out. */
import { posix } from '../../../base/paths.ts';
import type { Threshold } from '../../../base/threshold.ts';
import { thresholdAt } from '../../thresholds.ts';
import type { Workspace } from '../../workspace.ts';
import { childrenAt, descendants, readPom, textAt } from './pom.ts';

const COUNTERS = new Map<string | undefined, Threshold['metric']>([
  ['LINE', 'line'],
  ['BRANCH', 'branch'],
  ['METHOD', 'function'],
]);

/** A ratio is written as `0.8` or as `80%`. */
function percentOf(ratio: string): number {
  return ratio.endsWith('%') ? Number(ratio.slice(0, -1)) : Math.round(Number(ratio) * 1e6) / 1e4;
}

export async function mavenThresholds(folder: string, workspace: Workspace): Promise<Threshold[]> {
  const file = posix.join(folder, 'pom.xml');
  const pom = await readPom(folder, workspace);
  // Outside `build`, a rule belongs to a profile that may be off.
  const limits = descendants(childrenAt(pom, 'build')[0], 'plugin')
    .filter((plugin) => textAt(plugin, 'artifactId') === 'jacoco-maven-plugin')
    .flatMap((plugin) => descendants(plugin, 'rule'))
    .filter((rule) => (textAt(rule, 'element') ?? 'BUNDLE') === 'BUNDLE')
    .flatMap((rule) => descendants(rule, 'limit'));
  return limits.flatMap((limit) => {
    const metric = COUNTERS.get(textAt(limit, 'counter'));
    const [minimum] = childrenAt(limit, 'minimum');
    if (!metric || !minimum || (textAt(limit, 'value') ?? 'COVEREDRATIO') !== 'COVEREDRATIO') return [];
    const property = /^\$\{(.+)\}$/.exec(minimum.text.trim())?.[1];
    const [source] = property ? childrenAt(pom, 'properties', property) : [minimum];
    if (!source) return [];
    return thresholdAt(metric, percentOf(source.text.trim()), {
      file,
      text: workspace.read(file),
      offset: source.start,
    });
  });
}
