import { describe } from 'vitest';
import { states } from './constraints.ts';

describe('class-validator', () => {
  const names = 'IsOptional, IsString, IsEmail, Length, Max, MaxLength';
  states('a.ts', (members) => `import { ${names} } from 'class-validator'; class Pet { ${members} }`, [
    [
      `@IsString() @Length(2, 5, { message: 'Bad' }) a: string`,
      "a min length 2 ('Bad')",
      "a max length 5 ('Bad')",
      'a required',
    ],
    ['@IsOptional() @IsEmail() a?: string', 'a email'],
    ['@Max(9) a = 3', 'a max value 9', 'a default 3'],
    ['@MaxLength(5, { each: true }) a: string[]'],
    ['@Maybe() @IsString() a: string; @Min(1) b: number; c = 1'],
  ]);
});

describe('Mongoose', () => {
  states('a.ts', (code) => `import mongoose from 'mongoose'; ${code}`, [
    [
      `new Schema({ a: { type: String, required: [true, 'Needed'], maxlength: 5, enum: ['x'] } })`,
      "a required ('Needed')",
      'a max length 5',
      "a one-of ['x']",
    ],
    [
      'new mongoose.Schema({ a: { b: { type: Number, min: 1 }, type: { type: String, unique: true } } })',
      'b min value 1',
      'type unique',
    ],
    ['class Pet { @Prop({ required: true, default: 0 }) a: number }', 'a default 0'],
    ['pets.index({ a: 1 }, { unique: true }); pets.index({ b: 1, c: 1 }, { unique: true })', 'a unique'],
    ['new Schema({ a: { type: String, max: 5, required: false }, b: [{ type: String, maxlength: 5 }] })'],
    ['new Schema({ a: { type: String, required() { return this.b; } } }); chart({ c: { type: Number, max: 5 } })'],
  ]);
});

describe('JSON Schema and TypeBox', () => {
  states('a.ts', (schema) => `app.post('/', { schema: { ${schema} } })`, [
    [
      `body: { type: 'object', required: ['a'], properties: { a: { maxLength: 5, format: 'email' }, b: { exclusiveMinimum: 0 } } }`,
      'a required',
      'a max length 5',
      'a email',
      'b min exclusive value 0',
    ],
    [
      'body: Type.Object({ a: Type.Integer({ maximum: 9 }), b: Type.Optional(Type.Array(Type.String(), { maxItems: 2 })) })',
      'a required',
      'a max value 9',
      'b max length 2',
    ],
    [`response: { 200: { type: 'object', properties: { a: { maxLength: 5 } } } }`],
    [`map: { type: 'Feature', properties: { a: { maximum: 5 } } }`],
  ]);
});

describe('Angular', () => {
  states(
    'a.ts',
    (code) =>
      `import { Validators } from '@angular/forms'; import { minLength, required } from '@angular/forms/signals'; ${code}`,
    [
      [`fb.group({ a: ['', [Validators.required, Validators.maxLength(5)]] })`, 'a required', 'a max length 5'],
      [
        'class Form { a = new FormControl(0, { validators: Validators.compose([Validators.min(1)]) }) }',
        'a min value 1',
      ],
      [
        `form(model, (path) => { minLength(path.a, 2, { message: 'Short' }); required(path.b, { when }); })`,
        "a min length 2 ('Short')",
      ],
      [
        `fb.group({ a: ['', isNew ? Validators.required : null] }); const b = control.hasValidator(Validators.required)`,
      ],
    ],
  );
});

describe('react-hook-form', () => {
  states('a.tsx', (code) => `import { useForm } from 'react-hook-form'; ${code}`, [
    [
      `register('a', { required: 'Needed', minLength: { value: 2, message: 'Short' }, max: 9 })`,
      "a required ('Needed')",
      "a min length 2 ('Short')",
      'a max value 9',
    ],
    ['<Controller name="a" rules={{ required: true }} />', 'a required'],
    [`register('a', { required: isNew }); register({ max: 5 })`],
    [`useForm({ resolver }); register('a', { required: true })`],
  ]);
});

describe('TypeORM', () => {
  states('a.ts', (members) => `import { Column } from 'typeorm'; class Pet { ${members} }`, [
    [`@Column('varchar', { length: 5, unique: true }) a: string`, 'a max length 5', 'a unique'],
    ['@Column({ nullable: false, default: 1 }) a: number; @Grid({ length: 5 }) b', 'a default 1'],
  ]);
});
