// Audits the project that the arguments name or, without one, the example.
import { join, relative } from 'node:path';
import { buildIfStale, CLI, install, PROJECT, runNode } from './project.mjs';

const EXAMPLE = join(PROJECT, 'examples', 'tool-library');
const GAPS_FOUND = 1;
/** These say how to show a result, and not what to audit. */
const OUTPUT_FLAGS = ['--json', '--all'];

install();
await buildIfStale();

// npm runs a script in the package's folder, but the user's paths start where they typed the command.
const cwd = process.env.INIT_CWD ?? process.cwd();
const args = process.argv.slice(2);

if (args.every((arg) => OUTPUT_FLAGS.includes(arg))) {
  const status = runNode([CLI, 'audit', relative(cwd, EXAMPLE) || '.', ...args], { cwd });
  if (status === GAPS_FOUND) {
    console.error('\nThat was the example, whose gaps are there on purpose. To audit your project: npm start -- PATH');
  } else if (status === 0) console.error('\nThe audit missed the gaps that the example has on purpose.');
  process.exitCode = status === GAPS_FOUND ? 0 : status || 1;
} else {
  process.exitCode = runNode([CLI, 'audit', ...args], { cwd });
}
