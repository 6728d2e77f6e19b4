/** A criterion in two lines at most. Scenarios often start alike, so each of their steps gets a share. */
import { withoutQuotations } from '../spec/outline/inline.ts';
import { startOfStep } from '../spec/wording/steps.ts';
import { wrapped } from './lines.ts';
import { abridged } from './words.ts';

/** Where a text with no `Then` turns from its case to what must happen. */
function startOfOutcome(text: string): number | undefined {
  const turn = /^(?:when|if|while|where) /i.test(text) ? /\b(?:shall|must)\b/i : /\bExpected(?: results?)?:/;
  return turn.exec(withoutQuotations(text))?.index;
}

function caseOf(text: string, when: number | undefined, width: number): string {
  if (!when || when >= text.length || text.length <= width) return abridged(text, width);
  const [given, action] = [text.slice(0, when).trim(), text.slice(when)];
  const start = abridged(given, Math.max(Math.floor(width * 0.4), width - action.length - 1));
  return `${start} ${abridged(action, width - start.length - 1)}`;
}

export function gistOf(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const outcome = startOfStep(text, 'then') ?? startOfOutcome(text);
  if (outcome)
    return [
      caseOf(text.slice(0, outcome).trim(), startOfStep(text, 'when'), width),
      abridged(text.slice(outcome), width),
    ];
  const [first = '', ...rest] = wrapped(text, width).map((line) => line.join(''));
  return [first, rest.join(' ')].filter(Boolean).map((line) => abridged(line, width));
}
