import type { Tree } from 'web-tree-sitter';
import { LIMITS } from '../../base/limits.ts';
import type { TextRange } from '../syntax.ts';
import type { RawNode } from './raw-node.ts';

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

export function copyTree(tree: Tree, text: string): CopiedTree {
  const lines = lineOfEachOffset(text);
  const comments: TextRange[] = [];
  const cursor = tree.walk();
  let isTruncated = false;

  function copy(depth: number): RawNode {
    const { nodeType: type, nodeIsNamed: isNamed, startIndex: start, endIndex: end } = cursor;
    const [from, to] = [lines[start] ?? 1, lines[Math.max(start, end - 1)] ?? 1];
    const field = cursor.currentFieldName ?? undefined;
    const node: RawNode = { type, isNamed, field, start, end, from, to, children: NO_CHILDREN };
    if (depth >= LIMITS.syntaxDepth) isTruncated = true;
    else if (isNamed && cursor.gotoFirstChild()) {
      const children: RawNode[] = [];
      do {
        const child = copy(depth + 1);
        if (child.type.endsWith('comment')) comments.push({ start: child.start, end: child.end });
        else children.push(child);
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
      node.children = children;
    }
    return node;
  }

  try {
    return { root: copy(0), comments, isTruncated };
  } finally {
    cursor.delete();
  }
}
