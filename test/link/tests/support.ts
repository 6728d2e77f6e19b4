import { linkTests } from '../../../src/link/tests/link-tests.ts';
import { identify } from '../../../src/spec/identify.ts';
import { readDrafts } from '../../../src/spec/read-drafts.ts';
import { testIndexOf } from '../../support/tests.ts';

export function criteriaOf(specs) {
  const drafts = Object.entries(specs).map(([file, text]) => readDrafts(file, text));
  return identify(drafts).flatMap(({ criteria }) => criteria);
}

/** One spec that lists these criteria. */
export function listing(...criteria) {
  return {
    'docs/requirements.md': `# Lockers\n\n## Success Criteria\n\n${criteria.map((one) => `- ${one}\n`).join('')}`,
  };
}

/** Each link as `ID by title`, with its flaw if it has one. */
export async function linksOf(specs, sources, planned = []) {
  const links = linkTests(criteriaOf(specs), await testIndexOf(sources), planned);
  return [...links].flatMap(([{ id, qualifiedId = id }, all]) =>
    all.map(({ test, by, flaw }) => `${qualifiedId} ${by} ${test.fact.title}${flaw ? ` ! ${flaw}` : ''}`),
  );
}

export const CHECK = 'expect(open(4)).toBe(true)';

export function testOf(title, body = CHECK) {
  return `it(${JSON.stringify(title)}, async () => {\n  ${body};\n});\n`;
}
