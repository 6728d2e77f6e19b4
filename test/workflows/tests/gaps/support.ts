import { describe, expect, it } from 'vitest';
import { NO_EXPECTATIONS } from '../../../../src/spec/kairos/expectations.ts';
import { criteriaOf, listing } from '../../../link/tests/support.ts';
import { examinationOf } from '../../../support/tests.ts';

/** A run in which the lines that end in a `ran` or `missed` comment were measured. */
export function runOf(sources, { scope = 'full', status = 'passed' } = {}) {
  const marked = (text, mark) => text.split('\n').flatMap((line, at) => (line.endsWith(` ${mark}`) ? [at + 1] : []));
  const files = Object.entries(sources).map(([file, text]) => ({
    file,
    covered: marked(text, 'ran'),
    uncovered: marked(text, 'missed'),
  }));
  return { scope, suites: [{ status, tests: [], coverage: { files } }] };
}

export function examined(sources, { criteria = [], run, ...expectations } = {}) {
  return examinationOf(sources, {
    run: run ? runOf(sources, run) : null,
    criteria: criteria.length > 0 ? criteriaOf(listing(...criteria)) : [],
    expectations: { ...NO_EXPECTATIONS, ...expectations },
  });
}

/** A row of `fires` is a name, a project, `severity file:line words`, and options; one of `silent` has no finding. */
export function checks(rule, { fires, silent }) {
  describe(rule.id, () => {
    it.each(fires)('fires on %s', async (_, sources, expected, options) => {
      const [, place, words] = /^(\S+ \S+) ?(.*)$/.exec(expected);
      const findings = rule.find(await examined(sources, options));
      expect(findings.map(({ severity, file, line }) => `${severity} ${file}:${line}`)).toEqual([place]);
      expect(findings[0].description).toContain(words);
    });

    it.each(silent)('is silent on %s', async (_, sources, options) => {
      expect(rule.find(await examined(sources, options))).toEqual([]);
    });
  });
}

/** A test file that imports `names` from `./locker`. */
export function suiteOf(names, ...bodies) {
  const tests = bodies.map((body, at) =>
    body.startsWith('it') ? body : `it('case ${at}', async () => {\n${body};\n});`,
  );
  return `import { ${names} } from './locker';\n${tests.join('\n')}\n`;
}
