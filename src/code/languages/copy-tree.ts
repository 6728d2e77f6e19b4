import type { Language as Grammar, Tree } from 'web-tree-sitter';
import { memoized } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import type { TextRange } from '../syntax.ts';
import type { RawNode } from './raw-node.ts';
import { wasmExports } from './runtime.ts';

export interface CopiedTree {
  root: RawNode;
  comments: TextRange[];
  /** Code nested past the depth limit was left out, which keeps every later recursion within the stack. */
  isTruncated: boolean;
}

const NO_CHILDREN: readonly RawNode[] = [];

function lineOfEachOffset(text: string): Uint32Array {
  const lines = new Uint32Array(text.length + 1);
  for (let start = 0, line = 1; start <= text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    lines.fill(line, start, end);
    start = end;
  }
  return lines;
}

const ERROR_TYPE = { type: 'ERROR', isNamed: true, isComment: false };

const nodeTypesOf = memoized((grammar: Grammar) =>
  Array.from(grammar.types, (name, id) => {
    const type = name || ERROR_TYPE.type;
    return { type, isNamed: grammar.nodeTypeIsNamed(id), isComment: type.endsWith('comment') };
  }),
);

/** The public cursor copies its state in and out of wasm on every call, which costs as much as the parse itself. */
export function copyTree(tree: Tree, text: string): CopiedTree {
  const address = (tree as unknown as [number])[0];
  const [nodeTypes, fields] = [nodeTypesOf(tree.language), tree.language.fields];
  const lines = lineOfEachOffset(text);
  const comments: TextRange[] = [];
  const {
    _ts_tree_cursor_current_node_type_id_wasm: typeId,
    _ts_tree_cursor_current_field_id_wasm: fieldId,
    _ts_tree_cursor_start_index_wasm: startIndex,
    _ts_tree_cursor_end_index_wasm: endIndex,
    _ts_tree_cursor_goto_first_child_wasm: gotoFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: gotoNextSibling,
    _ts_tree_cursor_goto_parent_wasm: gotoParent,
  } = wasmExports;
  let isTruncated = false;

  function copyChildren(depth: number): readonly RawNode[] {
    if (!gotoFirstChild(address)) return NO_CHILDREN;
    const children: RawNode[] = [];
    do {
      const nodeType = nodeTypes[typeId(address)] ?? ERROR_TYPE;
      if (nodeType.isComment) comments.push({ start: startIndex(address), end: endIndex(address) });
      else children.push(copy(nodeType, depth + 1));
    } while (gotoNextSibling(address));
    gotoParent(address);
    return children;
  }

  function copy({ type, isNamed }: typeof ERROR_TYPE, depth: number): RawNode {
    const start = startIndex(address);
    const end = endIndex(address);
    if (depth >= LIMITS.syntaxDepth) isTruncated = true;
    return {
      type,
      isNamed,
      field: fields[fieldId(address)] ?? undefined,
      start,
      end,
      from: lines[start] ?? 1,
      to: lines[Math.max(start, end - 1)] ?? 1,
      children: isNamed && depth < LIMITS.syntaxDepth ? copyChildren(depth) : NO_CHILDREN,
    };
  }

  wasmExports._ts_tree_root_node_wasm(address);
  wasmExports._ts_tree_cursor_new_wasm(address);
  try {
    const root = copy(nodeTypes[typeId(address)] ?? ERROR_TYPE, 0);
    return { root, comments, isTruncated };
  } finally {
    wasmExports._ts_tree_cursor_delete_wasm(address);
  }
}
