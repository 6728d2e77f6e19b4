import type { ReadingSettings } from '../../../base/config/reading-settings.ts';
import { LIMITS } from '../../../base/limits.ts';
import { anyOf, normalName } from '../../wording/phrases.ts';
import { roleOfTitle } from '../../wording/sections.ts';
import { type Allowance, tableAllowance } from '../grid/allowance.ts';
import type { GridRow } from '../grid/grid.ts';
import { adviceOn, sheetLines } from '../grid/sheet.ts';
import { escaped } from '../markup.ts';
import { block, type Doubt, quoted, type Transcriber, type Transcript, Unreadable } from '../transcript.ts';
import { createCellReader } from './cells.ts';
import { type OfficePackage, openPackage, readRelated } from './package.ts';
import { child, childrenOf, type Element } from './xml.ts';

const WIDEST_SHEET = 1024;
/** Bug reports have steps and expected results too, and a matrix repeats the requirements. */
const ABOUT_TESTING = anyOf('(bugs?|defects?)( (reports?|logs?|lists?|track(er|ing)|summary))?$, rtm$, traceability');

interface Sheet {
  name: string;
  isHidden: boolean;
  part: string | undefined;
}

function columnOf(reference: string): number {
  return (
    [...(/^[A-Z]*/.exec(reference)?.[0] ?? '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

/** A cell that is merged downwards holds for each of its rows. */
function fillMerges(rows: GridRow[], merges: Element[], spend: Allowance): void {
  const places = new Map(rows.map(({ number }, at) => [number, at]));
  for (const {
    attributes: { ref = '' },
  } of merges) {
    const [first = 0, last = 0] = ref.match(/\d+/g)?.map(Number) ?? [];
    const [start = rows.length, column] = [places.get(first), columnOf(ref)];
    const value = rows[start]?.cells[column];
    for (let at = start + 1, row = rows[at]; value && row && row.number <= last; row = rows[++at]) {
      spend(Math.max(1, column - row.cells.length), value.length);
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = value;
    }
  }
}

async function rowsOf(
  { name, part }: Sheet,
  { read }: OfficePackage,
  textOf: (cell: Element) => string,
  spend: Allowance,
): Promise<{ rows: GridRow[]; doubts: Doubt[]; isCut: boolean }> {
  const [rows, doubts]: [GridRow[], Doubt[]] = [[], []];
  let [number, isCut] = [0, false];
  function takes(row: Element): boolean {
    if (row.name !== 'row') return false;
    number = Number(row.attributes.r) || number + 1;
    const origin = {
      from: number,
      to: number,
      within: `sheet ${quoted([name.trim()])}`,
      count: { unit: 'row', first: number },
    } as const;
    const cells: string[] = [];
    let at = -1;
    for (const cell of childrenOf(row, 'c')) {
      at = cell.attributes.r ? columnOf(cell.attributes.r) : at + 1;
      const formula = !child(cell, 'v')?.text && cell.attributes.t !== 'str' && child(cell, 'f')?.text;
      const text = formula ? escaped(`=${formula}`) : textOf(cell);
      spend(0, text.length);
      if (text && at >= WIDEST_SHEET) isCut = true;
      if (!text || at < 0 || at >= WIDEST_SHEET) continue;
      while (cells.length < at) cells.push('');
      cells[at] = text;
      if (formula || cell.attributes.t === 'e') {
        const problem = formula
          ? 'a formula has no saved value; open the workbook and save it'
          : `a formula gives ${text}; mend it`;
        doubts.push({ origin, value: formula ? `=${formula}` : text, problem });
      }
    }
    spend(cells.length);
    if (cells.length > 0) rows.push({ cells, number, origin });
    if (rows.length > LIMITS.specLines) throw new Unreadable(`longer than ${LIMITS.specLines} rows; split it`);
    return true;
  }
  fillMerges(rows, childrenOf(child(await read(part, takes), 'mergeCells'), 'mergeCell'), spend);
  return { rows, doubts, isCut };
}

function chosenAmong(sheets: Sheet[], { sheets: names = [] }: ReadingSettings): Sheet[] {
  const wanted = new Set(names.map((name) => name.trim().toLowerCase()));
  const chosen = sheets.filter(({ name }) => wanted.has(name.trim().toLowerCase()));
  if (chosen.length === 0 && wanted.size > 0)
    throw new Unreadable(
      `it has no sheet ${quoted(names)}; give --sheet one of ${quoted(sheets.map(({ name }) => name))}`,
    );
  return chosen;
}

function whyLeftOut({ name, isHidden }: Sheet): string | undefined {
  if (isHidden) return 'is hidden';
  return ABOUT_TESTING.test(normalName(name)) || roleOfTitle(name) === 'excluded'
    ? 'holds no criteria, going by its name'
    : undefined;
}

export const transcribeExcel: Transcriber = async (bytes, settings) => {
  const office = await openPackage(bytes, 'workbook');
  const textOf = createCellReader(
    office.main,
    await readRelated(office, 'styles'),
    await readRelated(office, 'sharedStrings'),
  );
  const sheets = childrenOf(child(office.main, 'sheets'), 'sheet').map(({ attributes: { name = '', state, id } }) => ({
    name,
    isHidden: /hidden/i.test(state ?? ''),
    part: office.related.find((one) => one.id === id)?.part,
  }));
  const chosen = sheets.length === 1 && !settings.sheets?.length ? sheets : chosenAmong(sheets, settings);
  const spend = tableAllowance();
  const transcripts: Transcript[] = [];
  for (const sheet of chosen.length > 0 ? chosen : sheets) {
    const name = quoted([sheet.name]);
    const reason = chosen.length > 0 ? undefined : whyLeftOut(sheet);
    if (reason) {
      transcripts.push({ lines: [], notes: [`sheet ${name} ${reason}; to read it, give --sheet ${name}`] });
      continue;
    }
    const { rows, doubts, isCut } = await rowsOf(sheet, office, textOf, spend);
    if (isCut)
      transcripts.push({
        lines: [],
        notes: [`sheet ${name} has cells past column ${WIDEST_SHEET}, which are not read`],
      });
    if (!rows[0]) continue;
    // A sheet called `Users` or `Tasks` is about the product, which such a heading in a document is not.
    const isMisleading =
      /^(?:background|excluded)$/.test(roleOfTitle(sheet.name) ?? '') &&
      (chosen.length > 0 ||
        !/summary|overview|instructions|history|legend|log|notes|questions|assumptions|risks/i.test(sheet.name));
    const heading = block(rows[0].origin, `# ${isMisleading ? 'Sheet' : escaped(sheet.name)}`);
    const { lines, notes = [] } = sheetLines(rows, settings);
    const advice = adviceOn(rows, settings);
    transcripts.push({ lines: [...heading, ...lines], notes, doubts, advice: advice && `sheet ${name} has ${advice}` });
  }
  return {
    lines: transcripts.flatMap(({ lines }) => lines),
    notes: transcripts.flatMap(({ notes = [] }) => notes),
    doubts: transcripts.flatMap(({ doubts = [] }) => doubts),
    advice: transcripts.toSorted((a, b) => b.lines.length - a.lines.length)[0]?.advice,
  };
};
