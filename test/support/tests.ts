import { readFacts } from '../../src/code/read-facts.ts';
import { buildTestIndex } from '../../src/code/testing/build-test-index.ts';
import { readTestSource } from '../../src/code/testing/read/read-test-source.ts';
import { NO_EXPECTATIONS } from '../../src/spec/kairos/expectations.ts';

const TEST_PATH =
  /(?:(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|cypress)\/.*|\.(?:test|spec|cy|setup)|_test|_spec|Tests?|Spec|IT|(?:^|\/)(?:test_\w+|conftest))\.(?:[cm]?[jt]sx?|py|go|java|kt|cs|dart|rb|php|swift)$/;

/** Files are told from their paths to be test code, and their facts come as from the cache. */
export async function testIndexOf(sources) {
  const tree = { files: [], testFiles: [] };
  for (const path of Object.keys(sources).sort()) {
    const isTest = TEST_PATH.test(path);
    const facts = isTest ? (await readTestSource(path, sources[path])).facts : await readFacts(path, sources[path]);
    const { outline, details } = JSON.parse(JSON.stringify(facts));
    (isTest ? tree.testFiles : tree.files).push({ path, outline, details: () => details });
  }
  return buildTestIndex(tree);
}

export async function examinationOf(sources, overrides = {}) {
  const suite = await testIndexOf(sources);
  return {
    suite,
    tests: suite.tests,
    sources: suite.index.files.filter((file) => !suite.isTestFile(file)),
    run: null,
    criteria: [],
    expectations: NO_EXPECTATIONS,
    ...overrides,
  };
}
