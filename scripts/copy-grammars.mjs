// Copies the tree-sitter grammars, with their licences, from the packages that ship them into grammars/.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const REPOMIX = '@repomix/tree-sitter-wasms';
const GRAMMARS = {
  typescript: ['tree-sitter-typescript', 'tree-sitter-typescript.wasm'],
  tsx: ['tree-sitter-typescript', 'tree-sitter-tsx.wasm'],
  javascript: ['tree-sitter-javascript', 'tree-sitter-javascript.wasm'],
  python: ['tree-sitter-python', 'tree-sitter-python.wasm'],
  go: ['tree-sitter-go', 'tree-sitter-go.wasm'],
  java: ['tree-sitter-java', 'tree-sitter-java.wasm'],
  kotlin: ['@tree-sitter-grammars/tree-sitter-kotlin', 'tree-sitter-kotlin.wasm'],
  csharp: ['tree-sitter-c-sharp', 'tree-sitter-c_sharp.wasm'],
  ruby: ['tree-sitter-ruby', 'tree-sitter-ruby.wasm'],
  php: ['tree-sitter-php', 'tree-sitter-php.wasm'],
  swift: [REPOMIX, 'out/tree-sitter-swift.wasm'],
  dart: [REPOMIX, 'out/tree-sitter-dart.wasm'],
};
const SWIFT_SHA256 = 'd084eceba50e9a83319f5d171051b53179bd22b6ea6419014900c602d52cfa28';
const SWIFT_CALLOC_OF_NOTHING = Buffer.from('00410041041080808080000b', 'hex');

/** The Swift scanner allocates its state with calloc(0, size), which corrupts wasm memory. This makes it calloc(1, size). */
function fixSwiftScanner(wasm) {
  if (createHash('sha256').update(wasm).digest('hex') !== SWIFT_SHA256) {
    throw new Error('The Swift grammar is not the build that the fix in scripts/copy-grammars.mjs was made for.');
  }
  wasm[wasm.indexOf(SWIFT_CALLOC_OF_NOTHING) + 2] = 1;
  return wasm;
}

/** An audit that runs during a rebuild must not meet half a grammar. */
function writeIfChanged(file, bytes) {
  if (!existsSync(file) || !readFileSync(file).equals(bytes)) writeFileSync(file, bytes);
}

export function copyGrammars() {
  const inProject = (path) => new URL(`../${path}`, import.meta.url);
  mkdirSync(inProject('grammars'), { recursive: true });
  for (const [name, [source, file]] of Object.entries(GRAMMARS)) {
    const wasm = readFileSync(inProject(`node_modules/${source}/${file}`));
    writeIfChanged(inProject(`grammars/${name}.wasm`), name === 'swift' ? fixSwiftScanner(wasm) : wasm);
    const licence = inProject(`node_modules/${source}/LICENSE`);
    if (existsSync(licence)) copyFileSync(licence, inProject(`grammars/${name}.LICENSE`));
  }
}
