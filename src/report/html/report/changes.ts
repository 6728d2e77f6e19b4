/** What is different: from an earlier audit, from the baseline, or from the base of a pull request. */
import { grouped } from '../../../base/text.ts';
import type { Verdict } from '../../../judge/judgement.ts';
import type { Change } from '../../../workflows/audit/delta.ts';
import type { AuditResult } from '../../../workflows/audit/result.ts';
import type { PrResult } from '../../../workflows/pr/result.ts';
import type { Results } from '../../results.ts';
import { nameOf } from '../../words.ts';
import { tag, verdictBadge } from '../badges.ts';
import { scoreWords } from '../figures.ts';
import { type Content, type Html, html } from '../markup.ts';
import { type Context, criterionLink } from './context.ts';
import { levelsInWords } from './findings.ts';
import { filterLink } from './list.ts';
import { card, facts, folded, prose, type Section, wording } from './parts.ts';

const MOST_SHOWN = 8;

function moveOf({ key, id, text, before, after }: Change, context: Context): Html {
  const now = after && context.criterionWith(key);
  const end = (verdict: Verdict | null, absent: string): Html => (verdict ? verdictBadge(verdict) : tag(absent));
  return html`<li><span class="row">${end(before, 'New')}<span role="img" aria-label="to">→</span>${end(after, 'Removed')}</span> ${wording(now ? criterionLink(now, context) : id, prose(text))}</li>`;
}

function moves(changes: readonly Change[], context: Context): Content {
  const items = changes.map((change) => moveOf(change, context));
  return (
    items.length > 0 && html`<div>${folded(items, MOST_SHOWN, (some) => html`<ul class="moves">${some}</ul>`)}</div>`
  );
}

function sinceAudit({ delta, score, preset }: AuditResult, context: Context): Content {
  if (!delta) return false;
  const { previous, newMissing, newIncorrect, resolvedMissing, otherChanges } = delta;
  const reweighed = previous.preset !== preset && `, but the weights were ${previous.preset} and are ${preset}`;
  return card(`Since ${previous.createdAt ? `the audit of ${previous.createdAt.slice(0, 10)}` : 'the earlier audit'}`, [
    facts([
      ['Score', html`<b>${scoreWords(score)}</b>; it was ${scoreWords(previous.score)}${reweighed}`],
      ['New conflicts', delta.newConflicts.join(', ')],
      ['Conflicts gone', delta.resolvedConflicts.join(', ')],
    ]),
    moves([...newMissing, ...newIncorrect, ...resolvedMissing, ...otherChanges], context) ||
      html`<p>No verdict has changed.</p>`,
  ]);
}

function sinceBaseline({ baseline, findings }: Results): Content {
  if (!baseline) return false;
  const fresh = levelsInWords(findings.filter(({ isKnown, level }) => !isKnown && level !== 'note'));
  return card(
    'Against the baseline',
    facts([
      ['New', fresh ? filterLink(fresh, 'findings', { age: 'new' }) : 'No error or warning'],
      [
        'Known',
        html`${grouped(baseline.known)} in <code>${baseline.file}</code>. They are still there, and do not fail the gate.`,
      ],
      ['Fixed', baseline.fixed > 0 && html`${grouped(baseline.fixed)}, which <code>--update-baseline</code> drops`],
    ]),
  );
}

function sinceBase({ criteria, tickets }: PrResult, context: Context): Content {
  const changed = (wanted: string): Change[] =>
    criteria
      .filter(({ change }) => change === wanted)
      .map((one) => ({ ...one, id: nameOf(one), before: one.atBase?.verdict ?? null, after: one.verdict }));
  const dropped = tickets.flatMap((ticket) => ticket.dropped).map(({ id, text }) => html`<b>${id}</b> ${text}`);
  return [
    card('What this change does to the verdicts', moves([...changed('regressed'), ...changed('newly-met')], context)),
    card('Criteria that this change removes or rewords', folded(dropped, MOST_SHOWN)),
  ].filter(Boolean);
}

export function changesSection(context: Context): Section | undefined {
  const { results } = context;
  const { audit, pr } = results;
  const body = [audit && sinceAudit(audit, context), sinceBaseline(results), pr && sinceBase(pr, context)].flat();
  return body.some(Boolean) ? { id: 'changes', title: 'Changes', body } : undefined;
}
