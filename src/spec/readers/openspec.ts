import { type Draft, TAKES } from '../gather/scope.ts';
import { type Block, someBlock } from '../outline/block.ts';
import { isScenarioTitle } from '../wording/steps.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

function isRequirementWithScenario({ kind, text, children }: Block): boolean {
  return kind === 'heading' && /^Requirement:/.test(text) && children.some((child) => isScenarioTitle(child.text));
}

/** A requirement's paragraph often asks more than its scenarios show. So it is a criterion, and their parent's text. */
function withParagraphsAsParents(drafts: Draft[]): Draft[] {
  const withScenarios = new Set(
    drafts.filter(({ parts }) => parts[0]?.role === 'title').map(({ scope }) => scope.entry),
  );
  for (const {
    isEntry,
    text,
    scope: { entry },
  } of drafts) {
    if (isEntry && entry && withScenarios.has(entry)) entry.parent.text = text;
  }
  return drafts;
}

/** `Requirement: title` with a paragraph, then `Scenario: title` with WHEN and THEN bullets. */
export const openSpec: SpecReader = {
  shape: 'openspec',
  isOneFeature: true,
  recognises: ({ file, blocks }) => /(^|\/)openspec\//.test(file) || someBlock(blocks, isRequirementWithScenario),
  read: ({ blocks }) => withParagraphsAsParents(gatherBelowTitle(blocks, TAKES.formal)),
};
