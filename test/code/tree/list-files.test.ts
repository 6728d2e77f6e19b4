import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SpecproofError } from '../../../src/base/errors.ts';
import { LIMITS } from '../../../src/base/limits.ts';
import { listFiles } from '../../../src/code/tree/list-files.ts';
import { folderOf, read } from './project.ts';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

describe('git files', () => {
  it('honours each .gitignore from its own folder down, without counting what it ignores', async () => {
    const root = folderOf({
      '.gitignore': '\uFEFF*.local.ts\r\n/top.ts\r\nscratch/\r\n',
      'web/.gitignore': '/own.ts\n!keep.local.ts\n',
      ...empty('top.ts', 'own.ts', 'a.local.ts', 'web/top.ts', 'web/own.ts', 'web/keep.local.ts', 'web/scratch/a.ts'),
    });
    expect(await read(root)).toMatchObject({
      paths: ['own.ts', 'web/keep.local.ts', 'web/top.ts'],
      leftOut: { tooling: 2 },
    });
  });

  it("keeps a Go command's folder, although its program is ignored by the same name", async () => {
    const root = folderOf({
      '.gitignore': 'server\n*.local.go\n',
      ...empty('cmd/server/main.go', 'cmd/server/keys.local.go', 'out/server/main.go'),
    });
    expect((await read(root)).paths).toEqual(['cmd/server/main.go']);
  });

  it('lets an inner file bring back a folder, in which the outer patterns still hold', async () => {
    const root = folderOf({
      '.gitignore': 'lib/\n*.local.ts\n',
      '[web]/.gitignore': '!lib/\n',
      ...empty('lib/a.ts', '[web]/lib/a.ts', '[web]/lib/b.local.ts', '[web]/lib/deep/c.ts'),
    });
    expect((await read(root)).paths).toEqual(['[web]/lib/a.ts', '[web]/lib/deep/c.ts']);
  });

  it('passes over patterns that mean nothing', async () => {
    const root = folderOf({ '.gitignore': '[z-a]\n[\n\\\n(\n***\\\n!\nb.ts\n', ...empty('a.ts', 'b.ts') });
    expect((await read(root)).paths).toEqual(['a.ts']);
  });

  it('honours the linguist marks of .gitattributes', async () => {
    const root = folderOf({
      '.gitattributes': 'sdk/** linguist-generated\nsdk/own.ts -linguist-generated\n',
      ...empty('sdk/a.ts', 'sdk/own.ts'),
    });
    expect(await read(root)).toMatchObject({ paths: ['sdk/own.ts'], leftOut: { generated: 1 } });
  });
});

describe("the user's patterns", () => {
  it('include what rules and git leave out, and exclude wins', async () => {
    const root = folderOf({
      '.gitignore': 'private/\n',
      ...empty('vendor/ours/a.ts', 'vendor/ours/old.ts', 'vendor/theirs/b.ts', 'private/c.ts', 'legacy/d.ts'),
    });
    const { paths } = await read(root, { include: ['vendor/ours', './private'], exclude: ['legacy', 'old.ts'] });
    expect(paths).toEqual(['private/c.ts', 'vendor/ours/a.ts']);
  });

  it('open no dependency for a pattern that names no folder', async () => {
    const root = folderOf(empty('a.gen.ts', 'node_modules/x/b.gen.ts'));
    expect((await read(root, { include: ['*.gen.ts'] })).paths).toEqual(['a.gen.ts']);
  });

  it('include a file whose content says that it is generated', async () => {
    const root = folderOf({ 'db/schema.ts': '// @generated\nexport {};\n' });
    const cacheDir = folderOf();
    expect((await read(root, { cacheDir })).paths).toEqual([]);
    expect((await read(root, { cacheDir, include: ['db/schema.ts'] })).paths).toEqual(['db/schema.ts']);
    expect((await read(root, { cacheDir })).paths).toEqual([]);
  });
});

describe('secrets', () => {
  const names = ['.env', 'api/.env.production', '.env copy', '.ENV_old', 'prod.env', '.envrc', 'id_rsa', 'secrets.yml'];

  it('are not read, even when included or linked to', async () => {
    const root = folderOf({ ...Object.fromEntries(names.map((name) => [name, 'TOKEN=swordfish\n'])), 'env.ts': '' });
    symlinkSync('.env', join(root, '.env.example'));
    const tree = await read(root, { include: ['*'] });
    expect(tree).toMatchObject({ paths: ['env.ts'], leftOut: { secrets: names.length } });
    expect(JSON.stringify(tree)).not.toContain('swordfish');
    expect(listFiles(root).files).toEqual(['env.ts']);
  });
});

describe('links', () => {
  it('are read if they lead to a file in the project, and hide source only if they lead out of it', async () => {
    const [root, outside] = [folderOf(empty('src/a.ts')), folderOf(empty('b.ts'))];
    const links = { 'src/same.ts': 'a.ts', 'src/up': '..', 'src/self.ts': 'self.ts', 'src/gone.ts': 'no.ts' };
    for (const [path, target] of Object.entries({ ...links, shared: outside, node_modules: outside })) {
      symlinkSync(target, join(root, path));
    }
    expect(await read(root)).toMatchObject({
      paths: ['src/a.ts', 'src/same.ts'],
      leftOut: { vendored: 1 },
      skipped: [
        { file: 'shared', reason: 'a symbolic link out of the project', hidesSource: true },
        { file: 'src/gone.ts', reason: 'a broken link: not found', hidesSource: false },
        { file: 'src/self.ts', reason: 'a broken link: a loop of symbolic links', hidesSource: false },
        { file: 'src/up', reason: 'a symbolic link to .', hidesSource: false },
      ],
    });
  });
});

describe('limits', () => {
  it('skips folders that nest too deep', () => {
    const deep = `${'d/'.repeat(LIMITS.folderDepth)}d`;
    expect(listFiles(folderOf(empty('a.ts', `${deep}/b.ts`)))).toMatchObject({
      files: ['a.ts'],
      skipped: [{ file: deep, hidesSource: true }],
    });
  });

  it('refuses too many files, and a root that is no folder', () => {
    const root = folderOf(empty('a.ts', 'b.ts', 'c.ts'));
    expect(() => listFiles(root, { maxFiles: 2 })).toThrow(/over 2 files/);
    expect(() => listFiles(join(root, 'a.ts'))).toThrow(/not a folder/);
    expect(() => listFiles(join(root, 'none'))).toThrow(SpecproofError);
  });
});
