import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withCoverageProbes } from '../../../src/code/instrument/coverage-probes.ts';
import { withMutantProbes } from '../../../src/code/instrument/mutant-probes.ts';
import { MUTANT_REACHED, PROBE } from '../../../src/code/instrument/probe-ids.ts';
import { readScript, type Script } from '../../../src/code/instrument/read-script.ts';
import { mutantsOf } from '../../../src/code/mutation/mutants-of.ts';
import { withMutant } from '../../support/mutants.ts';

const read = async (text: string, file = 'a.js') => (await readScript(file, text)) as Script;

/** What the code logs or throws, and the probes that fired. */
function run(code: string): { seen: string; fired: number[] } {
  const [out, fired]: [unknown[], number[]] = [[], []];
  try {
    runInNewContext(code, { out, [PROBE]: (id: number) => fired.push(id) }, { timeout: 2000 });
  } catch (error) {
    out.push(Object(error).name);
  }
  return { seen: JSON.stringify(out), fired };
}

async function linesRunBy(text: string, call: string): Promise<number[]> {
  const { text: probed, lines } = withCoverageProbes(await read(text), 0);
  const fired = run(`${probed};${call}`).fired.filter((id) => id > 0);
  return [...new Set(fired.flatMap((id) => lines[id]))].sort((a, b) => a - b);
}

const STATEMENTS = [
  'n += 2',
  'n > 1 && out.push(n)',
  'if (n < 3) out.push("a")\nelse out.push("b")',
  'if (n) { out.push(n * 2) } else if (!n) return 4',
  'outer: for (const a of [1, 2]) for (const b of [3, 4]) { if (b > 3) continue outer; out.push(a + b) }',
  'switch (n) { case 1: case 2: out.push(1); break\ndefault: out.push(2) }',
  'out.push([1, 2].map((a) => (b) => a + b).map((g) => g(n)))',
  'out.push((() => ({ a: n - 1 }))(), `x${n + 1}y`)',
  'out.push(new (class { a = n + 1; static b = 2; get c() { return this.a * 2 } })().c)',
  'out.push((function () { "use strict"; return this === undefined })(), (() => {})())',
  'try { if (n >= 1) throw new Error("x") } catch { out.push(0) } finally { n-- }',
  '{ let a = 1\nconst g = function* (b = a + 1) { yield b }\nout.push([...g()]) }',
];
const program = fc
  .tuple(fc.array(fc.constantFrom(...STATEMENTS), { minLength: 1, maxLength: 3 }), fc.constantFrom('\n', ';\n'))
  .map(([statements, end]) => `function f(n) {\n${statements.join(end)}\n}\nout.push(f(1))`);

describe('coverage probes', () => {
  it('tell the lines that ran from those that did not', async () => {
    const text = 'const f = (n) => {\n  if (n) {\n    return [\n      1];\n  }\n  return 2;\n};\nconst g = () =>\n  3;';
    expect(await linesRunBy(text, 'f(1)')).toEqual([1, 2, 3, 4, 5, 7]);
    expect(await linesRunBy(text, 'f(0)')).toEqual([1, 2, 5, 6, 7]);
    expect(await linesRunBy(text, 'g()')).toEqual([8, 9]);
  });

  it('count values, fields and decorators for the loading of the file, and no function', async () => {
    const text = 'export const A = 1;\nexport const f = () => 2;\nclass B {\n  c = 3;\n  @d(4) e() {\n    5;\n  }\n}';
    expect(withCoverageProbes(await read(text, 'a.ts'), 0).lines[0]).toEqual([1, 3, 4, 5, 8]);
  });

  it('keep a shebang and directives first, and overloads together', async () => {
    const text = `#!/usr/bin/env node\n'use client'\nfunction f() { function g(a: 1): 1; function g(a) {} }`;
    const { text: probed } = withCoverageProbes(await read(text, 'a.ts'), 0);
    expect(probed).toMatch(/^#!.*\n'use client'\nglobalThis/);
    expect(probed).toContain('function g(a: 1): 1; function g(a)');
  });

  it('count every line for the loading of a file that the parser does not follow', async () => {
    expect(withCoverageProbes(await read('function f() {\n  a b ) c;\n}'), 0).lines).toEqual([[1, 2, 3]]);
  });

  it('change nothing that a program does, and move no line', async () => {
    const property = fc.asyncProperty(program, async (text) => {
      const probed = withCoverageProbes(await read(text), 0).text;
      expect(run(probed).seen).toBe(run(text).seen);
      expect(probed.split('\n')).toHaveLength(text.split('\n').length);
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });
});

describe('mutant probes', () => {
  it('leave the mutant doing what its plain text does, and fire wherever it makes a difference', async () => {
    const property = fc.asyncProperty(program, async (text) => {
      const [script, clean] = [await read(text), run(text).seen];
      for (const mutant of await mutantsOf('a.js', text)) {
        const { seen, fired } = run(withMutantProbes(script, mutant, mutant.replacement));
        expect(seen).toBe(run(withMutant(text, mutant)).seen);
        if (seen !== clean) expect(fired).toContain(MUTANT_REACHED);
        expect(run(withMutantProbes(script, mutant, mutant.original)).seen).toBe(clean);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });
});
