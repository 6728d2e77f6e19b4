/** The `godog.TestSuite` values of a project, with the options that are certain. */
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { textOf, textsOf, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import { featureMatcher, folderOf } from '../common/places.ts';
import { isSelection } from '../common/tags.ts';

export interface TestSuite {
  file: string;
  initializer?: Declaration;
  runs(feature: string): boolean;
  /** Otherwise `runs` is the default, the folder `features`. */
  hasFixedPaths: boolean;
  tags: string[];
  isStrict: boolean;
}

function readSuite(call: Call, files: readonly CodeFile[], sources: Sources): TestSuite {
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
  const runs = featureMatcher(sources, folder, paths?.length ? paths : ['features']);
  return {
    file: call.file,
    initializer: initializer?.kind === 'declared' ? initializer.declaration : undefined,
    runs: runs ?? (() => false),
    hasFixedPaths: runs !== undefined && paths !== undefined && (paths.length > 0 || !hasFlags),
    tags: tags && (!hasFlags || !isSelection([tags])) ? [tags] : [],
    isStrict: strict?.kind === 'flag' && strict.value === true,
  };
}

export function readTestSuites(files: readonly CodeFile[], sources: Sources): TestSuite[] {
  const calls = files.flatMap((code) => code.calls.filter(({ name }) => name === 'TestSuite'));
  return calls.flatMap((call) =>
    call.each((one) => (one.named('ScenarioInitializer') ? [readSuite(one, files, sources)] : [])).flat(),
  );
}
