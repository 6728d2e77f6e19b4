import type { Scalar } from '../resource.ts';
import { DEEPEST_KEY, type KeyedDocument, keyedReader, type Leaf, NestedTooDeep } from './keyed-reader.ts';

function checkDepth(keys: Leaf['keys']): void {
  if (keys.length > DEEPEST_KEY) throw new NestedTooDeep();
}

/** Comments and trailing commas are allowed. An empty object is a leaf only for those who ask. */
async function parseJson(text: string, emptyObject?: Scalar): Promise<KeyedDocument> {
  const { visit } = await import('jsonc-parser');
  const document: KeyedDocument = { leaves: [], comments: [] };
  let keyStart = 0;
  let opened: (() => Leaf['keys']) | undefined;
  function add(keys: Leaf['keys'], value: Scalar, start: number, end: number): void {
    const followsKey = typeof keys.at(keys.at(-1) === 0 ? -2 : -1) === 'string';
    document.leaves.push({ keys, value, start: followsKey ? keyStart : start, end });
  }
  visit(
    text,
    {
      onObjectBegin(_start, _length, _line, _column, keys) {
        opened = keys;
        checkDepth(keys());
      },
      onArrayBegin: (_start, _length, _line, _column, keys) => checkDepth(keys()),
      onObjectProperty(_key, start) {
        keyStart = start;
        opened = undefined;
      },
      onObjectEnd(start) {
        if (opened && emptyObject !== undefined) add(opened(), emptyObject, start, start + 1);
        opened = undefined;
      },
      onLiteralValue: (value: Scalar, start, length, _line, _column, keys) => add(keys(), value, start, start + length),
      onComment: (start, length) => document.comments.push({ start, end: Math.min(start + length, text.length) }),
      onError() {
        document.hasErrors = true;
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return document;
}

function textAt({ leaves }: KeyedDocument, key: string): string | undefined {
  const value = leaves.find(({ keys }) => keys.length === 1 && keys[0] === key)?.value;
  return typeof value === 'string' ? value : undefined;
}

export const JSON_FILE = keyedReader({
  name: 'json',
  files: /\.(json|jsonc|webmanifest)$|(^|\/)\.(firebaserc|babelrc|swcrc)$/i,
  holds: 'either',
  async parse(text) {
    const document = await parseJson(text);
    // Angular wraps its messages: { "locale": "de", "translations": { ... } }.
    const locale = textAt(document, 'locale');
    const wrapped = document.leaves.filter(({ keys }) => keys[0] === 'translations');
    if (!locale || wrapped.length !== document.leaves.length - 1) return document;
    return { ...document, locale, leaves: wrapped.map((leaf) => ({ ...leaf, keys: leaf.keys.slice(1) })) };
  },
});

/** Flutter's format. Keys that start with `@` hold notes for translators, which are comments. */
export const ARB = keyedReader({
  name: 'arb',
  files: /\.arb$/,
  holds: 'translation',
  async parse(text) {
    const document = await parseJson(text);
    const isNote = ({ keys }: Leaf): boolean => String(keys[0]).startsWith('@');
    return {
      ...document,
      locale: textAt(document, '@@locale'),
      leaves: document.leaves.filter((leaf) => !isNote(leaf)),
      comments: document.leaves.filter(isNote).map(({ start, end }) => ({ start, end })),
    };
  },
});

/** Xcode's format, which holds every language. Only the source language is read; there a key may be its own text. */
export const STRING_CATALOG = keyedReader({
  name: 'xcstrings',
  files: /\.xcstrings$/,
  holds: 'translation',
  async parse(text) {
    const document = await parseJson(text, '');
    const locale = textAt(document, 'sourceLanguage');
    const entries = new Map<string, { first: Leaf; messages: Leaf[] }>();
    for (const leaf of document.leaves) {
      const [section, key, , language, ...rest] = leaf.keys;
      if (section !== 'strings' || typeof key !== 'string') continue;
      const entry = entries.get(key) ?? { first: { ...leaf, keys: [key], value: key }, messages: [] };
      entries.set(key, entry);
      // A plural is variations.plural.one.stringUnit.value.
      if (language === locale && rest.at(-1) === 'value')
        entry.messages.push({ ...leaf, keys: [key, ...rest.slice(2, -2)] });
    }
    const leaves = [...entries.values()].flatMap(({ first, messages }) => (messages.length > 0 ? messages : [first]));
    return { ...document, locale, leaves };
  },
});
