import { TAKES } from '../gather/scope.ts';
import { someBlock } from '../outline/block.ts';
import { isBehaviour } from '../wording/statements.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

/** Anything else: its sentences that oblige or tell a behaviour, and the lists among them. */
export const prose: SpecReader = {
  shape: 'prose',
  recognises: ({ blocks }) =>
    someBlock(blocks, ({ text }) => isBehaviour(text)) || gatherBelowTitle(blocks, TAKES.obligations).length > 0,
  read: ({ blocks }) => gatherBelowTitle(blocks, TAKES.items),
};
