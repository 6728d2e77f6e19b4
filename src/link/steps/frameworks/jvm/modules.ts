/** Maven's and Gradle's modules, each known by its folder, and what is on their class paths. */
import { memoized } from '../../../../base/collections.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { folderOf, foldersAbove, packageFinder } from '../common/places.ts';

export interface Artifact {
  group: string;
  name: string;
}

export interface Modules {
  of(file: string): string;
  /** A module's own build files, without their comments. */
  buildFiles(module: string): { file: string; text: string }[];
  /** The module and those that it depends on. */
  classPath(module: string): Set<string>;
  /** Whether a file is on its class path. Another module's tests are not part of that module's jar. */
  sees(module: string, file: string): boolean;
  /** Those that a build file above it, or a shared build script, may add. */
  possiblePath(module: string): Set<string>;
  /** The major release that it, or the nearest module above it, states. */
  cucumberRelease(module: string): number | undefined;
  /** What is on its class path from outside the project. */
  librariesOf(module: string): Artifact[];
}

const BUILD_FILE = /^pom\.xml$|^(?!settings\.).*\.gradle(?:\.kts)?$/;
const MANIFEST = /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/;
const GRADLE_TESTS = /^.*\bprojects?\b.*(?:sourceSets|configuration|[Tt]est).*$/gm;
/** The build puts its tests into its main jar. */
const PACKS_TESTS =
  /<sourceDirectory>[^<]*src\/test|<resource>\s*<directory>[^<]*src\/test|\bmain\b[^}]*srcDirs?[^}\n]*src\/test|\bfrom\W+sourceSets\W+test/;
