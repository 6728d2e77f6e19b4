/** Does each job that applies to a project, over one reading of its files and one run of its tests. */
import { lazy } from '../../base/collections.ts';
import type { LoadedSettings } from '../../base/config/load-settings.ts';
import { NothingToCheck } from '../../base/errors.ts';
import type { Part } from '../../base/finding.ts';
import type { ProgressListener } from '../../base/progress.ts';
import { type OpenTestTree, openTestTree } from '../../code/testing/read-test-tree.ts';
import { readStoreFiles } from '../../judge/review/store/files.ts';
import type { Results } from '../../report/results.ts';
import { obtainRun } from '../../run/obtain-run.ts';
import { specOptionsOf } from '../../spec/find/find-specs.ts';
import { readSpecs } from '../../spec/read-specs.ts';
import { withoutSupporting } from '../../spec/supporting/find-supporting.ts';
import { audit } from '../../workflows/audit/audit.ts';
import type { ProveOptions } from '../../workflows/prove/options.ts';

export interface PartsOptions extends LoadedSettings, Pick<ProveOptions, 'budget' | 'jobs' | 'fresh' | 'signal'> {
  run?: boolean | undefined;
  results?: readonly string[] | undefined;
  prove?: boolean | undefined;
  cacheDir?: string | undefined;
  onProgress?: ProgressListener | undefined;
  onStatus?: ((text: string) => void) | undefined;
}

export type Parts = Pick<Results, Part | 'skipped'>;

async function withMutants(root: string, parts: Parts, options: PartsOptions): Promise<Parts> {
  if (!parts.audit)
    return {
      ...parts,
      skipped: [...parts.skipped, { part: 'prove', reason: 'none, as there are no criteria to break' }],
    };
  const { proveAudit } = await import('../prove/prove-audit.ts');
  const { mutation, ...audited } = await proveAudit(root, parts.audit, options);
  return { ...parts, audit: audited, prove: mutation };
}

/** What the user has asked for by name must apply. If nothing does, the first reason is the error. */
export async function runParts(root: string, options: PartsOptions): Promise<Parts> {
  const { results = [], skip = [], suites, testTimeout, exclude, signal, onStatus } = options;
  const skipped: Parts['skipped'] = skip.map((part) => ({ part, reason: 'left out by "skip"' }));
  const causes: NothingToCheck[] = [];
  async function unlessAbsent<Result>(part: Part, isAsked: boolean, job: () => Promise<Result>) {
    if (skipped.some((one) => one.part === part)) return undefined;
    return job().catch((error: unknown) => {
      if (isAsked || !(error instanceof NothingToCheck)) throw error;
      causes.push(error);
      skipped.push({ part, reason: error.gist });
      return undefined;
    });
  }

  const opened = openTestTree(root, await withoutSupporting(root, options));
  let reading: ReturnType<OpenTestTree['read']> | undefined;
  const tree: OpenTestTree = { ...opened, read: (meanwhile) => (reading ??= opened.read(meanwhile)) };
  const specs = await unlessAbsent('audit', options.specs.length > 0, () => readSpecs(root, specOptionsOf(options)));
  const criteria = specs?.documents.flatMap((document) => document.criteria) ?? [];
  const features = await unlessAbsent('features', false, async () => {
    const result =
      (tree.sawFeatures() || options.features?.paths) &&
      (await (await import('../../workflows/features/check.ts')).checkFeatures(root, options));
    if (result && result.status !== 'skip') return result;
    throw new NothingToCheck('Found no feature files.', 'none found');
  });

  const needsRun = options.run === true || results.length > 0;
  const running = { suites, timeoutSeconds: testTimeout, exclude, signal, onStatus };
  const testRun = needsRun ? lazy(() => obtainRun(root, results, running)) : undefined;
  // Without code, a wrong root would pass for ever. A folder of feature files has a reason to hold none.
  const audited = await unlessAbsent('audit', options.specs.length > 0 || !features, async () => {
    const given = specs && { specs, stored: readStoreFiles(root) };
    return audit(root, { ...options, given, tree, testRun });
  });
  const tests = await unlessAbsent('tests', needsRun, async () => {
    const { verifyTests } = await import('../../workflows/tests/verify.ts');
    return verifyTests(root, { ...options, criteria, isStatic: !needsRun, tree, testRun });
  });
  const [cause] = causes;
  if (!audited && !tests && !features) throw cause ?? new NothingToCheck('"skip" leaves nothing to check.', '');
  const parts = { skipped, audit: audited, tests, features };
  return options.prove ? withMutants(root, parts, options) : parts;
}
