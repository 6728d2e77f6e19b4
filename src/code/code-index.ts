import type { LineRange, Span } from '../base/span.ts';
import type { Expression } from './expression.ts';
import type { DefinitionFact, FileDetails, FileOutline } from './facts.ts';
import type { Manifest } from './platforms/manifests.ts';

export interface SkippedFile {
  file: string;
  reason: string;
  /** Source that people wrote went unread, so nothing can be called absent. */
  hidesSource: boolean;
}

export interface IndexedFile {
  path: string;
  outline: FileOutline;
  details(): FileDetails;
}

/** The facts of each file in a tree, sorted by path. Tests, documents, vendored and built files are not among them. */
export interface TreeFacts {
  files: IndexedFile[];
  manifests: Manifest[];
  skipped: SkippedFile[];
  /** How many files, or whole folders, were left out on purpose, by the reason (`tests`, `vendored`, `generated`). */
  leftOut: Record<string, number>;
  /** A hash of all the content that was read, with its paths, and of what was skipped and left out. */
  fingerprint: string;
}

/** A definition with its place in the whole tree. */
export interface Definition {
  /** Its position in `CodeIndex.definitions`. */
  id: number;
  file: IndexedFile;
  /** Its position in the file's definitions, which is what a site's `owner` holds. */
  position: number;
  fact: DefinitionFact;
  parent: Definition | undefined;
  children: readonly Definition[];
}

/** `unknown` is code that nothing is seen to use, but that a framework or another program may. */
export type Liveness = 'live' | 'dead' | 'unknown';

export interface Value {
  value: number | string | boolean | null;
  /** For a duration or size whose unit the code states, as in `timedelta(days=2)` or `'15m'`: `value` is then in this unit. */
  unit?: 'seconds' | 'bytes';
  /** The constants and configuration keys that it came through, nearest first. */
  via: { name: string; span: Span }[];
  /** The environment variable that can override it. */
  override?: string;
}

/** Names, references and values, resolved across files. */
export interface Program {
  files: readonly IndexedFile[];
  definitions: readonly Definition[];
  file(path: string): IndexedFile | undefined;
  /** The definition at a position in a file, such as a site's `owner`. */
  definitionAt(file: IndexedFile, position: number): Definition;
  /** Every definition with a name, in any file. */
  named(name: string): readonly Definition[];
  /** The configuration and translation entries for a key, however it is spelled. */
  keyed(key: string): readonly Definition[];
  /** What a dotted name may mean inside a definition. An imported module is its `module` definition. */
  resolve(path: string, scope: Definition): Definition[];
  /** `resolve`, without the members that match only by name. */
  resolveCertainly(path: string, scope: Definition): readonly Definition[];
  /** The files that an import of a module means; none for a library. */
  imported(module: string, from: IndexedFile): readonly IndexedFile[];
  /** What a definition's own code refers to, with the functions written in place inside it. */
  uses(definition: Definition): readonly Definition[];
  /** `uses`, without the members that match only by name. */
  certainUses(definition: Definition): readonly Definition[];
  usedBy(definition: Definition): readonly Definition[];
  liveness(definition: Definition): Liveness;
  /** Liveness as it would be if `used` were the only entry points, and `suspected` might be some too. */
  reachFrom(used: Iterable<Definition>, suspected: Iterable<Definition>): (definition: Definition) => Liveness;
  /** A shortest chain of uses from an entry point to the definition; empty if it is not live. */
  chainTo(definition: Definition): Definition[];
  /** Undefined when the value is not known before the program runs. */
  evaluate(expression: Expression, scope: Definition): Value | undefined;
}

/** A route with every prefix joined. */
export interface Endpoint {
  method: string;
  /** Starts with `/`; a parameter is `{name}`, and `*` stands for the rest of a path. */
  path: string;
  /** False if some prefix could not be worked out, so the real path may be longer. */
  isComplete: boolean;
  /** Where the route is declared, then where each prefix is added. */
  spans: Span[];
  /** The definition that declares the route. */
  owner: Definition;
  handlers: Definition[];
  /** Its middleware, guards and dependencies, with those of the routers above it. */
  middleware: { expression: Expression; scope: Definition; span: Span }[];
  /** The status of a success for which the handler states none. */
  defaultStatus: number;
  framework: string;
}

export interface CodeIndex extends Program {
  endpoints: readonly Endpoint[];
}

export function spanOfDefinition({ file, fact }: { file: { path: string }; fact: LineRange }): Span {
  return { file: file.path, from: fact.from, to: fact.to };
}
