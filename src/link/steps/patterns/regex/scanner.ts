import type { Regex, RegexDialect } from '../pattern.ts';
import { initialModes, type Modes } from './modes.ts';
import type { Group } from './tree.ts';

/** A place in a regex, with the modes and groups that hold there. */
export class Scanner {
  readonly source: string;
  readonly dialect: RegexDialect;
  readonly flags: string;
  modes: Modes;
  at = 0;
  /** Inside `\Q…\E`. */
  isQuoting = false;
  /** From group 1 on. A number or a name that stands for several groups has none. */
  readonly numbered: (Group | undefined)[] = [];
  readonly named = new Map<string, Group | undefined>();

  constructor({ source, flags, dialect }: Regex) {
    this.source = source;
    this.dialect = dialect;
    this.flags = flags;
    this.modes = initialModes(flags, dialect);
  }

  get isDone(): boolean {
    return this.at >= this.source.length;
  }

  /** Without its `u` flag, PCRE takes a letter outside ASCII for several characters. */
  get isBytewise(): boolean {
    return this.dialect === 'pcre' && !this.modes.hasUnicodeSets;
  }

  is(...dialects: RegexDialect[]): boolean {
    return dialects.includes(this.dialect);
  }

  sees(text: string): boolean {
    return this.source.startsWith(text, this.at);
  }

  skip(text: string): boolean {
    const isThere = this.sees(text);
    if (isThere) this.at += text.length;
    return isThere;
  }

  /** `pattern` must be sticky. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.source) ?? undefined;
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** The next character, or nothing at the end. */
  next(): string {
    const point = this.source.codePointAt(this.at);
    const character = point === undefined ? '' : String.fromCodePoint(point);
    this.at += character.length;
    return character;
  }

  /** Passes the `\Q` and `\E` that stand here. */
  skipQuoteMarks(): void {
    if (!this.is('java', 'go', 'pcre')) return;
    for (;;) {
      if (this.skip('\\E')) this.isQuoting = false;
      else if (!this.isQuoting && this.skip('\\Q')) this.isQuoting = true;
      else return;
    }
  }
}
