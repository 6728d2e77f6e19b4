import { describe, expect, it } from 'vitest';
import { factsOf } from '../../support/code.ts';

async function rulesOf(text, path = 'schema.sql') {
  const { constraints } = (await factsOf(path, text)).details;
  return constraints.map(({ entity, field, rule, measure, isExclusive, value }) =>
    [
      `${entity}.${field}`,
      rule,
      measure,
      isExclusive && 'exclusive',
      value?.items?.map((item) => item.value) ?? value?.value,
    ]
      .filter((part) => part !== undefined)
      .join(' '),
  );
}

describe('SQL', () => {
  it.each([
    ['name VARCHAR(80) NOT NULL UNIQUE', ['t.name max length 80', 't.name required', 't.name unique']],
    ['"name" character varying(80)', ['t.name max length 80']],
    ["state TEXT NOT NULL DEFAULT 'new'", ['t.state default new']],
    ["state ENUM('new', 'paid')", ['t.state one-of new,paid']],
    ["state TEXT CHECK (state IN ('new', 'paid'))", ['t.state one-of new,paid']],
    ['stars INT CHECK (stars BETWEEN 1 AND 5)', ['t.stars min value 1', 't.stars max value 5']],
    ['cost INT, CONSTRAINT c CHECK (cost IS NULL OR cost > -1)', ['t.cost min value exclusive -1']],
    ['pin TEXT CHECK (length(pin) >= 4 AND length(pin) <= 6)', ['t.pin min length 4', 't.pin max length 6']],
    ['`key` VARCHAR(20), UNIQUE KEY by_key (`key`)', ['t.key max length 20', 't.key unique']],
    ['cost DECIMAL(10), count INT(11)', []],
    ['a INT, b INT, UNIQUE (a, b)', []],
    ['cost INT CHECK (cost > 0 OR is_gift)', []],
    ['cost INT CHECK (cost > 2 * fee), fee INT DEFAULT 2 + 1', []],
    ['cost INT CHECK (NOT cost > 5), fee INT CHECK (fee NOT IN (1, 2))', []],
    ["note TEXT /* NOT NULL */ COMMENT 'UNIQUE' -- NOT NULL\n", []],
    ['id INTEGER AUTOINCREMENT, name VARCHAR(80)', []],
  ])('reads %j', async (members, expected) => {
    expect(await rulesOf(`CREATE TABLE IF NOT EXISTS shop.t (${members});`)).toEqual(expected);
  });

  it.each([
    [
      'ALTER TABLE t ADD COLUMN bio VARCHAR(160), ALTER COLUMN a SET NOT NULL;',
      ['t.bio max length 160', 't.a required'],
    ],
    ['ALTER TABLE t ALTER COLUMN a DROP NOT NULL;', []],
    ['CREATE UNIQUE INDEX i ON t (lower(email));', ['t.email unique']],
    ['CREATE UNIQUE INDEX i ON t (email) WHERE is_active;', []],
    ['-- +goose Down\nALTER TABLE t ADD a INT NOT NULL;', []],
  ])('reads %j', async (text, expected) => {
    expect(await rulesOf(text)).toEqual(expected);
  });

  it.each(['1_a.down.sql', '1.undo.a.sql', 'db/U1__a.sql'])('takes no rule from the way back, in %s', async (path) => {
    expect(await rulesOf('ALTER TABLE t ADD a INT NOT NULL;', path)).toEqual([]);
  });

  it('places tables, columns, rules and named queries', async () => {
    const text = 'CREATE TABLE t (\n  a INT NOT NULL\n);\n-- name: ListAll :many\nSELECT a\nFROM t;\n';
    const { outline, details } = await factsOf('a.sql', text);
    expect(outline.definitions.slice(1)).toMatchObject([
      { kind: 'class', name: 't', from: 1, to: 3 },
      { kind: 'variable', name: 'a', from: 2, parent: 1 },
      { kind: 'function', name: 'ListAll', from: 5, to: 6 },
    ]);
    expect(details.constraints).toMatchObject([{ from: 2, to: 2, owner: 2, by: 'sql' }]);
  });
});

describe('Prisma', () => {
  it.each([
    ['mail String @unique @db.VarChar(90)', ['M.mail max length 90', 'M.mail required', 'M.mail unique']],
    ['site String @default("https://a.example")', ['M.site default https://a.example']],
    ['bio String? // @unique', []],
    ['made DateTime @default(now())', []],
    ['owner User @relation(fields: [ownerId], references: [id])', []],
    ['@@unique([mail])', ['M.mail unique']],
    ['@@unique([mail, team])', []],
  ])('reads %j', async (line, expected) => {
    expect(await rulesOf(`model M {\n  ${line}\n}\n`, 'schema.prisma')).toEqual(expected);
  });
});
