import type { Inventory } from '../workflows/audit/result.ts';
import { LABEL_WIDTH, labelled, row } from './details.ts';
import { type Line, section, shortened, toned, wrapped } from './lines.ts';
import type { View } from './view.ts';
import { counted } from './words.ts';

const MOST_SPECS = 10;
const MOST_SKIPPED = 5;

function tally(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name} ${count}`)
    .join(', ');
}

function fileCount({ languages }: Inventory): number {
  return Object.values(languages).reduce((sum, count) => sum + count, 0);
}

function specLines({ specs }: Inventory, view: View): Line[] {
  return shortened(specs, MOST_SPECS, view, (shown) =>
    shown.map(({ file, criteria }) => [`${file}: ${counted(criteria, 'criterion', 'criteria')}`]),
  );
}

function skippedLines({ skipped }: Inventory, view: View): Line[] {
  if (skipped.length === 0) return [['nothing']];
  const sourceFirst = skipped.toSorted((a, b) => Number(b.hidesSource) - Number(a.hidesSource));
  return shortened(sourceFirst, MOST_SKIPPED, view, (shown) => shown.map(({ file, reason }) => [`${file}: ${reason}`]));
}

function partlyParsedLines({ partlyParsed }: Inventory, view: View): Line[] {
  return shortened(partlyParsed, MOST_SKIPPED, view, (shown) =>
    shown.map((file) => [`${file}: some syntax was not understood`]),
  );
}

function warning(inventory: Inventory, width: number): Line[] {
  if (inventory.isFullyRead) return [];
  const text = inventory.skipped.some(({ hidesSource }) => hidesSource)
    ? 'Some source was skipped, so nothing is called missing. Exclude it in specproof.yaml if it does not matter.'
    : 'No source code was found, so nothing is called missing. Check that the root is the folder with the code.';
  return wrapped(text, width - LABEL_WIDTH).map((line) => [toned('yellow', line.join(''))]);
}

/** What was read, and what was not. */
export function inventorySection(inventory: Inventory, view: View): Line[] {
  const width = view.width - 2;
  const files = fileCount(inventory);
  return section('Read', [
    ...labelled('specs', specLines(inventory, view)),
    ...row('code', files > 0 ? `${counted(files, 'file')}: ${tally(inventory.languages)}` : 'none', width),
    ...labelled('in part', partlyParsedLines(inventory, view)),
    ...row('left out', tally(inventory.leftOut), width),
    ...labelled('skipped', skippedLines(inventory, view)),
    ...labelled('warning', warning(inventory, width)),
  ]);
}
