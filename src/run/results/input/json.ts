import { SpecproofError } from '../../../base/errors.ts';
import { megabytes } from '../limits.ts';
import type { Source } from './source.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** The object that a file holds. Lines around it, such as npm's banner in redirected output, are passed over. */
export async function readJson(source: Source): Promise<Fields> {
  const { jsonBytes } = source.limits;
  if (source.bytes > jsonBytes) throw new SpecproofError(`is larger than ${megabytes(jsonBytes)}, the limit for JSON`);
  let text = '';
  for await (const chunk of source.chunks()) text += chunk;
  const start = source.head.length - jsonStart(source.head).length;
  try {
    return fieldsOf(JSON.parse(text.slice(start, text.lastIndexOf('}') + 1)));
  } catch {
    throw new SpecproofError('is cut short or is not valid JSON');
  }
}

/** The text from the first line that opens an object, or nothing. */
export function jsonStart(head: string): string {
  const text = head.trimStart();
  if (text.startsWith('<')) return '';
  const at = text.search(/^\{/m);
  return at < 0 ? '' : text.slice(at);
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
