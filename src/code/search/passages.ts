import type { LineRange } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import type { DefinitionFact, FileDetails, FileFacts, Passage } from '../facts.ts';
import type { TextRange } from '../syntax.ts';
import { citedIds } from './citations.ts';
import { shownTermsOf } from './shown-texts.ts';
import { blankImports, type SourceLines, splitSource } from './source-lines.ts';

const LONGEST_PASSAGE = 14;
/** A variable or a function written in place that is shorter than this is read with the code around it. */
const SHORTEST_OWN_PASSAGE = 6;
const MEANINGFUL = /[\p{L}\d]/u;
const NUMBER = /(?<!\d)[1-9]\d{1,8}(?!\d)/g;

function standsAlone({ kind, name, from, to }: DefinitionFact): boolean {
  if (kind === 'variable' || name === '') return to - from + 1 >= SHORTEST_OWN_PASSAGE;
  return true;
}

/** For each line, the innermost definition that gets passages of its own. */
function ownersOfLines(definitions: DefinitionFact[], lineCount: number): Int32Array {
  const owners = new Int32Array(lineCount + 2);
  const outermostFirst = [...definitions.entries()]
    .filter(([position, fact]) => position > 0 && standsAlone(fact))
    .sort(([, a], [, b]) => b.to - b.from - (a.to - a.from));
  for (const [position, { from, to }] of outermostFirst) owners.fill(position, from, to + 1);
  return owners;
}

/** The runs of meaningful lines that have one owner, as lists of line numbers. */
function runsOf(code: string[], owners: Int32Array): number[][] {
  const runs: number[][] = [];
  let run: number[] = [];
  for (let line = 1; line <= code.length; line++) {
    if (!MEANINGFUL.test(code[line - 1] ?? '')) continue;
    if (run.length === 0 || owners[run[0] ?? 0] !== owners[line]) {
      run = [];
      runs.push(run);
    }
    run.push(line);
  }
  return runs;
}

/** Cuts a run into parts of about equal length, at a gap between its lines where there is one near. */
function chunksOf(run: number[]): LineRange[] {
  const chunks: LineRange[] = [];
  const lineAt = (at: number): number => run[at] ?? Number.POSITIVE_INFINITY;
  const last = lineAt(run.length - 1);
  for (let start = 0; start < run.length; ) {
    const from = lineAt(start);
    const evenLength = (last - from + 1) / Math.ceil((last - from + 1) / LONGEST_PASSAGE);
    const merit = (at: number): number =>
      2 * Math.min(lineAt(at + 1) - lineAt(at), 4) - Math.abs(lineAt(at) - from + 1 - evenLength);
    let end = start;
    for (let at = start; lineAt(at) < from + LONGEST_PASSAGE; at++) {
      if (lineAt(at) === last || merit(at) >= merit(end)) end = at;
    }
    chunks.push({ from, to: lineAt(end) });
    start = end + 1;
  }
  return chunks;
}

function passageOf(lines: SourceLines, { from, to }: LineRange, owner: number, previousEnd: number): Passage {
  const code = lines.code.slice(from - 1, to).join('\n');
  const passage: Passage = {
    from,
    to,
    owner,
    terms: termsOf(code)
      .concat(code.match(NUMBER) ?? [])
      .join(' '),
  };
  // A comment speaks of the code below it.
  const comment = lines.comments.slice(previousEnd, to).join(' ');
  const [commentTerms, citations] = [termsOf(comment).join(' '), citedIds(comment)];
  if (commentTerms) passage.commentTerms = commentTerms;
  if (citations.length > 0) passage.citations = citations;
  return passage;
}

/** A function written in place goes by the name of the definition around it. */
function nameAround(definitions: DefinitionFact[], position: number): string {
  const { name = '', parent = 0 } = definitions[position] ?? {};
  return name || position === 0 ? name : nameAround(definitions, parent);
}

/** For each line, one bit for each kind of action that starts on it. */
function actionsByLine(details: FileDetails, lineCount: number): Uint8Array {
  const { calls, guards, exits, constraints, responses, navigations } = details;
  const bits = new Uint8Array(lineCount + 1);
  [calls, guards, exits, constraints, responses, navigations].forEach((sites, kind) => {
    for (const { from } of sites) bits[from] = (bits[from] ?? 0) | (1 << kind);
  });
  return bits;
}

function countKinds(bits: Uint8Array): number {
  let count = 0;
  for (let all = bits.reduce((union, one) => union | one, 0); all > 0; all >>= 1) count += all & 1;
  return count;
}

/** Divides a file's meaningful lines along its definitions. Passages are in order and do not overlap. */
export function passagesOf({ outline, details }: FileFacts, text: string, comments: TextRange[]): Passage[] {
  const lines = splitSource(text, comments);
  if (outline.kind === 'code' || outline.kind === 'other') blankImports(lines.code);
  const owners = ownersOfLines(outline.definitions, lines.code.length);
  const shownIn = shownTermsOf(details);
  const actionBits = actionsByLine(details, lines.code.length);
  const passages: Passage[] = [];
  for (const range of runsOf(lines.code, owners).flatMap(chunksOf)) {
    const passage = passageOf(lines, range, owners[range.from] ?? 0, passages.at(-1)?.to ?? 0);
    const nameTerms = termsOf(nameAround(outline.definitions, passage.owner)).join(' ');
    const shownTerms = shownIn(range.from, range.to);
    const actions = countKinds(actionBits.subarray(range.from, range.to + 1));
    if (actions > 0) passage.actions = actions;
    if (nameTerms) passage.nameTerms = nameTerms;
    if (shownTerms) passage.shownTerms = shownTerms;
    passages.push(passage);
  }
  return passages;
}
