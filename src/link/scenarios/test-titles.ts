/** The titles of the tests in one file. */
import { join } from '../../base/paths.ts';
import { decodeRecord } from '../../code/indexing/record.ts';
import { readSettings } from '../../code/tree/disk.ts';

export interface TitledTest {
  title: string;
  /** The blocks or classes around it. */
  suites: string[];
  file: string;
  line: number;
}

/** Such a test only hands its scenario to the step definitions. */
const BINDS_SCENARIOS = /^\s*(from|import) pytest_bdd\b/m;
/** As vitest-cucumber and CodeceptJS declare a test. */
const SCENARIO_CALL = /^[ \t]*Scenario(?:Outline)?\((["'`])(?<title>(?:\\.|(?!\1)[^\\])+)\1/;

function scenarioCallsIn(file: string, text: string): TitledTest[] {
  const code = text.replace(/^[ \t]*\/\*[\s\S]*?(\*\/|$(?![\s\S]))/gm, (comment) => comment.replace(/[^\n]/g, ''));
  return code.split('\n').flatMap((written, at) => {
    const title = SCENARIO_CALL.exec(written)?.groups?.title;
    return title ? { title, suites: [], file, line: at + 1 } : [];
  });
}

/** Those that a runner would run: none that is skipped, has no body or is commented out. */
export async function testTitlesIn(root: string, file: string): Promise<TitledTest[]> {
  const text = readSettings(join(root, file));
  if (BINDS_SCENARIOS.test(text) && /\bscenarios?\(/.test(text)) return [];
  const { indexBatch } = await import('../../code/indexing/index-batch.ts');
  const [record] = await indexBatch({ root, files: [{ path: file, isIncluded: false, isTest: true }] });
  const outcome = record && decodeRecord(record).outcome;
  if (!outcome || !('outline' in outcome)) return [];
  const { tests = [] } = outcome.outline.testing ?? {};
  if (tests.length === 0) return scenarioCallsIn(file, text);
  return tests
    .filter(({ state, body }) => body !== undefined && state !== 'skipped' && state !== 'todo')
    .flatMap(({ title, tags = [], suites, line }) =>
      [title, ...tags].map((name) => ({ title: name, suites, file, line })),
    );
}
