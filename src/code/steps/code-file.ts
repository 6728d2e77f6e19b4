/** What step frameworks see of a parsed file. Values are worked out when they are asked for, across files. */
import type { Value } from './value.ts';

export interface Place {
  file: string;
  line: number;
}

/** Where a call or an assignment stands. */
export interface Surroundings {
  /** The function or class around it. */
  within?: Declaration;
  /** A branch inside `within`, or at the top of the file, may pass it by. */
  isConditional: boolean;
}

/** A call, construction or annotation. */
export interface Call extends Place, Surroundings {
  /** The last name of what is called, as it is written. */
  name: string;
  /** The dotted name as it is written, with `()` where it passes through a call. */
  path: string;
  /** How many arguments without a name it has, a block included. */
  count: number;
  /** Those of its named arguments. */
  names: readonly string[];
  /** What it is an annotation of. */
  annotates?: Declaration;
  /** What is called, through aliases and imports. */
  target(): Value;
  /** An argument without a name, counted from 0. */
  argument(position: number): Value | undefined;
  /** A named argument, or an entry of an options object, under the first of these names that it has. */
  named(...names: string[]): Value | undefined;
  /**
   * Reads the call once for each time that it is made. Where `read` asks for a value that depends on a loop's variable
   * or on a parameter, that is once for each item, or for each caller, whose place the call then has.
   */
  each<Result>(read: (call: Call) => Result): Result[];
}

export interface Assignment extends Place, Surroundings {
  /** The dotted name of the target. */
  path: string;
  value(): Value;
}

/** A class, function (a lambda's name is empty) or variable. */
export interface Declaration extends Place {
  role: 'class' | 'enum' | 'function' | 'variable' | 'parameter';
  name: string;
  modifiers: readonly string[];
  /** What a class extends, implements or uses, unqualified. */
  bases: readonly string[];
  /** The type names in its declared or returned type, outermost first and unqualified. */
  types: readonly string[];
  parameters: readonly { name: string; types: readonly string[] }[];
  annotations: readonly Call[];
  parent?: Declaration;
  /** The call that a lambda or block is an argument of. */
  passedTo?: Call;
  /** The comment that ends just above it or its annotations, with the line on which that starts. */
  comment(): { text: string; line: number } | undefined;
  /** A variable's value. */
  value(): Value;
}

export interface Import {
  module: string;
  /** `name` is `*` for the whole module, and `alias` is `*` too where all its names are brought in. */
  names: readonly { name: string; alias: string }[];
  /** The project's files that it means; none for a library, and none in Java, Kotlin, C# and PHP. */
  files(): readonly string[];
}

/** Each list holds all that the file has, at any depth, in the order of the text. */
export interface CodeFile {
  path: string;
  /** With its comments blanked, for what the syntax tree leaves out, such as a package's name. */
  textWithoutComments(): string;
  hasErrors: boolean;
  imports: readonly Import[];
  /** Annotations are among them. */
  calls: readonly Call[];
  /** To members, and to names that are declared elsewhere. In Python, Ruby and PHP, `a = 1` is a declaration. */
  assignments: readonly Assignment[];
  declarations: readonly Declaration[];
  /** What a name at its top level is worth. `default` is a JavaScript module's default export, or `module.exports`. */
  valueAt(name: string): Value | undefined;
}
