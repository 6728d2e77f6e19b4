/** Formats with one `key = value` on a line. */
import { resolveEscapes } from '../../languages/nodes.ts';
import { rangeOf, type Scalar, scalarOf } from '../resource.ts';
import { type KeyedDocument, keyedReader } from './keyed-reader.ts';

/** A comment, or a line with those that a final backslash joins to it. */
const PROPERTIES_LINE = /([#!].*)|(?=\S)(?:[^\\\n]|\\[\s\S]?)+/g;
const PROPERTY = /^((?:[^\\\s=:]|\\.)+)[ \t]*[=:]?[ \t]*(.*)/s;

function unescapeProperty(source: string): string {
  return resolveEscapes(source.replace(/\\(.)/g, (whole, sign: string) => (/[ =:#!]/.test(sign) ? sign : whole)));
}

function parseProperties(text: string): KeyedDocument {
  const document: KeyedDocument = { leaves: [], comments: [] };
  for (const line of text.matchAll(PROPERTIES_LINE)) {
    const [, key, value = ''] = PROPERTY.exec(line[0].replace(/\\\n[ \t]*/g, '')) ?? [];
    if (line[1]) document.comments.push(rangeOf(line));
    else if (key)
      document.leaves.push({
        keys: [unescapeProperty(key)],
        value: scalarOf(unescapeProperty(value.trimEnd())),
        ...rangeOf(line),
      });
  }
  return document;
}

/** A value, and how much of the source it takes before any comment. */
function readValue(source: string): { value: Scalar; length: number } {
  const quoted = /^"((?:[^"\\]|\\.)*)"|^'([^']*)'/.exec(source);
  if (quoted) return { value: scalarOf(quoted[2] ?? resolveEscapes(quoted[1] ?? '')), length: quoted[0].length };
  const bare = source.split(/(?:^|\s)[#;]\s|\s#/, 1)[0] ?? '';
  return { value: scalarOf(bare.trim()), length: bare.length };
}

export function parseIni(text: string): KeyedDocument {
  const document: KeyedDocument = { leaves: [], comments: [] };
  let section: string[] = [];
  for (const line of text.matchAll(/\S.*/g)) {
    const { start, end } = rangeOf(line);
    const heading = /^\[{1,2}([^\][]+)\]/.exec(line[0])?.[1];
    const [assignment, key] = /^(?:export )?([\w.@/-]+(?: [\w.-]+){0,4})[ \t]*[=:][ \t]*/.exec(line[0]) ?? [];
    if (/^([#;]|\/\/)/.test(line[0])) document.comments.push({ start, end });
    else if (heading) section = [heading.trim()];
    else if (assignment && key) {
      const { value, length } = readValue(line[0].slice(assignment.length));
      const valueEnd = start + assignment.length + length;
      document.leaves.push({ keys: [...section, key], value, start, end: valueEnd });
      if (/^\s*[#;]/.test(text.slice(valueEnd, end))) document.comments.push({ start: valueEnd, end });
    }
  }
  return document;
}

export const PROPERTIES = keyedReader({
  name: 'properties',
  files: /\.properties(\.(example|sample))?$/i,
  holds: 'either',
  parse: parseProperties,
});

export const DOTENV = keyedReader({
  name: 'dotenv',
  files: /(^|\/)\.env([._-][^/]*)?$|\.env$|(^|[/.])env\.(example|sample|template|dist)$/,
  holds: 'config',
  parse: parseIni,
});

export const INI = keyedReader({
  name: 'ini',
  files: /\.(ini|cfg|cnf|xcconfig|service|timer|socket)$/i,
  holds: 'config',
  parse: parseIni,
});
