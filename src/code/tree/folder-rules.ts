/** Which folders hold no source. Many names mean that only in some places: `src/features/build/` is source. */
import { join, posix } from '../../base/paths.ts';
import { readSettings } from './disk.ts';
import { type Folder, holds, isDependencyFolder } from './folder.ts';

const MANIFEST =
  /^(package\.json|deno\.jsonc?|pom\.xml|(build|settings)\.gradle(\.kts)?|build\.sbt|pubspec\.yaml|Package\.swift|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|composer\.json|Gemfile|mix\.exs|CMakeLists\.txt)$|\.([cf]sproj|xcodeproj)$/;
const SOURCE_ROOT =
  /^(src|source|sources|lib|app|pages|routes|internal|pkg|cmd|features|modules|components|views|templates|controllers|screens)$/i;
/** Files that a framework turns into a page, a route or a module of the application. */
const FEATURE_FILE =
  /^(\+?page|route|\+server|_layout)\.\w+$|\.(controller|component|module|routes?|page)\.[jt]sx?$|^(apps|urls)\.py$|Controller\.\w+$|^\[.+\]/;
/** Folders whose children are named after the application's features. */
const FEATURE_HOLDER = /^(features|modules|pages|routes|screens|views|templates|components|controllers|api|domains?)$/i;
const TEST_FILE = /[._](test|spec)\.\w+$|^(test_|conftest\.)/;
const JVM_PACKAGE = /(^|\/)src\/(main|\w+Main)\/(java|kotlin|scala|groovy)\//;

const ALWAYS_BUILT =
  /^(__pycache__|DerivedData|storybook-static|htmlcov|TestResults|playwright-report|test-results|_build|_site|cmake-build-.*|.*\.(egg-info|xcodeproj|xcworkspace|xcassets|xcframework|framework|dSYM))$/;
const BUILT = /^(dist|build|out|target|coverage)$|^dist-/;
const GENERATED = /^(__generated__|\.?generated|generated[-_]sources)$/i;
const VENDORED = /^(_?vendors?|vendored|third[-_]?party|3rd[-_]?party)$/i;
const STATIC_FILES = /^(public|static|assets|wwwroot|www|js|javascripts?|scripts|css|stylesheets|styles|webapp)$/i;
const DOCUMENTS = /^(docs?|documentation|specs?|openspec|_bmad(-output)?|bmad-core|memory-bank|mock-?ups|wireframes)$/i;

const ALWAYS_TESTS =
  /^(__(tests?|mocks?|fixtures?|snapshots?|stories)__|testdata|step_definitions|cypress|test_driver)$|\.(\w*Tests|Test|Specs)$|\.Tests\./;
const TESTS =
  /^(tests?|e2e|(unit|integration|e2e|functional|acceptance|smoke|ui)[-_]?tests?|tests?[-_](utils?|helpers?|support|data|fixtures|e2e)|testutils?|testhelpers?|step-definitions)$/i;
const TEST_PROJECT = /[-_](e2e|tests)$/;
const TEST_SOURCE_SET = /^test[A-Z]|[a-z\d]Test$|^it$/;

/** Hidden folders belong to editors, agents and build tools, except these. */
const HIDDEN_SOURCE = /^\.(github|gitlab|circleci|well-known|server|client|platform|ebextensions)$/;

function isProject(folder: Folder): boolean {
  return !folder.parent || holds(folder, MANIFEST);
}

/** Between the folder and its project lies one such as `src`, so its name is the application's own word. */
function isInSource({ parent, names }: Folder): boolean {
  if (names.has('__init__.py') && parent?.names.has('__init__.py')) return true;
  for (let above = parent; above && !isProject(above); above = above.parent) {
    if (SOURCE_ROOT.test(above.name) || above.names.has('__init__.py')) return true;
  }
  return false;
}

function isCompilerOutput({ name, parent }: Folder): boolean {
  if (!parent?.names.has('tsconfig.json') || name === 'src') return false;
  const outDir = /^[ \t{,]*(?:"compilerOptions"[^\n]*?)?"outDir"\s*:\s*"([^"]+)"/m.exec(
    readSettings(join(parent.location, 'tsconfig.json')),
  );
  return outDir?.[1] !== undefined && posix.join(outDir[1], '.') === name;
}

