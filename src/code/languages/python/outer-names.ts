import { childrenOf, type SyntaxNode } from '../../syntax.ts';
import { assign } from '../common/builders.ts';
import type { Lowering } from '../language.ts';
import { name } from '../nodes.ts';
import { namedChildren, type RawNode } from '../raw-node.ts';

/** After `global` or `nonlocal`, giving a name a value changes the outer variable and declares none. */
export function assignOuterNames(block: RawNode | undefined, body: readonly SyntaxNode[], lower: Lowering): void {
  const statements = block?.children.filter(({ type }) => type === 'global_statement' || type === 'nonlocal_statement');
  if (!statements?.length) return;
  const names = new Set(statements.flatMap(namedChildren).map(lower.text));
  const nodes = new Set(body);
  for (const node of nodes) {
    if (node.kind === 'definition' && node.role !== 'variable') continue;
    if (node.kind === 'definition' && node.value && names.has(node.name))
      Object.assign(node, assign(node, name(node, node.name), node.value));
    for (const child of childrenOf(node)) nodes.add(child);
  }
}
