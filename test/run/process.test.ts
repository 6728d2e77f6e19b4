import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { inPackage } from '../../src/base/paths.ts';
import { boundedOutput } from '../../src/run/bounded-output.ts';
import { runProcess } from '../../src/run/process.ts';
import { runTests } from '../../src/run/run-tests.ts';
import { isRunning, project, setEnv } from './fixture.ts';

const WITH_CHILD = 'sleep 600 & echo $! > started; mv started pid; wait';
const PATIENTLY = { timeout: 40_000 };

async function childIn(folder: string): Promise<number> {
  await vi.waitUntil(() => existsSync(join(folder, 'pid')), PATIENTLY);
  return Number(readFileSync(join(folder, 'pid'), 'utf8'));
}

const expectGone = (pid: number) => vi.waitFor(() => expect(isRunning(pid)).toBe(false), PATIENTLY);

describe('runProcess', () => {
  it('gives the exit code and both streams, without colours', async () => {
    const result = await runProcess('sh', ['-c', "printf '\\033[31mred\\033[0m\\n'; echo worse >&2; exit 3"]);
    expect(result).toMatchObject({ ending: 'exited', exitCode: 3 });
    expect(result.output.split('\n').sort()).toEqual(['', 'red', 'worse']);
  });

  it('reports a program that is not there, and one that is killed', async () => {
    expect(await runProcess('no-such-program', [])).toMatchObject({ ending: 'not-started', reason: 'ENOENT' });
    expect(await runProcess('sh', ['-c', 'kill -9 $$'])).toMatchObject({ ending: 'killed', reason: 'SIGKILL' });
  });

  it('gives a program that reads its input none', async () => {
    expect(await runProcess('cat', [])).toMatchObject({ exitCode: 0, output: '' });
  });

  it('ends the whole group on a time-out, also if it ignores the interrupt', async () => {
    const cwd = project();
    const result = await runProcess(`trap '' INT; ${WITH_CHILD}`, [], { cwd, isShell: true, timeoutSeconds: 1 });
    expect(result).toMatchObject({ ending: 'timed-out', exitCode: null });
    await expectGone(await childIn(cwd));
  });

  it('ends what a program leaves running', async () => {
    const cwd = project();
    expect(await runProcess('sleep 600 & echo $! > pid', [], { cwd, isShell: true })).toMatchObject({ exitCode: 0 });
    await expectGone(await childIn(cwd));
  });

  it('keeps the start and the end of a flood', async () => {
    const { output } = await runProcess('echo first; yes | head -c 50000000; echo last', [], { isShell: true });
    expect(output.length).toBeLessThan(140_000);
    expect(output).toMatch(/^first\n[y\n]+\[\d+ bytes left out\][y\n]+last\n$/);
  });

  it('keeps short output whole, however it arrives', () => {
    const chunks = fc.array(fc.integer({ min: 0, max: 30_000 }), { maxLength: 4 });
    const property = fc.property(chunks, (sizes) => {
      const output = boundedOutput();
      const texts = sizes.map((size, at) => String(at).repeat(size));
      for (const text of texts) output.add(Buffer.from(text));
      expect(output.text()).toBe(texts.join(''));
    });
    fc.assert(property, { seed: 3, numRuns: 50 });
  });
});

describe('an interrupted run', () => {
  const suites = [{ name: 'slow', command: `trap 'touch stopped; exit' INT; ${WITH_CHILD}` }];

  it('rejects with the reason, once its processes and temporary files are gone', async () => {
    const [root, temporary] = [project(), project()];
    setEnv('TMPDIR', temporary);
    const stop = new AbortController();
    const listeners = process.listenerCount('SIGINT');
    const run = runTests(root, { suites, signal: stop.signal });
    const pid = await childIn(root);
    expect(readdirSync(temporary)).toHaveLength(1);
    stop.abort(new Error('enough'));
    await expect(run).rejects.toThrow('enough');
    expect(readdirSync(temporary)).toEqual([]);
    expect(process.listenerCount('SIGINT')).toBe(listeners);
    await expectGone(pid);
  });

  it.each(['SIGINT', 'SIGTERM'] as const)('cleans up on %s in a program with no handler', async (signal) => {
    const temporary = project();
    const root = project({
      'main.mts': `import { runTests } from ${JSON.stringify(inPackage('src/run/run-tests.ts'))};
        process.env.TMPDIR = ${JSON.stringify(temporary)};
        await runTests(process.argv[2], { suites: ${JSON.stringify(suites)} });`,
    });
    const child = spawn(process.execPath, ['--import', 'tsx', join(root, 'main.mts'), root], { cwd: inPackage() });
    const pid = await childIn(root);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(existsSync(join(root, 'stopped'))).toBe(true);
    expect(readdirSync(temporary).filter((name) => name.startsWith('specproof'))).toEqual([]);
    await expectGone(pid);
  });
});
