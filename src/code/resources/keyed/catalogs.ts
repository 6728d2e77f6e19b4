/** Translation formats made of quoted strings. */
import { resolveEscapes } from '../../languages/nodes.ts';
import { rangeOf } from '../resource.ts';
import { type KeyedDocument, keyedReader, type Leaf } from './keyed-reader.ts';

const APPLE_TOKEN = /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|"((?:[^"\\]|\\[\s\S])*)"?|([\w.-]+)|[=;]/g;

function parseAppleStrings(text: string): KeyedDocument {
  const document: KeyedDocument = { leaves: [], comments: [] };
  let key: { name: string; start: number } | undefined;
  let isValueNext = false;
  for (const token of text.matchAll(APPLE_TOKEN)) {
    const word = token[2] ?? token[3];
    if (token[1]) document.comments.push(rangeOf(token));
    else if (word === undefined) isValueNext = token[0] === '=';
    else if (key && isValueNext) {
      document.leaves.push({
        keys: [key.name],
        value: resolveEscapes(word),
        start: key.start,
        end: rangeOf(token).end,
      });
      [key, isValueNext] = [undefined, false];
    } else key = { name: resolveEscapes(word), start: token.index };
  }
  return document;
}

export const APPLE_STRINGS = keyedReader({
  name: 'strings',
  files: /\.strings$/,
  holds: 'translation',
  parse: parseAppleStrings,
});

const GETTEXT_FIELD = /^(#.*)|^(msgid|msgid_plural|msgstr(?:\[\d\])?)[ \t]+(".*(?:\n".*)*)/gm;

function joinStrings(source: string): string {
  return resolveEscapes(
    source
      .split('\n')
      .map((line) => line.trim().slice(1, -1))
      .join(''),
  );
}

/** The key is the `msgid`, which is also what is shown where there is no translation. */
function parseGettext(text: string): KeyedDocument {
  const document: KeyedDocument = { leaves: [], comments: [] };
  let entry: Leaf | undefined;
  for (const match of text.matchAll(GETTEXT_FIELD)) {
    const [, comment, field, strings = ''] = match;
    const value = joinStrings(strings);
    if (comment) document.comments.push(rangeOf(match));
    else if (field === 'msgid') {
      entry = value ? { keys: [value], value, ...rangeOf(match) } : undefined;
      if (entry) document.leaves.push(entry);
    } else if (!entry) document.locale ??= /^Language: ([\w-]+)/m.exec(value)?.[1];
    else {
      entry.end = rangeOf(match).end;
      if (value && (field === 'msgstr' || field === 'msgstr[0]')) entry.value = value;
    }
  }
  return document;
}

export const GETTEXT = keyedReader({ name: 'gettext', files: /\.pot?$/, holds: 'translation', parse: parseGettext });
