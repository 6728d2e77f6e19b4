/** The charts of the criteria: by verdict, by proof, by dimension and by document. */

import { addTo } from '../../../base/collections.ts';
import { DIMENSIONS } from '../../../base/config/presets.ts';
import { grouped } from '../../../base/text.ts';
import { isGap } from '../../../judge/judgement.ts';
import type { AuditResult } from '../../../workflows/audit/result.ts';
import type { PrResult } from '../../../workflows/pr/result.ts';
import { DIMENSION_TITLES } from '../../compliance/names.ts';
import { formula, howToLink } from '../../pr/words.ts';
import { outcomeBadge, VERDICT_LOOKS } from '../badges.ts';
import type { Count } from '../charts/counts.ts';
import { scoreWords } from '../figures.ts';
import { type Content, html, outsideLink } from '../markup.ts';
import type { Context, Criterion } from './context.ts';
import { filterLink } from './list.ts';
import { card, prose } from './parts.ts';
import { PROOF_LOOKS, proofOf } from './proof.ts';
import { bars, ringWithKey, type Share } from './shares.ts';

/** The gaps stand between what is met and what is undetermined. */
const DRAWN = ['met', 'incorrect', 'partial', 'missing', 'conflicted', 'undetermined', 'scoped-out'] as const;

/** A conflict is drawn as the score counts it: against an audit, and as open in a pull request. */
function verdictShares(criteria: readonly Criterion[], isPr: boolean): Share[] {
  return DRAWN.map((verdict) => ({
    label: VERDICT_LOOKS[verdict].word,
    tone: verdict === 'conflicted' && !isPr ? 'bad' : VERDICT_LOOKS[verdict].tone,
    count: criteria.filter((one) => one.verdict === verdict).length,
    link: (label) => filterLink(label, 'criteria', { verdict }),
  }));
}

function proofBars(criteria: readonly Criterion[]): Content {
  const proofs = criteria.map(proofOf);
  const rows = Object.entries(PROOF_LOOKS).flatMap(([proof, { word, tone, sense }]) => {
    const count = proofs.filter((one) => one === proof).length;
    const counts = [{ label: word, tone, count }];
    const label = html`${filterLink(word, 'criteria', { proof })} <small>${sense}</small>`;
    return count > 0 ? { label, counts, figure: grouped(count), whole: criteria.length } : [];
  });
  return bars(rows, rows.length);
}

function dimensionBars({ dimensions, preset, score }: AuditResult): Content {
  const rows = DIMENSIONS.flatMap((name) => {
    const dimension = dimensions[name];
    if (!dimension) return [];
    const { count, open, total, adjustedWeight } = dimension;
    const counts: Count[] = [
      { label: 'Met', tone: 'good', count },
      { label: 'Not met', tone: 'bad', count: total - count - open },
      { label: 'Undetermined', tone: 'open', count: open },
    ];
    const label = html`${DIMENSION_TITLES[name]} <small>${grouped(total)} counted, weight ${adjustedWeight}%</small>`;
    return { label, counts, figure: scoreWords(dimension) };
  });
  const how =
    score &&
    html`<details class="rest"><summary>The formula, with ${preset} weights</summary><code>${score.formula}</code></details>`;
  const { validation, api, ui, navigation } = dimensions;
  const caveat =
    (validation ?? api ?? ui ?? navigation) &&
    html`<small>Single rules, endpoints, screens and moves between screens count too. One can be in place while its criterion is not shown to be met.</small>`;
  return rows.length > 0 && [bars(rows, rows.length), caveat, how];
}

/** With the most gaps first. */
function specBars(criteria: readonly Criterion[]): Content {
  const groups = new Map<string, Criterion[]>();
  for (const criterion of criteria) addTo(groups, criterion.source.file, criterion);
  const rows = [...groups].map(([spec, own]) => {
    const counts = verdictShares(own, false);
    const gaps = own.filter(({ verdict }) => isGap(verdict) || verdict === 'conflicted').length;
    const words = counts.flatMap(({ label, count }) => (count > 0 ? `${grouped(count)} ${label.toLowerCase()}` : []));
    const figure = html`<small>${words.join(', ')}</small>`;
    return { label: filterLink(spec, 'criteria', { spec }), counts, figure, gaps };
  });
  return rows.length > 1 && bars(rows.sort((a, b) => b.gaps - a.gaps));
}

function ticketBars(pr: PrResult): Content {
  const rows = pr.tickets.map(({ key, title, url, outcome, score }) => ({
    label: html`${outcomeBadge(outcome)} <b>${outsideLink(key, url)}</b> ${title}`,
    counts: verdictShares(
      pr.criteria.filter(({ ticket }) => ticket === key),
      true,
    ),
    figure: scoreWords(score),
  }));
  return [bars(rows), pr.outcome === 'needs-spec-link' && html`<p>${prose(howToLink(pr))}</p>`];
}

export function scorecard({ criteria, results: { audit, pr } }: Context): Content {
  const cards = [
    card('Does the code meet each criterion?', [
      ringWithKey(verdictShares(criteria, Boolean(pr)), 'shown to be met'),
      pr?.score && html`<small>Score: ${formula(pr)}</small>`,
    ]),
    card('Does a test stand behind it?', proofBars(criteria)),
    card('Score by dimension', audit && dimensionBars(audit)),
    pr ? card('Tickets', ticketBars(pr)) : card('By spec', specBars(criteria)),
  ];
  return cards.some(Boolean) && html`<h2 class="unseen">Scorecard</h2><div class="cards">${cards}</div>`;
}
