import { branch, group } from '../../languages/nodes.ts';
import type { SyntaxNode } from '../../syntax.ts';

/** The start, the next arm or the end of a conditional or loop, among the children of an element. */
export interface Mark {
  kind: 'mark';
  role: 'open' | 'else' | 'close';
  test?: SyntaxNode;
  from: number;
  to: number;
}

export type Piece = SyntaxNode | Mark;

interface Arm {
  mark: Mark;
  body: SyntaxNode[];
}

const MOST_OPEN_ARMS = 16;

/** A test that is not the condition of anything is kept only for what it names and compares. */
function loose(mark: Mark, aside: SyntaxNode[]): SyntaxNode {
  if (mark.test) aside.push(mark.test);
  return group(mark, []);
}

function folded([arm, ...rest]: Arm[], to: number, aside: SyntaxNode[]): SyntaxNode[] {
  if (!arm) return [];
  const { mark, body } = arm;
  const lines = { from: mark.from, to };
  if (mark.test) return [branch(lines, mark.test, body, folded(rest, to, aside))];
  if (mark.role === 'else' && rest.length === 0) return body;
  return [group(lines, [...body, loose(mark, aside), ...folded(rest, to, aside).map((node) => group(node, [node]))])];
}

/** Makes branches of the marks that pair up. A block that ends in another element than it began in guards nothing. */
export function foldBlocks(pieces: Piece[], aside: SyntaxNode[]): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const arms: Arm[] = [];
  /** How many blocks are open that were too deep or too long to fold. */
  let unfolded = 0;
  function add(node: SyntaxNode): void {
    (arms.at(-1)?.body ?? nodes).push(node);
  }
  function unfold(block: Arm[]): void {
    for (const { mark, body } of block) for (const node of [loose(mark, aside), ...body]) add(node);
  }
  const takeBlock = (): Arm[] => arms.splice(arms.findLastIndex(({ mark }) => mark.role === 'open'));
  for (const piece of pieces) {
    if (piece.kind !== 'mark') add(piece);
    else if (unfolded > 0 || (arms.length === 0 && piece.role !== 'open')) {
      if (unfolded > 0 && piece.role !== 'else') unfolded += piece.role === 'open' ? 1 : -1;
      add(loose(piece, aside));
    } else if (piece.role === 'close') {
      for (const node of folded(takeBlock(), piece.to, aside)) add(node);
    } else if (arms.push({ mark: piece, body: [] }) > MOST_OPEN_ARMS) {
      unfold(takeBlock());
      unfolded = 1;
    }
  }
  unfold(arms.splice(0));
  return nodes;
}
