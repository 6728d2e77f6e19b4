import { addTo, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { Definition } from '../code-index.ts';
import { counterpartsOf, isPassiveBase } from './conventions.ts';
import { type DefinitionTable, familyOf, hasModifier, isSwiftExtension, isType } from './definitions.ts';
import { nearestTo } from './modules.ts';

/** How the project's own types relate. */
export interface Types {
  basesOf(type: Definition): Definition[];
  /** The types that extend or implement it, however indirectly. */
  subtypesOf(type: Definition): Definition[];
  /** The members with a name, in the type, its other parts and extensions, or else its bases. */
  membersOf(type: Definition, name: string): readonly Definition[];
  /** The type that `this` means inside a definition. */
  typeAround(definition: Definition): Definition | undefined;
  /** It extends or implements something from a library, which may call its methods. */
  hasForeignBase(type: Definition): boolean;
}

function isCompanion(type: Definition): boolean {
  return hasModifier(type, 'companion') || type.fact.name === 'Companion';
}

function addsToType(type: Definition): boolean {
  return hasModifier(type, 'partial', 'extension', 'module');
}

export function relateTypes(table: DefinitionTable): Types {
  function typesNamed(name: string, near: Definition): Definition[] {
    const types = table
      .named(name)
      .filter((one) => isType(one) && familyOf(one.file) === familyOf(near.file) && !isSwiftExtension(one));
    return nearestTo(near.file, types, (one) => one.file);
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

  const directSubtypes = new Map<Definition, Definition[]>();
  for (const type of table.all) if (isType(type)) for (const base of basesOf(type)) addTo(directSubtypes, base, type);

  function closure(start: Definition, next: (type: Definition) => Definition[]): Definition[] {
    const found = new Set([start]);
    for (const type of found) for (const other of next(type)) found.add(other);
    return [...found].slice(1);
  }
  const ancestorsOf = memoized((type: Definition) => closure(type, basesOf));

  /** A member that is written outside its type. */
  function belongsTo(member: Definition, type: Definition): boolean {
    const { parent, fact } = member;
    if (parent === type || familyOf(member.file) !== familyOf(type.file)) return false;
    const isOtherPackage =
      familyOf(type.file) === 'go' && posix.dirname(member.file.path) !== posix.dirname(type.file.path);
    if (fact.receiver) return fact.receiver === type.fact.name && !isOtherPackage;
    if (!parent || !isType(parent)) return false;
    return (
      (parent.parent === type && isCompanion(parent)) || (parent.fact.name === type.fact.name && addsToType(parent))
    );
  }

  /** The members that may belong to another type than the one they are written in. */
  const detached = new Map<string, Definition[]>();
  for (const member of table.all) {
    const { fact, parent } = member;
    if (fact.receiver || (parent && isType(parent) && (isCompanion(parent) || addsToType(parent))))
      addTo(detached, fact.name, member);
  }

  function declaredFor(type: Definition, name: string): readonly Definition[] {
    const own = table.childrenNamed(type, name);
    const added = detached.get(name)?.filter((one) => belongsTo(one, type));
    return added?.length ? [...own, ...added].sort((a, b) => a.id - b.id) : own;
  }

  function membersOf(type: Definition, name: string): readonly Definition[] {
    let members = declaredFor(type, name);
    for (const ancestor of ancestorsOf(type)) if (members.length === 0) members = declaredFor(ancestor, name);
    return members;
  }

  const typeAround = memoized((definition: Definition): Definition | undefined => {
    if (isSwiftExtension(definition)) return typesNamed(definition.fact.name, definition)[0] ?? definition;
    if (isType(definition)) return definition;
    if (definition.fact.receiver) return typesNamed(definition.fact.receiver, definition)[0];
    return definition.parent && typeAround(definition.parent);
  });

  return {
    basesOf,
    subtypesOf: memoized((type) => closure(type, (one) => directSubtypes.get(one) ?? [])),
    membersOf,
    typeAround,
    hasForeignBase: memoized((type) =>
      unique([type, ...ancestorsOf(type)]).some((one) =>
        baseNames(one).some((name) => typesNamed(name, one).every((base) => base === one) && !isPassiveBase(name, one)),
      ),
    ),
  };
}
