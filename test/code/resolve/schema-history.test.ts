import { expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';
import { expectLiveness } from './support.ts';

const TABLE = `CREATE TABLE boats (name VARCHAR(20) NOT NULL, tag TEXT UNIQUE,
  seats INT, CONSTRAINT roomy CHECK (seats >= 2));`;
const ALL = ['name max 20', 'name required', 'tag unique', 'seats min 2'];

async function standing(sources) {
  const { files } = await indexOf(sources);
  return files
    .flatMap((file) => file.details().constraints)
    .map(({ field, rule, value }) => `${field} ${rule} ${value?.value ?? ''}`.trim());
}

it.each([
  ['ALTER TABLE boats ALTER COLUMN name TYPE VARCHAR(50);', ['name max 20'], ['name max 50']],
  ['ALTER TABLE boats ALTER COLUMN name DROP NOT NULL;', ['name required'], []],
  ['ALTER TABLE boats MODIFY name VARCHAR(9);', ['name max 20', 'name required'], ['name max 9']],
  ['ALTER TABLE boats DROP CONSTRAINT IF EXISTS roomy, ADD CHECK (seats >= 4);', ['seats min 2'], ['seats min 4']],
  ['ALTER TABLE boats DROP CONSTRAINT boats_tag_key;', ['tag unique'], []],
  ['ALTER TABLE boats RENAME COLUMN tag TO code; ALTER TABLE boats DROP COLUMN code;', ['tag unique'], []],
  ['ALTER TABLE boats RENAME TO ships; DROP TABLE ships;', ALL, []],
  ['CREATE UNIQUE INDEX one ON boats (name); DROP INDEX one;', [], []],
  ['ALTER TABLE trips DROP COLUMN name;', [], []],
  ['ALTER TABLE boats DROP CONSTRAINT boats_name_fkey;', [], []],
  ['SELECT 1;\n-- +goose Down\nDROP TABLE boats;', [], []],
])('after %s', async (later, gone, added) => {
  const found = await standing({ 'db/V2__boats.sql': TABLE, 'db/V10__change.sql': later });
  expect(found.sort()).toEqual([...ALL.filter((one) => !gone.includes(one)), ...added].sort());
});

it.each([
  ['an earlier migration', { 'db/1_drop.sql': 'DROP TABLE boats;', 'db/2_make.sql': TABLE }],
  ['an earlier statement', { 'schema.sql': `DROP TABLE IF EXISTS boats; ${TABLE}` }],
  ['a script that is no migration', { 'db/create.sql': TABLE, 'db/reset.sql': 'DROP TABLE boats;' }],
  ['another database', { 'a/1_make.sql': TABLE, 'b/2_drop.sql': 'DROP TABLE boats;' }],
])('%s takes nothing back', async (_, sources) => expect(await standing(sources)).toEqual(ALL));

it('calls a dropped column and a replaced routine dead', () =>
  expectLiveness(
    {
      'db/2024_a/migration.sql': `${TABLE} CREATE FUNCTION fare() RETURNS int AS $$ 1 $$;`,
      'db/2025_b/migration.sql':
        'ALTER TABLE boats DROP COLUMN tag; CREATE OR REPLACE FUNCTION fare() RETURNS int AS $$ 2 $$;',
    },
    { tag: 'dead', seats: 'live', 'db/2024_a/migration.sql:fare': 'dead', 'db/2025_b/migration.sql:fare': 'live' },
  ));
