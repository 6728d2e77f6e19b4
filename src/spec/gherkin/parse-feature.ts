import { AstBuilder, GherkinInMarkdownTokenMatcher, Parser } from '@cucumber/gherkin';
import type { GherkinDocument } from '@cucumber/messages';
import { dialectCodeOf, ENGLISH, guessDialect } from './dialects.ts';
import { scenariosOf } from './expand.ts';
import { explainFailure, missingHeader } from './explain-failure.ts';
import type { Feature, ParseFailure } from './feature.ts';
import { QuickTokenMatcher } from './token-matcher.ts';

/** A language header counts only among the comments at the top. */
const HEADER = /^[ \t]*#[ \t]*language[ \t]*:[ \t]*([\w-]+)[ \t]*$/;

function withKnownCode(text: string): string {
  if (!text.includes('language')) return text;
  const lines = text.split('\n');
  const at = lines.findIndex((line) => HEADER.test(line) || !/^\s*(#|$)/.test(line));
  const code = dialectCodeOf(HEADER.exec(lines[at] ?? '')?.[1] ?? '');
  return code ? lines.with(at, `# language: ${code}`).join('\n') : text;
}

function parseDocument(text: string, isMarkdown: boolean, language: string): GherkinDocument {
  const matcher = isMarkdown ? new GherkinInMarkdownTokenMatcher(language) : new QuickTokenMatcher(language);
  // Nothing here refers to a node by its ID.
  return new Parser(new AstBuilder(() => ''), matcher).parse(isMarkdown ? text : withKnownCode(text));
}

/**
 * `text` has `\n` line ends and no byte-order mark. `language` is the dialect of a file without a header. A file that
 * holds only comments gives a feature with no name, no scenarios and no `document.feature`.
 */
export function parseFeature(file: string, text: string, language: string = ENGLISH): Feature | ParseFailure {
  const isMarkdown = /\.md$/i.test(file);
  let document: GherkinDocument;
  try {
    document = parseDocument(text, isMarkdown, language);
  } catch (error) {
    return { file, ...explainFailure(error, text.split('\n'), language) };
  }
  const { feature } = document;
  const scenarios = feature ? scenariosOf(feature) : [];
  // In Markdown, keywords of another language are no error but prose.
  const meant = isMarkdown && scenarios.length === 0 ? guessDialect(text.split('\n')) : undefined;
  if (meant && meant !== language) return { file, ...missingHeader(meant, 1, true) };
  return { file, name: feature?.name ?? '', language: feature?.language ?? language, scenarios, document, text };
}

export function isFailure(parsed: Feature | ParseFailure): parsed is ParseFailure {
  return 'cause' in parsed;
}
