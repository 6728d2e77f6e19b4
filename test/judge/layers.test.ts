import { judges } from '../support/audit.ts';

const server = (schema) => `import express from 'express';
import { z } from 'zod';
const app = express();
const hatSchema = z.object({ ${schema} });
app.post('/hats', (req, res) => { res.json(hatSchema.parse(req.body)); });
app.listen(80);`;
const FORM = '<form action="/hats" method="post"><input name="nickname" maxlength="40"></form>';

judges("A hat's nickname must be at most 40 characters.", [
  [
    'met',
    'the form and the server agree',
    { 'server.js': server('nickname: z.string().max(40)'), 'public/index.html': FORM },
  ],
  [
    'not met',
    'only the form holds to it',
    { 'server.js': server('nickname: z.string().max(90)'), 'public/index.html': FORM },
  ],
]);

judges('A new hat must have the status "draft" by default.', [
  ['no gap', "the schema's default is that", { 'server.js': server("status: z.string().default('draft')") }],
  ['not met', "the schema's default is another", { 'server.js': server("status: z.string().default('listed')") }],
]);
