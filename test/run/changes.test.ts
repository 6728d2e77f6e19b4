import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { changedSince } from '../../src/run/changes.ts';
import { type Files, project, write } from './fixture.ts';

function git(root: string, ...args: string[]): void {
  const settings = ['user.name=Tester', 'user.email=tester@example.com', 'commit.gpgsign=false'];
  execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...args], { cwd: root, stdio: 'ignore' });
}

function commit(root: string, files: Files): void {
  write(root, files);
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Change');
}

/** On the branch `work`, while `trunk` has moved on. */
function repository(): string {
  const root = project();
  git(root, 'init', '-b', 'trunk');
  commit(root, { '.gitignore': '*.log', 'app/kept.js': '1', 'app/edited.js': '2', 'app/old.js': '3', 'top.js': '4' });
  git(root, 'branch', 'work');
  commit(root, { 'app/theirs.js': '5' });
  git(root, 'checkout', 'work');
  return root;
}

it('lists committed, staged, unstaged and untracked changes since the merge base', async () => {
  const root = repository();
  commit(root, { 'app/committed.js': '6' });
  git(root, 'mv', 'app/old.js', 'app/new.js');
  write(root, { 'app/edited.js': '7', 'app/größe "x".js': '8', 'app/run.log': '', 'top.js': '9' });
  const inApp = ['committed.js', 'edited.js', 'größe "x".js', 'new.js', 'old.js'];
  expect(await changedSince(root, 'trunk')).toEqual([...inApp.map((file) => `app/${file}`), 'top.js']);
  expect(await changedSince(join(root, 'app'), 'trunk')).toEqual(inApp);
});

it('lists nothing where nothing has changed', async () => {
  expect(await changedSince(repository(), 'HEAD')).toEqual([]);
});

it.each(['trank', '', '--output=made', '$(touch made)', 'trunk..work', '^trunk'])(
  'refuses the ref "%s"',
  async (ref) => {
    const root = repository();
    await expect(changedSince(root, ref)).rejects.toThrow(`git knows no commit "${ref}"`);
    expect(existsSync(join(root, 'made'))).toBe(false);
  },
);

it('says that a folder is no checkout', async () => {
  await expect(changedSince(project(), 'trunk')).rejects.toThrow('It must be in a git checkout');
});

it('says that a clone is too shallow', async () => {
  const [origin, clone] = [repository(), project()];
  commit(origin, { 'app/more.js': '6' });
  git(clone, 'clone', '--depth=1', '--no-single-branch', `file://${origin}`, '.');
  await expect(changedSince(clone, 'origin/trunk')).rejects.toThrow(/no commit in common.*--unshallow/);
});
