// Arguments go to vitest: `npm test -- test/cli` runs one folder.
import { join } from 'node:path';
import { buildIfStale, install, PROJECT, runNode } from './project.mjs';

install();
await buildIfStale();
process.exitCode = runNode([join(PROJECT, 'node_modules', 'vitest', 'vitest.mjs'), 'run', ...process.argv.slice(2)]);
