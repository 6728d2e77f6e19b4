import type { AST } from 'toml-eslint-parser';
import { parseIni } from './key-values.ts';
import { DEEPEST_KEY, type KeyedDocument, keyedReader, type Leaf } from './keyed-reader.ts';

function leavesOfPair({ key, value, range }: AST.TOMLKeyValue, outer: Leaf['keys']): Leaf[] {
  const keys = key.keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value));
  return leavesOf(value, [...outer, ...keys], range[0]);
}

function leavesOf(node: AST.TOMLContentNode, keys: Leaf['keys'], start = node.range[0]): Leaf[] {
  if (keys.length > DEEPEST_KEY) return [];
  if (node.type === 'TOMLInlineTable') return node.body.flatMap((pair) => leavesOfPair(pair, keys));
  if (node.type === 'TOMLArray')
    return node.elements.flatMap((item, at) => leavesOf(item, [...keys, at], at === 0 ? start : undefined));
  return [{ keys, value: 'datetime' in node ? node.datetime : node.value, start, end: node.range[1] }];
}

export async function parseToml(text: string): Promise<KeyedDocument> {
  const { parseTOML } = await import('toml-eslint-parser');
  try {
    const { body, comments } = parseTOML(text);
    const leaves = body[0].body.flatMap((node) =>
      node.type === 'TOMLTable'
        ? node.body.flatMap((pair) => leavesOfPair(pair, node.resolvedKey))
        : leavesOfPair(node, []),
    );
    return { leaves, comments: comments.map(({ range: [start, end] }) => ({ start, end })) };
  } catch {
    // The parser stops at the first error, and most lines of TOML read the same as INI.
    return { ...parseIni(text), hasErrors: true };
  }
}

export const TOML = keyedReader({ name: 'toml', files: /\.toml$|(^|\/)Pipfile$/i, holds: 'either', parse: parseToml });
