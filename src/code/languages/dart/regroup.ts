/** Dart's grammar lays the parts of a call chain or of a declaration side by side. This gives each one a node. */
import { append } from '../../../base/collections.ts';
import type { RawNode } from '../raw-node.ts';

const SUFFIXES = new Set([
  'selector',
  'unconditional_assignable_selector',
  'conditional_assignable_selector',
  'cascade_section',
]);
const MEMBER_LISTS = new Set(['program', 'class_body', 'extension_body', 'enum_body', 'ERROR']);
const WRAPPERS = new Set(['declaration', 'method_signature']);
const COMPLETE =
  /^(?:[;,{}]|ERROR|enum_constant|class_definition|type_alias|library_name|import_or_export)$|_(?:declaration|directive)$/;

function wrap(type: string, children: readonly RawNode[], first: RawNode): RawNode {
  const { end, to } = children.at(-1) ?? first;
  return { type, isNamed: true, field: first.field, start: first.start, from: first.from, end, to, children };
}

function withChains(children: readonly RawNode[]): readonly RawNode[] {
  if (!children.some(({ type }) => SUFFIXES.has(type))) return children;
  const runs: [RawNode, ...RawNode[]][] = [];
  for (const child of children) {
    const run = runs.at(-1);
    if (run?.[0].isNamed && SUFFIXES.has(child.type)) run.push(child);
    else runs.push([child]);
  }
  return runs.map((run) => (run.length > 1 ? wrap('chain', run, run[0]) : run[0]));
}

function withMembers(children: readonly RawNode[]): RawNode[] {
  const members: RawNode[] = [];
  let parts: RawNode[] = [];
  function close(): void {
    if (parts[0]) members.push(wrap('member', parts, parts[0]));
    parts = [];
  }
  for (const child of children) {
    if (COMPLETE.test(child.type)) {
      if (child.isNamed && parts.every(({ type }) => type === 'annotation'))
        child.children = [...parts.splice(0), ...child.children];
      close();
      members.push(child);
    } else append(parts, WRAPPERS.has(child.type) ? child.children : [child]);
    if (child.type === 'function_body') close();
  }
  close();
  return members;
}

/** Adds `chain` and `member` nodes, in place. */
export function regroup(node: RawNode): RawNode {
  if (node.children.length === 0) return node;
  for (const child of node.children) regroup(child);
  // In a cascade, the selectors continue the cascade's own target, unless they follow an assignment.
  const kept = node.type === 'cascade_section' ? node.children.findIndex(({ type }) => type.endsWith('=')) : 0;
  if (kept > 0) node.children = [...node.children.slice(0, kept), ...withChains(node.children.slice(kept))];
  else if (kept === 0) node.children = withChains(node.children);
  if (MEMBER_LISTS.has(node.type)) node.children = withMembers(node.children);
  return node;
}
