/** A manual has pages called `specs` or `requirements` too, which say how to use the product. */
import { addTo, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import { anyOf, oneOf } from '../wording/phrases.ts';
import { isSpecFolder, wordsOf } from './spec-paths.ts';

const MANUAL_PAGE = oneOf(`install(ation|ing)?, getting started, quick ?start, (\\w+ )?tutorials?, how ?tos?, guides?
  usage, configuration, cli( reference)?, commands, troubleshooting, faq, recipes, cookbook, upgrading`);
/** One such page stands beside many a real spec. */
const FEWEST_MANUAL_PAGES = 2;
/** No manual has a page of these names. */
const ONLY_A_SPEC = anyOf(`srs, brd, prd, frd, frs, user ?stories, test ?cases?, acceptance, functional
  (business|product|software) requirements?`);

function foldersAbove(file: string): string[] {
  const names = file.split('/').slice(0, -1);
  return names.map((_, at) => names.slice(0, at + 1).join('/'));
}

/** Gives a test of whether one of a tree's documents stands in a manual, with no name that says it is more than a page. */
export function manualAmong(documents: readonly string[]): (file: string) => boolean {
  const pages = new Map<string, string[]>();
  for (const path of unique(documents.flatMap((file) => [...foldersAbove(file), file]))) {
    const { dir, name } = posix.parse(path);
    if (MANUAL_PAGE.test(wordsOf(name))) addTo(pages, dir, name);
  }
  const isManual = (folder: string): boolean => (pages.get(folder)?.length ?? 0) >= FEWEST_MANUAL_PAGES;
  return (file) =>
    foldersAbove(file).some(isManual) &&
    !file.split('/').slice(0, -1).some(isSpecFolder) &&
    !ONLY_A_SPEC.test(wordsOf(posix.parse(file).name));
}
