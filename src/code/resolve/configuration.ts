/** Which configuration entries hold when the program is started with nothing set. */
import { addTo, lazy, memoized } from '../../base/collections.ts';
import type { Definition, IndexedFile } from '../code-index.ts';
import { type DefinitionTable, familyOf } from './definitions.ts';
import { folderOf } from './folders.ts';
import type { KeyLookup } from './keys.ts';
import { nearestTo } from './modules.ts';

const SPRING_FILE = /(?:^|\/)(?:application|bootstrap)(?:-([\w-]+))?\.(?:properties|ya?ml)$/;
const DOTNET_FILE = /(?:^|\/)appsettings(?:\.(\w+))?\.json$/;
const ONE_ENVIRONMENT =
  /[./-](?:dev|development|local|test|testing|staging|prod|production|docker)[./]|docker-compose|\.github\/|(?:example|sample|template)(?:\.\w+)?$/i;
const SETTINGS_FILE = /(?:^|[/_.-])(?:conf(?:igs?)?|settings)[/._-]/i;
const PROFILE_OF_DOCUMENT = /^spring\.(?:config\.activate\.on-profile|profiles)$/;
const DEVELOPER_DEFAULT = /^\$\{[^:]+:(?:dev|local|test)/;
export const PLACEHOLDER = /^\$\{([^:}]+)(?::-?(.*))?\}$/;

/** Among the entries for one key, the highest rank holds. An entry with no rank is not loaded by default. */
type Rank = number | undefined;
/** It is loaded or not by something outside the tree. */
const UNSURE = -1;

export interface Configuration {
  /** The entries for a key that code in a file may be given. Where they disagree, the value is not known. */
  entriesFor(key: string, from: IndexedFile): readonly Definition[];
  /** `optional` is an entry for another environment, an example, or one that may not be loaded. */
  standingOf(entry: Definition): 'holds' | 'overridden' | 'optional';
}

function namesIn({ fact: { value } }: Definition): string[] | undefined {
  const texts = (value?.kind === 'list' ? value.items : [value]).map((item) =>
    item?.kind === 'text' ? item.value.replace(PLACEHOLDER, (whole, _key, fallback) => fallback ?? whole) : '$',
  );
  const names = texts.flatMap((text) => text.split(',').map((name) => name.trim()));
  return names.every((name) => /^[\w-]*$/.test(name)) ? names : undefined;
}

export function readConfiguration(
  files: readonly IndexedFile[],
  table: DefinitionTable,
  keys: KeyLookup,
): Configuration {
  const springFiles = lazy(() => {
    const byFolder = new Map<string, IndexedFile[]>();
    for (const file of files) if (SPRING_FILE.test(file.path)) addTo(byFolder, folderOf(file.path), file);
    return byFolder;
  });

  const documentProfiles = memoized((file: IndexedFile) => {
    const marks = table.at(file, 0).children.filter(({ fact }) => PROFILE_OF_DOCUMENT.test(fact.name));
    return new Map(marks.map((mark) => [mark.fact.document, namesIn(mark)]));
  });

  /** Spring's active profiles for the files in a folder, the strongest last. */
  const activeProfiles = memoized((folder: string): string[] | undefined => {
    const entries = (springFiles().get(folder) ?? [])
      .filter(({ path }) => !SPRING_FILE.exec(path)?.[1])
      .flatMap((file) => table.at(file, 0).children)
      .filter(({ file, fact }) => !documentProfiles(file).has(fact.document));
    const stated = (key: string): (string | undefined)[] =>
      entries
        .filter(({ fact }) => fact.name === `spring.profiles.${key}`)
        .flatMap((one) => namesIn(one) ?? [undefined]);
    const chosen = [stated('active'), stated('default'), ['default']].find((names) =>
      names.some((name) => name !== ''),
    );
    const all = [...stated('include'), ...(chosen ?? [])].flatMap((name) => [name, ...stated(`group.${name}`)]);
    return all.every((name) => name !== undefined) ? all : undefined;
  });

  function springRank({ file, fact }: Definition, suffix: string | undefined): Rank {
    const documents = documentProfiles(file);
    // At one level, a properties file comes before a YAML one.
    const format = file.path.endsWith('.properties') ? 1 : 0;
    if (!suffix && !documents.has(fact.document)) return format;
    const [profiles, active] = [suffix ? [suffix] : documents.get(fact.document), activeProfiles(folderOf(file.path))];
    if (!profiles || !active) return UNSURE;
    const position = active.findLastIndex((name) => profiles.includes(name));
    return position < 0 ? undefined : (suffix ? 1000 : 2) + 2 * position + format;
  }

  function rankOf(entry: Definition): Rank {
    const { path } = entry.file;
    const [spring, dotnet] = [SPRING_FILE.exec(path), DOTNET_FILE.exec(path)];
    if (spring) return springRank(entry, spring[1]);
    // With no environment named, .NET runs as Production.
    if (dotnet) return dotnet[1] === undefined ? 0 : dotnet[1] === 'Production' ? 1 : undefined;
    return ONE_ENVIRONMENT.test(path) ? undefined : 0;
  }

  /** `${PROFILE:dev}` is a default for a developer's machine, which a deployment is meant to replace. */
  const startsAsDevelopment = memoized((folder: string) =>
    keys('spring.profiles.active').some(
      ({ file, fact: { value } }) =>
        folderOf(file.path) === folder && value?.kind === 'text' && DEVELOPER_DEFAULT.test(value.value),
    ),
  );

  function strongest(entries: readonly Definition[]): Definition[] {
    const ranks = entries.map(rankOf);
    const highest = ranks.reduce<number>((most, rank) => Math.max(most, rank ?? 0), 0);
    return entries.filter(
      ({ file }, at) =>
        ranks[at] === highest ||
        ranks[at] === UNSURE ||
        (ranks[at] !== undefined && startsAsDevelopment(folderOf(file.path))),
    );
  }

  function isReadBy(from: IndexedFile, { path, outline }: IndexedFile): boolean {
    const family = familyOf(from);
    if (family === 'java' || SPRING_FILE.test(from.path)) return SPRING_FILE.test(path);
    if (family === 'csharp') return DOTNET_FILE.test(path);
    return outline.kind === 'config' && SETTINGS_FILE.test(path) && !DOTNET_FILE.test(path);
  }

  return {
    entriesFor(key, from) {
      const entries = keys(key).filter((one) => isReadBy(from, one.file) && rankOf(one) !== undefined);
      return strongest(nearestTo(from, entries, ({ file }) => file));
    },
    standingOf(entry) {
      const [rank, { path }] = [rankOf(entry), entry.file];
      if (rank === undefined || rank === UNSURE) return 'optional';
      const kind = [SPRING_FILE, DOTNET_FILE].find((one) => one.test(path));
      if (!kind) return 'holds';
      const rivals = keys(entry.fact.name).filter(
        ({ file }) => folderOf(file.path) === folderOf(path) && kind.test(file.path),
      );
      const holding = strongest(rivals);
      if (!holding.includes(entry)) return 'overridden';
      const value = JSON.stringify(entry.fact.value);
      return holding.every(({ fact }) => JSON.stringify(fact.value) === value) ? 'holds' : 'optional';
    },
  };
}
