import { describe } from 'vitest';
import { lowers } from './outline.ts';

describe('statements', () => {
  lowers(
    'a.php',
    [
      [
        "f(5_000, 010, NULL, TRUE, 'a\\'\\n', b: \"c $d {$e->g}\");",
        "f(5000, 8, #null, #true, 'a'\\n', b: template('c ', d, ' ', e.g))",
      ],
      ['f(<<<A\n  b\n   c\n  A);', "f('b\n c')"],
      ["$this->a?->b(1)['c'];", 'this.a.b(1).c'],
      [
        'f(self::A, static::b(), parent::c(), \\D\\E::$g, new H\\I(1), $j->$k);',
        'f(this.A, this.b(), super.c(), E.g, new I(1), ([] j k))',
      ],
      ["f([1, 2], ['a' => 1, B::C => 2], array());", 'f([1, 2], record(a: 1, {B.C; 2}), [])'],
      ["$a = (int) $b ?: 1; $a .= 'c' . $d;", "variable a = (|| b 1); a <- (+ a (+ 'c' d))"],
      ["[$a, $b] = $c; ['d' => $e] = $g;", 'variable a = c; variable b; variable e = g.d'],
      [
        'if ($a instanceof B and !$c) return; elseif ($d !== 1) { throw new E; } else { g(); }',
        'if (&& (is a B) (! c)) {return} else {if (!= d 1) {throw new E()} else {g()}}',
      ],
      ['switch ($a) { case 1: case 2: b(); break; default: c(); }', '{if (|| (== a 1) (== a 2)) {b()}; {c()}}'],
      ["echo match ($a) { 1, 2 => 'b', default => 'c' };", "echo({if (|| (== a 1) (== a 2)) {'b'}; {'c'}})"],
      ['foreach ($a as $b => $c): d(); endforeach;', '{variable b; variable c = ([] a); d()}'],
      ['try { a(); } catch (B | \\C\\D $e) { g(); }', '{a(); catch(B D) {g()}}'],
      ['f(fn ($a) => $a, function () use ($b) { c(); });', 'f(function(a) {return a}, function() {c()})'],
      ['a(); ?> <b>c</b> <?= $d ?>', "a(); '<b>c</b>'; d"],
    ],
    (source) => `<?php ${source}`,
  );
});

describe('definitions', () => {
  lowers(
    'a.php',
    [
      [
        "namespace A; use B\\C as D; use E\\{F, G\\H}; require __DIR__ . '/i.php';",
        'import B(C as D); import E(F as F); import E\\G(H as H); import ./i.php()',
      ],
      ["const A = 1; define('B', 2);", 'const variable A = 1; const variable B = 2'],
      [
        "#[Route('/a', name: 'b')] final class C extends \\D\\E implements F { use G; }",
        "@Route('/a', name: 'b') final class C < E F G {}",
      ],
      [
        "class A { #[Assert\\Length(max: 3)] private ?string $b = 'c'; }",
        "class A {@Assert.Length(max: 3) private variable b: string = 'c'}",
      ],
      [
        'class A { function __construct(private B|int $c = 1) {} abstract function d(): E; }',
        'class A {constructor function __construct(private c: B int = 1) {}; abstract function d(): E}',
      ],
      ["enum A: string { case B = 'b'; } interface C {}", "enum A {variable B = 'b'}; interface class C {}"],
    ],
    (source) => `<?php ${source}`,
  );
});
