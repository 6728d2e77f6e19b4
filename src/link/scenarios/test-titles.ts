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

const PARSED = /\.([cm]?[jt]s|[jt]sx|py|go|java|kt|cs)$/;
/** Such a test only hands its scenario to the step definitions. */
const BINDS_SCENARIOS = /^\s*(from|import) pytest_bdd\b/m;
const NOT_CODE = /\/\*[\s\S]*?(\*\/|$)|^=begin[\s\S]*?^=end|^[ \t]*(\/\/|#(?!\[)).*/gm;
const TITLES = [
  /^[ \t]*(?:it|test|specify|[sS]cenario(?:Outline)?|example|testWidgets|@Test)[ (]+(["'`])(?<title>(?:\\.|(?!\1).)+)\1/gm,
  /\b(?:def|function|func)[ \t]+(?<title>(?:test|it_)\w+)/g,
  /(?:#\[(?:\w+::)?[tT]est\]|@Test)\s{1,200}(?:public |pub |async )*(?:fn|function|func) (?<title>\w+)/g,
];

/** For languages whose tests are not parsed, and for runners that the parser does not know. */
function byShape(file: string, text: string): TitledTest[] {
  const code = text.replace(NOT_CODE, (comment) => comment.replace(/[^\n]/g, ''));
  const lines = code.split('\n');
  return TITLES.flatMap((pattern) => [...code.matchAll(pattern)]).flatMap(({ groups, index }) => {
    const line = code.slice(0, index).split('\n').length;
    const [written = '', next = ''] = lines.slice(line - 1, line + 1);
    const hasNoBody = file.endsWith('.rb') && !/\bdef\b|\bdo\b|\{/.test(written.replace(groups?.title ?? '', ''));
    const isSkipped =
      /\b(skip|pending):/.test(written) || /^\s*(skip|pending)\b|markTest(Skipped|Incomplete)/.test(next);
    return hasNoBody || isSkipped ? [] : { title: groups?.title ?? '', suites: [], file, line };
  });
}

/** Those that a runner would run: none that is skipped, has no body or is commented out. */
export async function testTitlesIn(root: string, file: string): Promise<TitledTest[]> {
  const text = readSettings(join(root, file));
  if (BINDS_SCENARIOS.test(text) && /\bscenarios?\(/.test(text)) return [];
  if (!PARSED.test(file)) return byShape(file, text);
  const { indexBatch } = await import('../../code/indexing/index-batch.ts');
  const [record] = await indexBatch({ root, files: [{ path: file, isIncluded: false, isTest: true }] });
  const outcome = record && decodeRecord(record).outcome;
  if (!outcome || !('outline' in outcome)) return [];
  const { tests = [] } = outcome.outline.testing ?? {};
  if (tests.length === 0) return /\.[cm]?[jt]sx?$/.test(file) ? byShape(file, text) : [];
  return tests
    .filter(({ state, body }) => body !== undefined && state !== 'skipped' && state !== 'todo')
    .flatMap(({ title, tags = [], suites, line }) =>
      [title, ...tags].map((name) => ({ title: name, suites, file, line })),
    );
}
