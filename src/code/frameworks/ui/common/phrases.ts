/** The values that an interface shows, and how neighbouring ones read together. */
import type { Expression } from '../../../expression.ts';
import { childrenOf, type ElementNode, type SyntaxNode } from '../../../syntax.ts';
import type { Visit } from '../../framework.ts';

/** Texts and expressions that are shown side by side as one sentence. */
export type Phrase = SyntaxNode[];

const FOLLOWS_CLOSELY = /^(?:[.,!?:;)%\]/'’”…]|e?s(?![\p{L}\d]))/u;
const LEADS_CLOSELY = /[([$€£₹#@/“]$/;
const MESSAGE_ELEMENT = /^(?:FormattedMessage|Trans)$/;
const SPACE: Expression = { kind: 'text', value: ' ' };

/** The values that a conditional may take. */
export function armsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  if (node?.kind === 'branch') return [...node.whenTrue.slice(-1), ...node.whenFalse.slice(-1)].flatMap(armsOf);
  // A switch is a group of branches, and then a group for its default.
  if (node?.kind === 'group' && node.items[0]?.kind === 'branch')
    return node.items.flatMap((arm) => armsOf(arm.kind === 'group' ? arm.items.at(-1) : arm));
  if (node?.kind !== 'operation') return node ? [node] : [];
  if (node.operator === '&&') return armsOf(node.operands.at(-1));
  return node.operator === '||' || node.operator === '??' ? node.operands.flatMap(armsOf) : [node];
}

/** The key and source text of an element that stands for a translation, such as `<FormattedMessage id="a" />`. */
function messageArguments({ tag, attributes }: ElementNode): SyntaxNode[] {
  if (!MESSAGE_ELEMENT.test(tag)) return [];
  return ['i18nKey', 'id', 'defaultMessage'].flatMap((key) =>
    attributes.filter(({ name }) => name === key).map(({ value }) => value),
  );
}

function holdsStructure(node: SyntaxNode): boolean {
  return node.kind === 'element' || node.kind === 'definition' || childrenOf(node).some(holdsStructure);
}

/** Whether a node could be a text, rather than more of the interface. */
export function isShowable(node: SyntaxNode): boolean {
  if (node.kind === 'element') return messageArguments(node).length > 0;
  if (node.kind === 'branch') return [...node.whenTrue, ...node.whenFalse].every((arm) => !holdsStructure(arm));
  return ['text', 'template', 'name', 'member', 'call', 'operation'].includes(node.kind) && !holdsStructure(node);
}

function expressPart(node: SyntaxNode, { express }: Visit): Expression {
  if (node.kind === 'element') return { kind: 'call', path: 't', args: messageArguments(node).map(express) };
  const isOneChoice = node.kind !== 'branch' || (node.whenTrue.length < 2 && node.whenFalse.length < 2);
  return isOneChoice ? express(node) : { kind: 'opaque' };
}

function spells(node: SyntaxNode | undefined, pattern: RegExp): boolean {
  return armsOf(node).some((arm) => arm.kind === 'text' && pattern.test(arm.value));
}

/** The tree keeps no white space between children, so it is put back where prose has it. */
export function expressPhrase(phrase: Phrase, visit: Visit): Expression {
  const operands = phrase.flatMap((part, at) => {
    const isClose = at === 0 || spells(part, FOLLOWS_CLOSELY) || spells(phrase[at - 1], LEADS_CLOSELY);
    return isClose ? [expressPart(part, visit)] : [SPACE, expressPart(part, visit)];
  });
  const texts = operands.flatMap((operand) => (operand.kind === 'text' ? [operand.value] : []));
  if (texts.length === operands.length) return { kind: 'text', value: texts.join('').replace(/\s+/g, ' ').trim() };
  return operands.length === 1 && operands[0] ? operands[0] : { kind: 'operation', operator: 'template', operands };
}
