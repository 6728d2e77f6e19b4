import type { DefinitionNode, SyntaxNode } from '../../syntax.ts';
import type { Declaration } from '../code-file.ts';
import type { Scope, Site, Unit } from '../scope.ts';
import type { Value } from '../value.ts';

/** The parsed files, as far as values need them. */
export interface Units {
  /** Parses the file if it has not been parsed yet. */
  at(path: string): Unit | undefined;
  imported(module: string, from: Unit): readonly string[];
  /** The files of the same language whose text has this word, and that `accepts`; the nearest come first. */
  mentioning(
    word: string,
    from: Pick<Unit, 'path' | 'family'>,
    accepts?: (text: string, path: string) => boolean,
  ): string[];
  /** A JSON file's content. */
  data(path: string): Value;
  declarationOf(site: Site<DefinitionNode>): Declaration;
}

/** What a value depends on that differs from one run of the code to the next. */
export type Open =
  | { kind: 'parameter'; of: Site<DefinitionNode> }
  /** `key` is what the item is bound under. */
  | { kind: 'item'; key: SyntaxNode; scope: Scope };

export interface Context {
  units: Units;
  /** The values of parameters, by their nodes, and the current items of loops, by their collections' nodes. */
  bound: ReadonlyMap<SyntaxNode, Value>;
  /** Gathers what was asked for and is not bound. */
  opens: Open[];
  /** Ends cycles, and chains that double at each link. */
  budget: { steps: number; depth: number };
  evaluate(node: SyntaxNode, scope: Scope, context: Context): Value;
}
