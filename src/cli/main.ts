#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../base/errors.ts';
import { isGap } from '../judge/judgement.ts';
import { audit } from '../workflows/audit/audit.ts';

const program = new Command('specproof');
program
  .command('audit')
  .argument('[root]', '', '.')
  .option('--spec <path>', '', (path: string, paths: string[]) => [...paths, path], [])
  .option('--json')
  .action(async (root: string, { spec }: { spec: string[] }) => {
    const result = await audit(root, { specs: spec.map((path) => ({ path })) });
    process.stdout.write(`${JSON.stringify(result)}\n`);
    process.exitCode = result.criteria.some(({ verdict }) => isGap(verdict)) ? 1 : 0;
  });
await program.parseAsync().catch((error) => {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 2;
});
