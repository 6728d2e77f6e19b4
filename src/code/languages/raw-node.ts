import type { LineRange } from '../../base/span.ts';
import type { TextRange } from '../syntax.ts';

/** A tree-sitter node copied out of wasm memory, so that reading it again costs nothing. Comments are left out. */
export interface RawNode extends LineRange, TextRange {
  /** For a keyword, operator or punctuation mark, its text. */
  type: string;
  isNamed: boolean;
  /** Its field name in its parent. */
  field: string | undefined;
  children: readonly RawNode[];
}

export function field(node: RawNode, name: string): RawNode | undefined {
  return node.children.find((child) => child.field === name);
}

export function fields(node: RawNode, name: string): RawNode[] {
  return node.children.filter((child) => child.field === name);
}

export function namedChildren(node: RawNode): RawNode[] {
  return node.children.filter((child) => child.isNamed);
}

export function childOfType(node: RawNode, ...types: string[]): RawNode | undefined {
  return node.children.find((child) => types.includes(child.type));
}

export function childrenOfType(node: RawNode, ...types: string[]): RawNode[] {
  return node.children.filter((child) => types.includes(child.type));
}
