/** The parser lists the tokens that it expected, for every line after a mistake. This names the mistake. */
import { messageOf } from '../../base/errors.ts';
import { dialectCodeOf, dialectOf, guessDialect, stepKeywordsOf, titleKeywordsOf } from './dialects.ts';
import type { ParseFailure } from './feature.ts';

type Explanation = Omit<ParseFailure, 'file'>;

const HEADER = /^\s*#\s*language\s*:\s*(\S+)/i;

export function missingHeader(code: string, line: number, isMarkdown = false): Explanation {
  const setting = `set "features.language" to ${code} in specproof.yaml if the runner is told so`;
  return {
    line,
    cause: `it is written in ${dialectOf(code).name}, and ${isMarkdown ? 'no default language says so' : 'the language header is missing'}`,
    fix: isMarkdown
      ? `Markdown takes no language header: ${setting}.`
      : `Put "# language: ${code}" on the first line, or ${setting}.`,
  };
}

function firstErrorOf(error: unknown): { line: number; message: string } {
  const errors: unknown[] =
    error instanceof Error && 'errors' in error && Array.isArray(error.errors) ? error.errors : [];
  const [, line = '1', message = ''] = /^(?:\((\d+):-?\d+\): )?(.*)/s.exec(messageOf(errors[0] ?? error)) ?? [];
  return { line: Number(line), message };
}

function wrongLanguage(lines: string[], line: number, language: string, hasHeader: boolean): Explanation | undefined {
  const meant = guessDialect(lines);
  if (!meant || meant === language) return undefined;
  if (!hasHeader) return missingHeader(meant, line);
  return {
    line,
    cause: `it is written in ${dialectOf(meant).name}, and its header says ${dialectOf(language).name}`,
    fix: `Change the header to "# language: ${meant}".`,
  };
}

function misplaced(written: string, expected: string, language: string): Omit<Explanation, 'line'> {
  const dialect = dialectOf(language);
  const [feature] = dialect.feature;
  const isTitle = (keywords: readonly string[]): boolean => keywords.some((one) => written.startsWith(`${one}:`));
  const isStep = stepKeywordsOf(dialect).some((keyword) => written.startsWith(keyword));
  if (expected.includes('#FeatureLine')) {
    const what = isStep ? 'a step' : 'text';
    return { cause: `${what} stands before any "${feature}:" line`, fix: `Start the file with "${feature}: <name>".` };
  }
  if (isTitle(dialect.feature)) return { cause: 'it holds a second feature', fix: 'Give each feature its own file.' };
  if (isTitle(dialect.background)) {
    return {
      cause: 'a Background follows a scenario, a tag or another Background',
      fix: 'Keep one Background, without tags, above the first scenario.',
    };
  }
  if (!/#StepLine|#TableRow|#EOF/.test(expected)) {
    return {
      cause: 'the tags above this line belong to nothing',
      fix: 'Put tags only above a feature, rule, scenario or Examples.',
    };
  }
  if (isStep)
    return { cause: 'a step stands outside any scenario', fix: 'Move it above the Examples, or start a scenario.' };
  const titles = titleKeywordsOf(dialect).sort((a, b) => b.length - a.length);
  const title = titles.find((keyword) => written.toLowerCase().startsWith(keyword.toLowerCase()));
  if (title && !isTitle([title]))
    return { cause: `"${title}:" is misspelt`, fix: `Write "${title}:", with the colon right after it.` };
  if (/^(\||"""|```)/.test(written))
    return { cause: 'a table or doc string belongs to no step', fix: 'Put it right below its step.' };
  return {
    cause: `this line starts with no ${dialect.name} keyword`,
    fix: 'Start it with a step keyword and a space, make it a comment with #, or put it in a doc string.',
  };
}

export function explainFailure(error: unknown, lines: string[], defaultLanguage: string): Explanation {
  const { line, message } = firstErrorOf(error);
  if (message.startsWith('Language not supported')) {
    const meant = guessDialect(lines);
    const fix = meant ? `Write "# language: ${meant}".` : 'Use a code such as en, fr or pt.';
    return { line, cause: `Gherkin has no language "${message.split(': ').at(-1)}"`, fix };
  }
  if (message.startsWith('inconsistent cell count')) {
    const fix = 'Give every row the same cells, end each with |, and write a | inside a cell as \\|.';
    return { line, cause: 'this row has another number of cells than the first of its table', fix };
  }
  if (message.startsWith('A tag may not'))
    return { line, cause: 'a tag holds a space', fix: 'Join its words with - or _.' };
  if (message.startsWith('unexpected end of file')) {
    const isInText = message.includes('#DocStringSeparator');
    const opening = isInText ? /^\s*("""|```)/ : /^\s*@/;
    return {
      line: lines.findLastIndex((one) => opening.test(one)) + 1 || 1,
      cause: isInText ? 'a doc string is never closed' : 'the file ends with tags that belong to nothing',
      fix: isInText ? 'Close it with the marks that open it.' : 'Remove them, or add their scenario.',
    };
  }
  const expected = /^expected: (.*?), got '/.exec(message)?.[1];
  if (!expected) return { line, cause: message, fix: 'Correct the Gherkin on this line.' };
  const isAtTop = expected.includes('#FeatureLine');
  const header = lines.slice(0, line).flatMap((one) => HEADER.exec(one)?.[1] ?? [])[0];
  const stated = header === undefined ? undefined : dialectCodeOf(header);
  const language = stated ?? defaultLanguage;
  if (isAtTop && stated && stated === guessDialect(lines) && expected.includes('#Language')) {
    return { line, cause: 'its language header is misspelt', fix: `Write exactly "# language: ${stated}".` };
  }
  const otherLanguage = isAtTop ? wrongLanguage(lines, line, language, stated !== undefined) : undefined;
  return otherLanguage ?? { line, ...misplaced(lines[line - 1]?.trim() ?? '', expected, language) };
}
