/** Its first criterion is met. Its second is missing, unless `SMS` is there or may be. */
import assert from 'node:assert/strict';
import { json } from './trial.ts';

export const RULE = '- FR-1: A title must be at most 40 characters.\n';
export const CHECK = "export function save(title) {\n  if (title.length > 40) throw new Error('Too long');\n}\n";
export const SMALL = {
  'package.json': '{"type": "module", "main": "src/index.js", "devDependencies": {"@cucumber/cucumber": "11"}}',
  'spec.md': `# Requirements\n\n${RULE}- FR-2: Members must be able to receive reminders by SMS.\n`,
  'src/index.js': CHECK,
  'test/index.test.js':
    "import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { save } from '../src/index.js';\n" +
    "test('FR-1 refuses', () => assert.throws(() => save('a'.repeat(41)), /long/));\n",
};
export const SMS =
  "import twilio from 'twilio';\nexport const remindBySms = (to) => twilio().messages.create({ to });\n";

export const verdicts = (...wanted: RegExp[]) =>
  json(({ criteria }) => {
    for (const [at, one] of wanted.entries()) assert.match(criteria[at].verdict, one);
  });
export const [MET, MISSING, NOT_MISSING] = [/^met$/, /^missing$/, /^(?!missing)/];
