/** The criteria that need no fix, a line or two each. */
import { formatSpan, type Span } from '../base/span.ts';
import type { AuditedCriterion, ListedCriterion } from '../workflows/audit/result.ts';
import { hanging, type Line, section, shortened, toned } from './lines.ts';
import type { View } from './view.ts';
import { clipped, nameOf, widest } from './words.ts';

const MOST_LISTED = 10;
const MOST_LEADS = 3;
const LEAST_TEXT_WIDTH = 40;

function listSection<Item extends ListedCriterion>(
  title: string,
  criteria: readonly Item[],
  view: View,
  below: (criterion: Item, width: number) => Line[],
): Line[] {
  const lines = shortened(criteria, MOST_LISTED, view, (shown) => {
    const nameWidth = Math.min(widest(shown.map(nameOf)), view.width / 4);
    return shown.flatMap((criterion) => {
      const name = `${nameOf(criterion).padEnd(nameWidth)}  `;
      const width = Math.max(view.width - 2 - name.length, LEAST_TEXT_WIDTH);
      return hanging(toned('bold', name), [[clipped(criterion.text, width)], ...below(criterion, width)]);
    });
  });
  return section(`${title} (${criteria.length})`, lines);
}

/** As many as fit, and at least one. */
function places(label: string, spans: readonly Span[], width: number): Line[] {
  const texts = spans.map(formatSpan);
  while (texts.length > 1 && `${label} ${texts.join(', ')}`.length > width) texts.pop();
  return texts.length > 0 ? [[toned('dim', `${label} `), toned('cyan', texts.join(', '))]] : [];
}

export function undeterminedSection(criteria: readonly AuditedCriterion[], view: View): Line[] {
  return listSection('Undetermined', criteria, view, ({ leads }, width) =>
    leads.length > 0
      ? places('read', leads.slice(0, MOST_LEADS), width)
      : [[toned('dim', 'no related code was found')]],
  );
}

export function metSection(criteria: readonly AuditedCriterion[], view: View): Line[] {
  return listSection('Met', criteria, view, ({ evidence }, width) => places('at', evidence.slice(0, 1), width));
}

export function plannedSection(criteria: readonly ListedCriterion[], view: View): Line[] {
  return listSection('Planned, so not judged', criteria, view, () => []);
}
