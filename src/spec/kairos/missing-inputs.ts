/** Only test code and implementation code are needed. Anything else that is missing narrows what is checked. */
import { readdirSync } from 'node:fs';
import { attempt, SpecproofError } from '../../base/errors.ts';
import { join } from '../../base/paths.ts';
import type { Feature } from './feature.ts';
import { AGENT } from './ledger.ts';

export const KAIROS_FOLDER = '.kairos';
export const UNNAMED = 'feature_unnamed';
const MOST_NAMES = 10;

export const WARNINGS = {
  featureFolder: `no feature_folder provided. Using ${UNNAMED}.`,
  coverageReport: 'no coverage report received. Coverage is taken from a run of the suite, or else is UNKNOWN.',
  criteria: 'no acceptance criteria. Nothing is mapped to a test.',
  tdd: 'no TDD verification block. TDD reality is UNKNOWN.',
  intent: 'no declared test intent found. Assertions are not compared with an intent.',
} as const;

const NEEDS = [
  { role: 'tests', field: 'test code', option: '--test-file', why: 'There is nothing to run or to audit.' },
  {
    role: 'sources',
    field: 'implementation code',
    option: '--source-file',
    why: 'Assertions and mocks are judged against the code that they test.',
  },
] as const;

function causeOf(root: string, { name, folder, implementation, files }: Feature, field: string): string {
  const folders = attempt(() => readdirSync(join(root, KAIROS_FOLDER), { withFileTypes: true })) ?? [];
  const names = folders.flatMap((entry) => (entry.isFile() ? [] : entry.name));
  if (!names.includes(name))
    return `There is no ${folder}${names.length > 0 ? `; ${KAIROS_FOLDER} has ${names.slice(0, MOST_NAMES).join(', ')}` : ''}.`;
  if (!implementation) return `${folder} has no 03-implementation.md.`;
  const absent = files.absent.length > 0 ? ` Not found: ${files.absent.slice(0, MOST_NAMES).join(', ')}.` : '';
  return `Files Written in ${implementation.file} lists no ${field} that exists.${absent}`;
}

export function requireInputs(root: string, feature: Feature): void {
  const need = NEEDS.find(({ role }) => feature.files[role].length === 0);
  if (!need) return;
  const block = [
    `🚨 **AGENT ERROR — ${AGENT}**`,
    `**Missing:** \`${need.field}\``,
    `**Why it matters:** ${need.why}`,
    `**Action required:** Run the implementer first, or name the files with ${need.option}.`,
    '⛔ The verification stops here.',
  ];
  const cause = `no ${need.field} received. ${causeOf(root, feature, need.field)}`;
  throw new SpecproofError([cause, ...block.map((line) => `> ${line}`)].join('\n'));
}

export function warningLine(warning: string): string {
  return `⚠️ WARNING — ${AGENT}: ${warning}`;
}
