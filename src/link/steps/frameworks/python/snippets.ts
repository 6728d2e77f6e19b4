import type { Step } from '../../../../spec/gherkin/feature.ts';
import { generalise, keywordFor, nameWords, type Parameter, quote, regexFor } from '../common/snippets.ts';
import type { Definition } from '../framework.ts';

function fieldFor({ type, name, written: [mark] }: Parameter): string {
  return type === 'string' ? `${mark}{${name}}${mark}` : `{${name}:${type === 'int' ? 'd' : 'f'}}`;
}

function formatFor(text: string): ReturnType<typeof generalise> {
  return generalise(text, (words) => words.replace(/[{}]/g, '$&$&'), fieldFor);
}

function decorated(step: Step, pattern: string, parameters: readonly string[]): string {
  const keyword = keywordFor(step).toLowerCase();
  const name = [keyword, ...nameWords(step.text)].join('_');
  return `@${keyword}(${pattern})\ndef ${name}(${parameters.join(', ')}):\n    raise NotImplementedError`;
}

export function behaveSnippet(step: Step, beside: Definition | undefined): string {
  const isRegex = beside?.pattern.syntax === 'regex';
  const { pattern, parameters } = isRegex ? regexFor(step.text) : formatFor(step.text);
  // The "re" matcher refuses anchors.
  const written = isRegex ? pattern.slice(1, -1) : pattern;
  return decorated(step, quote(written, "'"), ['context', ...parameters.map(({ name }) => name)]);
}

export function pytestSnippet(step: Step): string {
  const { pattern, parameters } = formatFor(step.text);
  const argument = step.argument ? [step.argument === 'table' ? 'datatable' : 'docstring'] : [];
  const parser = parameters.length > 0 ? `parsers.parse(${quote(pattern, "'")})` : quote(step.text, "'");
  return decorated(step, parser, [...parameters.map(({ name }) => name), ...argument]);
}
