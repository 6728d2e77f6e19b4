/** What Cypress's configuration and the preprocessor's say of one project. */
import type { Sources } from '../../../../code/steps/sources.ts';
import { entryOf, HOLE, textOf, type Value } from '../../../../code/steps/value.ts';
import { featureMatcher, folderOf, foldersAbove, fromRoot } from '../common/places.ts';
import { sharedFilters, tagFilter } from '../common/tags.ts';
import type { Suite } from '../framework.ts';
import { packageOfScript } from './runners.ts';
import { SCRIPT, scriptArguments, settingsOf, spelledAt } from './settings.ts';

export const CYPRESS_CONFIG: RegExp = new RegExp(
  `^cypress(?:\\.json|(?:[.-][\\w-]+)?\\.config(?:\\.[\\w-]+)?\\.${SCRIPT})$`,
);
const OWN_CONFIG = new RegExp(
  `^\\.cypress-cucumber-preprocessorrc(?:\\.(?:json|ya?ml|${SCRIPT}))?$|^cypress-cucumber-preprocessor\\.config\\.${SCRIPT}$`,
);
const NAME = 'cypress-cucumber-preprocessor';

export interface CypressProject {
  folder: string;
  /** Those that were read. */
  files: string[];
  stepDefinitions?: string[];
  /** The folders that the preprocessor's first package, the one without a scope, loads. */
  legacy?: { shared: string[]; ownOf(feature: string): string[] };
  filterFor(feature: string): Suite['leavesOut'];
}

interface Config {
  file: string;
  settings: Value;
}

/** Under `e2e`, or else at the top. */
function setting(settings: Value | undefined, ...keys: string[]): string[] | undefined {
  return [spelledAt(settings, 'e2e', ...keys), spelledAt(settings, ...keys)].find(({ length }) => length > 0);
}

function known(texts: string[] | undefined): string[] | undefined {
  return texts?.some((text) => text.includes(HOLE)) ? undefined : texts;
}

/** Only a configuration that names feature files can be the one that runs them. */
function readFilter(
  sources: Sources,
  { file, settings }: Config,
  bases: readonly string[],
): { runs?: (feature: string) => boolean; tags: string[] } {
  const integration = textOf(entryOf(settings, 'integrationFolder')) ?? 'cypress/integration';
  const specs = known(
    setting(settings, 'specPattern') ?? setting(settings, 'testFiles')?.map((one) => `${integration}/${one}`),
  );
  const ignored = known(setting(settings, 'excludeSpecPattern') ?? setting(settings, 'ignoreTestFiles')) ?? [];
  const patterns = specs && [...specs, ...ignored.map((one) => `!${one.includes('/') ? one : `**/${one}`}`)];
  const matchers = [folderOf(file), ...bases].flatMap((base) => featureMatcher(sources, base, patterns ?? []) ?? []);
  return {
    runs: matchers.length > 0 ? (feature) => matchers.some((matches) => matches(feature)) : undefined,
    tags: known(setting(settings, 'env', 'tags')) ?? known(setting(settings, 'env', 'TAGS')) ?? [],
  };
}

/** `--env tags='not @wip',other=1` */
function tagsInCommand(words: readonly string[]): string[] {
  return words.flatMap((word) => /(?:^|,|^--env=)tags=['"]?([^,'"]*)/i.exec(word)?.[1] ?? []);
}

function readLegacy(own: Value | undefined, [config]: readonly Config[], folder: string): CypressProject['legacy'] {
  const stated = textOf(entryOf(own, 'stepDefinitions')) ?? textOf(entryOf(own, 'step_definitions'));
  const support = textOf(entryOf(config?.settings, 'supportFile')) ?? 'cypress/support/{index,e2e}.{js,ts}';
  const isOwn = entryOf(own, 'nonGlobalStepDefinitions');
  if (isOwn?.kind !== 'flag' || !isOwn.value)
    return { shared: [`${stated ?? 'cypress/support/step_definitions'}/**`, support], ownOf: () => [] };
  const features = stated ?? 'cypress/integration';
  const base = textOf(entryOf(own, 'nonGlobalStepBaseDir')) ?? features;
  const common = textOf(entryOf(own, 'commonPath'));
  return {
    shared: [...(common ? [common, `${base}/${common}`] : [`${base}/common`]), support],
    ownOf: (feature) => [
      `/${feature.replace(/\.feature$/, '').replace(fromRoot(folder, features), fromRoot(folder, base))}`,
    ],
  };
}

/** The nearest manifest that depends on either package tells which. */
function isUnscoped(sources: Sources, home: string): boolean {
  const dependency = new RegExp(`["/]${NAME}"\\s*:\\s*"(?:npm:)?`);
  const [found] = foldersAbove(home).flatMap(
    (folder) => dependency.exec(sources.text(`${folder}package.json`) ?? '')?.[0] ?? [],
  );
  return found?.startsWith('"') === true && !found.endsWith('npm:');
}

export async function readCypressProject(sources: Sources, home: string): Promise<CypressProject> {
  const outer = packageOfScript(sources)(home);
  const within = (name: RegExp, folder: string): string[] =>
    sources.named(name).filter((file) => folderOf(file) === folder);
  const configs = await Promise.all(
    within(CYPRESS_CONFIG, home).map(async (file) => ({ file, settings: await settingsOf(sources, file) })),
  );
  const manifest = `${outer}package.json`;
  const inManifest = sources.has(manifest) ? entryOf(await sources.data(manifest), NAME) : undefined;
  const ownFile = within(OWN_CONFIG, home)[0] ?? (inManifest ? manifest : within(OWN_CONFIG, outer)[0]);
  const own = ownFile === manifest ? inManifest : ownFile ? await settingsOf(sources, ownFile) : undefined;
  const fromEnvironment = configs
    .map(({ settings }) => known(setting(settings, 'env', 'stepDefinitions')))
    .find(Boolean);
  const stated = fromEnvironment ?? setting(own, 'stepDefinitions');
  const isLegacy = isUnscoped(sources, home);
  const filters = configs.map((config) => ({ file: config.file, ...readFilter(sources, config, [outer]) }));
  const scripts = sources.has(manifest) ? scriptArguments(await sources.data(manifest), /^cypress(?:-tags)?$/) : [];
  const ofScripts = tagFilter(
    sharedFilters(scripts.filter(([command]) => command === 'run').map(tagsInCommand)),
    manifest,
  );
  const naming = filters.filter(({ runs }) => runs);

  return {
    folder: home,
    files: [...configs.map(({ file }) => file), ...(ownFile ? [ownFile] : [])],
    // A configuration below its package may be run from the package's folder.
    stepDefinitions: stated?.flatMap((pattern) =>
      outer === home ? [pattern] : [pattern, `/${fromRoot(outer, pattern)}`],
    ),
    legacy: isLegacy ? readLegacy(own, configs, home) : undefined,
    filterFor(feature) {
      const running = filters.filter(({ runs }) => runs?.(feature) ?? naming.length === 0);
      const [first] = naming;
      if (first && running.length === 0) return () => `it is outside the spec pattern in ${first.file}`;
      const tests = running.map(({ tags, file }) => tagFilter(tags, file));
      return (run) => {
        if (!isLegacy && run.example.tags.includes('@skip')) return 'it is tagged @skip';
        const reasons = tests.map((test) => test(run));
        return (reasons.every(Boolean) ? reasons[0] : undefined) ?? ofScripts(run);
      };
    },
  };
}
