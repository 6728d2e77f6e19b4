import { memoized } from '../../../base/collections.ts';
import { SpecproofError } from '../../../base/errors.ts';
import { posix } from '../../../base/paths.ts';
import { countCoverage } from '../file-counts.ts';
import { budget, readLines } from '../input/source.ts';
import type { ResultReader } from '../reader.ts';

const MODE = /^mode: (?:set|count|atomic)\b/;
const BLOCK = /^((\d{1,9})\.\d+,(\d{1,9})\.\d+) (\d{1,9}) (\d+)$/;

export const goProfile: ResultReader = {
  id: 'go-profile',
  title: 'Go coverage profile',
  gives: 'coverage',
  recognises: (head) => MODE.test(head.trimStart()),
  async read(source, project) {
    const coverage = countCoverage(source);
    const countsOf = memoized((path: string) => {
      const folder = project.goFolder(posix.dirname(path));
      return coverage.of(folder ? posix.join(project.spellings[0] ?? '', folder, posix.basename(path)) : path);
    });
    // With -coverpkg every package's run lists every block again, so this bounds time rather than memory.
    const spend = budget(100 * source.limits.coveragePoints, 'lines in its blocks');
    await readLines(source, (line, number) => {
      if (MODE.test(line)) return;
      const colon = line.lastIndexOf(':');
      const [, place, from, to, statements, hits] = BLOCK.exec(line.slice(colon + 1)) ?? [];
      if (!place || colon < 1) throw new SpecproofError(`is cut short or damaged on line ${number}`);
      const [size, isCovered, last] = [Number(statements), Number(hits) > 0, Number(to)];
      const counts = countsOf(line.slice(0, colon));
      counts.part('lines', place, isCovered ? size : 0, size);
      if (size === 0) return;
      spend(Math.max(last - Number(from), 0));
      for (let at = Number(from); at <= last; at++) counts.line(at, isCovered);
    });
    return { coverage: coverage.finish() };
  },
};
