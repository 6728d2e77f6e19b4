import { expect, it } from 'vitest';
import { UNSURE } from '../../src/judge/unsure.ts';
import { RANKS, rankOf } from '../../src/report/doubts.ts';

const AT = [{ file: 'a.js', from: 1, to: 1 }];

it.each([
  [UNSURE.subjectOfValue, AT, RANKS.aboutThePlace],
  [UNSURE.route, [], RANKS.withoutEvidence],
  ['nothing uses this code', AT, RANKS.aboutTheCode],
  ['the screen shows "You may leave" in its place', AT, RANKS.aboutTheCode],
])('ranks the note %j by what the judge declares, and not by its words', (note, evidence, rank) => {
  const checks = [{ kind: 'quantity', clause: 'at most 5', expected: '5', outcome: 'open', note, evidence }];
  expect(rankOf({ checks, text: 'It must be at most 5.', verdict: 'undetermined' })).toBe(rank);
});
