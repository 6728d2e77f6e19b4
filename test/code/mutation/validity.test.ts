import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script } from 'node:vm';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { mutantsOf } from '../../../src/code/mutation/mutants-of.ts';
import { withMutant } from '../../support/mutants.ts';
import { lacks } from '../../support/toolchains.ts';

const folder = mkdtempSync(join(tmpdir(), 'specproof-mutants-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function mutatedTexts(path: string, text: string): Promise<string[]> {
  return (await mutantsOf(path, text)).map((mutant) => withMutant(text, mutant));
}

function programs(atoms: string[], operators: string[], forms: string[], statements: string[]): string[] {
  const fill = (form: string, parts: string[]) => form.replace(/@(\d)/g, (_, at) => parts[Number(at)] ?? '');
  const shapes = [...operators.flatMap((operator) => [`@0${operator}@1`, `@0 ${operator} @1`]), ...forms];
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...atoms),
      fc
        .tuple(fc.constantFrom(...shapes), tie('expression'), tie('expression'))
        .map(([form, ...parts]) => fill(form, parts)),
    ),
  }));
  const statement = fc.tuple(fc.constantFrom(...statements), expression, expression);
  return fc.sample(statement, { seed: 6, numRuns: 400 }).map(([form, ...parts]) => fill(form, parts));
}

it('gives JavaScript that V8 accepts', async () => {
  const parses = (text: string) => {
    try {
      return Boolean(new Script(text));
    } catch {
      return false;
    }
  };
  const texts = programs(
    ['a', '0', '-1', '1.5', '""', '`b`', 'true', 'a.b', '[1]', 'a++', '/^a{1,2}?$/', '/[$]{0}\\^(^|b)/u'],
    ['+', '-', '*', '/', '%', '**', '<', '>=', '===', '&&', '||', '??'],
    ['(@0)', '!@0', '@0?@1:0', 'f(@0)', '(@0).trim()', '({b:@0})', '(()=>@0)', '0 .b'],
    ['function f(){return@0}', 'if(@0)f(@1);else a.b=1', 'for(;@0;a+=@1){}', 'a\n@0', 'try{}catch{throw @0}'],
  ).filter(parses);
  const mutated = (await Promise.all(texts.map((text) => mutatedTexts('a.js', text)))).flat();
  expect(mutated.length).toBeGreaterThan(1000);
  expect(mutated.filter((text) => !parses(text))).toEqual([]);
});

describe.skipIf(lacks('pytest'))('Python', () => {
  const SCRIPT = `
import json, sys
def parses(text):
    try: return bool(compile(text, "a.py", "exec"))
    except SyntaxError: return False
print(json.dumps([parses(text) for text in json.load(sys.stdin)]))`;
  const parse = (texts: string[]): boolean[] =>
    JSON.parse(spawnSync('python3', ['-c', SCRIPT], { input: JSON.stringify(texts), encoding: 'utf8' }).stdout);

  it('gives code that it accepts', async () => {
    const texts = programs(
      ['a', '0', '-1', '1.5', '""', 'f"{a}"', 'True', 'a.b', '[1]'],
      ['+', '-', '*', '//', '%', '**', '<', '==', ' and ', ' or ', ' is not ', ' in '],
      ['(@0)', 'not @0', '@0 if @1 else 0', 'f(b=@0)', '(lambda: @0)', '[a for a in b if @0]', '(a:=@0)', '(@0\n+@1)'],
      [
        'def f():\n  # why\n  return@0',
        'if @0: f(@1)\nelse: a.b=1',
        'while @0:\n  a+=@1',
        'match a:\n  case -1|0: raise @0',
      ],
    );
    const valid = parse(texts);
    const mutated = (
      await Promise.all(texts.filter((_, at) => valid[at]).map((text) => mutatedTexts('a.py', text)))
    ).flat();
    const verdicts = parse(mutated);
    expect(mutated.length).toBeGreaterThan(1000);
    expect(mutated.filter((_, at) => !verdicts[at])).toEqual([]);
  });
});

describe.skipIf(lacks('go'))('Go', () => {
  it('gives code that compiles, with its variables used and its returns in place', async () => {
    const text = `package a
func NAME(names []string, sizes map[string]uint) (total uint, err error) {
	label, seen := "a", make(map[string]bool, 4)
	for i := 0; i < len(names); i++ {
		if size, ok := sizes[label+names[i]]; ok && !seen[names[0]] || size > 23 {
			total += size * 2
		}
		seen[label] = true
	}
	pick := func(n int) ([]int, struct{}, error) { print(n % 3); panic("b") }
	pick(-1)
	switch { case total == 0: return 1, nil }
	return
}`;
    const mutated = await mutatedTexts('a.go', text);
    for (const [at, code] of mutated.entries())
      writeFileSync(join(folder, `m${at}.go`), code.replace('NAME', `F${at}`));
    writeFileSync(join(folder, 'go.mod'), 'module a\ngo 1.21\n');
    expect(mutated.length).toBeGreaterThan(35);
    expect(spawnSync('go', ['build', '.'], { cwd: folder, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  });
});

describe.skipIf(lacks('maven'))('Java', () => {
  it('gives code that compiles, with nothing unreachable and nothing unset', async () => {
    const text = `class NAME {
  private final int max;
  NAME() { this.max = 6; }
  boolean save() throws java.io.IOException { return max > 2L; }
  int count(Object thing, String label, int n) {
    if (thing instanceof String text && text.length() > 0) return n + 1;
    while (n > 0 && !label.isEmpty()) n--;
    try { save(); } catch (java.io.IOException error) { throw new IllegalStateException("a" + label); }
    switch (n) { case 1 -> count(thing, label + label, 0); case 2 -> {} }
    while (true) if (n++ == 3) return n % 2;
  }
}`;
    const mutated = await mutatedTexts('A.java', text);
    writeFileSync(join(folder, 'A.java'), mutated.map((code, at) => code.replaceAll('NAME', `M${at}`)).join('\n'));
    expect(mutated.length).toBeGreaterThan(35);
    expect(spawnSync('javac', ['A.java'], { cwd: folder, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  });
});
