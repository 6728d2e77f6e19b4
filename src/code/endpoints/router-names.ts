/** Works out which router a name or an expression stands for, across files. */
import { addTo, unique } from '../../base/collections.ts';
import type { Definition, IndexedFile, Program } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import type { Site } from '../facts.ts';
import type { RouterFact } from '../http-facts.ts';
import { declares, declaringScope, hasModifier, isType, scopesOf } from '../resolve/definitions.ts';
import { requiredModule } from './lookups.ts';

/** Tells one router from every other in the tree. */
export type RouterId = string;

export interface RouterNames {
  named(name: string, scope: Definition): RouterId[];
  /** The routers, with something on them, that an expression gives. A function gives those that it takes. */
  behind(expression: Expression, scope: Definition): RouterId[];
  /** The routers that a function, or a class's constructor, takes, in order. */
  takenBy(definition: Definition): RouterId[];
  /** A parameter, or a name that nothing declares, is a `part` unless its type says more. */
  roleOf(id: RouterId): NonNullable<RouterFact['role']>;
}

const MAX_HOPS = 12;
const ROUTES_OF_ROUTER = /\.(?:routes|middleware|urls)$/;
const MODULE_ROUTERS = ['default', 'urlpatterns'];

export function idOfDefinition({ id }: Definition): RouterId {
  return String(id);
}

