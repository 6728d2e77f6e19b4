import { gather } from '../gather/gather.ts';
import { TAKES } from '../gather/scope.ts';
import { someBlock } from '../outline/block.ts';
import { isScenarioTitle, stepOf } from '../wording/steps.ts';
import type { SpecReader } from './reader.ts';

/** A feature file, or a document of Given/When/Then scenarios and nothing else that a requirement could be. */
export const scenarios: SpecReader = {
  shape: 'scenarios',
  recognises: ({ blocks }) => someBlock(blocks, ({ text }) => isScenarioTitle(text) || stepOf(text) === 'given'),
  read({ file, blocks }) {
    const drafts = gather(blocks, TAKES.obligations);
    const found = drafts.filter(({ parts }) => parts.some(({ role }) => role === 'then'));
    return file.endsWith('.feature') || found.length === drafts.length ? found : [];
  },
};
