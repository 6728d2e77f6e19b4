import type { GroupNode } from '../syntax.ts';
import type { RawNode } from './raw-node.ts';

const FORMS = new Map<string, GroupNode['form']>([
  ...['for', 'for_in', 'enhanced_for', 'foreach', 'while', 'do', 'do_while'].map(
    (loop) => [`${loop}_statement`, 'loop'] as const,
  ),
  ['try_statement', 'try'],
  ['try_with_resources_statement', 'try'],
  ['try_expression', 'try'],
  ['finally_clause', 'finally'],
  ['finally_block', 'finally'],
  ['with_statement', 'with'],
  ['select_statement', 'select'],
]);

/** The grammars agree on the names of these statements, so no language's rules need say which one a group was. */
export function withForm(group: GroupNode, { type }: RawNode): GroupNode {
  const form = FORMS.get(type);
  if (form) group.form = form;
  return group;
}
