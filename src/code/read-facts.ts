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
  return resourceReaderOf(path).read(path, text);
}

/** As `readFacts`, and whether the file turned out to be data. */
export async function readSource(path: string, text: string): Promise<Omit<Reading, 'comments'>> {
  const { facts, comments, isData } = await read(path, text);
  if (!isData) facts.outline.passages = passagesOf(facts.outline, text, comments);
  return { facts, isData };
}

/** Everything that is known of one file on its own. Throws if it takes too long to parse. */
export async function readFacts(path: string, text: string): Promise<FileFacts> {
  return (await readSource(path, text)).facts;
}