function isBuilt(folder: Folder): boolean {
  const { name, parent } = folder;
  if (ALWAYS_BUILT.test(name) || isCompilerOutput(folder)) return true;
  if (name === 'bin' || name === 'obj') return holds(parent, /\.(cs|fs|vb)proj$/) || holds(folder, /^(Debug|Release)$/);
  if (!BUILT.test(name) || holds(folder, FEATURE_FILE) || folder.names.has('__init__.py')) return false;
  if (name === 'coverage') return holds(folder, /^(lcov|clover|cobertura|coverage-|index\.html$)/);
  if (name === 'target') return holds(parent, /^(pom\.xml|Cargo\.toml|build\.sbt)$/);
  // Go writes no such folders; its projects keep packages and hand-written packaging there.
  if (name !== 'dist' && (parent?.names.has('go.mod') || holds(folder, /\.go$/))) return false;
  if (parent && isProject(parent)) return true;
  return name === 'dist' || STATIC_FILES.test(parent?.name ?? '') || (name === 'build' && !isInSource(folder));
}

function isVendored(folder: Folder): boolean {
  const { name, parent } = folder;
  if (isDependencyFolder(folder)) return true;
  if (/^libs?$/.test(name)) return parent?.name === 'wwwroot';
  if (!VENDORED.test(name) || holds(folder, FEATURE_FILE)) return false;
  if (name === '_vendor' || name === 'vendored' || STATIC_FILES.test(parent?.name ?? '')) return true;
  return (parent !== undefined && isProject(parent)) || holds(folder, /^licen[cs]e|\.min\.js$/i);
}

function isTests(folder: Folder): boolean {
  const { name, parent } = folder;
  if (
    ALWAYS_TESTS.test(name) ||
    (/^(steps|support|step[-_]?def(inition)?s)$/i.test(name) && holds(parent, /\.feature$/))
  )
    return true;
  if (parent?.name === 'src' && TEST_SOURCE_SET.test(name) && holds(folder, /^(java|kotlin|scala|groovy|resources)$/))
    return true;
  if (TESTS.test(name)) {
    if (parent && isProject(parent)) return true;
    return !holds(folder, FEATURE_FILE) && (!FEATURE_HOLDER.test(parent?.name ?? '') || holds(folder, TEST_FILE));
  }
  // `ShopTests` is a test target, where `LabTests` may be a feature.
  if (name.endsWith('Tests') && (holds(folder, MANIFEST) || holds(parent, /\.xcodeproj$/))) return true;
  if (TEST_PROJECT.test(name)) return !isInSource(folder) || holds(folder, MANIFEST);
  if (/^mocks?$/i.test(name)) return !holds(folder, FEATURE_FILE) && !FEATURE_HOLDER.test(parent?.name ?? '');
  if (/^(fixtures|testing)$/i.test(name))
    return !holds(folder, FEATURE_FILE) && (!isInSource(folder) || parent?.name === 'src');
  return name === 'spec' && holds(folder, /_helper\.rb$|_spec\.rb$|[sS]pec\.[jt]s$/);
}

export function reasonToLeaveOutFolder(folder: Folder): string | undefined {
  const { name, path, parent } = folder;
  if (JVM_PACKAGE.test(path)) return undefined;
  if (isVendored(folder)) return 'vendored';
  if (isBuilt(folder)) return 'built';
  if (GENERATED.test(name)) return 'generated';
  if (isTests(folder)) return 'tests';
  if (/^(_?examples?|samples)$/.test(name) && holds(parent, MANIFEST) && !holds(folder, /^(apps|urls)\.py$/))
    return 'examples';
  if (name.startsWith('.') && !HIDDEN_SOURCE.test(name)) return 'tooling';
  if (parent?.name === '.github' && name !== 'workflows' && name !== 'actions') return 'tooling';
  if (DOCUMENTS.test(name) && !isInSource(folder) && !holds(folder, FEATURE_FILE)) return 'documents';
  return undefined;
}
