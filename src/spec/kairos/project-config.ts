import { readPage } from './page.ts';

export const CONFIG_FILE = '.kairos-cfg/config';

/** The project's `test-changed` setting: `off`, or a command with `{files}`. Any other value gives a warning. */
export function readChangedCommand(root: string): { changedCommand?: string; warning?: string } {
  const lines = readPage(root, CONFIG_FILE)?.lines ?? [];
  const value = lines
    .map(({ written }) => /^\s*test-changed\s*:(.*)/i.exec(written)?.[1]?.trim())
    .find((one) => one !== undefined);
  if (value === undefined) return {};
  if (value.toLowerCase() === 'off') return { changedCommand: 'off' };
  if (value.includes('{files}')) return { changedCommand: value };
  return { warning: `test-changed in ${CONFIG_FILE} is neither "off" nor a command with {files}, so it is ignored.` };
}
