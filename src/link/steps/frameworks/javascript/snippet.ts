import type { Step } from '../../../../spec/gherkin/feature.ts';
import { expressionFor, keywordFor, quote } from '../common/snippets.ts';
import type { Definition } from '../framework.ts';

/** `head` makes the callback's opening from its parameters. */
export function scriptSnippet(
  step: Step,
  beside: Definition | undefined,
  head: (parameters: string[]) => string,
): string {
  const { pattern, parameters } = expressionFor(step.text);
  const typed = parameters.map(({ name, type }) => [name, type === 'string' ? 'string' : 'number']);
  if (step.argument) typed.push(step.argument === 'table' ? ['table', 'DataTable'] : ['docString', 'string']);
  const isTyped = /\.[cm]?tsx?$/.test(beside?.file ?? '');
  const names = typed.map(([name, type]) => (isTyped ? `${name}: ${type}` : `${name}`));
  return `${keywordFor(step)}(${quote(pattern, "'")}, ${head(names)} {\n  throw new Error('Not implemented');\n});`;
}
