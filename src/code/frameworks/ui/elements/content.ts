/** Divides an element's children into the phrases that a user reads. */
import type { ElementNode, SyntaxNode } from '../../../syntax.ts';
import { attributeOf, findIn, textIn } from '../common/nodes.ts';
import { armsOf, isShowable, type Phrase } from '../common/phrases.ts';
import { isElement, isUnread } from './roles.ts';

const EMPHASIS = /^(?:b|strong|em|i|u|code|mark|kbd|abbr|sup|sub)$/;
const LINK = /^(?:a|Link)$/;
const INLINE = /^(?:span|time|Text)$/;

function isProse(node: SyntaxNode | undefined): boolean {
  return node?.kind === 'text' && node.value.trim() !== '';
}

/** Emphasis belongs to the text beside it; a link does where that text runs on, and a span only between texts. */
function isPartOfSentence(node: ElementNode, before: SyntaxNode | undefined, after: SyntaxNode | undefined): boolean {
  if (isUnread(node) || node.children.length === 0 || !node.children.every(isShowable)) return false;
  if (EMPHASIS.test(node.tag)) return isProse(before) || isProse(after);
  if (LINK.test(node.tag)) return /\p{Ll}$/u.test(textIn(before) ?? '') || /^\p{Ll}/u.test(textIn(after) ?? '');
  return INLINE.test(node.tag) && isProse(before) && isProse(after);
}

function phrasesInside(node: SyntaxNode): Phrase[] {
  if (node.kind === 'branch') return [...phrasesOf(node.whenTrue), ...phrasesOf(node.whenFalse)];
  if (node.kind === 'group') return node.items.some(({ kind }) => kind === 'exit') ? [] : phrasesOf(node.items);
  const arms = armsOf(node);
  if (arms.length === 1 && arms[0] === node) return isShowable(node) ? [[node]] : [];
  return arms.flatMap(phrasesInside);
}

/** A choice between texts is part of a sentence only if there is more of the sentence beside it. */
function isChoice(node: SyntaxNode): boolean {
  return node.kind === 'branch' || armsOf(node)[0] !== node;
}

export function phrasesOf(children: readonly SyntaxNode[]): Phrase[] {
  const nodes = children.filter((node) => node.kind !== 'text' || isProse(node));
  const phrases: Phrase[] = [];
  let phrase: Phrase = [];
  function endPhrase(): void {
    if (phrase.length > 1 && phrase.some(isProse)) phrases.push(phrase);
    else for (const part of phrase) for (const inner of phrasesInside(part)) phrases.push(inner);
    phrase = [];
  }
  for (const [at, node] of nodes.entries()) {
    const isOptional =
      isChoice(node) && (node.kind === 'branch' ? node.whenFalse.length === 0 : armsOf(node).length < 2);
    // A record stands for a value that a template works out in a way that is not understood.
    if ((isShowable(node) && !isOptional) || node.kind === 'record') phrase.push(node);
    else if (isElement(node) && isPartOfSentence(node, nodes[at - 1], nodes[at + 1]))
      phrase = phrase.concat(node.children);
    else {
      endPhrase();
      for (const inner of phrasesInside(node)) phrases.push(inner);
    }
  }
  endPhrase();
  return phrases;
}

/** The first thing that a control reads. */
export function captionOf(control: ElementNode): Phrase | undefined {
  const stated = attributeOf(control, 'label', 'text');
  if (stated && isShowable(stated)) return [stated];
  const wordsOf = (node: SyntaxNode): Phrase | undefined =>
    isElement(node) && !isUnread(node) ? phrasesOf(node.children)[0] : undefined;
  const holder = findIn([{ ...control, attributes: [] }], (node) => wordsOf(node) !== undefined);
  const named = attributeOf(control, 'title', 'aria-label', 'accessibilitylabel');
  return holder ? wordsOf(holder) : named && isShowable(named) ? [named] : undefined;
}
