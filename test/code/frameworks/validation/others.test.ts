import { describe } from 'vitest';
import { states } from './constraints.ts';

describe('Go tags', () => {
  states('a.go', (fields) => `package p\ntype Pet struct { ${fields} }\n`, [
    ['A string `json:"a" binding:"required,min=2"`', 'A required', 'A min length 2'],
    ['A *int `validate:"omitempty,gt=0"`; B Age `validate:"lte=9"`', 'A min exclusive value 0', 'B max 9'],
    ['A []int `validate:"max=3,dive,max=9"`', 'A max length 3'],
    ['A string `validate:"oneof=x \'y z\'"`', "A one-of ['x','y z']"],
    ['A string `validate:"email|url,required_if=B 1" doc:"max=5"`; B time.Duration `validate:"min=1h"`'],
    [
      'A string `gorm:"size:5;not null;uniqueIndex"`; B string `gorm:"type:varchar(9);not null;default:x"`',
      'A max length 5',
      'A required',
      'A unique',
      'B max length 9',
      "B default 'x'",
    ],
    ['A int `gorm:"size:32;uniqueIndex:pair;default:now()"`'],
  ]);
});

describe('Rails', () => {
  states('a.rb', (code) => `class Pet < ApplicationRecord\n${code}\nend`, [
    ['validates :a, :b, presence: { message: "Needed" }', "a required ('Needed')", "b required ('Needed')"],
    ['validates :a, length: { in: 2..5 }, uniqueness: true', 'a min length 2', 'a max length 5', 'a unique'],
    ['validates :a, length: { in: 2...5 }', 'a min length 2', 'a max exclusive length 5'],
    [
      'validates :a, numericality: { greater_than: 0 }, inclusion: { in: %w[x y] }',
      'a min exclusive value 0',
      "a one-of ['x','y']",
    ],
    ['validates_length_of :a, maximum: MAX', 'a max length MAX'],
    ['validates :a, presence: true, if: :b?\nvalidates :c, uniqueness: { scope: :d }, presence: false'],
    ['validates :a, numericality: { less_than: :b }\ntruncate :c, length: { maximum: 5 }'],
  ]);
});

describe('Laravel', () => {
  states('a.php', (code) => `<?php class Pets { function rules() { ${code}; } }`, [
    [
      `return ['a' => 'required|max:5', 'b' => ['integer', 'between:1,9']]`,
      'a required',
      'a max length 5',
      'b min value 1',
      'b max value 9',
    ],
    [`$request->validate(['a' => 'in:x,y|max:' . self::MAX])`, "a one-of ['x','y']", 'a max length this.MAX'],
    [
      `Validator::make($all, ['a' => ['image', 'max:2048'], 'b' => [Password::min(8)]])`,
      'a max 2048*1024',
      'b min length 8',
    ],
    [`return ['a' => 'sometimes|required', 'b.*' => 'max:5', 'c' => 'gt:d']`],
    [`view('form', ['a' => 'required']); $request->validate([], ['b' => 'email'])`],
  ]);
});
