/** The `godog.TestSuite` values of a project, with the options that are certain. */
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { textOf, textsOf, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import { folderOf, pathMatcher } from '../common/places.ts';
import { tagTest } from '../common/tags.ts';

export interface TestSuite {
  file: string;
  initializer?: Declaration;
  runs(feature: string): boolean;
  /** Otherwise `runs` is the default, the folder `features`. */
  hasFixedPaths: boolean;
  tags: string[];
  isStrict: boolean;
}

function readSuite(call: Call, files: readonly CodeFile[]): TestSuite {
  const folder = folderOf(call.file);
  const beside = files.filter(({ path }) => folderOf(path) === folder);
  const options = call.named('Options');

  /** An option that is also assigned to may have any value. */
  function option(name: string): Value | undefined {
    if (beside.some(({ assignments }) => assignments.some(({ path }) => path.endsWith(`.${name}`)))) return UNKNOWN;
    return options?.kind === 'call' ? options.named.get(name) : options && UNKNOWN;
  }

  const paths = textsOf(option('Paths'))?.map((path) => path.replace(/:\d+$/, ''));
  const [initializer, strict, tags] = [call.named('ScenarioInitializer'), option('Strict'), textOf(option('Tags'))];
  // Where flags are bound, a filter that picks some scenarios is only the one to start with.
  const hasFlags = beside.some(({ calls }) => calls.some(({ name }) => /^Bind(?:CommandLine)?Flags$/.test(name)));
  return {
    file: call.file,
    initializer: initializer?.kind === 'declared' ? initializer.declaration : undefined,
    runs: pathMatcher(folder, paths?.length ? paths : ['features']),
    hasFixedPaths: paths !== undefined && (paths.length > 0 || !hasFlags),
    tags: tags && (!hasFlags || tagTest(tags)?.([])) ? [tags] : [],
    isStrict: strict?.kind === 'flag' && strict.value === true,
  };
}

export function readTestSuites(files: readonly CodeFile[]): TestSuite[] {
  const calls = files.flatMap((code) => code.calls.filter(({ name }) => name === 'TestSuite'));
  return calls.flatMap((call) =>
    call.each((one) => (one.named('ScenarioInitializer') ? [readSuite(one, files)] : [])).flat(),
  );
}
