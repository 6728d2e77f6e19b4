import { extractFacts } from './extract/extract-facts.ts';
import type { FileFacts } from './facts.ts';
import { languageOf } from './languages/index.ts';
import { parseSource } from './languages/parse.ts';
import { resourceReaderOf } from './resources/index.ts';
import type { Reading } from './resources/resource.ts';
import { passagesOf } from './search/passages.ts';
import { isTemplate, readTemplate } from './templates/index.ts';

async function read(path: string, text: string): Promise<Reading> {
  // Templates come first, since `page.blade.php` also has a language's extension.
  if (isTemplate(path)) return readTemplate(path, text);
  const language = languageOf(path);
  if (language) {
    const parsed = await parseSource(language, path, text);
    return { facts: extractFacts(parsed, { path, language: language.name, text }), comments: parsed.comments };
  }
  const reader = resourceReaderOf(path);
  if (!reader) throw new Error(`no reader knows the format of ${path}`);
  return reader.read(path, text);
}

/** Everything that is known of one file on its own. Throws if its format is unknown or it takes too long to parse. */
export async function readFacts(path: string, text: string): Promise<FileFacts> {
  const { facts, comments } = await read(path, text);
  facts.outline.passages = passagesOf(facts.outline, text, comments);
  return facts;
}
