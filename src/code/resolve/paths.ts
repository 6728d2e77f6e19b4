import { unique } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import { type DefinitionTable, hasModifier, isType } from './definitions.ts';
import { createGuesser } from './guesses.ts';
import type { Scopes } from './scopes.ts';
import type { Types } from './types.ts';

const MAX_HOPS = 6;

/** What a dotted name passes through. */
export interface Trail {
  /** The definitions that its segments mean, in order. */
  steps: (readonly Definition[])[];
  /** The segments left over after the last step: the entries of a table, or the members of an unknown type. */
  rest: string[];
  isLibrary?: boolean;
}

export interface PathResolver {
  follow(path: string, scope: Definition): Trail;
  /** The members that a name could mean on a value of unknown type. */
  guessMembers(name: string, scope: Definition): readonly Definition[];
}

export function createPathResolver(table: DefinitionTable, scopes: Scopes, types: Types): PathResolver {
  function holdersAt(path: string, scope: Definition, hops: number): Definition[] {
    if (!path || hops > MAX_HOPS) return [];
    const { steps, rest } = follow(path.replaceAll('()', ''), scope, hops + 1);
    return rest.length > 0 ? [] : [...(steps.at(-1) ?? [])];
  }

  /** The types or modules whose members a variable, or a function's result, has. */
  function holdersBehind(definition: Definition, hops: number): Definition[] {
    const { fact, parent = definition } = definition;
    const declared = fact.types?.flatMap((type) => holdersAt(type, parent, hops)).filter(isType) ?? [];
    if (declared.length > 0 || (fact.value?.kind !== 'name' && fact.value?.kind !== 'call')) return declared;
    const injected = fact.value.kind === 'call' && fact.value.path === 'inject' ? fact.value.args[0] : undefined;
    return holdersAt(injected?.kind === 'name' ? injected.path : fact.value.path, parent, hops).filter(
      (one) => one !== definition,
    );
  }

  /** A field that only a constructor declares: as a parameter, or by assigning to it. */
  function fieldHolders(type: Definition, name: string, hops: number): Definition[] {
    for (const scope of [type, ...type.children]) {
      const assigned = scope.fact.locals?.find(([local]) => local === `this.${name}`)?.[1];
      if (assigned) return holdersAt(assigned, scope, hops);
      const takesFields = scope === type || hasModifier(scope, 'constructor');
      const declared = takesFields ? scope.fact.parameters?.find((one) => one.name === name)?.types?.[0] : undefined;
      if (declared) return holdersAt(declared, type.parent ?? type, hops);
    }
    return [];
  }

  function entryOf(value: Expression | undefined, name: string, holder: Definition, hops: number): Definition[] {
    const entry =
      value?.kind === 'record' ? value.items.find((item) => item.kind === 'pair' && item.name === name) : undefined;
    if (entry?.kind !== 'pair') return [];
    if (entry.value.kind === 'function') return [table.at(holder.file, entry.value.definition)];
    return entry.value.kind === 'name' ? holdersAt(entry.value.path, holder.parent ?? holder, hops) : [];
  }

  function membersOf(holder: Definition, name: string, hops: number): readonly Definition[] {
    if (hops > MAX_HOPS) return [];
    if (holder.fact.kind === 'module') {
      const offered = scopes.exported(holder.file, name);
      return offered.length > 0
        ? offered
        : scopes
            .exported(holder.file, 'default')
            .flatMap((one) => (one === holder ? [] : membersOf(one, name, hops + 1)));
    }
    if (isType(holder)) {
      const members = types.membersOf(holder, name);
      const overrides = types.subtypesOf(holder).flatMap((subtype) => table.childrenNamed(subtype, name));
      return members.length + overrides.length > 0 ? [...members, ...overrides] : fieldHolders(holder, name, hops);
    }
    const own = holder.fact.kind === 'variable' ? table.childrenNamed(holder, name) : [];
    if (own.length > 0) return own;
    const entry = entryOf(holder.fact.value, name, holder, hops);
    return entry.length > 0 ? entry : membersOfAll(holdersBehind(holder, hops), name, hops + 1);
  }

  function membersOfAll(holders: readonly Definition[], name: string, hops: number): readonly Definition[] {
    const only = holders.length === 1 ? holders[0] : undefined;
    return only ? membersOf(only, name, hops) : holders.flatMap((holder) => membersOf(holder, name, hops));
  }

  function follow(path: string, scope: Definition, hops: number): Trail {
    const rest = path.split('.');
    const first = rest.shift() ?? '';
    const self =
      first === 'this' || first === 'super' || first === 'cls' || first === 'Self'
        ? types.typeAround(scope)
        : undefined;
    const meaning = self ? { definitions: [self] } : first ? scopes.meaningOf(first, scope) : undefined;
    if (meaning === 'library') return { steps: [], rest, isLibrary: true };
    if (!meaning) return { steps: [], rest: first && rest.length === 0 ? [first] : rest };
    let holders = 'origin' in meaning ? holdersAt(meaning.origin, meaning.scope, hops) : meaning.definitions;
    const steps = 'origin' in meaning && (rest.length > 0 || holders.every(isType)) ? [] : [holders];
    while (rest[0] !== undefined) {
      const name = rest[0];
      holders = membersOfAll(holders, name, hops);
      if (holders.length === 0) break;
      steps.push(holders.length > 1 ? unique(holders) : holders);
      rest.shift();
    }
    return { steps, rest };
  }

  const guessMembers = createGuesser(table);
  return { follow: (path, scope) => follow(path, scope, 0), guessMembers };
}
