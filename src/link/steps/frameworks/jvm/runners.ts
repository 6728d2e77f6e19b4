/** What starts Cucumber on the JVM: a class for JUnit 4, TestNG or the JUnit Platform, properties, or a build file. */
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE, itemsOf, spell, type Value } from '../../../../code/steps/value.ts';
import { pathMatcher } from '../common/places.ts';
import type { Modules } from './modules.ts';

export interface Runner {
  file: string;
  module: string;
  /** Absent where its features are not stated, or could not be resolved. */
  covers?(feature: string): boolean;
  /** Packages, which may hold `HOLE`. None means the whole class path. */
  glue: string[];
  tags: string[];
  /** Where the tags are set. */
  filterFile: string;
}

type Options = Record<'features' | 'glue' | 'tags', string[]>;

const KEYS = {
  features: /^cucumber\.features$|\bFEATURES_PROPERTY_NAME$/,
  glue: /^cucumber\.glue$|\bGLUE_PROPERTY_NAME$/,
  tags: /^cucumber\.filter\.tags$|\bFILTER_TAGS_PROPERTY_NAME$/,
};
export const PROPERTIES = /^(?:cucumber|junit-platform)\.properties$/;
const SOURCE_ROOT = /^(?:.*\/)?(?:src\/[^/]+\/(?:resources|java|kotlin)|resources)\//;

export function packageOf(source: string): string {
  return /^[ \t]*package\s+([^\s;]+)[ \t]*(?:;|$)/m.exec(source)?.[1]?.replaceAll('`', '') ?? '';
}

export function isWithin(name: string, outer: string): boolean {
  return outer === '' || `${name}.`.startsWith(`${outer}.`);
}

function spelt(value: Value | undefined): string[] {
  return itemsOf(value).map(spell);
}

function packageNamed(glue: string): string {
  return glue
    .replace(/^classpath:/, '')
    .replace(/^\.?\/*|\/*$/g, '')
    .concat('/')
    .replace(SOURCE_ROOT, '')
    .slice(0, -1)
    .replaceAll('/', '.');
}

function optionsOf(settings: readonly (readonly [key: string, value: string])[]): Options {
  const valuesOf = (key: RegExp) =>
    settings.filter(([name]) => key.test(name)).map(([, value]) => value.replace(/\$\{?[\w.]+\}?/g, HOLE).trim());
  const listOf = (key: RegExp) =>
    valuesOf(key)
      .flatMap((value) => value.split(/\s*,\s*/))
      .filter(Boolean);
  return { features: listOf(KEYS.features), glue: listOf(KEYS.glue), tags: valuesOf(KEYS.tags).filter(Boolean) };
}

function propertiesOf(sources: Sources, files: readonly string[]): Options {
  const text = files
    .map((file) => sources.text(file) ?? '')
    .join('\n')
    .replace(/\\\n\s*/g, '');
  return optionsOf(
    [...text.matchAll(/^[ \t]*([\w.]+)[ \t]*[=:](.*)/gm)].map(([, key = '', value = '']) => [key, value]),
  );
}

