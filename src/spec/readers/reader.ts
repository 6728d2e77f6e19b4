import { gather } from '../gather/gather.ts';
import { type Draft, TAKES, type Takes } from '../gather/scope.ts';
import type { Block } from '../outline/block.ts';
import { numberingOf, roleOfTitle } from '../wording/sections.ts';

export interface Outline {
  file: string;
  blocks: Block[];
}

/** One shape of document. The first reader that recognises a document and finds criteria in it takes it. */
export interface SpecReader {
  shape: string;
  /** Each such document is its own feature, so what two of them both say counts in both. */
  isOneFeature?: boolean;
  recognises(outline: Outline): boolean;
  read(outline: Outline): Draft[];
  /** Names the `nth` criterion of an entry by the shape's own custom. By default it is `file/entry.nth`. */
  nameOf?(entry: string, nth: string): string;
}

const MIXED_DOCUMENT = /spec|document|software|product|business req|system|stories|\b(?:srs|brd|prd)\b/i;

/** A title such as `Software requirements` says what a document is, and not what each of its sections holds. */
export function gatherBelowTitle(blocks: Block[], takes: Takes): Draft[] {
  const [title, ...others] = blocks.filter(({ kind }) => kind === 'heading');
  const hasSections = title?.children.some(({ kind }) => kind === 'heading');
  const role = roleOfTitle(title?.text ?? '');
  const isMixed = takes <= TAKES.formal || MIXED_DOCUMENT.test(title?.text ?? '');
  const isKindOfDocument = role === 'excluded' || role === 'background' || (role === 'criteria' && isMixed);
  if (!title || others.length > 0 || !hasSections || title.id || numberingOf(title.text) || !isKindOfDocument) {
    return gather(blocks, takes);
  }
  return gather(
    blocks.flatMap((block) => (block === title ? title.children : block)),
    takes,
  ).map((draft) => ({
    ...draft,
    scope: { ...draft.scope, headings: [title.text, ...draft.scope.headings] },
  }));
}
