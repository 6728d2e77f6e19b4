import { decodeText } from '../../base/decode.ts';
import { attempt } from '../../base/errors.ts';
import { join, posix } from '../../base/paths.ts';
import type { IndexedFile, TreeFacts } from '../code-index.ts';
import { type OpenTree, openTree, type ReadTreeOptions, type TestSelection } from '../indexing/read-tree.ts';
import { mayHoldTests } from '../resources/lexical/dialects.ts';
import { reasonToLeaveOutText, TEST_NAME } from '../tree/content-rules.ts';
import { readBounded } from '../tree/disk.ts';
import { watchingForFeatures } from '../tree/feature-files.ts';
import { reasonToLeaveOutFile } from '../tree/file-rules.ts';
import { type Folder, holds } from '../tree/folder.ts';
import { reasonToLeaveOutFolder } from '../tree/folder-rules.ts';

/** `files` is the source alone. */
export type TestTree = TreeFacts & {
  testFiles: IndexedFile[];
  /** The first test file in a language that has no grammar here. */
  unreadTest?: string | undefined;
};

const READ_AS_TESTS = /(?<!\.d|\.stories|\.story)\.(?:[cm]?[jt]s|[jt]sx|py|go|java|kt|cs|dart|rb|php|swift)$/;
const NAMED_AS_TEST = /\.(?:test|spec|cy|e2e)\.[cm]?[jt]sx?$|_test\.(?:go|py)$|^test_.*\.py$/;
const HOLDS_NO_CODE = /^(?:testdata|__snapshots__|__stories__)$/;
const TEST_DATA = /(?:^|\/)_*(?:fixtures?|data|resources|samples?)_*\//;

function selectTests(root: string): TestSelection & { unread: string[] } {
  const testFolders = new Set<string>();
  const tests = new Set<string>();
  const unread: string[] = [];

  function reasonForFolder(folder: Folder): string | undefined {
    const reason = reasonToLeaveOutFolder(folder);
    if (HOLDS_NO_CODE.test(folder.name)) return reason;
    const isInTests = folder.parent !== undefined && testFolders.has(folder.parent.path);
    const isMistaken = (reason === 'documents' || (isInTests && reason === 'examples')) && holds(folder, NAMED_AS_TEST);
    if (reason !== 'tests' && !isMistaken && !(isInTests && (!reason || reason === 'documents'))) return reason;
    testFolders.add(folder.path);
    return undefined;
  }

  function isTestByContent(path: string): boolean {
    if (!TEST_NAME.test(posix.basename(path)) || !READ_AS_TESTS.test(path)) return false;
    const text = attempt(() => decodeText(readBounded(join(root, path))));
    return text !== undefined && reasonToLeaveOutText(path, text) === 'tests';
  }

  function reasonForFile(name: string, folder: Folder): string | undefined {
    const reason = reasonToLeaveOutFile(name, folder) ?? (testFolders.has(folder.path) ? 'tests' : undefined);
    if (reason !== 'tests') return reason;
    const path = posix.join(folder.path, name);
    if (!READ_AS_TESTS.test(name)) {
      if (mayHoldTests(name) && !TEST_DATA.test(path)) unread.push(path);
      return reason;
    }
    tests.add(path);
    return undefined;
  }

  return {
    unread,
    rules: { folder: reasonForFolder, file: reasonForFile },
    isTest: (path) =>
      tests.has(path) || (NAMED_AS_TEST.test(posix.basename(path)) && !path.endsWith('.py')) || isTestByContent(path),
  };
}

export type OpenTestTree = Omit<OpenTree, 'read'> & {
  read(meanwhile?: (source: TreeFacts) => Promise<void>): Promise<TestTree>;
  sawFeatures(): boolean;
};

/** As `openTree`, with the test code, in one pass of the workers. */
export function openTestTree(root: string, options: ReadTreeOptions = {}): OpenTestTree {
  const selection = selectTests(root);
  const { rules, sawFeatures } = watchingForFeatures(selection.rules);
  const opened = openTree(root, options, { ...selection, rules });
  const [unreadTest] = selection.unread.toSorted();
  // The fingerprint counts the files that are left out, but does not name them.
  const keyOf = (key: string): string => (unreadTest ? `${key} ${unreadTest}` : key);
  function apart(tree: TreeFacts): TestTree {
    return {
      ...tree,
      files: tree.files.filter(({ outline }) => !outline.testing),
      testFiles: tree.files.filter(({ outline }) => outline.testing),
      unreadTest,
      skipped: tree.skipped.map((one) => (selection.isTest(one.file) ? { ...one, hidesSource: false } : one)),
    };
  }
  return {
    ...opened,
    read: async (meanwhile) => apart(await opened.read(meanwhile && ((source) => meanwhile(apart(source))))),
    recall: (key) => opened.recall(keyOf(key)),
    remember: (key, text, facts) => opened.remember(keyOf(key), text, facts),
    sawFeatures,
  };
}

export async function readTestTree(root: string, options: ReadTreeOptions = {}): Promise<TestTree> {
  return openTestTree(root, options).read();
}
