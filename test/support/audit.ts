import { describe, expect, it } from 'vitest';
import { createOfflineJudge } from '../../src/judge/offline-judge.ts';
import { auditCriterion } from '../../src/workflows/audit/auditor.ts';
import { factsOf } from './code.ts';

const STEP = /^(Scenario:|Given|When|Then) (.*)$/;

/** One line is a statement. Several are a scenario's, each opening with `Scenario:`, `Given`, `When` or `Then`. */
export function criterionOf(written) {
  const lines = written.split('\n');
  const stepOf = (line) => {
    const [, word, text] = STEP.exec(line);
    return { role: word === 'Scenario:' ? 'title' : word.toLowerCase(), text };
  };
  return {
    id: 'R-1',
    key: 'R-1',
    kind: 'requirement',
    text: lines.join(' '),
    parts: lines.length > 1 ? lines.map(stepOf) : [{ role: 'statement', text: written }],
    source: { file: 'spec.md', from: 1, to: lines.length },
    headings: [],
  };
}

export async function filesOf(sources) {
  const files = [];
  for (const path of Object.keys(sources).sort()) {
    const { outline, details } = await factsOf(path, sources[path]);
    files.push({ path, outline, details: () => details });
  }
  return files;
}

export async function judged(written, sources, { skipped = [], synonyms = [] } = {}) {
  const files = await filesOf(sources);
  const criterion = criterionOf(written);
  return auditCriterion(criterion, createOfflineJudge({ files, skipped }, [criterion], synonyms));
}

const GAPS = ['incorrect', 'partial', 'missing'];
const ALLOWED = new Map([
  ['not met', [...GAPS, 'undetermined']],
  ['no gap', ['met', 'undetermined']],
  ['a gap', GAPS],
]);

export function verdictsFor(expected) {
  return ALLOWED.get(expected) ?? [expected];
}

/** Judges a criterion against each project. A row expects a verdict, or `not met`, `no gap` or `a gap`. */
export function judges(written, rows) {
  describe(written.replaceAll('\n', ' '), () => {
    it.each(rows)('%s: %s', async (expected, _, sources) => {
      const { verdict, reason } = await judged(written, sources);
      expect(verdictsFor(expected), reason).toContain(verdict);
    });
  });
}
