import { formatSpan } from '../base/span.ts';
import type { Check } from '../judge/judgement.ts';
import type { AuditedCriterion } from '../workflows/audit/result.ts';
import { evidenceOf, expectedAndFound, headline, LABEL_WIDTH, labelled, row } from './details.ts';
import { firstFew, indented, type Line, section, spaced, toned, wrapped } from './lines.ts';
import type { View } from './view.ts';
import { clipped, counted } from './words.ts';

const MOST_IN_FULL = 20;
const MOST_FRAMES = 2;
const MOST_TEXT_CHARACTERS = 400;

function isUnmet({ outcome }: Check): boolean {
  return outcome === 'contradicted' || outcome === 'absent';
}

/** A hit needs only some of the words, so a missing feature can have many. */
function searchedLines({ searches }: AuditedCriterion, width: number): Line[] {
  return searches
    .filter(({ lookedFor }) => lookedFor.length > 0)
    .map(({ strategy, lookedFor, hits }) => {
      const result = ` (${hits === 0 ? 'no hit' : counted(hits, 'loose match', 'loose matches')})`;
      return [clipped(`${strategy}: ${lookedFor.join(', ')}`, width - result.length), toned('dim', result)];
    });
}

function inFull(criterion: AuditedCriterion, view: View): Line[] {
  const { text, checks, reason, verdict, leads } = criterion;
  const width = view.width - 4;
  const unmet = checks.filter(isUnmet);
  const agreeing = checks.filter(({ outcome }) => outcome === 'confirmed').map(({ expected }) => expected);
  const hasCodeToShow = unmet.some(({ evidence }) => evidence.length > 0);
  const [lead] = leads;
  const body = [
    ...wrapped(clipped(text, MOST_TEXT_CHARACTERS), width),
    ...(unmet.length === 0 ? row('reason', reason, width) : []),
    ...unmet.flatMap((check) => [...expectedAndFound(check, width), ...evidenceOf(check, MOST_FRAMES, width, view)]),
    ...row('in place', verdict === 'partial' ? agreeing.join('; ') : undefined, width),
    ...labelled('searched', verdict === 'missing' ? searchedLines(criterion, width - LABEL_WIDTH) : []),
    ...row('nearest', !hasCodeToShow && lead ? formatSpan(lead) : undefined, width),
  ];
  return [headline(criterion), ...indented(2, body)];
}

function inBrief(criterion: AuditedCriterion, view: View): Line[] {
  const [evidence] = criterion.checks.filter(isUnmet).flatMap((check) => check.evidence);
  const place = evidence ? [' ', toned('cyan', formatSpan(evidence))] : [];
  return [headline(criterion), ['  ', clipped(criterion.reason, view.width - 4), ...place]];
}

/** Every gap is listed, however many there are. Only the first come with their code. */
export function gapsSection(gaps: readonly AuditedCriterion[], view: View): Line[] {
  const first = firstFew(gaps, MOST_IN_FULL, view);
  const rest = gaps.slice(first.length);
  const note: Line[] = rest.length > 0 ? [[toned('dim', `${rest.length} more in brief (--all shows their code)`)]] : [];
  return section(
    `Needs action (${gaps.length})`,
    spaced([...first.map((gap) => inFull(gap, view)), [...note, ...rest.flatMap((gap) => inBrief(gap, view))]]),
  );
}
