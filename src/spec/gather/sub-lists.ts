import type { Block } from '../outline/block.ts';
import { roleOfTitle } from '../wording/sections.ts';
import { isBehaviour, isLeadIn, isObligation, isStory, isTitle, wordCount } from '../wording/statements.ts';
import { inlineScenario } from '../wording/steps.ts';
import type { Scope } from './scope.ts';

/**
 * How a sub-list relates to its lead. It `completes` it ("has the fields:"), each item `continues` its sentence
 * ("The system shall:"), or its items `stand` on their own.
 */
export type SubList = 'completes' | 'continues' | 'stands';

const OPEN_ENDED = /\b(?:shall|must|should|will|can|able to|(?:allows?|enables?|lets?) [\w ]{1,30} to)(?: not)?:$/i;

function share(blocks: Block[], test: (block: Block) => boolean): number {
  return blocks.filter(test).length / blocks.length;
}

function isWholeCriterion({ id, text }: Block): boolean {
  return id !== undefined || isStory(text) || inlineScenario(text) !== undefined;
}

/** `Search by:` over `name`, `date` and `author`: words that are no requirements alone. */
export function isListOfParts({ id, field, text, children }: Block): boolean {
  const isFragment = (child: Block): boolean =>
    child.children.length === 0 &&
    !child.number &&
    wordCount(child.text) < 4 &&
    !isBehaviour(child.text) &&
    !child.hasCheckbox;
  return (
    !id &&
    !field &&
    children.length > 0 &&
    children.every((child) => child.kind === 'item' && !isWholeCriterion(child) && !isObligation(child.text)) &&
    share(children, isFragment) > 0.6 &&
    !roleOfTitle(text)
  );
}

export function subListOf(lead: Block, list: Block[], scope: Scope): SubList {
  if (list.length === 0 || list.some(isWholeCriterion)) return 'stands';
  if (lead.number && list.some(({ number }) => number?.startsWith(`${lead.number}.`))) return 'stands';
  const isUnit = lead.kind === 'item' && (lead.id !== undefined || (lead.number !== undefined && scope.isAcceptance));
  if (OPEN_ENDED.test(lead.text.slice(-60))) return isUnit || lead.id ? 'completes' : 'continues';
  const isOpening = isLeadIn(lead.text) && !isTitle(lead.text);
  if (!(isOpening && isUnit) && share(list, ({ text }) => isObligation(text) && /^[^\p{Ll}]/u.test(text)) > 0.5)
    return 'stands';
  if (isUnit) {
    // A bare name, such as `FR-2: Search`, asks for nothing itself: each item under it does.
    const isName =
      lead.id !== undefined && !isLeadIn(lead.text) && !isBehaviour(lead.text) && list.every(({ number }) => !number);
    return isTitle(lead.text) && (isName || share(list, ({ hasCheckbox }) => hasCheckbox === true) > 0.5)
      ? 'stands'
      : 'completes';
  }
  if (isOpening) return isBehaviour(lead.text) || lead.kind === 'item' ? 'completes' : 'stands';
  if (!isTitle(lead.text)) return lead.kind === 'item' || lead.id ? 'completes' : 'stands';

  return lead.kind === 'item' && (isListOfParts(lead) || (!lead.isBold && isBehaviour(lead.text)))
    ? 'completes'
    : 'stands';
}