export function createRouterNames(program: Program): RouterNames {
  const roles = new Map<RouterId, RouterFact['role']>();
  const meanings = new Map<RouterId, { means: Expression; scope: Definition }[]>();
  const used = new Set<RouterId>();
  const foreign = new Set<RouterId>();

  function fromOutside(id: RouterId): RouterId {
    foreign.add(id);
    return id;
  }

  function idOf(name: string, scope: Definition): RouterId {
    if (name.startsWith('#')) return `${scope.file.path}${name}`;
    if (name === 'return') return `${scope.id}:return`;
    if (scope.fact.kind === 'variable' && scope.fact.name === name.replace(/^this\./, '')) return idOfDefinition(scope);
    const scopes = scopesOf(scope);
    const isOwn = name === 'this' || name.startsWith('this.');
    const local = isOwn ? undefined : scopes.find((one) => declares(one, name));
    if (local?.fact.parameters?.some((one) => one.name === name)) return fromOutside(`${local.id}:${name}`);
    if (local) return `${local.id}:${name}`;
    const [definition, ...others] = program.resolveCertainly(name, scope);
    if (definition && others.length === 0 && lastName(name) !== 'this' && !isType(definition))
      return idOfDefinition(definition);
    const holder = isOwn ? scopes.find((one) => isType(one) || one.fact.receiver) : undefined;
    if (!holder) return fromOutside(`${scope.file.path}?${name}`);
    return name === 'this' && isType(holder) ? idOfDefinition(holder) : fromOutside(`${holder.id}:${name}`);
  }

  function ofDefinition(definition: Definition, hops: number): RouterId[] {
    const { fact, children } = definition;
    const id = idOfDefinition(definition);
    if (fact.kind === 'module') {
      const offered = children.filter((one) => MODULE_ROUTERS.includes(one.fact.name) || hasModifier(one, 'default'));
      return [...offered.flatMap((one) => ofDefinition(one, hops + 1)), `${definition.file.path}#file`];
    }
    if (fact.kind === 'function')
      return meanings.has(`${id}:return`) ? ofId(`${id}:return`, hops) : takenWithin(definition);
    const isAlias = fact.value && !meanings.has(id) && !used.has(id);
    const aliased = isAlias && fact.value ? ofExpression(fact.value, definition.parent ?? definition, hops + 1) : [];
    return aliased.length > 0 ? aliased : ofId(id, hops);
  }

  /** A plugin takes a router, and a factory returns such a plugin. */
  function takenWithin(definition: Definition): RouterId[] {
    const inner = definition.children.filter(({ fact }) => fact.kind === 'function' && !fact.name);
    return (
      [definition, ...inner]
        .map(takenBy)
        .find((ids) => ids.length > 0)
        ?.slice(0, 1) ?? []
    );
  }

  function takenBy(definition: Definition): RouterId[] {
    const takers = [definition, ...definition.children.filter((one) => hasModifier(one, 'constructor'))];
    return takers
      .flatMap(({ id, fact }) => [`${id}:this`, ...(fact.parameters ?? []).map(({ name }) => `${id}:${name}`)])
      .filter((id) => used.has(id));
  }

  function ofId(id: RouterId, hops: number): RouterId[] {
    const meant = meanings.get(id)?.flatMap(({ means, scope }) => {
      const found = ofExpression(means, scope, hops + 1);
      // A factory of empty routers gives a new one at each call.
      return means.kind === 'call' ? found.filter((one) => used.has(one)) : found;
    });
    return meant?.length ? meant : [id];
  }

  function ofName(name: string, scope: Definition, hops: number): RouterId[] {
    const id = idOf(name, scope);
    const definition = program.definitions[Number(id)];
    if (definition) return ofDefinition(definition, hops);
    if (meanings.has(id)) return ofId(id, hops);
    const holder = declaringScope(name, scope);
    const origin = holder?.fact.locals?.find(([local]) => local === name)?.[1];
    const made =
      holder && origin ? ofCallee(origin.replaceAll('()', ''), holder, hops + 1).filter((one) => used.has(one)) : [];
    return made.length > 0 ? made : [id];
  }

  function ofCallee(path: string, scope: Definition, hops: number): RouterId[] {
    const [callee, ...others] = hops > MAX_HOPS ? [] : program.resolve(path, scope);
    return callee && others.length === 0 && !isType(callee) ? ofDefinition(callee, hops + 1) : [];
  }

  function ofExpression(expression: Expression, scope: Definition, hops: number): RouterId[] {
    if (hops > MAX_HOPS) return [];
    if (expression.kind === 'function')
      return ofDefinition(program.definitionAt(scope.file, expression.definition), hops);
    if (expression.kind !== 'name' && expression.kind !== 'call') return [];
    const { path, of } = expression;
    const module = requiredModule(of ?? expression, scope, program);
    if (module) return of ? ofName(path, module, hops + 1) : ofDefinition(module, hops);
    const whole = of?.kind === 'call' ? `${of.path}.${path}` : path;
    const found = expression.kind === 'name' ? ofName(whole, scope, hops + 1) : ofCallee(whole, scope, hops);
    if (found.some((id) => used.has(id))) return found;
    if (ROUTES_OF_ROUTER.test(path)) return ofName(path.replace(ROUTES_OF_ROUTER, ''), scope, hops + 1);
    if (expression.kind === 'name') return found;
    return expression.args.slice(0, 1).flatMap((wrapped) => ofExpression(wrapped, scope, hops + 1));
  }

  function read(file: IndexedFile): void {
    const scopeOf = ({ owner }: Site): Definition => program.definitionAt(file, owner);
    const { routes, mounts, routers = [] } = file.outline;
    for (const fact of [...routes, ...mounts]) if (fact.router) used.add(idOf(fact.router, scopeOf(fact)));
    for (const fact of routers) {
      const scope = scopeOf(fact);
      const id = idOf(fact.name, scope);
      if (fact.role) roles.set(id, fact.role);
      if (fact.means) addTo(meanings, id, { means: fact.means, scope });
    }
  }
  for (const file of program.files) read(file);

  const named = (name: string, scope: Definition): RouterId[] => unique(ofName(name, scope, 0));
  // What is put on a name is on the router that the name stands for.
  for (const id of [...used]) for (const meant of meanings.has(id) ? ofId(id, 0) : []) used.add(meant);

  return {
    named,
    behind: (expression, scope) => unique(ofExpression(expression, scope, 0)).filter((id) => used.has(id)),
    takenBy,
    roleOf: (id) => roles.get(id) ?? (foreign.has(id) ? 'part' : 'either'),
  };
}
