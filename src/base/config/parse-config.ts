import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';
import type { z } from 'zod';
import { unique } from '../collections.ts';
import { SpecproofError } from '../errors.ts';
import { configSchema, nameMeantBy, subjectOf } from './schema.ts';
import type { Settings } from './settings.ts';

interface Mistake {
  offset: number;
  message: string;
}

const QUOTE_IT = 'Put a value that starts with * or ! in quotes';

const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BAD_ALIAS: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  DUPLICATE_KEY: 'This setting is given twice',
  MULTIPLE_DOCS: 'A second YAML document starts here, and only one is read',
  TAB_AS_INDENT: 'YAML is indented with spaces, not tabs',
};

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Warnings count too: YAML reads the pattern `!keep.ts` as an unknown tag on an empty value. */
function syntaxMistakes(document: Document): Mistake[] {
  const mistakes = [...document.errors, ...document.warnings].map(({ code, message, pos }) => ({
    offset: pos[0],
    message: ADVICE[code] ?? `This is not valid YAML: ${message}`,
  }));
  visit(document, {
    Alias: (_, alias) => void mistakes.push({ offset: offsetOf(alias), message: QUOTE_IT }),
    Scalar(_, scalar) {
      if (scalar.type !== 'PLAIN' || !/^[“”‘’]/.test(String(scalar.value))) return;
      mistakes.push({ offset: offsetOf(scalar), message: 'Use straight quotes, not curly ones' });
    },
  });
  // Those after the first are mostly its echoes.
  return mistakes.sort((a, b) => a.offset - b.offset).slice(0, 1);
}

function unknownKey(key: string, { contents }: Document): Mistake {
  const known = Object.keys(configSchema.shape);
  const meant = nameMeantBy(key, known);
  const pairs = isMap(contents) ? contents.items : [];
  const pair = pairs.find((one) => isScalar(one.key) && String(one.key.value) === key);
  const advice = meant ? `Write it as "${meant}"` : `The settings are ${known.join(', ')}`;
  return { offset: offsetOf(pair?.key), message: `"${key}" is not a setting. ${advice}` };
}

function mistakesOf(issue: z.core.$ZodIssue, document: Document): Mistake[] {
  const [setting] = issue.path.map(String);
  // A field that is missing has no place but that of the entry which lacks it.
  const node = document.getIn(issue.path, true) ?? document.getIn(issue.path.slice(0, -1), true);
  const offset = offsetOf(setting ? node : document.contents);
  if (issue.code === 'unrecognized_keys') {
    const holder = issue.path.filter((part) => typeof part === 'string').join('.');
    const offsetOfKey = (key: string): number => offsetOf(document.getIn([...issue.path, key], true)) || offset;
    return issue.keys.map((key) =>
      setting
        ? { offset: offsetOfKey(key), message: `"${key}" does not belong in "${holder}"` }
        : unknownKey(key, document),
    );
  }
  return [{ offset, message: `${subjectOf(issue.path) ?? 'The file'} ${issue.message}` }];
}

/** A setting whose entries are all commented out has no value, and counts as absent. A number may be in quotes. */
function valuesOf(document: Document): unknown {
  const values: unknown = document.toJS() ?? {};
  if (!isMap(document.contents)) return values;
  const entries = Object.entries(values as object)
    .filter(([key, value]) => value !== null || !Object.hasOwn(configSchema.shape, key))
    .map(([key, value]) => [key, typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value]);
  return Object.fromEntries(entries);
}

/** Throws a `SpecproofError` that gives each mistake's line in `file`. */
export function parseConfig(text: string, file: string): Settings {
  const lineCounter = new LineCounter();
  // Text pasted from a web page has no-break spaces.
  const document = parseDocument(text.replaceAll('\u00a0', ' '), {
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  function refusal(mistakes: Mistake[]): SpecproofError {
    const inOrder = mistakes.toSorted((a, b) => a.offset - b.offset);
    const lines = inOrder.map(({ offset, message }) => `${file}:${lineCounter.linePos(offset).line}: ${message}.`);
    return new SpecproofError(unique(lines).join('\n'));
  }

  const broken = syntaxMistakes(document);
  if (broken.length > 0) throw refusal(broken);
  const { data, error } = configSchema.safeParse(valuesOf(document));
  if (error) {
    // A later version's settings are not mistakes of their own.
    const version = error.issues.filter(({ path }) => path[0] === 'version');
    throw refusal((version.length > 0 ? version : error.issues).flatMap((issue) => mistakesOf(issue, document)));
  }
  const { version: _, synonyms, ...settings } = data;
  return { ...settings, ...(synonyms && { synonyms: synonyms.map((group) => group.map(String)) }) };
}
