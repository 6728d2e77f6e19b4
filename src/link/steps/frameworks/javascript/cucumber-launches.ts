/** The ways in which a project starts cucumber-js: its profiles, its scripts, and WebdriverIO's or Protractor's options. */
import type { Sources } from '../../../../code/steps/sources.ts';
import { entryOf, HOLE, itemsOf, spell, type Value } from '../../../../code/steps/value.ts';
import { type Arguments, type Launch, mergeArguments, readCommandLine, wordsOf } from '../common/launches.ts';
import { folderOf, fromRoot } from '../common/places.ts';
import { isStepLibrary, packageOfScript } from './runners.ts';
import { exportsOf, SCRIPT, scriptArguments, settingsOf, spelledAt } from './settings.ts';

const CONFIG = new RegExp(`^cucumber\\.(?:json|ya?ml|${SCRIPT})$`);
const HOST_CONFIG = new RegExp(`^(?:wdio|protractor)[\\w.-]*\\.conf(?:ig)?\\.${SCRIPT}$`);
const PROGRAM = /(?:^|\/)cucumber(?:-js|\.js|-tsflow)?$/;
const VALUED =
  /^(?:-[cfilnprt]|--(?:config|format|format-options|import|language|loader|name|order|parallel|plugin|plugin-options|profile|require|require-module|retry|retry-tag-filter|shard|tags|world-parameters|compiler))$/;
const OPTION =
  /^(?:paths|require|import|requireModule|loader|tags|format|formatOptions|parallel|strict|publish\w*|worldParameters)$/;

/** A library that is named as code to load lies among the installed packages. */
function placed(path: string): string {
  return isStepLibrary(path) && /^@[\w-]+\/|^[\w-]+-steps$/.test(path) ? `node_modules/${path}` : path;
}

function fromWords(words: readonly string[]): Arguments & { profiles: string[]; config?: string } {
  const { paths, values } = readCommandLine(words, VALUED);
  return {
    paths,
    glue: values(/^(?:-[ri]|--require|--import)$/).map(placed),
    tags: values(/^(?:-t|--tags)$/),
    profiles: values(/^(?:-p|--profile)$/),
    config: values(/^(?:-c|--config)$/)[0],
  };
}

function fromProfile(profile: Value): Arguments {
  if (profile.kind === 'text' || profile.kind === 'list')
    return fromWords(wordsOf(itemsOf(profile).map(spell).join(' ')).flat());
  const glue = [...spelledAt(profile, 'require'), ...spelledAt(profile, 'import')].map(placed);
  return { paths: spelledAt(profile, 'paths'), glue, tags: spelledAt(profile, 'tags') };
}

async function profilesIn(sources: Sources, file: string): Promise<Map<string, Arguments>> {
  const exported = await exportsOf(sources, file);
  const inner = entryOf(exported, 'default');
  // The default export may be the default profile, or all the profiles.
  const holdsProfiles =
    inner?.kind === 'record' && inner.entries.size > 0 && ![...inner.entries.keys()].some((key) => OPTION.test(key));
  const all = holdsProfiles ? inner : exported;
  if (all.kind !== 'record') return new Map([['default', { paths: [], glue: [HOLE], tags: [] }]]);
  return new Map([...all.entries].map(([name, profile]) => [name, fromProfile(profile)]));
}

async function profileLaunches(sources: Sources, file: string): Promise<Launch[]> {
  const profiles = await profilesIn(sources, file);
  return [...profiles].map(([name, profile]) => ({
    ...profile,
    file,
    folder: folderOf(file),
    isDefault: name === 'default',
  }));
}

async function scriptLaunches(sources: Sources, file: string, configs: readonly string[]): Promise<Launch[]> {
  if (!sources.text(file)?.includes('cucumber')) return [];
  const folder = folderOf(file);
  const launches: Launch[] = [];
  for (const own of scriptArguments(await sources.data(file), PROGRAM).map(fromWords)) {
    const config = own.config ? fromRoot(folder, own.config) : configs.find((one) => folderOf(one) === folder);
    const profiles = config && sources.has(config) ? await profilesIn(sources, config) : new Map<string, Arguments>();
    const taken = (own.profiles.length > 0 ? own.profiles : ['default']).flatMap((name) => profiles.get(name) ?? []);
    launches.push({
      ...mergeArguments([...taken, own]),
      file: own.config && config ? config : file,
      folder,
      isCommand: true,
    });
  }
  return launches;
}

async function hostLaunches(sources: Sources, file: string): Promise<Launch[]> {
  if (!sources.text(file)?.includes('cucumberOpts')) return [];
  const all = await settingsOf(sources, file);
  const options = entryOf(entryOf(all, 'config') ?? all, 'cucumberOpts');
  const glue = [...spelledAt(options, 'require'), ...spelledAt(options, 'import')];
  // Which of the two folders a path starts from has changed between versions.
  const both = glue.flatMap((path) => [path, `/${fromRoot(folderOf(file), path)}`]);
  const tags = [...spelledAt(options, 'tags'), ...spelledAt(options, 'tagExpression')];
  return [{ paths: [], glue: both, tags, file, folder: packageOfScript(sources)(file) }];
}

export async function cucumberLaunches(sources: Sources): Promise<Launch[]> {
  // Elsewhere the name is more often a report's, a workflow's or a Ruby project's.
  const configs = sources
    .named(CONFIG)
    .filter(
      (file) =>
        sources.text(`${folderOf(file)}package.json`)?.includes('cucumber') ||
        /\.[cm]?js$/.test(file) ||
        file === 'cucumber.json',
    );
  const all = await Promise.all([
    ...configs.map((file) => profileLaunches(sources, file)),
    ...sources.named(/^package\.json$/).map((file) => scriptLaunches(sources, file, configs)),
    ...sources.named(HOST_CONFIG).map((file) => hostLaunches(sources, file)),
  ]);
  return all.flat();
}
