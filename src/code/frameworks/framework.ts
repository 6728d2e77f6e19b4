import type { Expression } from '../expression.ts';
import type { FileFacts, Site } from '../facts.ts';
import type { SyntaxNode } from '../syntax.ts';

/** What a framework sees of the file while one node is visited. */
export interface Visit {
  path: string;
  /** Push new facts here. Imports above the node are already in it. */
  facts: FileFacts;
  /** The nodes around this one, outermost first. */
  ancestors: readonly SyntaxNode[];
  /** The node's lines, with the owner and guard in force at the visited node. A visited definition is its own owner. */
  site(node: SyntaxNode): Site;
  express(node: SyntaxNode): Expression;
  /** Runs when the walk comes to a node inside the visited one, so that `site` gives the guard in force there. */
  whenReached(node: SyntaxNode, action: () => void): void;
}

export type Visitors = {
  [Kind in SyntaxNode['kind']]?: (node: Extract<SyntaxNode, { kind: Kind }>, visit: Visit) => void;
};

/** Turns one library's idioms into facts. All frameworks share a single walk over each file. */
export interface Framework {
  name: string;
  languages: readonly string[];
  /** A quick test on the file's text, which spares the visitors most files. */
  appliesTo?: RegExp;
  on: Visitors;
}
