import type { LineRange } from '../../../base/span.ts';
import type { DefinitionFact, FileOutline } from '../../facts.ts';
import type { CallExpression } from '../expressions.ts';
import type { TestingFacts } from '../test-facts.ts';

export interface TestSource {
  path: string;
  outline: FileOutline;
  /** Push tests, hooks and marks here. Steps and comments are already in it. */
  testing: TestingFacts;
  lines: readonly string[];
}

/** Finds the tests that one family of runners would. */
export interface TestFramework {
  name: string;
  languages: readonly string[];
  declare(source: TestSource): void;
}

export function annotationsOf({ annotations = [] }: DefinitionFact): CallExpression[] {
  return annotations.filter((annotation) => annotation.kind === 'call');
}

/** The first of the lines that holds the text. */
export function lineWith({ lines }: TestSource, { from, to }: LineRange, text: string): number {
  for (let line = from; line <= to; line++) if (lines[line - 1]?.includes(text)) return line;
  return from;
}

/** The comments that end right above a line, as one text. */
export function commentAbove({ comments }: TestingFacts, line: number): string {
  let [low, high] = [0, comments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((comments[middle]?.to ?? 0) < line) low = middle + 1;
    else high = middle;
  }
  const texts: string[] = [];
  for (let [at, below] = [low - 1, line]; comments[at]?.to === below - 1; at--) {
    texts.unshift(comments[at]?.text ?? '');
    below = comments[at]?.from ?? 0;
  }
  return texts.join('\n');
}

/** The comment above a test, and in Python the docstring that opens it. */
export function describingComments({ testing, outline }: TestSource, lines: LineRange, body?: number): string[] {
  const firstStep = body === undefined ? undefined : testing.steps[body]?.[0];
  const opening = outline.language === 'python' ? commentAbove(testing, firstStep?.from ?? lines.to + 1) : '';
  return [commentAbove(testing, lines.from), /^\w?["']/.test(opening) ? opening : ''].filter(Boolean);
}

/** The definitions around one, outermost first, without the module. */
export function holdersOf({ definitions }: FileOutline, definition: DefinitionFact): DefinitionFact[] {
  const holders: DefinitionFact[] = [];
  for (let at = definition.parent; at; at = definitions[at]?.parent) holders.unshift(definitions[at] as DefinitionFact);
  return holders;
}
