/** Why code that nothing is seen to use may still be used. */
import { addTo } from '../../../base/collections.ts';
import type { Definition, IndexedFile } from '../../code-index.ts';
import { lastName } from '../../expression.ts';
import { canName, isGlobal } from '../ambient.ts';
import { infersTypes } from '../conventions.ts';
import { familyOf, hasModifier, isExplicit, isKey, isTopLevel, isType, withContents } from '../definitions.ts';
import { folderOf } from '../folders.ts';
import type { Resolved } from '../resolved.ts';
import { triggersOf } from './annotations.ts';
import { isMigration } from './migrations.ts';

const LOADS_FILES =
  /(?:^|\.)(?:readdirSync|glob|require\.context|import_module|__import__|iter_modules|walk_packages)$/;
/** A package with this many unreached files, and more of them than reached ones, has a way in that was missed. */
const MANY_FILES = 6;

/** A module that nothing imports, but that does something when it is run, or is shaped like a plug-in. */
function mayBeLoaded(module: Definition): boolean {
  const { file, fact, children } = module;
  if (file.outline.routes.length > 0 || file.outline.kind === 'template') return true;
  if (!isExplicit(file)) return false;
  const offered = children.filter((one) => hasModifier(one, 'export'));
  if (offered.length === 0) return fact.references !== undefined;
  const callsItself = children.some((one) => one.fact.kind === 'function' && fact.references?.includes(one.fact.name));
  if (callsItself || /(?:^|\/)seed(?:s|ers)\//.test(file.path)) return true;
  return (
    !file.path.endsWith('x') &&
    offered.every(
      (one) =>
        hasModifier(one, 'default') &&
        one.fact.name === 'default' &&
        (one.fact.kind === 'function' || one.fact.value?.kind === 'call'),
    )
  );
}

/** Something outside the code that was read may use it. */
export function mayBeUsed(definition: Definition, resolved: Resolved, imported: ReadonlySet<IndexedFile>): boolean {
  const { file, parent } = definition;
  const [family, { types }] = [familyOf(file), resolved];
  if (file.outline.kind !== 'code' && file.outline.kind !== 'template') return true;
  if (file.outline.hasErrors || family === 'ruby' || family === 'php' || isMigration(definition)) return true;
  if (!parent)
    return mayBeLoaded(definition) && (!imported.has(file) || !isExplicit(file) || file.outline.routes.length > 0);
  if (!isType(parent) && triggersOf(definition, resolved).length > 0) return true;
  if (!isType(definition) || (family !== 'java' && family !== 'csharp' && family !== 'python' && family !== 'swift'))
    return false;
  if (types.hasForeignBase(definition)) return true;
  // A container may be told of an implementation in its settings.
  return (
    family !== 'python' &&
    family !== 'swift' &&
    types.basesOf(definition).some((base) => hasModifier(base, 'interface'))
  );
}

/** The members of a type in use that a serializer, a protocol or a library's interface may call. */
export function openMembers(
  type: Definition,
  { types }: Resolved,
  isReached: (one: Definition) => boolean,
): Definition[] {
  const [family, members] = [familyOf(type.file), types.ownMembers(type)];
  if (family === 'java')
    return members.filter(({ fact }) => fact.kind === 'function' && /^(?:get|set|is)[A-Z]/.test(fact.name));
  if (family === 'swift') return types.hasForeignBase(type) ? members.filter((one) => hasModifier(one, 'static')) : [];
  // A property with a body is serialized like any other.
  if (family === 'csharp')
    return members.filter(
      (one) => !one.fact.parameters && one.fact.kind === 'function' && hasModifier(one, 'public') && isData(members),
    );
  if (family !== 'go' && family !== 'python') return [];
  const isPublic = (one: Definition): boolean =>
    family === 'go' ? hasModifier(one, 'export') : !one.fact.name.startsWith('_');
  const methods = members.filter(
    (one) => one.fact.kind === 'function' && isPublic(one) && !hasModifier(one, 'abstract'),
  );
  // Neither language says which interfaces a type fits. If the project calls none of its methods, they are for a library.
  return methods.some(isReached) ? [] : methods;
}

function isData(members: readonly Definition[]): boolean {
  return members.some(
    (one) => one.fact.kind === 'variable' && hasModifier(one, 'public') && !hasModifier(one, 'const'),
  );
}

/** The definitions that a name may mean although it was not resolved to them. */
export function namesakes(name: string, isMember: boolean, from: IndexedFile, { table }: Resolved): Definition[] {
  return table.named(name).filter((one) => {
    if (isKey(one) || one.parent?.fact.kind === 'function' || !canName(from, one.file)) return false;
    if (!isTopLevel(one)) return isMember || !isExplicit(from) || from.outline.kind === 'template';
    if (infersTypes(one) || isGlobal(one)) return true;
    return isExplicit(one.file)
      ? familyOf(one.file) === 'python' && from.outline.kind === 'template'
      : !isMember || isType(one);
  });
}

/** What a string may name, through reflection or a registry. */
export function namedBy(text: string, from: IndexedFile, { table }: Resolved): Definition[] {
  const isSetting = from.outline.kind === 'config';
  return table.named(isSetting ? lastName(text) : text).filter((one) => {
    if (isKey(one) || one.parent?.fact.kind === 'function') return false;
    if (isSetting) return isType(one) ? text.includes('.') : familyOf(one.file) === 'python' && text.includes('.');
    return (
      canName(from, one.file) &&
      (familyOf(one.file) !== 'javascript' || !isTopLevel(one) || (isGlobal(one) && !hasModifier(one, 'export')))
    );
  });
}

/** What a file's imports may mean when their modules were not found, as with an alias that a bundler sets. */
export function unfoundImports({ file }: Definition, { table, modules }: Resolved): Definition[] {
  if (familyOf(file) !== 'javascript') return [];
  const { dependencies } = modules.packages.of(file);
  return file.outline.imports.flatMap(({ module, names }) => {
    const isLibrary = dependencies.has(/^(?:@[^/]+\/)?[^/]*/.exec(module)?.[0] ?? '') || /^[a-z][\w:-]*$/.test(module);
    if (isLibrary || modules.imported(module, file).length > 0) return [];
    return names
      .flatMap(({ name, alias }) => table.named(name === 'default' ? alias : name))
      .filter(
        (one) =>
          familyOf(one.file) === 'javascript' &&
          isTopLevel(one) &&
          (hasModifier(one, 'export') || (one.fact.name !== '' && module.endsWith(one.fact.name))),
      );
  });
}

/** A cast, or a qualified name in a type, leaves no reference, so these may be in use unseen. */
export function typesUsedUnseen(module: Definition, { table, modules }: Resolved): Definition[] {
  const { file, children } = module;
  if (file.outline.language !== 'typescript') return [];
  const namespaces = file.outline.imports
    .filter(({ names, isReexport }) => names[0]?.name === '*' && !isReexport)
    .flatMap((one) => modules.imported(one.module, file));
  return [
    ...children.filter((one) => !hasModifier(one, 'export')),
    ...namespaces.flatMap((one) => table.at(one, 0).children),
  ].filter((one) => hasModifier(one, 'interface'));
}

/** The folder under which a definition loads whatever files it finds. */
export function folderLoadedBy({ file, fact }: Definition): string | undefined {
  return isExplicit(file) && fact.references?.some((path) => LOADS_FILES.test(path)) ? folderOf(file.path) : undefined;
}

/** All that lies in the unreached files of a package of which most is unreached. */
export function inMissedPackages(
  { files, table, modules }: Resolved,
  isReached: (one: Definition) => boolean,
): Definition[] {
  const groups = new Map<string, Definition[]>();
  for (const file of files)
    if (file.outline.kind === 'code')
      addTo(groups, `${familyOf(file)} ${modules.packages.of(file).folder}`, table.at(file, 0));
  return [...groups.values()].flatMap((all) => {
    const unreached = all.filter((module) => !isReached(module));
    return unreached.length >= MANY_FILES && unreached.length > all.length / 2 ? unreached.flatMap(withContents) : [];
  });
}
