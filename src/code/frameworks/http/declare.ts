import type { Expression } from '../../expression.ts';
import type { FileFacts, Site } from '../../facts.ts';
import type { MountFact, RouteFact, RouterFact } from '../../http-facts.ts';
import type { CallNode, SyntaxNode } from '../../syntax.ts';
import type { Visit } from '../framework.ts';
import { headOf } from './calls.ts';

type Stated<Fact> = Omit<Fact, keyof Site | 'framework'>;

/** Adds the facts that one node of a framework declares. */
export interface Declarations {
  route(route: Stated<RouteFact>): void;
  mount(mount: Omit<Stated<MountFact>, 'prefix'> & { prefix?: Expression[] }): void;
  router(router: Stated<RouterFact>): void;
  /** A `require` written in place is kept as a call. */
  express(node: SyntaxNode): Expression;
  all(nodes: (SyntaxNode | undefined)[]): Expression[];
}

const madeInPlace = new WeakMap<FileFacts, Map<SyntaxNode, string>>();

/** A name, unique in its file, for the router that a call makes. */
export function nameFor(call: CallNode, { facts }: Visit): string {
  const names = madeInPlace.get(facts) ?? new Map<SyntaxNode, string>();
  madeInPlace.set(facts, names);
  const name = names.get(call) ?? `#${names.size + 1}`;
  names.set(call, name);
  return name;
}

export function nameExpression(path: string): Expression {
  return { kind: 'name', path };
}

export function moduleExpression(module: Expression): Expression {
  return { kind: 'call', path: 'require', args: [module] };
}

export function declaring(framework: string, node: SyntaxNode, visit: Visit): Declarations {
  const { outline } = visit.facts;
  const place = (): Site & { framework: string } => ({
    ...(node.kind === 'call' ? headOf(node, visit) : visit.site(node)),
    framework,
  });
  function express(inner: SyntaxNode): Expression {
    if (inner.kind === 'import') return moduleExpression({ kind: 'text', value: inner.module });
    if (inner.kind === 'member' && inner.object?.kind === 'import')
      return { kind: 'name', path: inner.name, of: express(inner.object) };
    return inner.kind === 'call' && inner.callee.kind === 'import' ? express(inner.callee) : visit.express(inner);
  }
  return {
    route: (route) => outline.routes.push({ ...place(), ...route }),
    mount: (mount) => outline.mounts.push({ ...place(), ...mount, prefix: mount.prefix ?? [] }),
    router(router) {
      outline.routers ??= [];
      outline.routers.push({ ...place(), ...router });
    },
    express,
    all: (nodes) => nodes.flatMap((inner) => (inner ? [express(inner)] : [])),
  };
}
