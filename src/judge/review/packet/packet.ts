import type { Matter } from '../matter.ts';
import type { Packet } from '../question.ts';
import { promptOf } from './render.ts';
import { estimateTokens } from './tokens.ts';

const PACKET_TOKENS = 3800;
const MOST_TRIES = 4;

/** Only the question itself is never cut, so a packet is over its budget only if that alone is. */
export function packetOf(matter: Matter, wasTried: boolean, budget = PACKET_TOKENS): Packet {
  const { kind, key, id, text, source, reason } = matter;
  for (let forCode = budget * 0.88, tries = 1; ; tries++) {
    const brief = matter.brief(tries === MOST_TRIES ? 0 : forCode);
    const prompt = promptOf(brief);
    const tokens = estimateTokens(prompt);
    if (tokens <= budget || tries === MOST_TRIES)
      return {
        kind,
        key,
        id,
        text,
        source,
        reason,
        wasTried,
        clauses: brief.clauses,
        excerpts: brief.excerpts,
        prompt,
        tokens,
      };
    forCode -= tokens - budget + budget * 0.02 * tries ** 2;
  }
}
