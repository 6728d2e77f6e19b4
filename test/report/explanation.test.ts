import { expect, it } from 'vitest';
import { explanation } from '../../src/report/explanation.ts';
import { render } from '../../src/report/lines.ts';
import { criterionOf, span, viewOf } from './sample.ts';

const explained = (changes) => render(explanation(criterionOf('A', 'met', changes), viewOf()), false);

it.each([
  [{ id: '1', title: 'Requirement 1', text: 'As a buyer, I want hats.' }, 'Requirement 1: As a buyer, I want hats.'],
  [{ id: 'US2', title: 'User Story 2' }, 'User Story 2'],
  [{ id: 'US2', title: 'Hats' }, 'US2 Hats'],
])('names the parent %j once', (parent, text) => {
  expect(explained({ parent })).toContain(`  under     ${text}\n`);
});

it('shows a chain only if it names a function', () => {
  const [top, handler] = ['app.ts', 'addHat'].map((name) => ({ ...span('app.ts', 1), name }));
  expect(explained({ chain: [top] })).not.toContain('entry point');
  expect(explained({ chain: [top, handler] })).toMatch(/entry point\n +\(top level\) .*\n +-> addHat/);
});
