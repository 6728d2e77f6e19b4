/** What only a real process shows. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { folderOf } from '../code/tree/project.ts';
import { MET, OPEN, SERVER, shop, specOf, WRONG } from './support/shop.ts';
import { CLI, inProcess, node, specproof, withCache } from './support/specproof.ts';

const MANY = Array.from({ length: 500 }, (_, at) => `- FR-${at + 1}: A basket must have at most ${at + 21} items.`);

it.each([[['audit']], [['audit', '--json']], [['explain', 'FR-2']]])(
  '%j prints the same bytes cold, warm and with a damaged cache',
  async (args) => {
    const [root, cache] = [shop([MET, WRONG, OPEN]), folderOf()];
    const cold = await specproof(root, args, withCache(cache));
    expect(cold).toMatchObject({ stdout: expect.stringContaining('FR-2'), stderr: '' });
    expect(await specproof(root, args, withCache(cache))).toEqual(cold);
    for (const name of readdirSync(cache))
      writeFileSync(join(cache, name), readFileSync(join(cache, name)).subarray(0, 40));
    expect(await specproof(root, args, withCache(cache))).toEqual(cold);
  },
);

it('gives two runs at once the same result, and writes nothing in the project', async () => {
  const [root, env] = [shop([MET, WRONG]), withCache()];
  const before = readdirSync(root, { recursive: true });
  const [one, other] = await Promise.all([1, 2].map(() => specproof(root, ['audit', '--json'], env)));
  expect(one).toMatchObject({ status: 1, stderr: '' });
  expect(other).toEqual(one);
  expect(readdirSync(root, { recursive: true })).toEqual(before);
});

it('says so, and does not end in silence, when work that it waits for is lost', async () => {
  const losing = 'data:text/javascript,WebAssembly.instantiate = () => new Promise(() => {})';
  expect(await node(['--import', losing, CLI, 'audit'], { cwd: shop([MET]), env: withCache() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('left waiting'),
  });
});

it('notices an edit to the code between runs', async () => {
  const [root, env] = [shop([WRONG]), withCache()];
  expect((await specproof(root, ['audit'], env)).status).toBe(1);
  writeFileSync(join(root, 'server.js'), SERVER.replace('> 4', '> 2'));
  expect((await specproof(root, ['audit'], env)).status).toBe(0);
});

it('takes option paths from the current folder, and reports paths from the root', async () => {
  const cwd = folderOf({ 'मेरा app/server.js': SERVER, 'my specs/a.md': specOf(MET) });
  const { stdout } = await specproof(cwd, ['audit', 'मेरा app', '--spec', 'my specs/a.md', '--json']);
  expect(JSON.parse(stdout).criteria).toMatchObject([
    { source: { file: '../my specs/a.md' }, evidence: [{ file: 'server.js' }] },
  ]);
});

it('writes all of a large document to a pipe, and minds no closed one', async () => {
  const [cwd, env] = [shop(MANY), withCache()];
  const { stdout } = await specproof(cwd, ['audit', '--json'], env);
  expect(stdout.length).toBeGreaterThan(256 * 1024);
  expect(JSON.parse(stdout).criteria).toHaveLength(MANY.length);

  const child = spawn(process.execPath, [CLI, 'audit', '--json', '--fail-under', '0'], { cwd, env });
  child.stdout.once('data', () => child.stdout.destroy());
  const [[status], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

it('exits with 2 for a bad flag', async () => {
  expect(await specproof(folderOf(), ['audit', '--nonsense'])).toEqual({
    status: 2,
    stdout: '',
    stderr: `specproof: unknown option '--nonsense'\nSee "specproof audit --help".\n`,
  });
});

it('saves the help that the commands give', async () => {
  const live = await inProcess(['--help']);
  expect(live.stdout).toContain('audit [options]');
  expect(readFileSync(join(CLI, '..', 'help.txt'), 'utf8')).toBe(live.stdout);
  expect(await specproof(folderOf(), ['--help'])).toEqual(live);
});
