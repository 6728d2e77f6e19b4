import { buildIndex } from '../../src/code/build-index.ts';
import { readFacts } from '../../src/code/read-facts.ts';

/** The facts of one file, as they come back from the cache. */
export async function factsOf(path, text) {
  return JSON.parse(JSON.stringify(await readFacts(path, text)));
}

export async function indexOf(sources) {
  const files = [];
  for (const path of Object.keys(sources).sort()) {
    const { outline, details } = await factsOf(path, sources[path]);
    files.push({ path, outline, details: () => details });
  }
  return buildIndex(files);
}
