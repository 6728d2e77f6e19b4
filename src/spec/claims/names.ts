/** Names that are part of a contract, so that code must spell them as the criterion does. */
import type { NameClaim } from './claim.ts';
import { matchesIn, type Reading, take } from './reading.ts';

const QUOTE = '["\'`]?';
const CAPITALS = '[A-Z]{2,20}(?:_[A-Z\\d]{1,20}){1,6}';

const NAMES: [NameClaim['of'], string][] = [
  ['error code', `(?<name>${QUOTE}\\b${CAPITALS}${QUOTE})(?= error\\b)`],
  ['error code', `\\b(?:error code|code|error):? (?<name>${QUOTE}${CAPITALS}\\b${QUOTE})`],
  ['environment variable', `(?<name>${QUOTE}\\b${CAPITALS}${QUOTE})(?= (?:environment variable|env var))`],
  [
    'environment variable',
    `(?<=\\benvironment variables?(?: ?[:(])? ?(?:${QUOTE}${CAPITALS}${QUOTE}(?:,? and|,) ){0,12})(?<name>${QUOTE}\\b${CAPITALS}\\b${QUOTE})`,
  ],
  [
    'header',
    `\\b(?:include|set|return|add|with|carry|contain)\\w* (?:an? |the )?(?<name>${QUOTE}X(?:-[A-Z][A-Za-z]{1,20}){1,5}${QUOTE})(?= (?:response )?header)`,
  ],
  ['header', '(?<name>`[A-Z][A-Za-z]{1,20}(?:-[A-Z][A-Za-z]{1,20}){1,5}`)(?= response header)'],
];
const PATTERNS = NAMES.map(([of, source]) => ({ of, pattern: new RegExp(source, 'gd') }));

export function readNames(reading: Reading): void {
  for (const { of, pattern } of PATTERNS) {
    if (reading.role !== 'outcome' && of !== 'error code') continue;
    for (const match of matchesIn(reading, pattern)) {
      const [start = 0, end = 0] = match.indices?.groups?.name ?? [];
      const wording = take(reading, start, end);
      reading.claims.push({ kind: 'name', of, name: wording.replace(/["'`]/g, ''), wording });
    }
  }
}
