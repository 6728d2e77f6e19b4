/** Parses files on demand, and keeps their syntax trees in the user's cache by their content. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { lazy } from '../../base/collections.ts';
import { extensionOf } from '../../base/paths.ts';
import { runningVersion } from '../indexing/cache/build-version.ts';
import { readPack, writePack } from '../indexing/cache/pack.ts';
import { defaultCacheDir, hashOf, openStore } from '../indexing/cache/store.ts';
import { type FileRecord, keyOf } from '../indexing/record.ts';
import type { ParsedFile } from '../syntax.ts';

export interface ParsedTrees {
  /** Loads the grammars of these files. */
  prepare(paths: readonly string[]): Promise<void>;
  /** Undefined if the file's grammar is not loaded. Throws if parsing takes too long. */
  parse(path: string, text: string): ParsedFile | undefined;
  save(): void;
}

/** Parsing this much takes less time than opening the cache. */
const UNCACHED_CHARACTERS = 150_000;

export function openParsedTrees(root: string, cacheDir: string = defaultCacheDir()): ParsedTrees {
  const parsers = new Map<string, (text: string) => ParsedFile>();
  const name = `of the steps ${root}`;
  const store = lazy(() => openStore(cacheDir, runningVersion(cacheDir).facts));
  const earlier = lazy(() => readPack(store(), name));
  const current: FileRecord[] = [];
  let hasNews = false;
  let characters = 0;

  return {
    async prepare(paths) {
      const [{ languageOf }, { fileParserOf }, { withExactLowering }] = await Promise.all([
        import('../languages/index.ts'),
        import('../languages/parse.ts'),
        import('./exact-lowering.ts'),
      ]);
      for (const [extension, path] of new Map(paths.map((one) => [extensionOf(one), one]))) {
        const language = languageOf(path);
        if (language && !parsers.has(extension))
          parsers.set(extension, await fileParserOf(withExactLowering(language), path));
      }
    },
    parse(path, text) {
      characters += text.length;
      if (characters < UNCACHED_CHARACTERS) return parsers.get(extensionOf(path))?.(text);
      const file = { path, isIncluded: false, hash: hashOf(text) };
      const known = earlier().get(keyOf(file));
      if (known) {
        earlier().delete(keyOf(file));
        current.push(known);
        return JSON.parse(brotliDecompressSync(known.bytes).toString());
      }
      const parsed = parsers.get(extensionOf(path))?.(text);
      if (!parsed) return undefined;
      const json = JSON.stringify(parsed);
      const bytes = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } });
      current.push({ ...file, bytes, detailsAt: 0 });
      hasNews = true;
      return parsed;
    },
    save() {
      if (hasNews) writePack(store(), name, current, [...earlier().values()]);
    },
  };
}
