import { TAKES } from '../gather/scope.ts';
import type { Block } from '../outline/block.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

/** One `MUST` among many boxes to tick does not make a checklist another kind of document. */
const MOST_BOXES_PER_CRITERION = 4;

function boxesIn(blocks: Block[]): number {
  return blocks.reduce((sum, { hasCheckbox, children }) => sum + (hasCheckbox ? 1 : 0) + boxesIn(children), 0);
}

/** A BRD, SRS, PRD, story or test-case document: one that marks its requirements by IDs, headings or set phrases. */
export const requirementsDocument: SpecReader = {
  shape: 'document',
  recognises: ({ blocks }) =>
    gatherBelowTitle(blocks, TAKES.formal).length * MOST_BOXES_PER_CRITERION > boxesIn(blocks),
  read: ({ blocks }) => gatherBelowTitle(blocks, TAKES.obligations),
};
