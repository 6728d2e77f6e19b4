import { TAKES } from '../gather/scope.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

/** Stories with one-line scenarios, edge cases, `FR-001` bullets and `SC-001` outcomes. */
export const specKit: SpecReader = {
  shape: 'spec-kit',
  isOneFeature: true,
  recognises: ({ file, blocks }) =>
    /(^|\/)specs\/\d{3}[^/]*\/spec\.md$/.test(file) || /^Feature Specification\b/i.test(blocks[0]?.text ?? ''),
  read: ({ blocks }) => gatherBelowTitle(blocks, TAKES.formal),
};
