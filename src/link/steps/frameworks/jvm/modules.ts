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
  /** Those that a build file above it, or a shared build script, may add. */
  possiblePath(module: string): Set<string>;
  /** The major release that it, or the nearest module above it, states. */
  cucumberRelease(module: string): number | undefined;
  /** What is on its class path from outside the project. */
  librariesOf(module: string): Artifact[];
}

const BUILD_FILE = /^pom\.xml$|^(?!settings\.).*\.gradle(?:\.kts)?$/;
const MANIFEST = /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/;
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
    of: packageFinder(sources, MANIFEST),
    buildFiles,
    classPath: memoized((module: string) => reach([module])),
    possiblePath: memoized((module: string) => reach([...foldersAbove(module), ...shared])),
    cucumberRelease: memoized(cucumberRelease),
    librariesOf: memoized(librariesOf),
  };
}