const RELEASES = [
  /\bcucumber-(?:java8?|bom)(?::|<\/artifactId>\s*<version>|["'], *version *[:=] *["'])(\d+)\./,
  /(?<![\w.-])(?:(?:io\.)?cucumber(?:[._-]?(?:jvm|java))?(?:[._-]?version)?|version\.cucumber)["']?\s*[>=,]\s*["']?(\d+)\.\d/i,
];

function squashed(name: string): string {
  return name.replace(/[^a-z\d]/gi, '').toLowerCase();
}

export function openModules(sources: Sources): Modules {
  const builds = sources.named(BUILD_FILE);
  const catalogs = sources.named(/\.versions\.toml$/);
  const folders = [...new Set(sources.named(MANIFEST).map(folderOf))];
  const buildFiles = memoized((module: string) =>
    builds
      .filter((file) => folderOf(file) === module)
      .map((file) => ({
        file,
        text: (sources.text(file) ?? '').replace(/<!--.*?-->|^\s*\/\/[^\n]*|^\s*\/\*.*?\*\//gms, ''),
      })),
  );
  const pomOf = (module: string) => buildFiles(module).find(({ file }) => file.endsWith('pom.xml'))?.text ?? '';
  const artifactOf = memoized(
    (module: string) =>
      /<artifactId>\s*([^<\s]+)/.exec(pomOf(module).replace(/<(parent|dependencies|build)>.*?<\/\1>/gs, ''))?.[1],
  );

  /** A Maven module also has the dependencies of its parents. */
  const artifactsUsedBy = memoized((module: string): Artifact[] => {
    const poms = foldersAbove(module).map((folder) =>
      pomOf(folder).replace(/<dependencyManagement>.*?<\/dependencyManagement>/gs, ''),
    );
    const inMaven = [...poms.join('').matchAll(/<dependency>.*?<\/dependency>/gs)].map(([written]) => ({
      group: /<groupId>\s*([^<\s]+)/.exec(written)?.[1] ?? '',
      name: /<artifactId>\s*([^<\s]+)/.exec(written)?.[1] ?? '',
    }));
    const texts = [...buildFiles(module).map(({ text }) => text), ...catalogs.map((file) => sources.text(file) ?? '')];
    const coordinates = texts.join('\n').matchAll(/["']([\w.-]+)(?::|["'], *(?:name *[:=] *)["'])([\w.-]+)[:"']/g);
    return [...inMaven, ...[...coordinates].map(([, group = '', name = '']) => ({ group, name }))];
  });

  /** Gradle names a module by its folders, as `project(':a:b')` or `projects.a.b`. */
  function projectsNamedIn(text: string): string[] {
    const names = [...text.matchAll(/\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)|\bprojects\.([\w.]+)/g)];
    return names.flatMap(([, path, accessor]) => {
      const name = squashed(path ?? accessor ?? '');
      const endings = (folder: string) =>
        foldersAbove(folder)
          .slice(1)
          .map((above) => squashed(folder.slice(above.length)));
      const exact = folders.filter((folder) => endings(folder).includes(name));
      // The settings may give a module another name than its folder's.
      return exact.length > 0 ? exact : folders.filter((folder) => folder && name.endsWith(endings(folder)[0] ?? ''));
    });
  }

  const dependenciesOf = memoized((module: string): string[] => {
    const artifacts = artifactsUsedBy(module).map(({ name }) => name);
    return [
      ...folders.filter((folder) => artifacts.includes(artifactOf(folder) ?? folder)),
      ...buildFiles(module).flatMap(({ text }) => projectsNamedIn(text)),
    ];
  });

  function reach(starts: readonly string[]): Set<string> {
    const reached = new Set(starts);
    for (const module of reached) for (const dependency of dependenciesOf(module)) reached.add(dependency);
    return reached;
  }

  /** The modules whose test classes and resources it asks for. */
  function testsUsedBy(module: string): string[] {
    const poms = foldersAbove(module).map(pomOf).join('');
    const jars = [...poms.matchAll(/<dependency>.*?<\/dependency>/gs)]
      .filter(([written]) => /<type>\s*test-jar|<classifier>/.test(written))
      .map(([written]) => /<artifactId>\s*([^<\s]+)/.exec(written)?.[1]);
    const lines = buildFiles(module).flatMap(({ text }) => text.match(GRADLE_TESTS) ?? []);
    return [
      ...folders.filter((folder) => jars.includes(artifactOf(folder) ?? folder)),
      ...lines.flatMap(projectsNamedIn),
    ];
  }

  const classPath = memoized((module: string) => reach([module]));
  const moduleOf = memoized(packageFinder(sources, MANIFEST));
  const testPath = memoized((module: string) => {
    const all = [...classPath(module)];
    const packsTests = (one: string) => buildFiles(one).some(({ text }) => PACKS_TESTS.test(text));
    return new Set([module, ...all.filter(packsTests), ...all.flatMap(testsUsedBy)]);
  });

  function sees(module: string, file: string): boolean {
    const owner = moduleOf(file);
    return classPath(module).has(owner) && (!file.startsWith(`${owner}src/test/`) || testPath(module).has(owner));
  }

  function librariesOf(module: string): Artifact[] {
    const own = new Set(folders.flatMap((folder) => [artifactOf(folder), folder.split('/').at(-2)]));
    return [...reach([module])].flatMap(artifactsUsedBy).filter(({ name }) => !own.has(name));
  }

  function cucumberRelease(module: string): number | undefined {
    const texts = foldersAbove(module).flatMap((folder) => [
      ...buildFiles(folder).map(({ text }) => text),
      ...['gradle.properties', 'gradle/libs.versions.toml'].map((name) => sources.text(folder + name) ?? ''),
    ]);
    const [major] = texts.flatMap((text) => RELEASES.flatMap((pattern) => pattern.exec(text)?.[1] ?? []));
    return major === undefined ? undefined : Number(major);
  }

  const shared = [...new Set(builds.map(folderOf))].filter((folder) => !folders.includes(folder));
  return {
    of: moduleOf,
    buildFiles,
    classPath,
    sees,
    possiblePath: memoized((module: string) => reach([...foldersAbove(module), ...shared])),
    cucumberRelease: memoized(cucumberRelease),
    librariesOf: memoized(librariesOf),
  };
}
