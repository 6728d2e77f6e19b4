import type { TextRange } from '../syntax.ts';

/** A file's lines, with the code and the comments of each apart. Line 1 is at position 0. */
export interface SourceLines {
  code: string[];
  comments: string[];
}

const LONGEST_IMPORT = 200;
const IMPORT =
  /^(?:import[\s{]|from \S+ import |(?:global )?using [\w. =]+;|use [\w\\].*[;{]\s*$|package [\w.]+;?\s*$|part (?:of |['"])|require(?:_relative)? ['"]|export \* from )/;
const REQUIRE = /^(?:const|let|var) [\w$\s{},:]+= ?require\([^()]+\);?\s*$/;

/** `comments` are in the order of the text. */
export function splitSource(text: string, comments: TextRange[]): SourceLines {
  const lines: SourceLines = { code: [''], comments: [''] };
  let done = 0;
  function copyTo(target: string[], end: number): void {
    if (end <= done) return;
    const [first = '', ...rest] = text.slice(done, end).split('\n');
    target[target.length - 1] += first;
    for (const line of rest) {
      lines.code.push(target === lines.code ? line : '');
      lines.comments.push(target === lines.code ? '' : line);
    }
    done = end;
  }
  for (const { start, end } of comments) {
    copyTo(lines.code, start);
    copyTo(lines.comments, end);
  }
  copyTo(lines.code, text.length);
  return lines;
}

/** `const {` on a line of its own, where the list of names ends in `} = require(`. */
function opensRequire(code: string[], at: number): boolean {
  if (!/^(?:const|let|var) \{\s*$/.test(code[at] ?? '')) return false;
  let end = at + 1;
  while (/^\s[\w$\s,:]*$/.test(code[end] ?? '')) end++;
  return /^\} = require\(/.test(code[end] ?? '');
}

/** Imports name what a file could use, not what it does. */
export function blankImports(code: string[]): void {
  for (let at = 0; at < code.length; at++) {
    const line = code[at] ?? '';
    if (!IMPORT.test(line) && !REQUIRE.test(line) && !opensRequire(code, at)) continue;
    const closer = /\([^)]*$/.test(line.slice(-200)) ? ')' : /\{[^}]*$/.test(line.slice(-200)) ? '}' : '';
    let last = at;
    while (last - at < LONGEST_IMPORT && code[last]?.includes(closer) === false) last++;
    // An import that is never closed must not hide the code below it.
    if (!code[last]?.includes(closer)) last = at;
    code.fill('', at, last + 1);
    at = last;
  }
}
