import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { changedLoopState } from '../../src/deliver/kairos/ledger-files.ts';
import { writeFiles } from '../../src/deliver/write-files.ts';
import { folderOf } from '../code/tree/project.ts';

const filesOf = (texts) => new Map(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)]));

it("writes what differs, and keeps a file's mode", () => {
  const root = folderOf({ 'same.md': 'a', 'old.md': 'a' });
  chmodSync(join(root, 'old.md'), 0o600);
  const { mode } = statSync(join(root, 'old.md'));
  expect(writeFiles(root, filesOf({ 'same.md': 'a', 'old.md': 'b', 'new/c.md': 'c' }))).toEqual(['old.md', 'new/c.md']);
  expect(statSync(join(root, 'old.md')).mode).toBe(mode);
  expect(readdirSync(root).sort()).toEqual(['new', 'old.md', 'same.md']);
});

it.each([
  ['folder', 'not a regular file'],
  ['link.md', 'it is a symbolic link'],
  ['a.md/b.md', 'not a folder'],
])('changes nothing if %s cannot be written', (file, reason) => {
  const root = folderOf({ 'a.md': 'a', 'folder/b.md': 'b' });
  symlinkSync(join(root, 'folder/b.md'), join(root, 'link.md'));
  expect(() => writeFiles(root, filesOf({ 'a.md': 'new', [file]: 'new' }))).toThrow(`Cannot write ${file}: ${reason}.`);
  expect(['a.md', 'link.md'].map((name) => readFileSync(join(root, name), 'utf8'))).toEqual(['a', 'b']);
  expect(readdirSync(root).sort()).toEqual(['a.md', 'folder', 'link.md']);
});

const SIGNAL = 'convergence_signal:\n  ac_gaps: 1\n  issues_critical_high: 0\n  iteration: 2';

it.each([
  [
    '## Loop State\niteration: 2 of 3\n\n## Loop History\n',
    `## Loop State\niteration: 2 of 3\n${SIGNAL}\n\n## Loop History\n`,
  ],
  ['## Loop State\n```yaml\na: b\n```\n', `## Loop State\n\`\`\`yaml\na: b\n${SIGNAL}\n\`\`\`\n`],
  ['## Loop State\nconvergence_signal:\n  ac_gaps: 9\na: b', `## Loop State\n${SIGNAL}\na: b`],
  ['## Loop State\r\na: b', `## Loop State\r\na: b\r\n${SIGNAL.replaceAll('\n', '\r\n')}`],
  ['## Loop History\n', undefined],
])('puts the signal in the Loop State of %j', (before, after) => {
  const files = changedLoopState(folderOf({ 'l/loops.md': before }), 'l', {
    issues_critical_high: 0,
    ac_gaps: 1,
    iteration: 2,
  });
  expect(files.get('l/loops.md')?.toString()).toBe(after);
});
