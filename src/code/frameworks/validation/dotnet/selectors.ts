import { calledName, pathOf, type SyntaxNode } from '../../../syntax.ts';
import { nameIn } from '../common/uses.ts';

/** The property that `x => x.Address.City`, `nameof(City)` or `"City"` picks. Empty for anything else. */
export function selectedPath(node: SyntaxNode | undefined): string {
  if (node?.kind === 'text') return node.value;
  if (node?.kind === 'call') return calledName(node) === 'nameof' ? nameIn(node.args[0]) : '';
  const result = node?.kind === 'definition' ? node.body?.[0] : undefined;
  if (result?.kind !== 'exit' || result.value?.kind !== 'member') return '';
  return pathOf(result.value).replace(/^[^.]*\./, '');
}
