import type { Expression } from '../expression.ts';
import type { DefinitionNode, SyntaxNode } from '../syntax.ts';

export const OPAQUE: Expression = { kind: 'opaque' };
const MAX_ITEMS = 200;
const MAX_TEXT = 400;

/** Deep enough for a constant's nested tables and arithmetic. */
const FULL_DEPTH = 9;
/** For facts that come one to a call, whose inner calls and entries are facts of their own. */
export const SHALLOW_DEPTH = 4;

export type Express = (node: SyntaxNode, depth?: number) => Expression;

/** Splits a chain into its last run of names and what that run hangs on. */
export function splitChain(node: SyntaxNode): { path: string; of?: SyntaxNode } {
  let path = '';
  let link: SyntaxNode | undefined = node;
  while (link?.kind === 'member' || link?.kind === 'name') {
    path = path ? `${link.name}.${path}` : link.name;
    link = link.kind === 'member' ? link.object : undefined;
  }
  return { path, of: link };
}

/** `positionOf` gives a function's place among the file's definitions, reserving one if it is not yet visited. */
export function createExpress(positionOf: (definition: DefinitionNode) => number): Express {
  function all(nodes: SyntaxNode[], depth: number): Expression[] {
    const kept = nodes.length > MAX_ITEMS ? nodes.slice(0, MAX_ITEMS) : nodes;
    return kept.map((node) => express(node, depth));
  }

  function compound(node: SyntaxNode, depth: number): Expression {
    switch (node.kind) {
      case 'call': {
        const { path, of } = splitChain(node.callee);
        return { kind: 'call', path, of: of && express(of, depth), args: all(node.args, depth) };
      }
      case 'operation':
        return { kind: 'operation', operator: node.operator, operands: all(node.operands, depth) };
      case 'template':
        return { kind: 'operation', operator: 'template', operands: all(node.parts, depth) };
      case 'branch': {
        const [whenTrue, whenFalse] = [node.whenTrue.at(-1), node.whenFalse.at(-1)];
        if (!whenTrue || !whenFalse) return OPAQUE;
        return { kind: 'operation', operator: '?:', operands: all([node.test, whenTrue, whenFalse], depth) };
      }
      case 'record':
      case 'list':
        return { kind: node.kind, items: all(node.items, depth) };
      default:
        return OPAQUE;
    }
  }

  function express(node: SyntaxNode, depth = FULL_DEPTH): Expression {
    switch (node.kind) {
      case 'text':
        return { kind: 'text', value: node.value.slice(0, MAX_TEXT) };
      case 'number':
        return { kind: 'number', value: node.value };
      case 'flag':
        return { kind: 'flag', value: node.value };
      case 'pattern':
        return { kind: 'pattern', source: node.source, flags: node.flags };
      case 'name':
      case 'member': {
        const { path, of } = splitChain(node);
        return of ? { kind: 'name', path, of: depth > 0 ? express(of, depth - 1) : OPAQUE } : { kind: 'name', path };
      }
      case 'pair':
        return { kind: 'pair', name: node.name, value: express(node.value, depth) };
      case 'definition':
        return node.role === 'function' ? { kind: 'function', definition: positionOf(node) } : OPAQUE;
      case 'element':
        return { kind: 'call', path: node.tag, args: [] };
      default:
        return depth > 0 ? compound(node, depth - 1) : OPAQUE;
    }
  }

  return express;
}
