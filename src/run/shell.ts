/** Writing and reading lines of shell. */

export const IS_WINDOWS: boolean = process.platform === 'win32';

export interface Word {
  /** As written, with its quotes. */
  raw: string;
  text: string;
}

/** An operator, a redirection with its target, or a word. */
const TOKEN =
  /(&&|\|\||[;&|\n])|(\d?[<>]+&?\s*[^\s;&|]*)|(?:"(?:[^"\\]|\\.)*"|'[^']*'|\$\([^()]*\)|`[^`]*`|\\.|[^\s;&|<>])+/gs;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'([^']*)'|\\([^\w.])/gs;

function unquoted(raw: string): string {
  return raw.replace(QUOTED, (_, double?: string, single?: string, escaped?: string) => {
    return double?.replace(/\\(["\\$`])/g, '$1') ?? single ?? escaped ?? '';
  });
}

/** The simple commands of a line, in order, without their redirections. Nothing is expanded. */
export function splitCommands(line: string): Word[][] {
  const commands: Word[][] = [[]];
  for (const [raw, operator, redirection] of line.matchAll(TOKEN)) {
    if (operator) commands.push([]);
    else if (!redirection) commands.at(-1)?.push({ raw, text: unquoted(raw) });
  }
  return commands.filter((words) => words.length > 0);
}

export function needsQuotes(text: string): boolean {
  return !/^[\w@+=:,./-]+$/.test(text);
}

/** One word for the system's shell, whatever the text holds. */
export function quote(text: string, isWindows = IS_WINDOWS): string {
  if (!needsQuotes(text)) return text;
  if (!isWindows) return `'${text.replaceAll("'", "'\\''")}'`;
  // A program takes backslashes before a quotation mark for escapes.
  const escaped = text.replace(/(?<!\\)\\+(?=["%]|$)/g, '$&$&');
  // cmd expands %NAME% inside quotes too, so each % stands escaped outside them.
  return `"${escaped.replaceAll('"', '""').replaceAll('%', '"^%"')}"`;
}

export function commandLine(words: readonly string[]): string {
  return words.map((word) => quote(word)).join(' ');
}

/** A relative path that no program takes for an option, or for a file of arguments. */
export function asOperand(path: string): string {
  return /^[-@+]/.test(path) ? `./${path}` : path;
}

export interface Options {
  /** Those that take no value, or only one after `=`. */
  flags?: RegExp;
  /** Those that take a value, after `=` or as the next word. */
  valued?: RegExp;
  /** Those that take every word up to the next option. */
  lists?: RegExp;
}

/** The words without those options and their values. */
export function withoutOptions(words: readonly Word[], { flags, valued, lists }: Options): Word[] {
  let valuesLeft = 0;
  let mayBeBoolean = false;
  return words.filter(({ text }) => {
    if (!text.startsWith('-')) {
      const isValue = valuesLeft-- > 0 || (mayBeBoolean && /^(true|false)$/.test(text));
      mayBeBoolean = false;
      return !isValue;
    }
    const [name = '', value] = text.split('=');
    mayBeBoolean = flags?.test(name) ?? false;
    valuesLeft = lists?.test(name) ? Infinity : Number(value === undefined && (valued?.test(name) ?? false));
    return !(mayBeBoolean || valued?.test(name) || lists?.test(name));
  });
}

/** The value of an option, after `=` or as the next word. */
export function optionValue(words: readonly Word[], name: RegExp): string | undefined {
  const at = words.findLastIndex(({ text }) => name.test(text.split('=')[0] ?? ''));
  const text = words[at]?.text;
  return text?.includes('=') ? text.slice(text.indexOf('=') + 1) : text && words[at + 1]?.text;
}
