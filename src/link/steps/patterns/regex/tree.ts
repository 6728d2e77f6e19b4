/** What every syntax of pattern is read into, and what a JavaScript regex is printed from. */

/** Which letters also match in their other case. */
export type Folding = 'none' | 'ascii' | 'unicode';

export interface Group {
  kind: 'group';
  branches: RegexNode[][];
  /** Set once a backreference names it. */
  isReferenced?: boolean;
}

export interface Repeat {
  kind: 'repeat';
  body: RegexNode;
  min: number;
  max: number;
  isLazy: boolean;
}

export type RegexNode =
  | Group
  | Repeat
  | { kind: 'text'; text: string; folding: Folding }
  /** `source` is JavaScript that matches one character. */
  | { kind: 'set'; source: string; folding: Folding }
  /** `source` is JavaScript that matches between characters. */
  | { kind: 'position'; source: string }
  | { kind: 'look'; opening: string; body: RegexNode }
  | { kind: 'atomic'; body: RegexNode }
  | { kind: 'reference'; group: Group; folding: Folding }
  /** `body` matches all that the original does, and maybe more. */
  | { kind: 'widened'; body: RegexNode; reason: string };

export const START: RegexNode = { kind: 'position', source: '^' };
export const END: RegexNode = { kind: 'position', source: '$' };
export const ANY_CHARACTER: RegexNode = { kind: 'set', source: '[^]', folding: 'none' };

export function sequence(...nodes: RegexNode[]): Group {
  return { kind: 'group', branches: [nodes] };
}

export function either(nodes: readonly RegexNode[]): Group {
  return { kind: 'group', branches: nodes.map((node) => [node]) };
}

export function text(value: string, folding: Folding = 'none'): RegexNode {
  return { kind: 'text', text: value, folding };
}

export function repeat(body: RegexNode, min: number, max = Number.POSITIVE_INFINITY): Repeat {
  return { kind: 'repeat', body, min, max, isLazy: false };
}

export function widened(body: RegexNode, reason: string): RegexNode {
  return { kind: 'widened', body, reason };
}

/** Stands for any text, where a part of a pattern is not understood. */
export function gap(reason: string): RegexNode {
  return widened(repeat(ANY_CHARACTER, 0), reason);
}

export function someNode(node: RegexNode, isWanted: (node: RegexNode) => boolean): boolean {
  if (isWanted(node)) return true;
  if (node.kind === 'group') return node.branches.some((branch) => branch.some((part) => someNode(part, isWanted)));
  return 'body' in node && someNode(node.body, isWanted);
}