/** System properties, the command line's options, and the block of Gradle's Cucumber plugin. */
function buildOptions(text: string): Options {
  const settings = [
    ...text.matchAll(/<(cucumber\.[\w.]+)>([^<]*)/g),
    ...text.matchAll(/["'](cucumber\.[\w.]+)["']\]?\s*[,=:]\s*["']([^"']*)/g),
    ...text.matchAll(/^\s*(cucumber\.[\w.]+) *=(.*)/gm),
  ].map(([, key = '', value = '']) => [key, value] as const);
  const glue = [...text.matchAll(/--glue(?:["']\s*,\s*["']|<\/\w+>\s*<\w+>|[ =])([\w./:$]+)/g)].map(
    ([, name = '']) => ['cucumber.glue', name] as const,
  );
  const tags = /\bcucumber\s*\{[^}]*\btags\s*=\s*["']([^"']+)/.exec(text)?.[1];
  return optionsOf([...settings, ...glue, ...(tags ? [['cucumber.filter.tags', tags] as const] : [])]);
}

function suiteOptions(annotations: readonly Call[]): Options {
  const listed = (name: RegExp) =>
    annotations.filter((one) => name.test(one.name)).flatMap((one) => spelt(one.argument(0) ?? one.named('value')));
  const stated = optionsOf(
    annotations
      .filter(({ name }) => name === 'ConfigurationParameter')
      .map((one) => {
        const key = one.named('key');
        return [key?.kind === 'library' ? key.path : spell(key), spell(one.named('value'))];
      }),
  );
  const selected = [
    ...listed(/^SelectClasspathResource$/).map((path) => `classpath:${path}`),
    ...listed(/^SelectPackages$/).map((name) => `classpath:${name.replaceAll('.', '/')}`),
    ...listed(/^Select(?:File|Directories)$/),
  ];
  const anyOf = (name: RegExp) =>
    listed(name)
      .map((tags) => (/^@?[\w-]+$/.test(tags) ? tags.replace(/^@?/, '@') : HOLE))
      .join(' or ');
  const [included, excluded] = [anyOf(/^IncludeTags$/), anyOf(/^ExcludeTags$/)];
  const tags = [...stated.tags, included, excluded && `not (${excluded})`].filter(Boolean);
  return { features: stated.features.length > 0 ? stated.features : selected, glue: stated.glue, tags };
}

function coverOf(paths: readonly string[], module: string, modules: Modules): Runner['covers'] {
  if (paths.length === 0 || paths.some((path) => path.includes(HOLE))) return undefined;
  const cleaned = paths.map((path) => path.replace(/^file:|(?::\d+)+$/g, '').replaceAll('\\', '/'));
  const isResource = (path: string) => path.startsWith('classpath:');
  const onDisk = pathMatcher(
    module,
    cleaned.filter((path) => !isResource(path)),
  );
  const resources = pathMatcher(
    '',
    cleaned.filter(isResource).map((path) => path.slice('classpath:'.length)),
  );
  return (file) =>
    onDisk(file) ||
    (modules.sees(module, file) && resources(file.slice(modules.of(file).length).replace(SOURCE_ROOT, '')));
}

export interface Runners {
  classes: Runner[];
  /** How a module runs the features that no class names. */
  defaultOf(module: string): Runner;
}

export function readRunners(sources: Sources, files: readonly CodeFile[], modules: Modules): Runners {
  const properties = sources.named(PROPERTIES);
  const propertyFiles = (module: string) => properties.filter((file) => modules.of(file) === module);
  const buildOf = (module: string) =>
    buildOptions(
      modules
        .buildFiles(module)
        .map(({ text }) => text)
        .join('\n'),
    );

  /** What a runner states wins over the properties. The build's glue may replace either, so it is added. */
  function runnerOf(file: string, module: string, stated: Options, usual?: Omit<Options, 'tags'>): Runner {
    const [inherited, built] = [propertiesOf(sources, propertyFiles(module)), buildOf(module)];
    const first = (key: keyof Options) =>
      [stated[key], inherited[key], key === 'tags' ? [] : (usual?.[key] ?? [])].find(({ length }) => length > 0) ?? [];
    const glue = [...first('glue'), ...built.glue].map(packageNamed);
    // Several filters in one build are those of its profiles or tasks.
    const tags = first('tags').length === 0 && built.tags.length === 1 ? built.tags : first('tags');
    const filterFile =
      [
        stated.tags.length > 0 && file,
        inherited.tags.length > 0 && propertyFiles(module)[0],
        modules.buildFiles(module)[0]?.file,
      ].find(Boolean) || file;
    return { file, filterFile, module, covers: coverOf(first('features'), module, modules), glue, tags };
  }

  function classRunner(code: CodeFile, type: Declaration): Runner[] {
    // One that is wrapped, as in `@ConfigurationParameters`, annotates nothing itself.
    const annotations = code.calls.filter(({ annotates, within }) => (annotates ? annotates === type : !within));
    const has = (name: RegExp) => type.annotations.find((one) => name.test(one.name));
    const [module, own] = [modules.of(code.path), packageOf(code.textWithoutComments())];
    const beside = [`classpath:${own.replaceAll('.', '/')}`];
    if (has(/^(?:Suite|Cucumber)$/))
      return [
        runnerOf(code.path, module, suiteOptions(annotations), { features: has(/^Cucumber$/) ? beside : [], glue: [] }),
      ];
    const options = has(/^CucumberOptions$/);
    const runWith = has(/^RunWith$/)?.argument(0);
    const isBare =
      (runWith?.kind === 'library' && /Cucumber/.test(runWith.path)) ||
      type.bases.join() === 'AbstractTestNGCucumberTests';
    const inherits = type.bases.some((base) => !/^AbstractTestNG/.test(base));
    if (type.modifiers.includes('abstract') || (!options && (!isBare || inherits))) return [];
    const [features, glue, extra, tags] = ['features', 'glue', 'extraGlue', 'tags'].map((name) =>
      spelt(options?.named(name)),
    );
    // A base class may have options of its own.
    const whole = [...(glue ?? []), ...(extra?.length ? [own, ...extra] : []), ...(inherits ? [HOLE] : [])];
    return [
      runnerOf(
        code.path,
        module,
        { features: features ?? [], glue: whole, tags: tags?.filter(Boolean) ?? [] },
        { features: inherits ? [] : beside, glue: [own] },
      ),
    ];
  }

  return {
    classes: files.flatMap((code) =>
      code.declarations.filter(({ role }) => role === 'class').flatMap((type) => classRunner(code, type)),
    ),
    defaultOf: (module) => runnerOf(propertyFiles(module)[0] ?? '', module, { features: [], glue: [], tags: [] }),
  };
}
