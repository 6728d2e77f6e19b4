/** One small report for each reader. Tests: one passes and one fails. Coverage: two of three lines. */
import { goEvents, jestJson, lcovOf } from './support.ts';

const at = (line) => ({ start: { line, column: 0 }, end: { line, column: 9 } });
const tally = (covered, total) => ({ total, covered, skipped: 0, pct: 0 });
const summary = { lines: tally(2, 3), functions: tally(1, 2), statements: tally(2, 4), branches: tally(1, 2) };

export const PROJECT = {
  'go.mod': 'module example.org/kiln\n',
  'heat/heat.go': '',
  'heat/heat_test.go': 'package heat\n\nfunc TestRises(t *testing.T) {}\nfunc TestCools(t *testing.T) {}\n',
  'src/heat.ts': '',
  'src/heat.test.ts': '',
  'kiln/heat.py': '',
  'src/main/java/org/kiln/Heat.java': '',
};

export const SAMPLES = {
  'jest-json': jestJson({
    '/ci/kiln/src/heat.test.ts': [
      { ancestorTitles: ['kiln'], title: 'rises to 900 °C', status: 'passed' },
      { ancestorTitles: ['kiln'], title: 'cools', status: 'failed', failureMessages: ['Error: too hot\n    at x'] },
    ],
  }),
  'go-json': goEvents([
    ['run', 'TestRises'],
    ['pass', 'TestRises'],
    ['run', 'TestCools'],
    ['output', 'TestCools', '    heat_test.go:4: too hot\n'],
    ['fail', 'TestCools'],
    ['fail'],
  ]),
  junit: `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="vitest tests">
  <testsuite name="src/heat.test.ts">
    <testcase classname="src/heat.test.ts" name="kiln &gt; rises to 900 °C"/>
    <testcase classname="src/heat.test.ts" name="kiln &gt; cools"><failure><![CDATA[
Error: too hot
    at x]]></failure></testcase>
  </testsuite>
</testsuites>
`,
  istanbul: JSON.stringify({
    '/ci/kiln/src/heat.ts': {
      path: '/ci/kiln/src/heat.ts',
      statementMap: { 0: at(1), 1: at(2), 2: at(2), 3: at(5) },
      fnMap: { 0: { loc: at(1) }, 1: { loc: at(5) } },
      branchMap: { 0: { loc: at(2) } },
      s: { 0: 1, 1: 0, 2: 3, 3: 0 },
      f: { 0: 1, 1: 0 },
      b: { 0: [3, 0] },
    },
  }),
  'istanbul-summary': JSON.stringify({ total: summary, '/ci/kiln/src/heat.ts': summary }, null, 2),
  'coverage-py': JSON.stringify({
    meta: { format: 3, branch_coverage: true },
    files: {
      'kiln/heat.py': {
        executed_lines: [1, 2],
        missing_lines: [5],
        summary: { covered_lines: 2, num_statements: 3, num_branches: 2, covered_branches: 1 },
        executed_branches: [[2, -1]],
        missing_branches: [[2, 5]],
        functions: {
          rise: { summary: { covered_lines: 1, num_statements: 1 } },
          cool: { summary: { covered_lines: 0, num_statements: 1 } },
          '': { summary: { covered_lines: 1, num_statements: 1 } },
        },
      },
    },
  }),
  jacoco: `<?xml version="1.0"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
<report name="kiln"><package name="org/kiln">
<class name="org/kiln/Heat" sourcefilename="Heat.java">
<method name="rise" desc="()V" line="1"><counter type="METHOD" missed="0" covered="1"/></method>
<counter type="METHOD" missed="0" covered="1"/></class>
<class name="org/kiln/Heat$Fan" sourcefilename="Heat.java">
<method name="rise" desc="()V" line="5"><counter type="METHOD" missed="1" covered="0"/></method></class>
<sourcefile name="Heat.java"><line nr="1" mi="0" ci="2" mb="0" cb="0"/><line nr="2" mi="1" ci="2" mb="1" cb="1"/>
<line nr="5" mi="3" ci="0" mb="0" cb="0"/></sourcefile></package></report>`,
  'go-profile': `mode: set
example.org/kiln/heat/heat.go:1.20,2.9 2 1
example.org/kiln/heat/heat.go:5.2,5.10 1 0
example.org/kiln/heat/heat.go:7.12,7.13 0 0
`,
  lcov: lcovOf(
    'src/heat.ts',
    ...['FN:1,rise', 'FN:5,cool', 'FNDA:1,rise', 'FNDA:0,cool'],
    ...['DA:1,1', 'DA:2,3,checksum', 'DA:5,0', 'BRDA:2,0,0,3', 'BRDA:2,0,1,-'],
  ),
  cobertura: `<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "coverage-04.dtd">
<coverage line-rate="0.66"><sources><source>/ci/kiln/src</source></sources><packages><package name="src"><classes>
<class name="heat.ts" filename="heat.ts"><methods>
<method name="rise" hits="1"><lines><line number="1" hits="1"/></lines></method>
<method name="cool" hits="0"><lines><line number="4" hits="0"/></lines></method></methods>
<lines><line number="1" hits="1"/><line number="2" hits="3" branch="true" condition-coverage="50% (1/2)"/>
<line number="5" hits="0"/></lines></class></classes></package></packages></coverage>
`,
};
