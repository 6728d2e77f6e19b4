/** The pieces that every framework's snippet is made of. */
import { capitalised, escapedForRegex } from '../../../../base/text.ts';
import type { Step } from '../../../../spec/gherkin/feature.ts';

export interface Parameter {
  type: 'string' | 'int' | 'float';
  /** Unique within the step. */
  name: string;
  /** The text that it stands for, with its quotes. */
  written: string;
}

const VALUE = /"[^"]*"|(?<![\p{L}\d])'[^']*'(?![\p{L}\d])|(?<![\p{L}\d_.-])-?\d+(?:\.\d+)?(?![\p{L}\d_]|[.-]\d)/gu;
const NAMES = { string: 'text', int: 'count', float: 'amount' };

/** A step's text with each quoted text and number made a parameter. `literal` escapes what lies between them. */
export function generalise(
  text: string,
  literal: (words: string) => string,
  placeholder: (parameter: Parameter) => string,
): { pattern: string; parameters: Parameter[] } {
  const parameters: Parameter[] = [];
  let [pattern, at] = ['', 0];
  for (const { 0: written, index } of text.matchAll(VALUE)) {
    const type = /^["']/.test(written) ? 'string' : written.includes('.') ? 'float' : 'int';
    const earlier = parameters.filter((one) => one.type === type).length;
    const parameter = { type, name: `${NAMES[type]}${earlier > 0 ? earlier + 1 : ''}`, written } as const;
    parameters.push(parameter);
    pattern += literal(text.slice(at, index)) + placeholder(parameter);
    at = index + written.length;
  }
  return { pattern: pattern + literal(text.slice(at)), parameters };
}

/** The step as a Cucumber Expression. */
export function expressionFor(text: string): ReturnType<typeof generalise> {
  return generalise(
    text,
    (words) => words.replace(/[\\({/]/g, '\\$&'),
    ({ type }) => `{${type}}`,
  );
}

/** The step as a regex's source, tied to both ends. */
export function regexFor(text: string): ReturnType<typeof generalise> {
  const { pattern, parameters } = generalise(text, escapedForRegex, ({ type, written: [quote] }) =>
    type === 'string' ? `${quote}([^${quote}]*)${quote}` : type === 'int' ? '(-?\\d+)' : '(-?\\d+\\.\\d+)',
  );
  return { pattern: `^${pattern}$`, parameters };
}

export function keywordFor({ type }: Step): 'Given' | 'When' | 'Then' {
  return type === 'when' ? 'When' : type === 'then' ? 'Then' : 'Given';
}

/** A string literal in a language whose escapes are C's. */
export function quote(text: string, mark = '"'): string {
  return mark + text.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`) + mark;
}

/** The words of a function's name for the step, in lower case. */
export function nameWords(text: string): string[] {
  const words = text
    .replace(VALUE, ' ')
    .toLowerCase()
    .match(/\p{L}[\p{L}\d]*/gu);
  return words?.slice(0, 10) ?? ['step'];
}

export function camelCase(words: readonly string[]): string {
  return words.map((word, at) => (at > 0 ? capitalised(word) : word)).join('');
}
