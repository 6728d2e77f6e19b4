/** A parsed file's scopes, with the calls and declarations that stand in each. */
import { addTo } from '../../base/collections.ts';
import {
  type AssignNode,
  type CallNode,
  childrenOf,
  type DefinitionNode,
  type ImportNode,
  type ParsedFile,
  type SyntaxNode,
} from '../syntax.ts';

export interface Scope {
  unit: Unit;
  parent?: Scope;
  /** The nearest function or class. A loop or block has that of the scope around it. */
  owner?: Site<DefinitionNode>;
  names: Map<string, Site<DefinitionNode>[]>;
  /** For a loop, its collection. Each destructured variable holds a copy, and all must take the same item. */
  iterated?: SyntaxNode;
}

export interface Site<Node extends SyntaxNode> {
  node: Node;
  scope: Scope;
  isConditional: boolean;
  /** For a function or class, its own scope. */
  inner?: Scope;
  /** For a lambda, the call that it is an argument of. */
  passedTo?: Site<CallNode>;
  annotations?: Site<CallNode>[];
  /** For an annotation, what it is on. */
  annotates?: Site<DefinitionNode>;
  /** For a variable of `[a, b] = c`, what is destructured. Only the first holds that in the tree. */
  unpacks?: SyntaxNode;
  /** For a loop's variable, the collection, and whether it takes the keys. */
  iterates?: { over: SyntaxNode; takesKeys: boolean };
}

export interface Unit {
  path: string;
  /** The language, with TypeScript as `javascript` and Kotlin as `java`. */
  family: string;
  text: string;
  parsed: ParsedFile;
  top: Scope;
  imports: ImportNode[];
  calls: Site<CallNode>[];
  assignments: Site<AssignNode>[];
  definitions: Map<DefinitionNode, Site<DefinitionNode>>;
}

/** In these, a variable lasts beyond the block that sets it. */
const WITHOUT_BLOCK_SCOPE = /^(?:python|ruby|php)$/;

function iteratedBy(node: SyntaxNode | undefined): SyntaxNode | undefined {
  const value = node?.kind === 'definition' ? node.value : undefined;
  return value?.kind === 'operation' && value.operator === '[]' && value.operands.length === 1
    ? value.operands[0]
    : undefined;
}

export function readUnit(path: string, family: string, text: string, parsed: ParsedFile): Unit {
  const lists = { imports: [], calls: [], assignments: [], definitions: new Map() };
  const unit = { path, family, text, parsed, ...lists } as Omit<Unit, 'top'> as Unit;
  unit.top = { unit, names: new Map() };

  let unpacked: SyntaxNode | undefined;

  function visitAll(nodes: readonly SyntaxNode[], scope: Scope, isConditional: boolean): void {
    for (const node of nodes) visit(node, scope, isConditional);
  }

  function visitCall(site: Site<CallNode>): void {
    const { node, scope, isConditional } = site;
    visit(node.callee, scope, isConditional);
    unit.calls.push(site);
    for (const arg of node.args) {
      if (arg.kind === 'definition') visitDefinition({ node: arg, scope, isConditional, passedTo: site });
      else visit(arg, scope, isConditional);
    }
  }

  function visitDefinition(site: Site<DefinitionNode>): void {
    const { node, scope, isConditional } = site;
    unit.definitions.set(node, site);
    if (node.position !== undefined) site.unpacks = node.value ?? unpacked;
    if (node.name && !site.passedTo) addTo(scope.names, node.name, site);
    site.annotations = node.annotations.map((one) => ({ node: one, scope, isConditional, annotates: site }));
    site.annotations.forEach(visitCall);
    if (node.value) visit(node.value, scope, isConditional);
    unpacked = site.unpacks;
    if (node.role === 'variable' || node.role === 'parameter') {
      visitAll(node.body ?? [], scope, isConditional);
      return;
    }
    site.inner = { unit, parent: scope, owner: site, names: new Map() };
    visitAll([...node.parameters, ...(node.body ?? [])], site.inner, false);
  }

  /** Go's `for key, item := range` declares the key without a value. */
  function markKey([first, second]: readonly SyntaxNode[]): void {
    const over = iteratedBy(second);
    const site = first?.kind === 'definition' && !first.value ? unit.definitions.get(first) : undefined;
    if (site && over) site.iterates = { over, takesKeys: true };
  }

  function visit(node: SyntaxNode, scope: Scope, isConditional: boolean): void {
    if (node.kind === 'call') visitCall({ node, scope, isConditional });
    else if (node.kind === 'definition') visitDefinition({ node, scope, isConditional });
    else if (node.kind === 'import') unit.imports.push(node);
    else if (node.kind === 'group' && (node.form === 'loop' || !WITHOUT_BLOCK_SCOPE.test(family))) {
      visitAll(node.items, { unit, owner: scope.owner, parent: scope, names: new Map() }, isConditional);
      if (node.form === 'loop') markKey(node.items);
    } else {
      if (node.kind === 'assign') unit.assignments.push({ node, scope, isConditional });
      visitAll(childrenOf(node), scope, isConditional || node.kind === 'branch' || node.kind === 'catch');
    }
  }

  visitAll(parsed.body, unit.top, false);
  return unit;
}

/** The declarations that a name means in a scope of its own file. */
export function lookUp(name: string, from: Scope): readonly Site<DefinitionNode>[] | undefined {
  const isExplicit = /^(?:javascript|python|php)$/.test(from.unit.family);
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    // In these languages a method reaches its class's members only through `this`.
    const isHidden = isExplicit && scope !== from && scope.owner?.inner === scope && scope.owner.node.role === 'class';
    const found = isHidden ? undefined : scope.names.get(name);
    if (found) return found;
  }
  return undefined;
}

export function classAround(from: Scope): Site<DefinitionNode> | undefined {
  let owner = from.owner;
  while (owner && owner.node.role === 'function') owner = owner.scope.owner;
  return owner;
}
