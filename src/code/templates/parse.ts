import type { LineFinder } from '../resources/resource.ts';
import type { ParsedFile, TextRange } from '../syntax.ts';
import { lowerMarkup } from './markup/lower.ts';
import { createSource } from './markup/source.ts';
import { type Dialect, scanIslands } from './scan/islands.ts';
import { loadSnippetReader } from './snippets.ts';

/** `hasErrors` speaks of its scripts: markup has no errors. */
export async function parseTemplate(dialect: Dialect, text: string, linesOf: LineFinder): Promise<ParsedFile> {
  const code = await loadSnippetReader(dialect.code, linesOf);
  const script = dialect.code === '.ts' ? code : await loadSnippetReader('.js', linesOf);
  const comments: TextRange[] = [];
  const source = createSource(text, scanIslands(text, dialect.syntaxes, code, comments), code, script, comments);
  const body = await lowerMarkup(source, dialect.hasComponents ?? false);
  comments.sort((a, b) => a.start - b.start);
  return { body, comments: comments.filter(({ start, end }) => end > start), hasErrors: source.hasErrors };
}
