import { copyTree } from '../languages/copy-tree.ts';
import { languageOf } from '../languages/index.ts';
import { parseTree } from '../languages/parse.ts';
import type { RawNode } from '../languages/raw-node.ts';

export interface Script {
  text: string;
  root: RawNode;
  /** The grammar did not follow all of it, so a probe inside it might land in the wrong place. */
  isDoubtful: boolean;
}

function isScript(file: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(file);
}

/** Undefined for a file that is neither JavaScript nor TypeScript. */
export async function readScript(file: string, text: string): Promise<Script | undefined> {
  const language = isScript(file) ? languageOf(file) : undefined;
  if (!language) return undefined;
  const tree = await parseTree(language, file, text);
  try {
    const { root, isTruncated } = copyTree(tree, text);
    return { text, root, isDoubtful: isTruncated || tree.rootNode.hasError };
  } finally {
    tree.delete();
  }
}
