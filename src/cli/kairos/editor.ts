import { spawn } from 'node:child_process';
import type { Environment } from '../environment.ts';
import { quoted } from '../terminal.ts';

/**
 * The editor is a command line, as `$EDITOR` is, so it may have options. One that runs in the terminal is waited for.
 * Gives a line to print if it did not open.
 */
export function openInEditor(root: string, file: string, { env }: Environment): Promise<string | undefined> {
  const editor = env.KAIROS_EDITOR?.trim() || 'code';
  const failure = `Could not open the report with "${editor}". Set KAIROS_EDITOR to your editor.`;
  return new Promise((resolve) => {
    spawn(`${editor} ${quoted(file)}`, { cwd: root, env, shell: true, stdio: ['inherit', 'inherit', 'ignore'] })
      .on('error', () => resolve(failure))
      .on('close', (status) => resolve(status === 0 ? undefined : failure));
  });
}
