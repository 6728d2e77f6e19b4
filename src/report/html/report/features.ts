/** How far the scenarios are automated. The findings on feature files stand with all the others. */

import { lineAt } from '../../../base/finding.ts';
import { grouped } from '../../../base/text.ts';
import type { ScenarioState } from '../../../link/scenarios/automation.ts';
import type { Coverage } from '../../../workflows/features/result.ts';
import type { Tone } from '../badges.ts';
import type { Count } from '../charts/counts.ts';
import { html } from '../markup.ts';
import { placeText } from '../place.ts';
import type { Context } from './context.ts';
import { card, facts, folded, many, type Section } from './parts.ts';
import { bars, ringWithKey, totalOf } from './shares.ts';

const MOST_REASONS = 5;

const STATES: Readonly<Record<ScenarioState, { label: string; tone: Tone }>> = {
  covered: { label: 'Automated', tone: 'good' },
  partial: { label: 'Partly automated', tone: 'bad' },
  uncovered: { label: 'Not automated', tone: 'bad' },
  unknown: { label: 'Unknown', tone: 'open' },
  excluded: { label: 'Excluded', tone: 'quiet' },
};

function countsOf(coverage: Coverage): Count[] {
  return Object.entries(STATES).map(([state, look]) => ({ ...look, count: coverage[state as ScenarioState] }));
}

export function featuresSection({ results: { features } }: Context): Section | undefined {
  if (!features || features.status === 'skip') return undefined;
  const { coverage, steps, unchecked } = features;
  const files = coverage.files
    .map((file) => ({ file, counts: countsOf(file) }))
    .sort((a, b) => totalOf(b.counts, 'bad') - totalOf(a.counts, 'bad'))
    .map(({ file, counts }) => ({
      label: file.file,
      counts,
      figure: `${grouped(file.covered)} of ${grouped(totalOf(counts))}`,
    }));
  const tally = Object.entries(steps).flatMap(([status, count]) => (count > 0 ? `${grouped(count)} ${status}` : []));
  const reasons = unchecked.map(
    (one) => html`${many(one.steps, 'step')} ${one.status}: ${one.reason} <small>${placeText(lineAt(one))}</small>`,
  );
  const cards = [
    card('Is each scenario automated?', [
      ringWithKey(countsOf(coverage), 'automated'),
      facts([
        ['Steps', tally.join(', ')],
        ['Not matched', folded(reasons, MOST_REASONS)],
      ]),
    ]),
    card('By file', bars(files)),
  ];
  return { id: 'features', title: 'Feature files', body: html`<div class="cards">${cards}</div>` };
}
