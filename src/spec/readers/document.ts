import { TAKES } from '../gather/scope.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

/** A BRD, SRS, PRD, story or test-case document: one that marks its requirements by IDs, headings or set phrases. */
export const requirementsDocument: SpecReader = {
  shape: 'document',
  recognises: ({ blocks }) => gatherBelowTitle(blocks, TAKES.formal).length > 0,
  read: ({ blocks }) => gatherBelowTitle(blocks, TAKES.obligations),
};
