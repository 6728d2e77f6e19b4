/** Which router is placed on which, and what each adds to the routes below it. */
import { addTo, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { Definition, Program } from '../code-index.ts';
import { type Expression, lastName, wordingOf } from '../expression.ts';
import type { MountFact } from '../http-facts.ts';
import { familyOf } from '../resolve/definitions.ts';
import type { RouterId, RouterNames } from './router-names.ts';

export interface Mount {
  fact: MountFact;
  scope: Definition;
}

export interface Edge extends Mount {
  parent: RouterId;
  child: RouterId;
  prefix: Expression[];
  middleware: Expression[];
}

export interface Use extends Mount {
  middleware: Expression[];
}

export interface RouterGraph {
  above: Map<RouterId, Edge[]>;
  below: Map<RouterId, Edge[]>;
  uses: Map<RouterId, Use[]>;
  own: Map<RouterId, Mount[]>;
  globals: Mount[];
  /** Routers that have something under a prefix which could not be found. */
  lacking: { router: RouterId; scope: Definition }[];
}

const NAMES_A_ROUTER = /rout|api|controller/i;

export function buildRouterGraph(program: Program, names: RouterNames): RouterGraph {
  const graph: RouterGraph = {
    above: new Map(),
    below: new Map(),
    uses: new Map(),
    own: new Map(),
    globals: [],
    lacking: [],
  };
  const unsure = new Map<string, { mount: Mount; parent: RouterId }[]>();

  function connect(mount: Mount, parent: RouterId, children: RouterId[], changes?: Partial<Edge>): void {
    const { prefix, middleware = [] } = mount.fact;
    for (const child of children) {
      if (child === parent) continue;
      const edge = { ...mount, parent, child, prefix, middleware, ...changes };
      addTo(graph.above, child, edge);
      addTo(graph.below, parent, edge);
    }
  }

  function pass(mount: Mount, parent: RouterId, callees: readonly Definition[]): void {
    for (const callee of callees) {
      const taken = names.takenBy(callee);
      const position = taken.length > 1 ? (mount.fact.order ?? 0) : 0;
      connect(mount, parent, taken.slice(position, position + 1));
    }
  }

  function readPassed(mount: Mount, parent: RouterId, callee: Expression): void {
    const { scope } = mount;
    const isPlain = callee.kind === 'name' && !callee.of;
    const certain = isPlain ? program.resolveCertainly(callee.path, scope) : [];
    if (certain.some((one) => names.takenBy(one).length > 0)) return void pass(mount, parent, certain);
    const found = isPlain && certain.length === 0 ? [] : names.behind(callee, scope);
    if (found.length > 0) connect(mount, parent, found);
    else if (callee.kind === 'name' && certain.length === 0) addTo(unsure, lastName(callee.path), { mount, parent });
  }

  function readFolder(mount: Mount, parent: RouterId, folder: string): void {
    const root = `${posix.join(posix.dirname(mount.scope.file.path), folder)}/`;
    for (const file of program.files.filter(({ path }) => path.startsWith(root))) {
      const folders = posix
        .dirname(file.path.slice(root.length))
        .replace(/^\.$/, '')
        .replace(/(^|\/)_+/g, '$1:');
      const module = program.definitionAt(file, 0);
      const stated = module.children.find(({ fact }) => fact.name === 'autoPrefix')?.fact.value;
      const plugin: Expression = { kind: 'function', definition: 0 };
      const prefix = [...mount.fact.prefix, stated ?? { kind: 'text' as const, value: folders }];
      connect(mount, parent, names.behind(plugin, module), { prefix });
    }
  }

  function readUse(mount: Mount, router: RouterId): void {
    const { fact, scope } = mount;
    const middleware: Expression[] = [];
    let hasChild = false;
    for (const item of fact.middleware ?? []) {
      const children = fact.how === 'use-after' && item.kind !== 'function' ? names.behind(item, scope) : [];
      connect(mount, router, children, { middleware: [] });
      hasChild ||= children.length > 0;
      if (!hasChild) middleware.push(item);
    }
    if (middleware.length > 0) addTo(graph.uses, router, { ...mount, middleware });
    const last = middleware.at(-1);
    if (!hasChild && last && fact.prefix.length > 0 && NAMES_A_ROUTER.test(wordingOf(last)))
      graph.lacking.push({ router, scope });
  }

  function read(mount: Mount, router: RouterId): void {
    const { fact, scope } = mount;
    if (fact.how === 'own') addTo(graph.own, router, mount);
    else if (!fact.child) readUse(mount, router);
    else if (fact.how === 'passed') readPassed(mount, router, fact.child);
    else if (fact.how === 'folder') readFolder(mount, router, wordingOf(fact.child));
    else {
      const children = names.behind(fact.child, scope);
      connect(mount, router, children);
      const isMadeHere = fact.child.kind === 'name' && fact.child.path.startsWith('#');
      if (children.length === 0 && fact.prefix.length > 0 && !isMadeHere) graph.lacking.push({ router, scope });
    }
  }

  for (const file of program.files) {
    for (const fact of file.outline.mounts) {
      const mount = { fact, scope: program.definitionAt(file, fact.owner) };
      if (fact.router) for (const router of names.named(fact.router, mount.scope)) read(mount, router);
      else graph.globals.push(mount);
    }
  }
  // Where a method is known only by its name, it is safe to follow if every such call is given the same router.
  for (const [name, calls] of unsure) {
    const callees = program.named(name).filter((one) => names.takenBy(one).length > 0);
    if (callees.length > 1 && unique(calls.map(({ parent }) => parent)).length > 1) continue;
    for (const { mount, parent } of callees.length > 1 ? calls.slice(0, 1) : calls)
      pass(
        mount,
        parent,
        callees.filter(({ file }) => familyOf(file) === familyOf(mount.scope.file)),
      );
  }
  return graph;
}
