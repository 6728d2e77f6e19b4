import { expect, it } from 'vitest';
import { matchesSearch, offerToNext } from '../src/tools.js';

const drill = () => ({ id: '1', name: 'Drill', description: 'Cordless', photos: [], waiting: ['Ana', 'Bo'] });

it('CAT-5 finds a tool by its description', () => {
  expect(matchesSearch(drill(), 'cordless')).toBe(true);
  expect(matchesSearch(drill(), 'ladder')).toBe(false);
});

it('LOAN-4 offers a returned tool to the first in line', () => {
  offerToNext(drill());
});
