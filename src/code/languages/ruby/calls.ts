import type { SyntaxNode } from '../../syntax.ts';
import { construction, importing } from '../common/builders.ts';
import { fieldText, itemsOf, optional } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { call, exit, member, name } from '../nodes.ts';
import { field, type RawNode } from '../raw-node.ts';
import { withModifier } from './definitions.ts';

function isConstant(node: SyntaxNode | undefined): node is SyntaxNode {
  return (node?.kind === 'name' || node?.kind === 'member') && /^[A-Z]/.test(node.name);
}

/** `raise Failure, 'why'` throws `Failure.new('why')`. */
function lowerRaise(node: RawNode, [error, ...rest]: SyntaxNode[]): SyntaxNode {
  const isMade = error && (rest.length > 0 || isConstant(error));
  return exit(node, 'throw', isMade ? construction(node, error, rest) : error);
}

/** The methods that do what is a keyword's work in other languages. */
function asKeyword(node: RawNode, method: string, args: SyntaxNode[]): SyntaxNode | undefined {
  const [first] = args;
  if (method === 'raise' || method === 'fail') return lowerRaise(node, args);
  if (first?.kind === 'text' && method === 'require') return importing(node, first.value, []);
  if (first?.kind === 'text' && method === 'require_relative')
    return importing(node, first.value.replace(/^(?!\.)/, './'), []);
  if (first?.kind !== 'definition' || args.length > 1) return undefined;
  if (method === 'lambda' || method === 'proc') return first;
  return first.name && /^(?:private|protected|public)$/.test(method) ? withModifier(first, method) : undefined;
}

/** With no arguments, parentheses or block, `a.b` is a member, as Ruby cannot tell an attribute from a call. */
export function lowerCall(node: RawNode, lower: Lowering): SyntaxNode {
  const method = fieldText(node, 'method', lower) || 'call';
  const receiver = optional(field(node, 'receiver'), lower);
  const args = [...itemsOf(node, 'arguments', lower), ...lower.many([field(node, 'block')])];
  const at = { from: node.from, to: (field(node, 'method') ?? node).to };
  if (!receiver) return asKeyword(node, method, args) ?? call(node, name(at, method), args);
  // Like a cast, it leaves the value as it is.
  if (method === 'freeze' && args.length === 0) return receiver;
  if (method === 'new') return construction(node, receiver, args);
  const callee = member(at, receiver, method);
  return args.length > 0 || field(node, 'arguments') ? call(node, callee, args) : callee;
}
