/** .NET projects, each known by its folder: which runner they use, and whose bindings they see. */
import { lazy, memoized } from '../../../../base/collections.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { libraryGap } from '../common/loading.ts';
import { folderOf, foldersAbove, fromRoot, packageFinder, pathMatcher } from '../common/places.ts';

export type DotnetRunner = 'Reqnroll' | 'SpecFlow';

export interface Project {
  /** Absent where its build files name neither. */
  runner?: DotnetRunner;
  /** SpecFlow has Cucumber expressions only in its fourth release, or with a plugin. Absent if no release is stated. */
  addsExpressions?: boolean;
  /** The culture that method names start with a keyword of. */
  language?: string;
  /** Whether a source file is compiled into it. */
  holds(file: string): boolean;
  /** Why it makes no tests of a feature file, if it does not. */
  leavesOut(feature: string): string | undefined;
  /** The folders of the other projects whose bindings it uses. */
  assemblies: string[];
  gap?: string;
}

export interface Projects {
  folderOf(file: string): string;
  at(folder: string): Project;
}

const MANIFEST = /\.(?:cs|vb|fs)proj$/;
export const SETTINGS = /^(?:(?:reqnroll|specflow)\.json|app\.config)$/i;

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, value = '']) => value);
}

export function openProjects(sources: Sources): Projects {
  const manifests = sources.named(MANIFEST);
  const [builds, settings] = [
    sources.named(/^(?:Directory\.(?:Build|Packages)\.props|packages\.config|paket\.references)$/),
    sources.named(SETTINGS),
  ];
  const projectOf = memoized(packageFinder(sources, MANIFEST));
  const textOf = (files: readonly string[]) =>
    files
      .map((file) => sources.text(file) ?? '')
      .join('\n')
      .replace(/<!--.*?-->|^\s*\/\/[^\n]*/gms, '');

  // SpecFlow may be built from source that lies in the project.
  const hasOwnCopy = lazy(() => sources.named(/^CucumberExpression\w+\.cs$/).length > 0);

  function assemblyOf(manifest: string): string {
    const stated = /<AssemblyName>([^<$]+)</.exec(sources.text(manifest) ?? '')?.[1];
    return stated ?? manifest.slice(folderOf(manifest).length).replace(MANIFEST, '');
  }

  /** A name may be put together from build properties, and then still ends in the project file's. */
  function foldersOf(assembly: string, referenced: readonly string[]): string[] {
    const isNamed = (manifest: string) => assemblyOf(manifest).toLowerCase() === assembly.toLowerCase();
    const found = [
      referenced.filter(isNamed),
      manifests.filter(isNamed),
      referenced.filter((one) => assembly.endsWith(`.${assemblyOf(one)}`)),
    ];
    return (found.find(({ length }) => length > 0) ?? []).map(folderOf);
  }

  const at = memoized((folder: string): Project => {
    const own = manifests.filter((file) => folderOf(file) === folder);
    const manifest = textOf(own).replaceAll('\\', '/');
    const build = manifest + textOf(builds.filter((file) => foldersAbove(folder).includes(folderOf(file))));
    const configured = settings.filter((file) => folderOf(file) === folder);
    const stated = textOf(configured);
    const paths = (pattern: RegExp) =>
      captures(manifest, pattern).map((path) => fromRoot(folder, path.replace(/^\$\(MSBuild\w+Directory\)\/?/, '')));
    const referenced = paths(/<ProjectReference\s+Include="([^"]+)/g).filter(sources.has);
    const names = captures(stated, /(?:"assembly"\s*:|<stepAssembly\s+assembly\s*=)\s*"([^",]+)/gi).map((name) =>
      name.replace(/\.dll$/i, ''),
    );
    const missing = names.find((name) => foldersOf(name, referenced).length === 0);
    const assemblies = names.flatMap((name) => foldersOf(name, referenced));
    const foreign = manifests.find(
      (file) => !file.endsWith('.csproj') && [folder, ...assemblies].includes(folderOf(file)),
    );
    const isLinked = pathMatcher('', [
      ...paths(/<Compile\s+Include="([^"]+)/g),
      ...paths(/<Import\s+Project="([^"]+\.projitems)/g).map(folderOf),
    ]);
    const isRemoved = pathMatcher('', paths(/<Compile\s+Remove="([^"]+)/g));
    const release = /"SpecFlow(?:\.(?:[nx]Unit|MsTest))?"\s+Version="(\d)/i.exec(build)?.[1];
    const isDropped = pathMatcher('', paths(/<(?:Reqnroll|SpecFlow)FeatureFiles?\s+Remove="([^"]+)/g));
    const isAdded = pathMatcher('', paths(/<(?:Reqnroll|SpecFlow)FeatureFiles?\s+Include="([^"]+)/g));
    return {
      runner: (['Reqnroll', 'SpecFlow'] as const).find((name) =>
        new RegExp(`(?:Include|id)="[^"]*\\b${name}|^${name}`, 'im').test(build),
      ),
      addsExpressions:
        /CucumberExpressions\.SpecFlow/i.test(build) ||
        (release === undefined ? hasOwnCopy() || undefined : release === '4'),
      language: [/\bbinding"?\s*[:=]\s*"([\w-]+)/i, /\bfeature"?\s*[:=]\s*"([\w-]+)/i]
        .map((pattern) => pattern.exec(stated)?.[1])
        .find(Boolean),
      holds: (file) => isLinked(file) || (projectOf(file) === folder && !isRemoved(file)),
      leavesOut: (file) =>
        isDropped(file) && !isAdded(file) ? `${own[0]} removes it from its feature files` : undefined,
      assemblies,
      gap: missing
        ? libraryGap(missing, configured[0])
        : foreign && `${foreign} may define steps, in a language that is not read`,
    };
  });

  return { folderOf: projectOf, at };
}
