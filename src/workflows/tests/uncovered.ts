import type { Uncovered } from './result.ts';
import type { Examination } from './rule.ts';

export function classifyUncovered({ run }: Examination): Uncovered[] {
  if (run?.scope !== 'full') return [];
  return run.suites
    .flatMap(({ coverage }) => coverage?.files ?? [])
    .flatMap(({ file, uncovered }) =>
      uncovered.map(
        (line): Uncovered => ({ file, from: line, to: line, kind: 'intentional', reason: 'no criterion names it' }),
      ),
    );
}
