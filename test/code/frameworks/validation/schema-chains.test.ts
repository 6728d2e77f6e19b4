import { describe } from 'vitest';
import { states } from './constraints.ts';

describe('zod', () => {
  states('a.ts', (keys) => `import { z } from 'zod'; const pet = z.object({ ${keys} });`, [
    [
      `a: z.string().min(2, 'Short').max(MAX, { message: 'Long' })`,
      'a required',
      "a min length 2 ('Short')",
      "a max length MAX ('Long')",
    ],
    ['a: z.coerce.number().positive().lte(9).default(1)', 'a min exclusive value 0', 'a max value 9', 'a default 1'],
    [`a: z.email('Bad').optional(), b: z.enum(['x', 'y']).nullish()`, "a email ('Bad')", "b one-of ['x','y']"],
    ['a: z.array(z.string().max(5)).max(3).optional()', 'a max length 3'],
    ['a: z.string().max(5).array().optional()'],
    ['a: z.preprocess(toNumber, z.number().max(4))', 'a max value 4'],
    ['a: base.max(7), b: z.any()', 'a max 7'],
    ['a: z.number().max(4).catch(0)'],
  ]);
  states('a.ts', (code) => `import { z } from 'zod'; ${code}`, [
    ['const pinSchema = z.string().length(4)', 'pin min length 4', 'pin max length 4'],
    ['z.object({ a: z.string().url() }).strict().partial()', 'a url'],
    ['const petResponse = z.object({ a: z.string() })'],
    ['const size = { a: Math.max(3), b: list.min(), c: dayjs.max(1), d: z.max(3) }'],
  ]);
});

describe('Joi', () => {
  states('a.js', (keys) => `const Joi = require('joi'); const pet = Joi.object({ ${keys} });`, [
    [
      `a: Joi.string().min(2).required().messages({ 'string.min': 'Short', 'any.required': 'Needed' })`,
      "a min length 2 ('Short')",
      "a required ('Needed')",
    ],
    [`a: Joi.number().greater(1).message('Low').max(9)`, "a min exclusive value 1 ('Low')", 'a max value 9'],
    [`a: Joi.string().valid('x', 'y'), b: Joi.valid(...KINDS)`, "a one-of ['x','y']", 'b one-of KINDS'],
    [`a: Joi.string().when('b', { is: Joi.exist(), then: Joi.required() })`],
  ]);
});

describe('yup', () => {
  states('a.ts', (keys) => `import * as Y from 'yup'; import { number } from 'yup'; Y.object().shape({ ${keys} });`, [
    [`a: Y.string().matches(/x/, 'Bad').required('Needed')`, "a pattern /x/ ('Bad')", "a required ('Needed')"],
    ['a: number().lessThan(5)', 'a max exclusive value 5'],
    ['a: Y.string(), b: other().max(5)'],
  ]);
});

describe('express-validator', () => {
  states('a.js', (checks) => `const { body } = require('express-validator'); const rules = [${checks}];`, [
    [
      `body('a').notEmpty().withMessage('Needed').trim().isLength({ max: 5 })`,
      "a required ('Needed')",
      'a max length 5',
    ],
    [
      `query(['a', 'b'], 'Low').optional().exists().isInt({ gt: 0 })`,
      "a min exclusive value 0 ('Low')",
      "b min exclusive value 0 ('Low')",
    ],
    [`body('a').not().isEmpty().not().isIn(['x'])`, 'a required'],
    [
      `checkSchema({ a: { isLength: { options: { min: 2 }, errorMessage: 'Short' }, isEmail: true, isURL: false } })`,
      "a min length 2 ('Short')",
      'a email',
    ],
    [`body('a.*').isLength({ max: 5 }), oneOf([body('b').exists()]), req.header('c').matches(/x/)`],
  ]);
});
