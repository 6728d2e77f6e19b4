import { describe, it } from 'vitest';
import { expectValues } from './support.ts';

describe('JavaScript', () => {
  const limits = {
    'src/limits.ts': 'export const MAX = 8; export default { wide: 3 };',
    'old/limits.ts': 'export const MAX = 99;',
  };

  it.each([
    ["import { MAX as CAP } from './limits.js';", 'CAP', 8],
    ["import * as all from './limits';", 'all.MAX', 8],
    ["import sizes from './limits';", 'sizes.wide', 3],
    ["const { MAX } = require('./limits');", 'MAX', 8],
    ["import { MAX } from '@/limits';", 'MAX', 8],
    ["import { MAX } from 'limits';", 'MAX', undefined],
    ["import { other } from './limits';", 'MAX', undefined],
  ])('%s gives %s', (line, name, expected) =>
    expectValues({ ...limits, 'src/use.ts': `${line} probe(${name});` }, [expected]),
  );

  it('follows re-exports, whole and renamed', () =>
    expectValues(
      {
        ...limits,
        'src/all/index.ts': "export * from '../limits'; export { MAX as TOP } from '../limits';",
        'src/use.ts': "import { MAX, TOP } from './all'; probe(MAX, TOP);",
      },
      [8, 8],
    ));

  it('follows the aliases of tsconfig and the packages of a workspace, but not a dependency', () =>
    expectValues(
      {
        'rules/package.json': '{"name": "@kiln/rules", "main": "dist/all.js"}',
        'rules/src/all.ts': 'export const HOTTEST = 1300;',
        'web/package.json': '{"dependencies": {"@clay/sizes": "1"}}',
        'web/tsconfig.json': '{"compilerOptions": {"paths": {"glaze": ["./lib/coats.ts"]}}}',
        'web/lib/coats.ts': 'export const COATS = 3;',
        'web/clay/sizes.ts': 'export const SIZE = 4;',
        'web/use.ts': `import { HOTTEST } from '@kiln/rules'; import { COATS } from 'glaze';
          import { SIZE } from '@clay/sizes'; probe(HOTTEST, COATS, SIZE);`,
      },
      [1300, 3, undefined],
    ));

  it('lets a parameter or a local hide a constant', () =>
    expectValues({ 'a.js': 'const n = 1; function f(n) { probe(n); } function g() { const n = 2; probe(n); }' }, [
      undefined,
      2,
    ]));
});

describe('Python', () => {
  const limits = {
    'shop/__init__.py': '',
    'shop/core/__init__.py': 'from .limits import *',
    'shop/core/limits.py': 'MAX = 8',
  };

  it.each([
    ['from shop.core.limits import MAX as CAP', 'CAP', 8],
    ['from .core import limits', 'limits.MAX', 8],
    ['from shop.core import MAX', 'MAX', 8],
    ['import shop.core.limits', 'shop.core.limits.MAX', 8],
    ['import shop.core.limits as caps', 'caps.MAX', 8],
    ['from limits import MAX', 'MAX', undefined],
    ['pass', 'MAX', undefined],
  ])('%s gives %s', (line, name, expected) =>
    expectValues({ ...limits, 'shop/use.py': `${line}\nprobe(${name})` }, [expected]),
  );

  it('lets the body of a class see its own names, and its methods the module’s', () =>
    expectValues(
      { 'a.py': 'A = 1\nclass K:\n    A = 2\n    B = A * 5\n    def f(self):\n        probe(A, K.B)' },
      [1, 10],
    ));
});

describe('Java', () => {
  const limits = {
    'com/shop/core/Limits.java':
      'class Limits { static final int MAX = 8; static class Note { static final int LENGTH = 280; } }',
    'com/shop/web/old/Limits.java': 'class Limits { static final int MAX = 99; }',
  };

  it.each([
    ['import com.shop.core.Limits;', 'Limits.Note.LENGTH', 280],
    ['import com.shop.core.*;', 'Limits.MAX', 8],
    ['import static com.shop.core.Limits.MAX;', 'MAX', 8],
    ['import static com.shop.core.Limits.*;', 'MAX', 8],
    ['', 'com.shop.core.Limits.MAX', 8],
    ['import com.shop.core.Limits;', 'MAX', undefined],
    ['import org.springframework.data.Limits;', 'Limits.MAX', undefined],
  ])('%s gives %s', (line, name, expected) =>
    expectValues({ ...limits, 'com/shop/web/Use.java': `${line} class Use { void f() { probe(${name}); } }` }, [
      expected,
    ]),
  );
});

describe('C#', () => {
  const limits = {
    'src/Shop.Core/Limits.cs': 'static class Limits { public const int Max = 8; }',
    'src/Shop.Web/Old/Limits.cs': 'static class Limits { public const int Max = 99; }',
  };
  const use = (line, name) => ({
    ...limits,
    'src/Shop.Web/Use.cs': `${line} class Use { void F() { probe(${name}); } }`,
  });

  it.each([
    ['using Shop.Core;', 'Limits.Max', 8],
    ['using static Shop.Core.Limits;', 'Max', 8],
    ['using Caps = Shop.Core.Limits;', 'Caps.Max', 8],
    ['using Shop.Core;', 'Max', undefined],
  ])('%s gives %s', (line, name, expected) => expectValues(use(line, name), [expected]));

  it('sees a class behind a method of its name', () =>
    expectValues(
      {
        'a.cs':
          'class Create { public class Command { public const int Max = 8; } } class A { void Create() { probe(Create.Command.Max); } }',
      },
      [8],
    ));

  it('follows a global using', () =>
    expectValues({ ...use('', 'Max'), 'src/Shop.Web/GlobalUsings.cs': 'global using static Shop.Core.Limits;' }, [8]));
});

it('Go sees its own package and those that it imports', () =>
  expectValues(
    {
      'api/core/limits.go': 'package core\nconst Max = 8\nconst Other = 1',
      'api/web/sizes.go': 'package web\nconst page = 20',
      'api/web/use.go':
        'package web\nimport caps "example.com/me/shop/core"\nfunc f() { probe(caps.Max, page, Other) }',
    },
    [8, 20, undefined],
  ));
