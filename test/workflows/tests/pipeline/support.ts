import { NO_EXPECTATIONS } from '../../../../src/spec/kairos/expectations.ts';
import { examinationOf } from '../../../support/tests.ts';

export const SOURCE = { file: 'plan.md', from: 7, to: 7 };

export const LOANS = `export const NOTE_LIMIT = 280;
export const MESSAGES = { full: 'Loan limit reached' };
export function borrow(member, mailer) {
  if (member.isBanned) throw new RangeError('Member is banned');
  mailer.send(member);
  return { status: 201 };
}
export function lateFee(days) { return days * 20; }
export function shelfLabel(tool) { return tool.name.toUpperCase(); }
export function receipt(loan) { return { sum: lateFee(loan.days) }; }
`;

/** A Vitest file of the given tests, beside the source above. */
export function vitest(...tests) {
  const imports = `import { expect, it, vi } from 'vitest';
import { borrow, lateFee, MESSAGES, NOTE_LIMIT, receipt, shelfLabel } from './loans.js';`;
  return { 'loans.js': LOANS, 'loans.test.js': [imports, ...tests].join('\n') };
}

export function test(title, body) {
  return `it(${JSON.stringify(title)}, async () => {\n${body}\n});`;
}

/** A test that posts a loan, and then does the rest. */
export function posting(title, rest, note = "'hello'") {
  return test(title, `const res = await api.post('/loans').send({ note: ${note} });\n${rest}`);
}

/** Each finding as its severity and description. */
export async function found(rule, files, expectations) {
  const examination = await examinationOf(files, { expectations: { ...NO_EXPECTATIONS, ...expectations } });
  return rule.find(examination).map(({ severity, description }) => `${severity}: ${description}`);
}
