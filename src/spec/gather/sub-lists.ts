import type { Block } from '../outline/block.ts';
import { isBehaviour, isObligation, isStory, isTitle, wordCount } from '../wording/statements.ts';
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

export function subListOf(lead: Block, list: Block[], scope: Scope): SubList {
  if (list.length === 0 || list.some(isWholeCriterion)) return 'stands';
  if (lead.number && list.some(({ number }) => number?.startsWith(`${lead.number}.`))) return 'stands';
  const isUnit = lead.kind === 'item' && (lead.id !== undefined || (lead.number !== undefined && scope.isAcceptance));
  if (OPEN_ENDED.test(lead.text.slice(-60))) return isUnit || lead.id ? 'completes' : 'continues';
  const isLeadIn = /[:：]$/.test(lead.text) && !isTitle(lead.text);
  if (!(isLeadIn && isUnit) && share(list, ({ text }) => isObligation(text) && /^[^\p{Ll}]/u.test(text)) > 0.5)
    return 'stands';
  if (isUnit)
    return isTitle(lead.text) && share(list, ({ hasCheckbox }) => hasCheckbox === true) > 0.5 ? 'stands' : 'completes';
  if (isLeadIn) return isBehaviour(lead.text) || lead.kind === 'item' ? 'completes' : 'stands';
  if (!isTitle(lead.text)) return lead.kind === 'item' || lead.id ? 'completes' : 'stands';
  const isFragments = share(list, ({ text }) => wordCount(text) < 4) > 0.5;
  return lead.kind === 'item' && !lead.isBold && (isFragments || isBehaviour(lead.text)) ? 'completes' : 'stands';
}
