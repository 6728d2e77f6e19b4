import { expect, it } from 'vitest';
import { documentOf, listOf } from '../support.ts';

it.each([
  '- **Requirement 1.2.3:** List the hats.',
  '**Requirement 1.2.3**: List the hats.',
  '- Requirement 1.2.3 - List the hats.',
])('keeps the ID of %s', (line) => {
  expect(listOf(`## Requirements\n${line}`)).toEqual(['Requirement-1.2.3 2-2 List the hats.']);
});

it.each(['### Requirement 4: Hats', '**Requirement 4: Hats**'])('numbers the criteria under the title %s', (title) => {
  const { criteria } = documentOf(`## Requirements\n${title}\n1. Hats must be listed.\n2. Hats must have a size.`);
  expect(criteria.map(({ id }) => id)).toEqual(['shop/4.1', 'shop/4.2']);
});

it.each([
  ['Delivery and Future Work', 'Future work', ['FR-2']],
  ['Delivery and Future Work', 'Gifts', ['FR-1', 'FR-2']],
  ['Future Work', 'Later', ['FR-1', 'FR-2']],
])('under "%s" with a section "%s" puts off %j', (title, section, ids) => {
  const text = `# Shop\n## ${title}\n### Packing\n- FR-1: Hats must be boxed.\n### ${section}\n- FR-2: Hats must be wrapped.`;
  const { criteria, planned } = documentOf(text);
  expect(planned.map(({ id }) => id)).toEqual(ids);
  expect(criteria).toHaveLength(2 - ids.length);
});
