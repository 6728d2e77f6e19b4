import { addTo, memoized } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { counterpartsOf, isPassiveBase } from './conventions.ts';
import {
  byName,
  type DefinitionTable,
  familyOf,
  hasModifier,
  isExplicit,
  isSwiftExtension,
  isType,
  NO_DEFINITIONS,
} from './definitions.ts';
import type { Exports } from './exports.ts';
import { folderOf, indexByNearness } from './folders.ts';

/** How the project's own types relate. */
export interface Types {
  basesOf(type: Definition): readonly Definition[];
  /** The types that extend or implement it, however indirectly. */
  subtypesOf(type: Definition): readonly Definition[];
  /** The members with a name, in the type, its other parts and extensions, or else its bases. */
  membersOf(type: Definition, name: string): readonly Definition[];
  /** The members with a name that its subtypes declare. */
  overridesOf(type: Definition, name: string): readonly Definition[];
  /** Its members, with those that are declared outside it. */
  ownMembers(type: Definition): readonly Definition[];
  /** The type that `this` means inside a definition. */
  typeAround(definition: Definition): Definition | undefined;
  /** What it extends or implements from libraries, however indirectly. */
  foreignBases(type: Definition): readonly string[];
  /** It extends or implements something from a library, which may call its methods. */
  hasForeignBase(type: Definition): boolean;
}

/** Longer lines of descent than this are followed no further. */
const MOST_ANCESTORS = 64;

function closure(start: Definition, next: (type: Definition) => readonly Definition[], most = Infinity): Definition[] {
  const found = new Set([start]);
  for (const type of found) if (found.size < most) for (const other of next(type)) found.add(other);
  return [...found].slice(1);
}

export function relateTypes(table: DefinitionTable, exports: Exports): Types {
  const typesByNearness = memoized((family: string) =>
    memoized((name: string) =>
      indexByNearness(
        table.named(name).filter((one) => isType(one) && familyOf(one.file) === family && !isSwiftExtension(one)),
      ),
    ),
  );
  function typesNamed(name: string, { file }: Definition): readonly Definition[] {
    const imported = isExplicit(file) && exports.importOf(file, name) ? exports.offered(file, name) : undefined;
    if (imported && (imported.length === 0 || imported.some(isType))) return imported.filter(isType);
    return typesByNearness(familyOf(file))(name)(file);
  }

  /** A Swift type also has the bases that its extensions give it. */
  function baseNames(type: Definition): string[] {
    return [type, ...counterpartsOf(type, table)].flatMap(({ fact }) => fact.bases ?? []);
  }

  const basesOf = memoized((type: Definition) =>
    baseNames(type)
      .flatMap((name) => typesNamed(name, type))
      .filter((base) => base !== type),
  );
  const lineageOf = memoized((type: Definition) => [type, ...closure(type, basesOf, MOST_ANCESTORS)]);

  const directSubtypes = new Map<Definition, Definition[]>();
  const byReceiver = new Map<string, Definition[]>();
  const receiverKey = (name: string, { file }: Definition): string =>
    `${file.outline.language === 'go' ? folderOf(file.path) : familyOf(file)} ${name}`;
  for (const one of table.all) {
    if (isType(one)) for (const base of basesOf(one)) addTo(directSubtypes, base, one);
    if (one.fact.receiver) addTo(byReceiver, receiverKey(one.fact.receiver, one), one);
  }

  const partsNamed = memoized((name: string) =>
    table.named(name).filter((one) => isType(one) && hasModifier(one, 'partial', 'extension', 'module')),
  );

  const ownMembers = memoized((type: Definition): readonly Definition[] => {
    const parts = [
      ...partsNamed(type.fact.name).filter((one) => one !== type && familyOf(one.file) === familyOf(type.file)),
      ...type.children.filter((one) => one.fact.name === 'Companion' || hasModifier(one, 'companion')),
    ];
    const outside = byReceiver.get(receiverKey(type.fact.name, type)) ?? [];
    return [...type.children, ...parts.flatMap(({ children }) => children), ...outside];
  });
  const ownByName = memoized((type: Definition) => byName(ownMembers(type)));

  const subtypesOf = memoized((type: Definition) => closure(type, (one) => directSubtypes.get(one) ?? NO_DEFINITIONS));
  const overridesByName = memoized((type: Definition) => byName(subtypesOf(type).flatMap(({ children }) => children)));

  const typeAround = memoized((definition: Definition): Definition | undefined => {
    if (isSwiftExtension(definition)) return typesNamed(definition.fact.name, definition)[0] ?? definition;
    if (isType(definition)) return definition;
    if (definition.fact.receiver) return typesNamed(definition.fact.receiver, definition)[0];
    return definition.parent && typeAround(definition.parent);
  });

  const foreignBases = memoized((type: Definition) =>
    lineageOf(type).flatMap((one) =>
      baseNames(one).filter((name) => typesNamed(name, one).every((base) => base === one)),
    ),
  );

  return {
    basesOf,
    subtypesOf,
    membersOf(type, name) {
      for (const holder of lineageOf(type)) {
        const members = ownByName(holder).get(name);
        if (members) return members;
      }
      return NO_DEFINITIONS;
    },
    overridesOf: (type, name) => (directSubtypes.has(type) && overridesByName(type).get(name)) || NO_DEFINITIONS,
    ownMembers,
    typeAround,
    foreignBases,
    hasForeignBase: memoized((type) => foreignBases(type).some((name) => !isPassiveBase(name, type))),
  };
}
