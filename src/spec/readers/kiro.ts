import { TAKES } from '../gather/scope.ts';
import { type Block, someBlock } from '../outline/block.ts';
import { numberingOf } from '../wording/sections.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

function isNumberedRequirement({ kind, text, children }: Block): boolean {
  const numbering = kind === 'heading' ? numberingOf(text) : undefined;
  return (
    numbering?.kind === 'requirement' && !!numbering.number && children.some(({ field }) => field?.role === 'story')
  );
}

/** `Requirement 3`, a story, and a numbered list of criteria. Kiro's tasks cite the second of them as `3.2`. */
export const kiro: SpecReader = {
  shape: 'kiro',
  isOneFeature: true,
  recognises: ({ file, blocks }) => /(^|\/)\.kiro\/specs\//.test(file) || someBlock(blocks, isNumberedRequirement),
  read: ({ blocks }) => gatherBelowTitle(blocks, TAKES.formal),
};
