import { contains, spanOf } from '../base/span.ts';
import { type Lead, STRATEGIES } from './location.ts';
import { byScore, type Candidate } from './ranking.ts';

const MOST_LEADS = 64;
/** Passages that fit in this many lines together are read as one. */
const LONGEST_JOINED = 12;
/** A feature crosses layers, so a further lead in a file that already has some is worth less. */
const SAME_FILE_PENALTY = 0.04;

function spreadOut(candidates: readonly Candidate[]): Candidate[] {
  const counts = new Map<number, number>();
  return candidates
    .map(({ passage, score, strategies }) => {
      const count = (counts.get(passage.fileId) ?? 0) + 1;
      counts.set(passage.fileId, count);
      return { passage, score: score - SAME_FILE_PENALTY * Math.log(count), strategies };
    })
    .sort(byScore);
}

/** `candidates` are best first. A lead keeps the score and the definition of the best passage in it. */
export function leadsOf(candidates: readonly Candidate[]): Lead[] {
  const leads: Lead[] = [];
  for (const { passage, score, strategies } of spreadOut(candidates)) {
    const { from, to, definition } = passage;
    const inFile = leads.filter(({ file }) => file === passage.file);
    const joined =
      inFile.find((lead) => contains(lead, passage)) ??
      inFile.find((lead) => Math.max(lead.to, to) - Math.min(lead.from, from) < LONGEST_JOINED);
    if (!joined && leads.length === MOST_LEADS) continue;
    const lead = joined ?? { ...spanOf(passage), definition, score, strategies: [] };
    if (!joined) leads.push(lead);
    lead.from = Math.min(lead.from, from);
    lead.to = Math.max(lead.to, to);
    lead.strategies = STRATEGIES.filter((name) => strategies.has(name) || joined?.strategies.includes(name));
  }
  return leads;
}
