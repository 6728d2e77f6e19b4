import { uniqueSpans } from '../base/span.ts';
import { type CodeIndex, spanOfDefinition } from '../code/code-index.ts';
import type { Location } from '../link/location.ts';
import type { Criterion } from '../spec/criterion.ts';
import { findAbsences } from './absence/absence.ts';
import { type Examined, examine } from './examine.ts';
import { type Codebase, openInquiry } from './inquiry.ts';
import type { Check, Judgement } from './judgement.ts';

type Ruling = Pick<Judgement, 'verdict' | 'basis' | 'reason'> & { grounds: Examined[] };

function difference({ expected, found }: Examined): string {
  return `Expected ${expected}, found ${found}.`;
}

function whyUndetermined(checks: Examined[]): string {
  const agreeing = checks.filter(({ outcome }) => outcome === 'confirmed').length;
  const open = checks.find(({ outcome, kind }) => outcome === 'open' && kind !== 'logic');
  if (open) return `Could not settle ${open.expected}: ${open.note}.`;
  if (agreeing === 0) return 'It states nothing that facts can settle, so the logic must be read.';
  return `${agreeing === 1 ? 'One claim agrees' : `${agreeing} claims agree`} with the code; the rest needs the logic read.`;
}

function rule(checks: Examined[]): Ruling {
  const having = (outcome: Check['outcome']): Examined[] => checks.filter((check) => check.outcome === outcome);
  const [contradicted, absent, confirmed] = [having('contradicted'), having('absent'), having('confirmed')];
  const feature = absent.find(({ kind }) => kind === 'feature');
  const [first] = feature ? [feature] : [...contradicted, ...absent];
  if (first?.outcome === 'contradicted')
    return { verdict: 'incorrect', basis: 'fact', reason: difference(first), grounds: contradicted };
  if (first) {
    const isPartial = confirmed.some(({ role }) => role === 'outcome');
    return {
      verdict: isPartial ? 'partial' : 'missing',
      basis: isPartial ? 'fact' : 'absence',
      reason: difference(first),
      grounds: [...absent, ...confirmed],
    };
  }
  const outcomes = confirmed.filter(({ role }) => role === 'outcome');
  if (outcomes.length > 0 && confirmed.length === checks.length) {
    const grounds = [...outcomes, ...confirmed];
    return {
      verdict: 'met',
      basis: 'fact',
      reason: `Found ${[...new Set(grounds.map(({ found }) => found))].join('; ')}.`,
      grounds,
    };
  }
  return { verdict: 'undetermined', basis: 'none', reason: whyUndetermined(checks), grounds: confirmed };
}

function chainOf(grounds: Examined[], index: CodeIndex): Judgement['chain'] {
  const owner = grounds.find((check) => check.owner)?.owner;
  const chain = owner ? index.chainTo(owner) : [];
  return chain
    .filter(({ fact }, at) => fact.name || at === 0)
    .map((link) => ({ ...spanOfDefinition(link), name: link.fact.name || link.file.path }));
}

function plain({ kind, clause, expected, found, outcome, evidence, note, sought }: Examined): Check {
  return { kind, clause, expected, found, outcome, evidence: uniqueSpans(evidence), note, sought };
}

/** Judges one criterion from facts alone. */
export function judge(criterion: Criterion, location: Location, codebase: Codebase): Judgement {
  const inquiry = openInquiry(criterion, location, codebase);
  const examined = examine(inquiry);
  const checks = [...findAbsences(inquiry), ...examined];
  const { grounds, ...ruling } = rule(checks);
  const evidence = uniqueSpans(grounds.flatMap((check) => check.evidence));
  return { ...ruling, checks: checks.map(plain), evidence, chain: chainOf(grounds, codebase.index) };
}
