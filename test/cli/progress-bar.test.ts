import { expect, it } from 'vitest';
import { createProgressBar } from '../../src/cli/progress-bar.ts';

/** What a terminal's line shows after each write, given when each of four steps is done. */
function shownAt(times, columns = 80) {
  const shown = [];
  let now = 0;
  const write = (text) => shown.push(text.replace('\r\u001b[2K', ''));
  const bar = createProgressBar({ columns, write }, () => now);
  for (const [done, time] of times.entries()) {
    now = time;
    bar.update({ step: 'judging', done: done + 1, total: 4 });
  }
  bar.clear();
  return shown;
}

it('stays away from a short run', () => {
  expect(shownAt([10, 20, 30, 40])).toEqual([]);
});

it('is redrawn now and then on a long run, and erased at the end', () => {
  expect(shownAt([1000, 1010, 2000, 2010])).toEqual([
    'Judging criteria [######------------------] 1/4',
    'Judging criteria [##################------] 3/4',
    'Judging criteria [########################] 4/4',
    '',
  ]);
});

it('fits a narrow terminal', () => {
  expect(shownAt([1000], 10)).toEqual(['Judging c', '']);
});
