import { unique } from '../../../base/collections.ts';
import { type DefinitionFact, emptyFacts } from '../../facts.ts';
import { resolveEscapes } from '../../languages/nodes.ts';
import type { TextRange } from '../../syntax.ts';
import { blankOut, lineFinderOf, type Reading, type ResourceReader, rangeOf } from '../resource.ts';
import { addDefinitions } from './definitions.ts';
import type { Dialect } from './dialects.ts';

/** What a command may start: a script, or Python's `module:object`. */
const PROGRAM = /(?<![\w./-])[\w./-]{1,120}(?:\.(?:py|[cm]?[jt]s)|:(?:\w{0,20}app|application))\b/g;

/** A string ends with its line at the latest, so one stray quote cannot swallow a file. */
function tokenPattern({ comments, quotes }: Dialect): RegExp {
  const strings = [...quotes].map(
    (quote) => String.raw`${quote === "'" ? String.raw`(?<!\w)` : ''}${quote}(?:[^${quote}\\\n]|\\.)*${quote}?`,
  );
  return new RegExp(String.raw`(${comments.join('|')})|'\\?"'|(${strings.join('|')})`, 'g');
}

function ownersOfLines(definitions: DefinitionFact[], lineCount: number): Int32Array {
  const owners = new Int32Array(lineCount + 1);
  for (const [position, { from, to }] of definitions.entries()) owners.fill(position, from, to + 1);
  return owners;
}

function read(dialect: Dialect, text: string): Reading {
  const facts = emptyFacts('other', dialect.name, text);
  const { outline, details } = facts;
  const comments: TextRange[] = [];
  const strings: TextRange[] = [];
  for (const token of text.matchAll(tokenPattern(dialect))) {
    if (token[1]) comments.push(rangeOf(token));
    else if (token[2] && token[2].length > 2 && token[2].at(-1) === token[2][0]) strings.push(rangeOf(token));
  }
  const code = blankOut(text, comments);
  addDefinitions(outline.definitions, code);
  const programs = unique(code.match(PROGRAM) ?? []);
  if (programs.length > 0 && outline.definitions[0]) outline.definitions[0].mentions = programs;
  const [linesOf, owners] = [lineFinderOf(text), ownersOfLines(outline.definitions, outline.lineCount)];
  for (const range of strings) {
    const value = resolveEscapes(text.slice(range.start + 1, range.end - 1)).replace(/[$#]\{[^{}]{0,80}\}/g, '{}');
    const lines = linesOf(range);
    details.texts.push({ value, owner: owners[lines.from] ?? 0, ...lines });
  }
  return { facts, comments };
}

/** For code in a language with no grammar here: its comments, strings, and the definitions that a line shows. */
export function lexicalReader(dialect: Dialect): ResourceReader {
  return { name: dialect.name, files: dialect.files, read: (_path, text) => read(dialect, text) };
}
