import { expect, it } from 'vitest';
import { untestedExport } from '../../../../src/workflows/tests/rules/comprehensiveness/untested-export.ts';
import { checks, examined, suiteOf } from './support.ts';

const exported = (name, body = 'size') =>
  `export function ${name}(size) {\n  const base = ${body};\n  const tax = base / 5;\n  return base + tax;\n}\n`;
const TEST = suiteOf('price', 'expect(price(5)).toBe(6)');
const library = (source, more = {}) => ({
  'package.json': '{"name": "lockers", "main": "locker.ts"}',
  'locker.ts': source,
  'locker.test.ts': TEST,
  ...more,
});
const TWO = exported('price') + exported('refund');
const MEASURED =
  'export function price(size) { // ran\n  return size ? 6 : refund(size); // ran\n}\nexport function refund(size) { // ran\n  const base = size; // missed\n  const tax = base / 5; // missed\n  return base + tax; // missed\n}\n';

const GO_TEST =
  'package locker\nimport "testing"\nfunc TestPrice(t *testing.T) { if Price(Small{}) != 1 { t.Fail() } }';
const goBody = '{\n base := 1\n tax := base / 5\n return base + tax\n}\n';
const go = (more) => ({
  'go.mod': 'module shop/locker\n',
  'locker.go': `package locker\ntype Sized interface { Size() int }\ntype Small struct{}\nfunc (Small) Size() int ${goBody}func Price(one Sized) int { return one.Size() }\n${more}`,
  'locker_test.go': GO_TEST,
});
const javaBody = '{\n int base = 1;\n int tax = base / 5;\n return base + tax;\n}\n';
const java = (more, call = '') => ({
  'src/main/java/com/example/App.java':
    'public class App { public static void main(String[] args) { new Locker().refund(); } }',
  'src/main/java/com/example/Locker.java': `public class Locker {\npublic int price() ${javaBody}${more}}`,
  'src/test/java/com/example/LockerTest.java': `class LockerTest { @Test void prices() { assertEquals(1, new Locker().price()); ${call} } }`,
});
const PYTHON =
  'def price(size):\n    return size\ndef refund(size):\n    base = size\n    tax = base / 5\n    fee = 1\n    return base + tax + fee\n';
const python = (test) => ({
  'locker.py': PYTHON,
  'main.py': 'from locker import refund\nif __name__ == "__main__":\n    refund(1)\n',
  'test_locker.py': test,
});
const views = ['a', 'b', 'c'].map((name) => [`views/${name}.ts`, exported(`${name}View`)]);

// TST-33
checks(untestedExport, {
  fires: [
    ['a function that nothing in the tests leads to', library(TWO), 'medium locker.ts:6 `refund`'],
    ['a Go function', go(`func Refund() int ${goBody}`), 'medium locker.go:10 `Refund`'],
    [
      'a Java method',
      java(`public int refund() ${javaBody}`),
      'medium src/main/java/com/example/Locker.java:7 `Locker.refund`',
    ],
    [
      'a Python function',
      python('from locker import price\ndef test_price():\n    assert price(1) == 1\n'),
      'medium locker.py:3 `refund`',
    ],
    [
      'a function that is reached but never ran',
      library(MEASURED),
      'medium locker.ts:4 measured coverage',
      { run: {} },
    ],
    [
      'a short function, mildly',
      library(`${exported('price')}export const refund = (size) => -size;`),
      'low locker.ts:6',
    ],
    ['an unused function, mildly', library(exported('price'), { 'old.ts': exported('refund') }), 'low old.ts:1'],
    [
      'a method that a library may call, mildly',
      go(`func (Small) Describe() int ${goBody}`),
      'low locker.go:10 `Small.Describe`',
    ],
    [
      'what a browser test may run, mildly',
      library(TWO, { 'e2e/home.spec.ts': "import { test } from '@playwright/test';" }),
      'low locker.ts:6',
    ],
    [
      'a folder of untested files, once',
      library(
        exported('price') + views.map(([path]) => `export * from './${path}';\n`).join(''),
        Object.fromEntries(views),
      ),
      'medium views/a.ts:1 3 public functions in 3 files under views/',
    ],
  ],
  silent: [
    ['a function reached through another', library(exported('price', 'refund(size)') + exported('refund'))],
    ['a method reached through an interface', go('')],
    [
      'a hook of a plug-in that a test makes',
      {
        'locker.py': 'class Plugin:\n    def pytest_collectreport(self, report):\n        self.last = report\n',
        'test_locker.py': 'from locker import Plugin\ndef test_runs():\n    assert run(Plugin()) == 0\n',
      },
    ],
    [
      'a Go function that only generated code may lead to',
      go(`func reduce() int { return Refund() }\nfunc Refund() int ${goBody}`),
    ],
    ['a method found by reflection', java(`public int refund() ${javaBody}`, 'Locker.class.getMethod("refund");')],
    [
      'a private or deprecated method, and an accessor',
      java(`private int fee() ${javaBody}@Deprecated public int old() ${javaBody}public int getSize() { return 1; }`),
    ],
    [
      'a program that a test starts',
      python(
        'import subprocess\ndef test_main():\n    assert subprocess.run(["python", "main.py"])\nfrom locker import price\nprice(1)\n',
      ),
    ],
    [
      'scripts and examples',
      library(exported('price'), { 'scripts/a.ts': exported('ship'), 'examples/b.ts': exported('show') }),
    ],
    ['a function that ran although no reference shows it', library(TWO.replaceAll(';\n', '; // ran\n')), { run: {} }],
    ['the coverage of a partial run', library(MEASURED), { run: { scope: 'related' } }],
    ['the coverage of a failed run', library(MEASURED), { run: { status: 'failed' } }],
  ],
});

it('calls a default export with no name after its file', async () => {
  const sources = {
    'package.json': '{"name": "lockers", "main": "door.ts"}',
    'door.ts': 'export default class {\n  unlatch(code) {\n    if (code > 3) return code * 2;\n    return 0;\n  }\n}',
    'locker.ts': 'export const charge = () => 4;',
    'locker.test.ts': suiteOf('charge', 'expect(charge()).toBe(4)'),
  };
  expect(untestedExport.find(await examined(sources))[0].fix).toContain('calls `door.unlatch`');
});
