import type { Parser, Tree } from 'web-tree-sitter';
import { memoized } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import { extensionOf, inPackage } from '../../base/paths.ts';
import type { ParsedFile, SyntaxNode, TextRange } from '../syntax.ts';
import { copyTree } from './copy-tree.ts';
import { withForm } from './group-forms.ts';
import type { Language, Lowering } from './language.ts';
import type { RawNode } from './raw-node.ts';
import { startRuntime } from './runtime.ts';

const parserOf = memoized(async (grammar: string) => {
  const { Parser, Language: Grammar } = await startRuntime();
  return new Parser().setLanguage(await Grammar.load(inPackage('grammars', `${grammar}.wasm`)));
});

function parserFor(language: Language, path: string): Promise<Parser> {
  const grammar = language.grammars[extensionOf(path)];
  if (!grammar) throw new Error(`${language.name} has no grammar for ${path}`);
  return parserOf(grammar);
}

/** The caller deletes the tree. */
export async function parseTree(language: Language, path: string, text: string): Promise<Tree> {
  return parseInTime(await parserFor(language, path), language.patch?.(text) ?? text);
}

function parseInTime(parser: Parser, text: string): Tree {
  const deadline = Date.now() + LIMITS.parseMilliseconds;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (tree) return tree;
  parser.reset();
  throw new Error(`parsing took over ${LIMITS.parseMilliseconds / 1000} seconds`);
}

const rulesOf = memoized(({ rules }: Language) => new Map(Object.entries(rules)));

function createLowering(language: Language, text: string, comments: TextRange[]): Lowering {
  const rules = rulesOf(language);
  function lowerInto(nodes: readonly (RawNode | undefined)[], lowered: SyntaxNode[]): SyntaxNode[] {
    for (const node of nodes) {
      if (!node?.isNamed) continue;
      const result = rules.get(node.type)?.(node, lowering);
      if (!result) lowerInto(node.children, lowered);
      else if (!Array.isArray(result)) lowered.push(result.kind === 'group' ? withForm(result, node) : result);
      else for (const item of result) lowered.push(item);
    }
    return lowered;
  }
  const lowering: Lowering = {
    text: ({ start, end }) => text.slice(start, end),
    many: (nodes) => lowerInto(nodes, []),
    one(node) {
      const items = lowerInto([node], []);
      return items.length === 1 && items[0] ? items[0] : { kind: 'group', items, from: node.from, to: node.to };
    },
    markComment: ({ start, end }) => comments.push({ start, end }),
  };
  return lowering;
}

/** Throws if the file takes too long to parse. Syntax errors only set `hasErrors`. */
export async function parseSource(language: Language, path: string, text: string): Promise<ParsedFile> {
  return lowerTree(language, await parseTree(language, path, text), text);
}

/** As `parseSource`, for the many pieces of code in one template. */
export async function sourceParserOf(language: Language, path: string): Promise<(text: string) => ParsedFile> {
  const parser = await parserFor(language, path);
  return (text) => lowerTree(language, parseInTime(parser, text), text);
}

/** As `parseSource`, for a caller that cannot wait between files. */
export async function fileParserOf(language: Language, path: string): Promise<(text: string) => ParsedFile> {
  const parser = await parserFor(language, path);
  return (text) => lowerTree(language, parseInTime(parser, language.patch?.(text) ?? text), text);
}

function lowerTree(language: Language, tree: Tree, text: string): ParsedFile {
  try {
    const { root, comments, isTruncated } = copyTree(tree, text);
    const body = createLowering(language, text, comments).many([root]);
    comments.sort((a, b) => a.start - b.start);
    return { body, comments, hasErrors: isTruncated || tree.rootNode.hasError };
  } finally {
    tree.delete();
  }
}
