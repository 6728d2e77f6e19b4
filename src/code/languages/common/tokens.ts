/** Finding a node's parts by the keywords and punctuation between them, where a grammar gives them no field names. */
import type { RawNode } from '../raw-node.ts';

/** The children after the first such token; none if it is not there. */
export function after(node: RawNode, token: string): readonly RawNode[] {
  const at = node.children.findIndex(({ type }) => type === token);
  return at < 0 ? [] : node.children.slice(at + 1);
}

export function following(node: RawNode, token: string): RawNode | undefined {
  return after(node, token)[0];
}

/** The runs between separators. A separator inside parentheses does not count. */
export function splitAt(nodes: readonly RawNode[], ...separators: string[]): RawNode[][] {
  const runs: RawNode[][] = [[]];
  let depth = 0;
  for (const node of nodes) {
    if (node.type === '(') depth++;
    else if (node.type === ')') depth--;
    if (depth <= 0 && separators.includes(node.type)) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}
