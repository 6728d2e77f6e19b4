/** A user who names a file says that it holds requirements, even in words and under headings that are not known here. */
import { gather } from './gather/gather.ts';
import { type Draft, TAKES } from './gather/scope.ts';
import { type Block, isCaption } from './outline/block.ts';
import { gatherBelowTitle } from './readers/reader.ts';
import { roleOfTitle } from './wording/sections.ts';
import { isObligation } from './wording/statements.ts';

const FEWEST_MARKED = 3;
/** An author who says `must` this often says it of every requirement. */
const FEWEST_OBLIGATIONS = 10;

function isMarked({ id, parts, scope }: Draft): boolean {
  return !!(id ?? scope.entry) || scope.isAcceptance || scope.kind === 'story' || parts.length > 1;
}

function withoutBackgroundTitles(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    const children = withoutBackgroundTitles(block.children);
    return isCaption(block) && roleOfTitle(block.text) === 'background' ? children : { ...block, children };
  });
}

/** Adds the other lists of a document that has no way of its own to mark requirements. Failing all, its background. */
export function withUnmarked(drafts: Draft[], blocks: Block[]): Draft[] {
  if (drafts.filter(isMarked).length >= Math.min(FEWEST_MARKED, drafts.length || 1)) return drafts;
  if (drafts.filter(({ text }) => isObligation(text)).length >= FEWEST_OBLIGATIONS) return drafts;
  const read = new Set(drafts.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, at) => from + at)));
  const others = gatherBelowTitle(blocks, TAKES.items).filter(({ from, to }) => !read.has(from) && !read.has(to));
  const all = [...drafts, ...others];
  return all.length > 0 ? all : gather(withoutBackgroundTitles(blocks), TAKES.items);
}
