/** A Markdown file of a pipeline. Models write these, so headings match by their start and nothing is required. */
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../base/decode.ts';
import { SpecproofError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import type { Span } from '../../base/span.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import { plainText, withoutOrnaments } from '../outline/inline.ts';
import { type Fields, frontmatterEnd, parseFields } from './frontmatter.ts';

export interface Line {
  /** Counted from 1. */
  number: number;
  written: string;
  /** Empty in frontmatter, fences and comments. A comment inside the line leaves spaces, so that columns hold. */
  shown: string;
}

export interface Page {
  file: string;
  lines: Line[];
  front: Fields;
}

export interface Section {
  heading: Line;
  lines: Line[];
}

export const FENCE: RegExp = /^\s*(`{3,}(?!.*`)|~{3,})/;
const COMMENT_OR_LITERAL = /\\.|`[^`]*`|(<!--.{0,500}?-->)/g;
const HEADING = /^ {0,3}(#{1,6})\s+(\S.*)/;

/** Returns a function that takes the lines in order. */
function createMask(): (written: string) => string {
  let closes: ((line: string) => boolean) | undefined;
  return (written) => {
    if (closes) {
      if (closes(written)) closes = undefined;
      return '';
    }
    const fence = FENCE.exec(written)?.[1];
    if (fence) closes = (line) => line.trim().startsWith(fence) && /^[`~]+$/.test(line.trim());
    else if (/^\s*<!--/.test(written) && !written.includes('-->')) closes = (line) => line.includes('-->');
    return closes
      ? ''
      : written.replace(COMMENT_OR_LITERAL, (found, comment) => (comment ? ' '.repeat(found.length) : found));
  };
}

/** A model sometimes saves its answer with the fence that it showed it in. */
function unwrapped(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const isWrapped = /^`{3,}(?:markdown|md)\s*$/i.test(lines[0] ?? '') && /^`{3,}\s*$/.test(lines[last] ?? '');
  return isWrapped ? lines.with(0, '').with(last, '') : lines;
}

export function pageOf(file: string, text: string): Page {
  const written = unwrapped(text.split('\n'));
  const end = frontmatterEnd(written);
  const mask = createMask();
  return {
    file,
    lines: written.map((line, at) => ({ number: at + 1, written: line, shown: at < end ? '' : mask(line) })),
    front: parseFields(written.slice(0, end).filter((line) => line.trim() !== '---')),
  };
}

/** Undefined if there is no such file. */
export function readBytes(root: string, file: string): Buffer | undefined {
  const refuse = (reason: string): never => {
    throw new SpecproofError(`Cannot read ${file}: ${reason}.`);
  };
  try {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) refuse('not a regular file');
    if (stats.size > LIMITS.specFileBytes) refuse(`larger than ${LIMITS.specFileBytes / 2 ** 20} MB`);
    return readFileSync(join(root, file));
  } catch (error) {
    if (error instanceof SpecproofError) throw error;
    return refuse(describeFailure(error));
  }
}

export function pageOfBytes(file: string, bytes: Uint8Array): Page {
  const text = decodeText(bytes);
  if (text === undefined) throw new SpecproofError(`Cannot read ${file}: not a text file.`);
  return pageOf(file, text);
}

export function readPage(root: string, file: string): Page | undefined {
  const bytes = readBytes(root, file);
  return bytes && pageOfBytes(file, bytes);
}

export function headingOf({ shown }: Line): { level: number; title: string } | undefined {
  const [, marks, title = ''] = HEADING.exec(shown) ?? [];
  if (!marks) return undefined;
  return { level: marks.length, title: withoutOrnaments(plainText(title).replace(/^\d[\w.]{0,5} /, '')) };
}

/** The section under the highest heading that matches. A `#` line does not end it: runners print such lines. */
export function sectionOf(page: Page | undefined, title: RegExp): Section | undefined {
  const headings = (page?.lines ?? []).flatMap((line) => {
    const heading = headingOf(line);
    return heading ? [{ ...heading, line }] : [];
  });
  const [start] = headings.filter((heading) => title.test(heading.title)).sort((a, b) => a.level - b.level);
  if (!page || !start) return undefined;
  const end = headings.find(
    ({ line, level }) => line.number > start.line.number && level <= start.level && level >= Math.min(2, start.level),
  );
  return { heading: start.line, lines: page.lines.slice(start.line.number, end && end.line.number - 1) };
}

/** A section as it is written, without the marks of its fences. */
export function writtenIn({ lines }: Section): string {
  return lines.flatMap(({ written }) => (FENCE.test(written) ? [] : [written])).join('\n');
}

export function spanAt({ file }: Pick<Page, 'file'>, line: number): Span {
  return { file, from: line, to: line };
}
