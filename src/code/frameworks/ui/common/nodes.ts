import { childrenOf, type ElementNode, type PairNode, pathOf, type SyntaxNode } from '../../../syntax.ts';

const MOST_NAMES = 8;

/** The value of the first of these attributes that is there. Names are given in lower case and match any. */
export function attributeOf({ attributes }: ElementNode, ...names: string[]): SyntaxNode | undefined {
  for (const name of names) {
    const found = attributes.find((one) => one.name.length === name.length && one.name.toLowerCase() === name);
    if (found) return found.value;
  }
  return undefined;
}

/** The value of the first of these keys that an object literal has. */
export function entryOf(node: SyntaxNode | undefined, ...names: string[]): SyntaxNode | undefined {
  const pairs = node?.kind === 'record' ? node.items.filter((item): item is PairNode => item.kind === 'pair') : [];
  return names.flatMap((name) => pairs.filter((pair) => pair.name === name))[0]?.value;
}

export function textIn(node: SyntaxNode | undefined): string | undefined {
  return node?.kind === 'text' ? node.value : undefined;
}

/** The first node that passes a test, outermost first. */
export function findIn(nodes: readonly SyntaxNode[], holds: (node: SyntaxNode) => boolean): SyntaxNode | undefined {
  for (const node of nodes) {
    const found = holds(node) ? node : findIn(childrenOf(node), holds);
    if (found) return found;
  }
  return undefined;
}

/** The first few names and strings in some code, as one text to take words from. */
export function wordsIn(nodes: readonly (SyntaxNode | undefined)[]): string {
  const words = new Set<string>();
  function collect(node: SyntaxNode | undefined): void {
    if (!node || words.size >= MOST_NAMES) return;
    if (node.kind === 'text') words.add(node.value);
    else if (node.kind === 'name' || node.kind === 'member') words.add(pathOf(node));
    else for (const child of childrenOf(node)) collect(child);
  }
  for (const node of nodes) collect(node);
  return [...words].join(' ');
}
