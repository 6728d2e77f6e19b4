/** What was read, and what was left out: the limits of all that the report says. */

import { lineAt } from '../../../base/finding.ts';
import { grouped } from '../../../base/text.ts';
import type { ReviewSummary } from '../../../judge/review/question.ts';
import type { AuditResult } from '../../../workflows/audit/result.ts';
import { leftOutText } from '../../inventory.ts';
import { readerOf } from '../../judgements.ts';
import { notesOn, signOffNote } from '../../pr/words.ts';
import type { Results } from '../../results.ts';
import { nameOf } from '../../words.ts';
import { type Content, html } from '../markup.ts';
import { placeText } from '../place.ts';
import type { Context } from './context.ts';
import { capitalised, card, type Fact, facts, folded, many, notice, type Section } from './parts.ts';

const MOST_LISTED = 5;

function some(items: readonly Content[] | undefined): Content {
  return folded(items ?? [], MOST_LISTED);
}

function tally(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name} ${grouped(count)}`)
    .join(', ');
}

function readFacts({ audit, tests, features, pr }: Results): Fact[] {
  const specs = audit?.inventory.specs.map(
    ({ file, criteria }) => html`<code>${file}</code> <small>${many(criteria, 'criterion', 'criteria')}</small>`,
  );
  const testFiles = (tests ?? audit)?.inventory.testFiles;
  return [
    ['Specs', some(specs ?? tests?.inventory.specs.map((file) => html`<code>${file}</code>`))],
    ['Code files', audit ? tally(audit.inventory.languages) : tests?.inventory.sourceFiles],
    ['Test files', testFiles !== undefined && grouped(testFiles)],
    [
      'Feature files',
      features && [
        grouped(features.read.featureFiles),
        features.read.since && `, touched since ${features.read.since}`,
      ],
    ],
    ['Step definitions', features && (tally(features.read.definitions) || 'None found')],
    ['Changed files', some(pr?.changedFiles.map((file) => html`<code>${file}</code>`))],
  ];
}

function reviewFacts(review: ReviewSummary | undefined): Fact[] {
  return [
    [
      'Expired reviews',
      some(
        review?.expired.map(
          ({ id, verdict, basis, by, why }) => html`<b>${id}</b> was ${verdict}, ${readerOf(basis, by)}. ${why}`,
        ),
      ),
    ],
    ['Unusable reviews', some(review?.problems.map(({ file, problem }) => html`<code>${file}</code> ${problem}`))],
  ];
}

function leftOutFacts({ audit, tests, features, pr, skipped }: Results): Fact[] {
  const files = [...((audit ?? tests)?.inventory.skipped ?? []), ...(features?.read.skipped ?? [])];
  const suppressed = [...(tests?.suppressed ?? []), ...(features?.suppressed ?? [])];
  const lapsed = pr?.signOffs.filter(({ state }) => state !== 'stands') ?? [];
  return [
    ...skipped.map(({ part, reason }): Fact => [capitalised(part), capitalised(reason)]),
    ['Skipped', some(files.map(({ file, reason }) => html`<code>${file}</code> ${reason}`))],
    ['Read in part', some(audit?.inventory.partlyParsed.map((file) => html`<code>${file}</code>`))],
    ['Not code', audit && leftOutText(audit.inventory)],
    ['Planned', some(audit?.planned.map((one) => html`<b>${nameOf(one)}</b> ${one.text}`))],
    [
      'Suppressed',
      some(suppressed.map((one) => html`${one.rule} ${placeText(lineAt(one))} <small>${one.reason}</small>`)),
    ],
    [
      'Suites',
      some(audit?.suites?.flatMap(({ name, problem }) => (problem ? `${name}: ${problem.cause} ${problem.fix}` : []))),
    ],
    ...reviewFacts((audit ?? tests)?.review),
    [
      'Notes',
      some([
        ...(tests?.notes ?? []),
        ...(features?.notes ?? []),
        ...(pr ? notesOn(pr) : []),
        ...lapsed.map(signOffNote),
      ]),
    ],
  ];
}

function extrasFacts({ extras, unknownReferences }: AuditResult): Fact[] {
  const listed = (items: AuditResult['extras']['screens']): Content =>
    some(
      items.flatMap(({ name, span, mayServe }) => (mayServe ? [] : html`${name} <small>${placeText(span)}</small>`)),
    );
  return [
    ['Endpoints', listed(extras.endpoints)],
    ['Screens', listed(extras.screens)],
    ['IDs traced to', [...new Set(unknownReferences.map(({ id }) => id))].join(', ')],
  ];
}

export function scopeSection({ results }: Context): Section | undefined {
  const { audit } = results;
  const cards = [
    card('Read', facts(readFacts(results))),
    card('Left out', facts(leftOutFacts(results))),
    card('Not seen in any spec', audit && facts(extrasFacts(audit))),
  ];
  const isBlind = audit && !audit.inventory.isFullyRead;
  const body = [
    isBlind && notice('open', 'Some source was skipped, so nothing is called missing.'),
    html`<div class="cards">${cards}</div>`,
  ];
  return cards.some(Boolean) ? { id: 'scope', title: 'Scope', body } : undefined;
}
