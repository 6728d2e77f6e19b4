/** Tables that are not written with pipes. Each function rewrites them, in place and line for line, as pipe tables. */

const NO_ROW = '|-|';

function pipeRow(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|').trim()).join(' | ')} |`;
}

function htmlRow(html: string): string {
  const cells = html.split(/<t[dh](?: [^<>]*)?>/i).slice(1);
  return pipeRow(cells.map((cell) => cell.replace(/<\/?(?:t[dhr]|thead|tbody|table)(?: [^<>]*)?>/gi, '')));
}

/** Word processors and wikis export a table as HTML when its cells hold lists. */
export function rewriteHtmlTables(lines: string[]): void {
  let isInTable = false;
  let row: { start: number; pieces: string[] } | undefined;
  for (const [at, line] of lines.entries()) {
    isInTable ||= /^<table\b/i.test(line.trimStart());
    if (!isInTable) continue;
    if (!row && /<tr\b/i.test(line)) row = { start: at, pieces: [] };
    row?.pieces.push(line);
    lines[at] = NO_ROW;
    if (row && /<\/tr>/i.test(line)) {
      lines[row.start] = htmlRow(row.pieces.join(' '));
      row = undefined;
    }
    isInTable = !/<\/table>/i.test(line) && !line.startsWith('#');
    if (line.startsWith('#')) lines[at] = line;
  }
}

/** A row that wraps onto a second line would end its table there. */
export function rejoinWrappedRows(lines: string[]): void {
  for (const [at, line] of lines.entries()) {
    const [above = '', rest] = [lines[at - 1], line.trim()];
    if (!above.startsWith('|') || rest.startsWith('|') || !rest.endsWith('|')) continue;
    lines[at - 1] = `${above.trimEnd()} ${rest}`;
    lines[at] = NO_ROW;
  }
}

/** Cells pasted from a spreadsheet have tabs between them. */
export function rewriteTabbedTables(lines: string[]): void {
  const widths = lines.map((line) => (line.includes('\t') && !line.includes('|') ? line.trim().split('\t').length : 0));
  for (const [at, width] of widths.entries()) {
    const isBeside = (widths[at - 1] ?? 0) > 2 || (widths[at + 1] ?? 0) > 2;
    if (width > 2 && isBeside) lines[at] = pipeRow(lines[at]?.split('\t') ?? []);
  }
}
