import { type Draft, TAKES } from '../gather/scope.ts';
import { type Block, someBlock } from '../outline/block.ts';
import { isScenarioTitle } from '../wording/steps.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

function isRequirementWithScenario({ kind, text, children }: Block): boolean {
  return kind === 'heading' && /^Requirement:/.test(text) && children.some((child) => isScenarioTitle(child.text));
}

/** Where a requirement has scenarios, they are its criteria, and its paragraph is their parent's text. */
function withParagraphsAsParents(drafts: Draft[]): Draft[] {
  const withScenarios = new Set(
    drafts.filter(({ parts }) => parts[0]?.role === 'title').map(({ scope }) => scope.entry),
  );
  return drafts.filter(({ isEntry, text, scope: { entry } }) => {
    if (!isEntry || !entry || !withScenarios.has(entry)) return true;
    entry.parent.text = text;
    return false;
  });
}

/** `Requirement: title` with a paragraph, then `Scenario: title` with WHEN and THEN bullets. */
export const openSpec: SpecReader = {
  shape: 'openspec',
  isOneFeature: true,
  recognises: ({ file, blocks }) => /(^|\/)openspec\//.test(file) || someBlock(blocks, isRequirementWithScenario),
  read: ({ blocks }) => withParagraphsAsParents(gatherBelowTitle(blocks, TAKES.formal)),
};
