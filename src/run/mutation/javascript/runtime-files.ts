/** The code in `runtime/` runs in the project's own Node, so it ships as plain bundles beside the command. */
import { inPackage, join, RUNS_FROM_SOURCE } from '../../../base/paths.ts';

const ENTRIES = ['jest-host', 'vitest-host', 'vitest-worker', 'child-hook'];

export function runtimeBuild(outDir: string) {
  return {
    entry: Object.fromEntries(
      ENTRIES.map((name) => [name, inPackage('src', 'run', 'mutation', 'javascript', 'runtime', `${name}.ts`)]),
    ),
    outDir,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    fixedExtension: true,
    dts: false,
    logLevel: 'warn',
    checks: { legacyCjs: false },
  } as const;
}

/** Run from source, they are built in the temporary folder. */
export async function runtimeFolder(temporary: string): Promise<string> {
  if (!RUNS_FROM_SOURCE) return inPackage('dist', 'mutation');
  const [bundler, folder] = ['tsdown', join(temporary, 'runtime')];
  await (await import(bundler)).build({ ...runtimeBuild(folder), config: false, clean: false, cwd: inPackage() });
  return folder;
}
