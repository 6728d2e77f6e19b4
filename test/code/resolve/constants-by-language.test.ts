import { describe, expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';

/** One test for each row: what the expression is worth in another file than the declarations. */
function evaluates(extension, declarations, use, rows) {
  it.each(rows)('%s is %s', async (expression, expected, unit) => {
    const path = `lib/use.${extension}`;
    const index = await indexOf({ ...declarations, [path]: use(expression) });
    const file = index.file(path);
    const { value, owner } = file.details().exits.at(-1);
    const found = index.evaluate(value, index.definitionAt(file, owner));
    expect([found?.value, found?.unit]).toEqual([expected, unit]);
  });
}

const DAY = 86_400;

describe('Dart', () => {
  const limits = `
    const kPageSize = 20;
    abstract final class Limits {
      static const int upload = 5 * 1024 - 24 - 96;
      static const Duration session = Duration(days: 30);
      static const pause = Duration(minutes: 1, seconds: 30);
      static int get retries => 3;
      static const notice = 'At most $kPageSize';
    }
    enum Plan { free(3), paid(50); const Plan(this.seats); final int seats; }
    extension PlanNames on Plan { static const longest = 12; }`;
  const declarations = { 'lib/core/limits.dart': limits, 'lib/old.dart': 'const kPageSize = 99;' };
  evaluates(
    'dart',
    declarations,
    (value) => `import 'core/limits.dart';\nimport 'core/limits.dart' as core;\nf() => ${value};`,
    [
      ['kPageSize', 20],
      ['core.kPageSize', 20],
      ['Limits.upload', 5000],
      ['Limits.session', 30 * DAY, 'seconds'],
      ['Limits.pause', 90, 'seconds'],
      ['const Duration(hours: Limits.retries)', 10_800, 'seconds'],
      ['Limits.notice', 'At most 20'],
      ['PlanNames.longest', 12],
      ['Plan.paid.seats', 50],
      ['Limits.session.inDays', undefined],
      ['Limits.missing', undefined],
    ],
  );
});

describe('Kotlin', () => {
  const limits = `
package shop.core
const val PAGE_SIZE = 20
object Limits {
    const val UPLOAD = 5 * 1024L
    const val KEPT = 30
    val session = 30.days
    val retries: Int get() = 3
    val byName = mapOf("short" to 8)
}
class Cart { companion object { const val MAX_ITEMS = 50 } }
enum class Plan(val label: String, val seats: Int = 1) { FREE("Free"), PAID("Paid", 50), TEAM(seats = 9, label = "Team") }`;
  const declarations = { 'src/shop/core/Limits.kt': limits, 'lib/Old.kt': 'const val PAGE_SIZE = 99' };
  const imports = 'import shop.core.PAGE_SIZE\nimport shop.core.Cart as Basket\nimport shop.core.Limits.UPLOAD';
  evaluates('kt', declarations, (value) => `${imports}\nfun f() = ${value}`, [
    ['PAGE_SIZE', 20],
    ['Limits.UPLOAD', 5120],
    ['UPLOAD', 5120],
    ['Limits.session', 30 * DAY, 'seconds'],
    ['Limits.KEPT.days', 30 * DAY, 'seconds'],
    ['Duration.ofDays(Limits.KEPT.toLong())', 30 * DAY, 'seconds'],
    ['Limits.retries', 3],
    ['Limits.byName["short"]', 8],
    ['Basket.MAX_ITEMS', 50],
    ['Plan.PAID.seats', 50],
    ['Plan.TEAM.seats', 9],
    ['Plan.FREE.seats', undefined],
    ['Limits.KEPT.sign', undefined],
  ]);
});

describe('Swift', () => {
  const declarations = {
    'Core/Limits.swift': `
      let pageSize = 20
      enum Limits {
        static let session: TimeInterval = 30 * 24 * 60 * 60
        enum Note { static let length = 280 }
        static var retries: Int { 3 }
        static var counted = 0
        static func count() { counted += 1 }
      }
      enum Status: Int { case locked = 423 }
      struct Draft { var length = 0; mutating func reset(length: Int) { self.length = length } }
      struct Page { var size = 10 }
      let wide = Page(size: 40)`,
    'lib/More.swift': 'extension Limits { static let doubled = retries * 2 + Note.length; static let length = 7 }',
  };
  evaluates('swift', declarations, (value) => `func f() -> Any { ${value} }`, [
    ['pageSize', 20],
    ['Limits.session', 30 * DAY],
    ['Limits.Note.length', 280],
    ['Limits.doubled', 286],
    ['Limits.length', 7],
    ['.seconds(Limits.retries)', 3, 'seconds'],
    ['Status.locked.rawValue', 423],
    ['wide.size', 40],
    ['Limits.counted', undefined],
  ]);
});

describe('Ruby', () => {
  const declarations = {
    'app/limits.rb': `
module Shop
  class Limits
    SESSION = 30.days
    KEPT = 7
    UPLOAD = 5.megabytes
    NOTICE = 'Too many'.freeze
    BY_NAME = { short: 8 }.freeze
  end
end`,
    'lib/shop.rb': 'module Shop\n  PAGE_SIZE = 20\nend\nclass Shop::Cart\n  MAX = 50\nend',
  };
  evaluates('rb', declarations, (value) => `def f = ${value}`, [
    ['Shop::PAGE_SIZE', 20],
    ['Shop::Cart::MAX', 50],
    ['Shop::Limits::SESSION', 30 * DAY, 'seconds'],
    ['Shop::Limits::KEPT.days.ago', 7 * DAY, 'seconds'],
    ['Shop::Limits::UPLOAD', 5 * 1024 * 1024, 'bytes'],
    ['Shop::Limits::NOTICE', 'Too many'],
    ['Shop::Limits::BY_NAME[:short]', 8],
    ["ENV.fetch('TRIES', 4).to_i", 4],
    ['Shop::Limits::NOTICE.size', undefined],
  ]);
});

describe('PHP', () => {
  const declarations = {
    'app/Core/Limits.php': `<?php namespace App\\Core;
      define('PAGE_SIZE', 20);
      class Limits { const KEPT = 7; public const UPLOAD = self::KEPT * 1024; const BY_NAME = ['short' => 8]; }
      enum Status: int { case Locked = 423; }`,
    'lib/Limits.php': '<?php class Limits { const KEPT = 99; }',
  };
  const header = '<?php use App\\Core\\Limits; use App\\Core\\Status as Code;';
  evaluates(
    'php',
    declarations,
    (value) => `${header} class A { private $size = 5; function f() { $n = 2; return ${value}; } }`,
    [
      ['PAGE_SIZE', 20],
      ['Limits::UPLOAD', 7168],
      ["Limits::BY_NAME['short']", 8],
      ["'Over ' . Limits::KEPT", 'Over 7'],
      ['Code::Locked->value', 423],
      ['now()->addDays(Limits::KEPT)', 7 * DAY, 'seconds'],
      ['$this->size * $n', 10],
      ['$size', undefined],
    ],
  );
});
