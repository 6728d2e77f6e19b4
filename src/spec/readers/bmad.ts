import { gather } from '../gather/gather.ts';
import { TAKES } from '../gather/scope.ts';
import { type Block, someBlock } from '../outline/block.ts';
import { numberingOf } from '../wording/sections.ts';
import { gatherBelowTitle, type SpecReader } from './reader.ts';

function isStoryHeading({ kind, text }: Block): boolean {
  return kind === 'heading' && /^Story \w{1,4}[.-]\d/i.test(text) && numberingOf(text) !== undefined;
}

/** Of a story only its sentence and its acceptance criteria count. The rest is tasks, notes and self-review. */
function withoutWorkNotes(story: Block): Block {
  const isKept = ({ kind, field, text }: Block): boolean =>
    kind !== 'heading' ||
    field?.role === 'story' ||
    field?.role === 'criteria' ||
    /^user story|acceptance|requirements$/i.test(text);
  return { ...story, children: story.children.filter(isKept) };
}

/** A story file, or an epic or PRD that holds `Story 1.2` sections. Tasks cite a story's criteria by their numbers. */
export const bmad: SpecReader = {
  shape: 'bmad',
  recognises: ({ blocks }) => someBlock(blocks, isStoryHeading),
  read({ blocks }) {
    const story = blocks.find(({ kind }) => kind === 'heading');
    return story && isStoryHeading(story) && blocks.filter(isStoryHeading).length === 1
      ? gather([withoutWorkNotes(story)], TAKES.formal)
      : gatherBelowTitle(blocks, TAKES.formal);
  },
  nameOf: (entry, nth) => `${entry}-AC${nth.replace(`${entry.slice('US'.length)}.`, '')}`,
};
