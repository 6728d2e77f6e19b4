/**
 * The yardstick of speed.ts: reads and parses files, and does nothing else. One thread, V8's defaults, no loader.
 * Standard input is a JSON list of [file, grammar] paths.
 */
import { readFileSync } from 'node:fs';
import { Language, Parser } from 'web-tree-sitter';

await Parser.init();
const parsers = new Map();
for (const [file, grammar] of JSON.parse(readFileSync(0, 'utf8'))) {
  if (!parsers.has(grammar)) parsers.set(grammar, new Parser().setLanguage(await Language.load(grammar)));
  parsers.get(grammar).parse(readFileSync(file, 'utf8')).delete();
}
// Left to end by itself, Node would wait for V8 to finish optimising code that will never run again.
process.exit();
