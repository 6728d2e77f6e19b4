import { GherkinClassicTokenMatcher } from '@cucumber/gherkin';

type Token = Parameters<GherkinClassicTokenMatcher['match_TableRow']>[0];
type Line = Token['line'];

const SPACES = ' \t\v\f\r\u0085\u00a0';
const ESCAPED: Readonly<Record<string, string>> = { '\\n': '\n', '\\|': '|', '\\\\': '\\' };

function trimmed(cell: string): string {
  let [from, to] = [0, cell.length];
  while (from < to && SPACES.includes(cell.charAt(from))) from++;
  while (from < to && SPACES.includes(cell.charAt(to - 1))) to--;
  return cell.slice(from, to);
}

function splitAtBars(row: string): string[] {
  if (!row.includes('\\')) return row.split('|');
  const cells = [''];
  for (const piece of row.split(/(\\.|\|)/s)) {
    if (piece === '|') cells.push('');
    else cells[cells.length - 1] += piece.startsWith('\\') ? (ESCAPED[piece] ?? piece) : piece;
  }
  return cells;
}

/** Nothing here asks for a cell's column. */
function cellsOf(this: Line): ReturnType<Line['getTableCells']> {
  return splitAtBars(this.trimmedLineText)
    .slice(1, -1)
    .map((cell) => ({ column: 0, text: trimmed(cell) }));
}

/** Gherkin builds a cell letter by letter, and trims it in a time that grows with the square of its spaces. */
export class QuickTokenMatcher extends GherkinClassicTokenMatcher {
  override match_TableRow(token: Token): boolean {
    if (!token.line.trimmedLineText.startsWith('|')) return false;
    token.line.getTableCells = cellsOf;
    return super.match_TableRow(token);
  }
}
