import { stripVTControlCharacters } from 'node:util';
import { SpecproofError } from '../../../base/errors.ts';
import { RESULT_LIMITS } from '../limits.ts';

/** As much of a message as is searched for its first line. */
export const MESSAGE_HEAD = 4000;

/** XML cannot hold the escape character, so writers drop it or spell it out, and leave the rest of a colour code. */
const BROKEN_COLOUR = /(?:#x1B|&amp#27;|&#27;|\\u001b|\ufffd)\[[\d;]{0,20}m/gi;

/** A copy that does not keep alive the large chunk that `text` was sliced from. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

function plain(text: string, limit: number): string {
  const visible = stripVTControlCharacters(text.slice(0, MESSAGE_HEAD)).replace(BROKEN_COLOUR, '');
  const line = visible.replace(/\p{Cc}+/gu, ' ').trim();
  return detached(line.length > limit ? `${line.slice(0, limit - 1)}…` : line);
}

export function plainName(text: string): string {
  return plain(text, RESULT_LIMITS.nameCharacters);
}

/** The first line that says something, without colours. */
export function firstLine(text: string): string | undefined {
  for (const line of text.slice(0, MESSAGE_HEAD).split(/[\r\n]+/)) {
    const message = plain(line, RESULT_LIMITS.messageCharacters);
    if (message) return message;
  }
  return undefined;
}

/** A number that a report must give. A guess in its place would be a figure that nobody measured. */
export function numberFrom(value: unknown, what: string): number {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw new SpecproofError(`has no number for ${what}`);
}

export function lineFrom(value: unknown): number | undefined {
  const line = Number(value);
  return Number.isInteger(line) && line > 0 ? line : undefined;
}
