import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { VALIDATION_FRAMEWORKS } from '../../../../src/code/frameworks/validation/index.ts';
import { LANGUAGES } from '../../../../src/code/languages/index.ts';
import { constraintsOf } from './constraints.ts';

/** Each states one bound, on the line that holds 77. */
const SAMPLES = [
  [
    'zod',
    'a.ts',
    'petSchema',
    'const petSchema = z.object({ body: z.object({\na: z.string()\n.max(77)\n.optional() }) })',
  ],
  ['mongoose', 'a.js', 'home', 'const pet = new mongoose.Schema({ home: { a: {\ntype: Number,\nmax: 77,\n} } })'],
  ['pydantic', 'a.py', 'Pet', 'from pydantic import Field\nclass Pet(B):\n a: int = Field(None,\n le=77,\n )'],
  ['bean-validation', 'A.java', 'Pet', 'import javax.validation.*; class Pet { @Size(\nmax = 77\n) String a; }'],
  [
    'fluent-validation',
    'A.cs',
    'Pet',
    'class V : AbstractValidator<Pet> { V() { RuleFor(x => x.A)\n.MaximumLength(77)\n.WithName("a"); } }',
  ],
  ['entity-framework', 'A.cs', 'Pet', 'b.Entity<Pet>(e => { e.Property(x => x.A)\n.HasMaxLength(77);\n});'],
  ['go-validator', 'a.go', 'req', 'package p\nfunc f() { var req struct {\nA int `binding:"max=77"`\n} }'],
  ['rails', 'a.rb', 'Pet', 'class Pet\nvalidates :a, length: {\nmaximum: 77\n}\nend'],
  ['laravel', 'a.php', 'Pets', "<?php class Pets { public $rules = ['a' => [\n'max:77',\n]]; }"],
];

it('registers each library once, for languages that exist', () => {
  const names = VALIDATION_FRAMEWORKS.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(LANGUAGES.map(({ name }) => name)).toEqual(
    expect.arrayContaining(VALIDATION_FRAMEWORKS.flatMap(({ languages }) => languages)),
  );
});

describe.each(SAMPLES)('%s', (by, path, entity, source) => {
  it('gives the entity, and the line of the bound alone', async () => {
    const line = source.split('\n').findIndex((text) => text.includes('77')) + 1;
    expect(await constraintsOf(path, source)).toMatchObject([{ by, entity, from: line, to: line }]);
  });

  it('gives only whole facts when parts are cut out', async () => {
    const property = fc.asyncProperty(fc.nat(source.length), fc.nat(12), async (at, length) => {
      const facts = await constraintsOf(path, source.slice(0, at) + source.slice(at + length));
      expect(facts.filter(({ field, rule, value }) => !field || (rule === 'max' && !value))).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });
});
