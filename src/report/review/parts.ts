/** What the reports of review share. */
import type { Answer } from '../../judge/review/question.ts';
import { hanging, indented, type Line, type Tone, toned, wrapped } from '../lines.ts';
import { widest } from '../words.ts';

const TONES: Record<Answer, Tone> = {
  met: 'green',
  partial: 'red',
  incorrect: 'red',
  missing: 'red',
  undetermined: 'yellow',
  'scoped-out': 'dim',
  conflict: 'red',
  compatible: 'green',
  covers: 'green',
  unrelated: 'red',
  matches: 'green',
  mismatch: 'red',
};

export function headline(verdict: Answer, id: string): Line {
  return [toned(TONES[verdict], verdict.toUpperCase()), `  ${id}`];
}

function bullets(texts: readonly string[], width: number): Line[] {
  return texts.flatMap((text) => hanging('- ', wrapped(text, width - 2)));
}

/** A heading, and under it each problem. */
export function withProblems(name: string, problems: readonly string[], width: number): Line[] {
  return [[toned('bold', name)], ...indented(2, bullets(problems, width - 2))];
}

/** Rows of a label and its text. A row without text is left out. */
export function labelled(rows: readonly (readonly [string, Line[]])[]): Line[] {
  const shown = rows.filter(([, lines]) => lines.length > 0);
  const width = widest(shown.map(([label]) => label)) + 2;
  return shown.flatMap(([label, lines]) => hanging(toned('dim', label.padEnd(width)), lines));
}
