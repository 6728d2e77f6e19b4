import { type Page, type Section, sectionOf } from './page.ts';

export function loopsFile(ledgerFolder: string): string {
  return `${ledgerFolder}/loops.md`;
}

export function loopStateOf(page: Page | undefined): Section | undefined {
  return sectionOf(page, /^loop state/i);
}

/** The lines of a section that an earlier run's `convergence_signal` takes, as positions from and before. */
export function signalIn({ lines }: Section): [from: number, before: number] | undefined {
  const from = lines.findIndex(({ written }) => /^[\s*`-]*convergence_signal\b/.test(written));
  if (from < 0) return undefined;
  const indentAt = (at: number): number => lines[at]?.written.search(/\S/) ?? -1;
  let before = from + 1;
  while (indentAt(before) > indentAt(from)) before++;
  return [from, before];
}

/** Undefined outside a loop. It is written `2 of 3`. */
export function iterationOf(page: Page | undefined): number | undefined {
  const section = loopStateOf(page);
  if (!section) return undefined;
  const [from = 0, before = 0] = signalIn(section) ?? [];
  const numbers = section.lines
    .filter((_, at) => at < from || at >= before)
    .map(({ written }) => /^[\s*`|-]*iteration[*`"' ]*[:|][\s*`"']*(\d{1,6})/i.exec(written)?.[1]);
  return Number(numbers.find(Boolean) ?? 1);
}
