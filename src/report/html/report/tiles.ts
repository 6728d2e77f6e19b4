/** The few figures at the top. A tile is shown only if the command looked for what it counts. */

import type { Finding } from '../../../base/finding.ts';
import { grouped } from '../../../base/text.ts';
import { isGap, type Verdict } from '../../../judge/judgement.ts';
import type { PrResult, ScoreRange } from '../../../workflows/pr/result.ts';
import { isOpen } from '../../../workflows/pr/score.ts';
import { titleOf, unknownProofs } from '../../check/words.ts';
import type { Results } from '../../results.ts';
import { VERDICTS } from '../../words.ts';
import type { Tone } from '../badges.ts';
import { scoreBar } from '../charts/scores.ts';
import { scoreWords, type Tile, tiles } from '../figures.ts';
import { type Content, html } from '../markup.ts';
import type { Context } from './context.ts';
import { isListed, KIND_TONES, levelsInWords, untestedLink } from './findings.ts';
import { filterLink } from './list.ts';
import { capitalised, many } from './parts.ts';

function scoreTile(score: ScoreRange | null, remark: string | false, threshold?: number): Tile {
  const range = score && score.low < score.high && 'The upper end counts the undetermined as met.';
  return {
    label: 'Score',
    value: scoreWords(score),
    note: score ? [scoreBar(score, threshold), [range, remark].filter(Boolean).join(' ')] : 'Nothing in scope counts.',
  };
}

function noteOn(own: readonly Finding[]): string {
  const known = own.filter(({ isKnown }) => isKnown).length;
  return `${levelsInWords(own) || 'None found'}${known > 0 ? ` (${grouped(known)} in the baseline)` : ''}`;
}

function kindTile(kind: Finding['kind'], context: Context): Tile {
  const { findings } = context.results;
  const own = findings.filter((one) => one.kind === kind);
  const count = grouped(own.length);
  const tile = { label: titleOf(kind, own), tone: KIND_TONES[kind] };
  if (kind === 'needs-review' && own.length > 0)
    return { ...tile, value: filterLink(count, 'criteria', { verdict: 'undetermined' }), note: 'Not known to be met' };
  const others = own.filter(({ rule }) => rule !== 'audit/untested');
  const untested = own.length - others.length;
  const unknown = kind === 'unproved' ? [...unknownProofs(context.results).values()].flat().length : 0;
  const notes = [
    untested > 0 && `${many(untested, 'criterion', 'criteria')} with no linked test`,
    (others.length > 0 || untested === 0) && noteOn(others),
    unknown > 0 && `the tests of ${many(unknown, 'criterion', 'criteria')} are unknown`,
  ];
  const isHere = own.some((finding) => isListed(finding, context));
  const elsewhere = untested > 0 ? untestedLink(count) : own.length > 0 ? html`<a href="#mutants">${count}</a>` : count;
  const value = isHere ? filterLink(count, 'findings', { kind }) : elsewhere;
  return { ...tile, value, note: notes.filter(Boolean).join('; ') };
}

function prTiles({ score, threshold, criteria }: PrResult): Tile[] {
  const tile = (label: string, tone: Tone, isIt: (verdict: Verdict) => boolean): Tile => {
    const { length } = criteria.filter(({ verdict }) => isIt(verdict));
    const value = length > 0 ? filterLink(grouped(length), 'criteria', { verdict: VERDICTS.filter(isIt) }) : '0';
    return { label, tone, value, note: `of ${many(criteria.length, 'criterion', 'criteria')}` };
  };
  return criteria.length === 0
    ? []
    : [
        scoreTile(score, `Threshold ${threshold}%.`, threshold),
        tile('Not met', 'bad', isGap),
        tile('To review', 'open', isOpen),
        tile('Met', 'good', (verdict) => verdict === 'met'),
      ];
}

function partTiles({ tests, features, prove }: Results): (Tile | undefined)[] {
  const { covered = 0, total_scenarios: known = 0, unknown = 0 } = features?.coverage ?? {};
  return [
    tests && {
      label: 'Tests',
      value: grouped(tests.inventory.tests),
      note: `in ${many(tests.inventory.testFiles, 'file')}${tests.execution ? '' : ', read but not run'}`,
    },
    features && {
      label: 'Scenarios automated',
      value: `${grouped(covered)} of ${grouped(known + unknown)}`,
      note: unknown > 0 && `${grouped(unknown)} unknown`,
    },
    prove && {
      label: 'Mutants noticed',
      value: `${grouped(prove.counts.killed + prove.counts.timeout)} of ${grouped(prove.counts.total)}`,
      note: `in ${prove.scope}`,
    },
  ];
}

function checkTiles(context: Context): (Tile | undefined)[] {
  const { results } = context;
  const { audit, tests, features } = results;
  const { grade, risk } = audit?.score ?? {};
  const bands = [grade && `Grade ${grade}.`, risk && `${capitalised(risk.toLowerCase())} risk.`]
    .filter(Boolean)
    .join(' ');
  return [
    ...(audit ? [scoreTile(audit.score, bands)] : partTiles(results)),
    (audit ?? tests ?? features) && kindTile('wrong', context),
    kindTile('unproved', context),
    audit && kindTile('needs-review', context),
  ];
}

export function keyFigures(context: Context): Content {
  const { results } = context;
  const items = results.pr ? prTiles(results.pr) : checkTiles(context).flatMap((tile) => tile ?? []);
  return items.length > 0 && results.features?.status !== 'skip' && tiles(items);
}
