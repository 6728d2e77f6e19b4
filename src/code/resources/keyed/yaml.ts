import type { CST } from 'yaml';
import type { TextRange } from '../../syntax.ts';
import { blankOut, rangeOf, type Scalar } from '../resource.ts';
import { DEEPEST_KEY, type KeyedDocument, keyedReader, type Leaf, NestedTooDeep } from './keyed-reader.ts';

function toScalar(value: unknown, source: string): Scalar {
  return value === null || typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? value
    : source;
}

/** Aliases are not expanded: what they repeat is read where it is written. */
async function parseYaml(text: string): Promise<KeyedDocument> {
  const { Composer, isMap, isScalar, isSeq, Lexer, Parser } = await import('yaml');
  const leaves: Leaf[] = [];
  const scalars: TextRange[] = [];
  let document = 0;

  function collect(node: unknown, keys: Leaf['keys'], keyStart?: number): void {
    if (isScalar(node) && node.range) {
      const [start, rawEnd] = node.range;
      const source = text.slice(start, rawEnd).trimEnd();
      const end = start + source.length;
      if (start >= (scalars.at(-1)?.end ?? 0)) scalars.push({ start, end });
      leaves.push({ keys, value: toScalar(node.value, source), start: keyStart ?? start, end, document });
    } else if (isSeq(node)) {
      for (const [position, item] of node.items.entries())
        collect(item, [...keys, position], position === 0 && isScalar(item) ? keyStart : undefined);
    } else if (isMap(node)) {
      for (const { key, value } of node.items)
        if (isScalar(key)) collect(value, [...keys, String(key.value)], key.range?.[0]);
    }
  }

  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > DEEPEST_KEY) throw new NestedTooDeep();
  }
  const documents = [...new Composer({ uniqueKeys: false, logLevel: 'silent' }).compose([...tokens, ...parser.end()])];
  for (const { contents } of documents) {
    collect(contents, []);
    document++;
  }
  const comments = [...blankOut(text, scalars).matchAll(/(?<!\S)#.*/g)].map(rangeOf);
  return { leaves, comments, hasErrors: documents.some(({ errors }) => errors.length > 0) };
}

export const YAML = keyedReader({ name: 'yaml', files: /\.ya?ml$/i, holds: 'either', parse: parseYaml });
