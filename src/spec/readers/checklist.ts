import { TAKES } from '../gather/scope.ts';
import { someBlock } from '../outline/block.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

/** Boxes to tick, under any headings. A tick proves nothing, so it is not read. */
export const checklist: SpecReader = {
  shape: 'checklist',
  recognises: ({ blocks }) => someBlock(blocks, ({ hasCheckbox }) => hasCheckbox === true),
  read: ({ blocks }) => gatherBelowTitle(blocks, TAKES.items),
};
