/** Configuration and translations are both values under keys. A format only finds the leaves; this makes the facts. */
import type { Expression } from '../../expression.ts';
import { emptyFacts, type FileFacts } from '../../facts.ts';
import type { TextRange } from '../../syntax.ts';
import { expressionOf, lineFinderOf, type Reading, type ResourceReader, type Scalar } from '../resource.ts';
import { isTranslationPath, localeOfPath, withHoles } from './translations.ts';

/** Its range starts at its key, where it has one. */
export interface Leaf extends TextRange {
  /** A number is a position in a list. */
  keys: (string | number)[];
  value: Scalar;
  /** In a file of several documents, the position of its own. */
  document?: number;
}

export interface KeyedDocument {
  leaves: Leaf[];
  comments: TextRange[];
  hasErrors?: boolean;
  /** Where the file itself names one. */
  locale?: string;
}

export interface KeyedFormat {
  name: string;
  files: RegExp;
  /** `either` goes by the file's path. */
  holds: 'config' | 'translation' | 'either';
  parse(text: string): KeyedDocument | Promise<KeyedDocument>;
}

/** Nothing that people configure by hand has more leaves, or more lines, or nests deeper. */
const MOST_LEAVES = 3000;
const MOST_LINES = 10_000;
export const DEEPEST_KEY = 32;

/** Stops a parser before its recursion can exhaust the stack. */
export class NestedTooDeep extends Error {}

interface Setting extends TextRange {
  name: string;
  value: Expression;
  document?: number;
}

/** One setting for each leaf, except that the plain items of a list make one together. */
function settingsOf(leaves: Leaf[]): Setting[] {
  const settings: Setting[] = [];
  for (const { keys, value, start, end, document } of leaves) {
    const isItem = typeof keys.at(-1) === 'number';
    const name = (isItem ? keys.slice(0, -1) : keys).join('.');
    const previous = settings.at(-1);
    if (isItem && keys.at(-1) !== 0 && previous?.name === name && previous.value.kind === 'list') {
      previous.value.items.push(expressionOf(value));
      previous.end = end;
    } else if (name) {
      settings.push({
        name,
        value: isItem ? { kind: 'list', items: [expressionOf(value)] } : expressionOf(value),
        start,
        end,
        document,
      });
    }
  }
  return settings;
}

function addSettings({ outline }: FileFacts, text: string, leaves: Leaf[]): void {
  const linesOf = lineFinderOf(text);
  for (const setting of settingsOf(leaves)) {
    outline.definitions.push({
      kind: 'variable',
      name: setting.name,
      parent: 0,
      ...linesOf(setting),
      value: setting.value,
      document: setting.document || undefined,
    });
  }
}

function addTranslations({ outline, details }: FileFacts, text: string, leaves: Leaf[]): void {
  const linesOf = lineFinderOf(text);
  // Rails puts everything under the locale, which the keys in code leave out.
  const isUnderLocale = leaves.every(({ keys }) => keys.length > 1 && keys[0] === outline.locale);
  for (const leaf of leaves) {
    const name = leaf.keys.slice(isUnderLocale ? 1 : 0).join('.');
    if (!name || leaf.value === null || leaf.value === '') continue;
    const [value, lines] = [withHoles(String(leaf.value)), linesOf(leaf)];
    details.texts.push({ value, owner: outline.definitions.length, ...lines });
    outline.definitions.push({ kind: 'variable', name, parent: 0, ...lines, value: { kind: 'text', value } });
  }
}

function holdsTranslations({ holds }: KeyedFormat, path: string): boolean {
  return holds === 'either' ? isTranslationPath(path) : holds === 'translation';
}

async function parseShallow({ parse }: KeyedFormat, text: string): Promise<KeyedDocument | undefined> {
  try {
    return await parse(text);
  } catch (error) {
    if (error instanceof NestedTooDeep) return undefined;
    throw error;
  }
}

async function read(format: KeyedFormat, path: string, text: string): Promise<Reading> {
  const isTranslation = holdsTranslations(format, path);
  const facts = emptyFacts(isTranslation ? 'translation' : 'config', format.name, text);
  const data = { facts, comments: [], isData: true };
  if (!isTranslation && facts.outline.lineCount > MOST_LINES) return data;
  const document = await parseShallow(format, text);
  if (!document || (!isTranslation && document.leaves.length > MOST_LEAVES)) return data;
  const { leaves, comments, hasErrors, locale = localeOfPath(path) } = document;
  if (hasErrors) facts.outline.hasErrors = true;
  if (isTranslation && locale) facts.outline.locale = locale.replaceAll('_', '-');
  (isTranslation ? addTranslations : addSettings)(facts, text, leaves);
  return { facts, comments };
}

export function keyedReader(format: KeyedFormat): ResourceReader {
  return {
    name: format.name,
    files: format.files,
    mayBeData: (path) => !holdsTranslations(format, path),
    read: (path, text) => read(format, path, text),
  };
}
