/** Which toolchain a file belongs to, and whether runners take it for a test, going by its name. */

interface Toolchain {
  name: string;
  code: RegExp;
  test: RegExp;
}

const TOOLCHAINS: readonly Toolchain[] = [
  {
    name: 'javascript',
    code: /\.([cm]?[jt]sx?|vue|svelte)$/,
    test: /([._-](test|spec|cy)|(^|\/)test(-[^/]+)?|(^|\/)__tests__\/[^/]+)\.[cm]?[jt]sx?$/,
  },
  { name: 'python', code: /\.py$/, test: /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/ },
  { name: 'go', code: /\.go$/, test: /_test\.go$/ },
  { name: 'jvm', code: /\.(java|kt|groovy|scala)$/, test: /(^|\/)src\/test\/.*(\/Test\w*|Tests?|TestCase|Spec)\.\w+$/ },
  { name: 'dotnet', code: /\.[cf]s$/, test: /Tests\.[cf]s$|[tT]ests?\/.*Test\.[cf]s$/ },
  { name: 'ruby', code: /\.rb$/, test: /_(spec|test)\.rb$/ },
  { name: 'php', code: /\.php$/, test: /(^|\/)[tT]ests?\/.*Test\.php$/ },
  { name: 'dart', code: /\.dart$/, test: /_test\.dart$/ },
  { name: 'swift', code: /\.swift$/, test: /Tests\.swift$/ },
  { name: 'rust', code: /\.rs$/, test: /(^|\/)tests\/[^/]+\.rs$/ },
  { name: 'elixir', code: /\.exs?$/, test: /_test\.exs$/ },
];

/** Named like tests, and used by them. */
const SUPPORT =
  /(^|\/)(test[-_.])?(utils?|helpers?|setup|support|fixtures?|mocks?|config|data|env)\.[cm]?[jt]sx?$|(^|\/)src\/test\.ts$/;
const TEST_FOLDER =
  /(^|\/)(tests?|__(tests|mocks|fixtures|snapshots)__|testdata|test[-_]?(utils?|helpers?|support)|fixtures|e2e|cypress)\//i;
const END_TO_END = /(^|[/._-])(e2e|end-to-end|cypress|playwright)[/._-]|\.cy\.\w+$/;

export function toolchainOf(file: string): string | undefined {
  return TOOLCHAINS.find(({ code }) => code.test(file))?.name;
}

export function isTestName(file: string): boolean {
  return (TOOLCHAINS.find(({ code }) => code.test(file))?.test.test(file) ?? false) && !SUPPORT.test(file);
}

/** A test, or what only tests use. */
export function isTestCode(file: string): boolean {
  return (
    isTestName(file) ||
    TEST_FOLDER.test(file) ||
    /(^|\/)(conftest\.py|setupTests\.\w+|test[-_.]?(setup|utils?|helpers?)\.\w+)$/i.test(file)
  );
}

export function isEndToEndFile(file: string): boolean {
  return END_TO_END.test(file);
}

/** Whether a runner here may run a test file, going by its language and the names of the project's manifests. */
export function mayHaveRunner(file: string, manifests: readonly string[]): boolean {
  const toolchain = toolchainOf(file) ?? '';
  if (toolchain === 'jvm') return manifests.some((path) => path.endsWith('pom.xml'));
  return ['javascript', 'python', 'go'].includes(toolchain);
}
