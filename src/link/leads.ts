import { addTo, unique } from '../base/collections.ts';
import { contains } from '../base/span.ts';
import type { Lead } from './location.ts';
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
  const byFile = new Map<number, Lead[]>();
  for (const { passage, score, strategies } of spreadOut(candidates)) {
    const { file, fileId, from, to, definition } = passage;
    const inFile = byFile.get(fileId) ?? [];
    const joined =
      inFile.find((lead) => contains(lead, passage)) ??
      inFile.find((lead) => Math.max(lead.to, to) - Math.min(lead.from, from) < LONGEST_JOINED);
    if (joined) {
      joined.from = Math.min(joined.from, from);
      joined.to = Math.max(joined.to, to);
      joined.strategies = unique(joined.strategies.concat(strategies));
    } else if (leads.length < MOST_LEADS) {
      const lead = { file, from, to, definition, score, strategies };
      leads.push(lead);
      addTo(byFile, fileId, lead);
    }
  }
  return leads;
}
