/** The suites of a Behat configuration, with its imports and profiles. */
import type { Sources } from '../../../../code/steps/sources.ts';
import { entryOf, HOLE, itemsOf, spell, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import { folderOf, fromRoot } from '../common/places.ts';
import { phpSettings } from './php-settings.ts';

/** Behat takes the first of these that exists. */
const NAMES = [
  'behat.yaml',
  'behat.yml',
  'behat.yaml.dist',
  'behat.yml.dist',
  'behat.dist.yaml',
  'behat.dist.yml',
  'behat.php',
  'behat.dist.php',
];

export interface SuiteSettings {
  name: string;
  /** Only the default profile runs unasked. */
  isDefault: boolean;
  /** From the root. They may hold `HOLE`, and so may the names of classes and services in `contexts`. */
  paths: string[];
  contexts: string[];
  filters: Value | undefined;
  /** Those that hold for every suite of its profile. */
  profileFilters: Value | undefined;
}

export interface Settings {
  file: string;
  /** Where Behat is run. */
  folder: string;
  /** It and all that it imports. */
  files: string[];
  /** Absent where some of it could not be read. */
  suites?: SuiteSettings[];
}

export function settingsFiles(sources: Sources): string[] {
  const folders = new Set(sources.named(/^behat\./).map(folderOf));
  return [...folders].flatMap((folder) => NAMES.map((name) => folder + name).find(sources.has) ?? []);
}

function keysOf(value: Value | undefined): string[] {
  return value?.kind === 'record' ? [...value.entries.keys()] : [];
}

/** `~` in YAML is a setting that is left as it is. */
function at(value: Value | undefined, ...keys: string[]): Value | undefined {
  return keys.reduce((outer, key) => {
    const inner = outer?.kind === 'record' || outer?.kind === 'unknown' ? entryOf(outer, key) : undefined;
    return inner?.kind === 'flag' && inner.value === null ? undefined : inner;
  }, value);
}

/** Symfony's parser long took `%paths.base%/a` and `@tag` without the quotes that YAML asks for. */
function withQuotes(source: string): string {
  return source
    .replace(/^([ \t]*(?:- +|[\w.-]+: +))([%@][^'\n]*?)[ \t]*(?= #|$)/gm, "$1'$2'")
    .replace(/: *[[{][^\]}]*/g, (flow) =>
      flow.replace(/"[^"]*"|'[^']*'|(?<=[[,:]\s*)([%@][^\s,'"]*)/g, (whole, bare) => (bare ? `'${bare}'` : whole)),
    );
}

async function readDocument(sources: Sources, file: string): Promise<Value> {
  if (!sources.has(file)) return UNKNOWN;
  const code = file.endsWith('.php') ? await sources.codeAt(file) : undefined;
  return code ? phpSettings(code) : sources.data(file, withQuotes(sources.text(file) ?? ''));
}

/** Later layers replace the settings of earlier ones, one by one. */
function suiteOf(
  name: string,
  layers: readonly (Value | undefined)[],
  base: string,
  folder: string,
): Omit<SuiteSettings, 'isDefault'>[] {
  const own = layers.map((layer) => at(layer, 'suites', name));
  const setting = (key: string) => own.map((suite) => at(suite, key) ?? at(suite, 'settings', key)).findLast(Boolean);
  const enabled = own.map((suite) => (suite?.kind === 'flag' ? suite : at(suite, 'enabled'))).findLast(Boolean);
  if (enabled?.kind === 'flag' && !enabled.value) return [];
  const pathOf = (written: string) =>
    fromRoot(
      folder,
      written
        .replace(/^%paths\.base%\/?/, `/${base}`)
        .replace(/%[^%]*%/g, HOLE)
        .replace(/^@.*/, HOLE),
    );
  // A suite of another type, such as a Symfony bundle's, has defaults of its own.
  const usual = (value: string) => [setting('type') ? HOLE : value];
  const paths = setting('paths');
  const contexts = setting('contexts');
  return [
    {
      name,
      paths: (paths
        ? (paths.kind === 'record' ? [...paths.entries.values()] : itemsOf(paths)).map(spell)
        : usual('%paths.base%/features')
      ).map(pathOf),
      contexts: contexts
        ? itemsOf(contexts).flatMap((one) => (one.kind === 'record' ? keysOf(one) : spell(one)))
        : usual('FeatureContext'),
      filters: setting('filters'),
      profileFilters: layers.map((layer) => at(layer, 'gherkin', 'filters')).findLast(Boolean),
    },
  ];
}

export async function readSettings(sources: Sources, file: string): Promise<Settings> {
  const base = folderOf(file);
  const folder = sources.has(`${base}composer.json`) ? base : base.replace(/(?<=^|\/)config\/$/, '');
  const files: string[] = [];
  const documents: Value[] = [];

  async function load(path: string): Promise<void> {
    if (files.includes(path)) return;
    files.push(path);
    const document = await readDocument(sources, path);
    for (const imported of itemsOf(at(document, 'imports')).map(spell)) {
      const places = [fromRoot(folder, imported), fromRoot(folderOf(path), imported)];
      await load(places.find(sources.has) ?? imported);
    }
    documents.push(document);
  }

  await load(file);
  const layersOf = (profile: string) => documents.map((document) => at(document, profile));
  const namesIn = (layers: readonly (Value | undefined)[]) => [
    ...new Set(layers.flatMap((layer) => keysOf(at(layer, 'suites')))),
  ];
  const usual = layersOf('default');
  if (usual.some((layer) => at(layer, 'suites')?.kind === 'unknown')) return { file, folder, files };
  const others = [...new Set(documents.flatMap(keysOf))].filter((key) => key !== 'default' && key !== 'imports');
  const defaults = namesIn(usual);
  const suites = [
    ...(defaults.length > 0 ? defaults : ['default'])
      .flatMap((name) => suiteOf(name, usual, base, folder))
      .map((suite) => ({ ...suite, isDefault: true })),
    ...others.flatMap((profile) =>
      namesIn(layersOf(profile))
        .flatMap((name) => suiteOf(name, [...usual, ...layersOf(profile)], base, folder))
        .map((suite) => ({ ...suite, isDefault: false })),
    ),
  ];
  return { file, folder, files, suites };
}
