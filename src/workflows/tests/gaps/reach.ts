/** What the tests can reach, by the references in the code. It errs towards "reached". */
import { perObject, unique } from '../../../base/collections.ts';
import { posix } from '../../../base/paths.ts';
import type { Definition, IndexedFile } from '../../../code/code-index.ts';
import { annotationNames, familyOf } from '../../../code/resolve/definitions.ts';
import type { TestIndex } from '../../../code/testing/test-index.ts';
import { servedTo } from './endpoints.ts';

const DRIVES_A_BROWSER = /playwright|cypress|selenium|puppeteer|webdriver|\bdetox\b|testcafe|chromedp|espresso|appium/i;
const STARTS_PROGRAMS =
  /^(?:node:)?child_process$|^(?:execa|zx|subprocess|runpy|pexpect|os\/exec)$|testcontainers|testscript/;
const BOOTS_A_CONTAINER =
  /SpringBootTest|WebMvcTest|WebFluxTest|QuarkusTest|MicronautTest|ContextConfiguration|HiltAndroidTest/;
const SIBLING_SCRIPT = /^\.\/[\w-]+(?:\.[cm]?js)?$/;
const LOADS_A_PROJECT = /^(?:django|rest_framework|pytest_django)\b/;

export interface Reach {
  /** A test uses it, or code that a test uses may. */
  isReached(definition: Definition): boolean;
  /** Some code that tests reach holds its name, so it may run after all. */
  isNamed(definition: Definition): boolean;
  /** Some tests drive the application from outside, where references show nothing. */
  isDriven: boolean;
}

function imports({ outline }: IndexedFile, module: RegExp): boolean {
  return outline.imports.some((one) => module.test(one.module));
}

function drivesABrowser(file: IndexedFile): boolean {
  return imports(file, DRIVES_A_BROWSER) || /\.cy\.\w+$|(?:^|\/)cypress\//.test(file.path);
}

function isProgram(definition: Definition, { index }: TestIndex): boolean {
  const { fact, parent, file } = definition;
  if (parent) return fact.kind === 'function' && fact.name === 'main';
  return /^(?:javascript|python)$/.test(familyOf(file)) && index.chainTo(definition).length === 1;
}

function importsUnreadCode(file: IndexedFile, { index }: TestIndex): boolean {
  return file.outline.imports.some(
    ({ module }) => SIBLING_SCRIPT.test(module) && index.imported(module, file).length === 0,
  );
}

const folderOf = ({ path }: IndexedFile): string => posix.dirname(path);

/** A test may import its own package by name, in a way that only the runner's configuration resolves. */
function packagesImportedByName(file: IndexedFile, { index }: TestIndex): string[] {
  const folders = file.path.split('/').slice(0, -1);
  return file.outline.imports.flatMap(({ module }) => {
    const at = folders.indexOf(module.replace(/^@[^/]+\//, '').split('/')[0] ?? '');
    const isUnresolved = at >= 0 && familyOf(file) === 'javascript' && index.imported(module, file).length === 0;
    return isUnresolved ? `${folders.slice(0, at + 1).join('/')}/` : [];
  });
}

/** What a framework or another process runs for the tests. */
function suspectsOf(suite: TestIndex, testFiles: IndexedFile[], source: Definition[]): Definition[] {
  const { endpoints, requesters } = servedTo(suite);
  const requested = endpoints.filter((endpoint) => requesters(endpoint).length > 0);
  const starting = new Set(testFiles.filter((file) => imports(file, STARTS_PROGRAMS)).map(familyOf));
  for (const { owner } of requested) starting.add(familyOf(owner.file));
  const hasContainer = testFiles.some(
    (file) =>
      imports(file, BOOTS_A_CONTAINER) ||
      file.outline.imports.some(({ names }) => names.some(({ name }) => BOOTS_A_CONTAINER.test(name))) ||
      file.outline.definitions.some(({ references }) => references?.some((name) => BOOTS_A_CONTAINER.test(name))),
  );
  const hasProject = testFiles.some((file) => imports(file, LOADS_A_PROJECT));
  const controllers = new Set(endpoints.flatMap(({ handlers }) => handlers.map(({ parent }) => parent)));

  const incomplete = new Set(suite.index.files.filter((file) => importsUnreadCode(file, suite)).map(folderOf));
  /** Generated code, such as a parser, is not read, and calls what lies beside it. */
  function servesUnreadCode(one: Definition): boolean {
    const { fact, file, parent } = one;
    if (!parent) return incomplete.has(folderOf(file));
    const isPrivate = file.outline.language === 'go' && fact.kind === 'function' && /^[a-z]/.test(fact.name);
    return isPrivate && suite.index.usedBy(one).length === 0;
  }

  const unresolved = unique(testFiles.flatMap((file) => packagesImportedByName(file, suite)));

  function isSuspect(one: Definition): boolean {
    if (unresolved.some((folder) => one.file.path.startsWith(folder))) return true;
    const family = familyOf(one.file);
    if ((starting.has(family) && isProgram(one, suite)) || servesUnreadCode(one)) return true;
    if (family === 'python') return hasProject && suite.index.liveness(one) !== 'dead';
    const isBean = one.fact.kind === 'class' && annotationNames(one).length > 0 && !controllers.has(one);
    return hasContainer && family === 'java' && isBean;
  }
  return [...requested.flatMap(({ owner, handlers }) => [owner, ...handlers]), ...source.filter(isSuspect)];
}

export const reachOf = perObject((suite: TestIndex): Reach => {
  const { index } = suite;
  const testFiles = index.files.filter(suite.isTestFile);
  const isOfTests = new Set(testFiles);
  const code = index.definitions.filter(({ file }) => file.outline.kind === 'code');
  const source = code.filter(({ file }) => !isOfTests.has(file));
  const liveness = index.reachFrom(
    code.filter(({ file }) => isOfTests.has(file)),
    suspectsOf(suite, testFiles, source),
  );
  const isReached = (definition: Definition): boolean => liveness(definition) !== 'dead';

  let names: Set<string> | undefined;
  function namesInUse(): Set<string> {
    const paths = new Set<string>();
    for (const one of code) {
      if (!isReached(one)) continue;
      for (const path of one.fact.references ?? []) paths.add(path);
      for (const text of one.fact.mentions ?? []) paths.add(text);
    }
    for (const file of testFiles)
      for (const { names } of file.outline.imports) for (const { name } of names) paths.add(name);
    return new Set([...paths].flatMap((path) => path.split(/[^\w$]+/)));
  }

  return {
    isReached,
    isNamed({ fact }) {
      names ??= namesInUse();
      return names.has(fact.name);
    },
    isDriven: testFiles.some(drivesABrowser),
  };
});
