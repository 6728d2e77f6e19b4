import type { Definition, IndexedFile } from '../code-index.ts';
import type { Ambient, Found } from './ambient.ts';
import { type DefinitionTable, familyOf, hasModifier, isExplicit, isSwiftExtension, isType } from './definitions.ts';
import type { Exports } from './exports.ts';
import { recent } from './remember.ts';
import type { Types } from './types.ts';

/** These pass on the members of the type that they hold. */
const WRAPPER = /^(?:IOptions\w*|Optional|Annotated|Readonly|Partial)$/;
const LIBRARY_PACKAGE = /^(?:javax?|jakarta|kotlinx?|androidx?|lombok|org\.springframework|com\.fasterxml)\./;

/** A local variable or a parameter, with the type or path that it was made from. */
export interface Local {
  origin: string;
  /** The other types in a parameter's declaration, any of which a union may be. */
  others?: string[];
  scope: Definition;
}

export type Meaning = Found | Local | 'library';

/** Undefined when nothing in the project declares the name. */
export type MeaningOf = (name: string, scope: Definition) => Meaning | undefined;

/** The type whose members a value with these declared types has. */
export function heldType(declared: readonly string[] | undefined): string | undefined {
  return declared?.find((type) => !WRAPPER.test(type));
}

function startsWithName(path: string, name: string): boolean {
  return path.startsWith(name) && '.('.includes(path.charAt(name.length));
}

export function createScopes(table: DefinitionTable, exports: Exports, types: Types, ambient: Ambient): MeaningOf {
  function meaningIn(file: IndexedFile, name: string): Meaning | undefined {
    const offered = exports.offered(file, name);
    if (offered.some((one) => !isSwiftExtension(one))) return { definitions: offered };
    const source = exports.importOf(file, name);
    if (source && (isExplicit(file) || familyOf(file) === 'go' || LIBRARY_PACKAGE.test(source.module)))
      return 'library';
    const found = ambient(source && source.name !== '*' ? source.name : name, file, source);
    return found.definitions.length > 0 ? found : undefined;
  }

  const meaningsIn = recent((_file: IndexedFile) => new Map<string, Meaning | undefined>());

  function localIn(scope: Definition, name: string): Local | undefined {
    const { parameters, locals } = scope.fact;
    if (parameters)
      for (const one of parameters)
        if (one.name === name && one.types?.[0] !== name)
          return {
            origin: heldType(one.types) ?? '',
            others: isExplicit(scope.file) ? one.types?.slice(1) : undefined,
            scope: scope.parent ?? scope,
          };
    if (locals)
      for (const local of locals)
        if (local[0] === name && !exports.importOf(scope.file, name))
          return { origin: startsWithName(local[1], name) ? '' : local[1], scope };
    return undefined;
  }

  function declaredIn(scope: Definition, name: string, isInnermost: boolean): Found | undefined {
    const { fact, file } = scope;
    if (fact.kind !== 'class' && scope.children.length === 0 && !fact.receiver) return undefined;
    const family = familyOf(file);
    const holder = isType(scope) || (fact.receiver && family !== 'go') ? types.typeAround(scope) : undefined;
    // The body of a Python class sees its own names; its methods do not.
    if (holder && (isExplicit(file) || family === 'php') && !(family === 'python' && isInnermost)) return undefined;
    const members = holder ? types.membersOf(holder, name) : table.childrenNamed(scope, name);
    if (members.length === 0) return undefined;
    const definitions = members.filter((one) => !one.fact.isPassed && !hasModifier(one, 'constructor'));
    return definitions.length > 0 ? { definitions } : undefined;
  }

  return (name, scope) => {
    // In `limit = limit`, a field takes the value of something outside its class.
    const body = scope.fact.kind === 'variable' && scope.fact.name !== name ? scope.parent : undefined;
    for (let inner = scope; inner.parent; inner = inner.parent) {
      const meaning = localIn(inner, name) ?? declaredIn(inner, name, inner === body);
      if (meaning) return meaning;
    }
    const known = meaningsIn(scope.file);
    const meaning = known.get(name);
    if (meaning || known.has(name)) return meaning;
    const found = meaningIn(scope.file, name);
    known.set(name, found);
    return found;
  };
}
