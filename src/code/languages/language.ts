import type { SyntaxNode } from '../syntax.ts';
import type { RawNode } from './raw-node.ts';

/** What a rule may ask of the file that is being lowered. */
export interface Lowering {
  text(node: RawNode): string;
  /** The node as one syntax node: a group if it lowers to none or to several. */
  one(node: RawNode): SyntaxNode;
  /** The nodes as a flat list; those that are absent or unnamed give nothing. */
  many(nodes: readonly (RawNode | undefined)[]): SyntaxNode[];
  /** Records a docstring as a comment. */
  markComment(node: RawNode): void;
}

export type Rule = (node: RawNode, lower: Lowering) => SyntaxNode | SyntaxNode[];

export interface Language {
  name: string;
  /** The grammar under `grammars/` for each file extension. */
  grammars: Readonly<Record<string, string>>;
  /** By tree-sitter node type. A type with no rule lowers to its named children, so wrappers need none. */
  rules: Readonly<Record<string, Rule>>;
  /** Rewrites what the grammar would misread, keeping every offset. Rules still see the text as it was written. */
  patch?(text: string): string;
}
