import { unique } from '../base/collections.ts';
import type { Inventory } from '../workflows/audit/result.ts';
import { LABEL_WIDTH, labelled, row } from './details.ts';
import { type Line, section, shortened, toned, wrapped } from './lines.ts';
import type { View } from './view.ts';
import { counted } from './words.ts';

const MOST_SPECS = 10;
const MOST_SKIPPED = 5;

/** The reasons that do not explain themselves. */
const LEFT_OUT_WORDS = new Map([
  ['tooling', 'hidden files and tool settings'],
  ['vendored', 'dependencies'],
  ['built', 'build output'],
  ['generated', 'generated code'],
  ['binary', 'binary files'],
  ['data', 'data files'],
  ['excluded', 'what "exclude" names'],
]);

export function leftOutText({ leftOut }: Inventory): string | undefined {
  const total = sumOf(leftOut);
  const kinds = Object.entries(leftOut).map(([reason, count]) => `${LEFT_OUT_WORDS.get(reason) ?? reason} (${count})`);
  if (total === 0) return undefined;
  return `${counted(total, 'file or folder', 'files or folders')} not taken as code: ${kinds.join(', ')}`;
}

export function platformsText({ platforms }: Inventory): string {
  return unique(platforms.flatMap(({ platform }) => (platform === 'Other' ? [] : platform))).join(', ');
}

function tally(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name} ${count}`)
    .join(', ');
}

function sumOf(counts: Record<string, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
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
  const text =
    'Some source was skipped, so nothing is called missing. Exclude it in specproof.yaml if it does not matter.';
  return wrapped(text, width - LABEL_WIDTH).map((line) => [toned('yellow', line.join(''))]);
}

/** What was read, and what was not. */
export function inventorySection(inventory: Inventory, view: View): Line[] {
  const width = view.width - 2;
  const files = sumOf(inventory.languages);
  return section('Read', [
    ...labelled('specs', specLines(inventory, view)),
    ...row('code', `${counted(files, 'file')}: ${tally(inventory.languages)}`, width),
    ...row('platform', platformsText(inventory), width),
    ...row('tests', inventory.testFiles > 0 ? counted(inventory.testFiles, 'file') : undefined, width),
    ...labelled('in part', partlyParsedLines(inventory, view)),
    ...row('left out', leftOutText(inventory), width),
    ...labelled('skipped', skippedLines(inventory, view)),
    ...labelled('warning', warning(inventory, width)),
  ]);
}
