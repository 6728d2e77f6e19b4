/** Where the code sends a user who has signed in, registered or signed out. */
import { splitWords } from '../../base/words.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { Checking } from '../finding.ts';
import type { Move } from '../moves.ts';
import { guardsOf } from '../places.ts';
import { flowsIn } from '../refusals/flows.ts';

const MAY_FAIL = /\b(?:not|un\w+ed|fails?|invalid|already|first|if|role|admin)\b/i;
const HANDLES = /^(?:handle|on) \w+(?: \w+)?$/;
const SUBMITS = /^(?:handle |on )?submit(?: form)?$/;

/** The moves that always end the one flow which the criterion's triggers complete. */
export function movesOnward(moves: Move[], { clauses }: Checking): Move[] {
  const triggers = clauses.flatMap(({ role, text }) => (role === 'trigger' ? [text] : [])).join(' ');
  const [flow, ...others] = flowsIn(triggers);
  const succeeds = flow === 'sign-out' || /\bsucce(?:ss|ed)/i.test(triggers);
  if (!flow || others.length > 0 || !succeeds || MAY_FAIL.test(triggers)) return [];
  const isOfFlow = ({ owner, isLink }: Move): boolean => {
    const name = splitWords(namedOwner(owner).fact.name).join(' ');
    const file = splitWords(owner.file.path.split('/').slice(-2).join(' ')).join(' ');
    const told = SUBMITS.test(name) ? file : HANDLES.test(name) ? name : '';
    return !isLink && flowsIn(told).includes(flow);
  };
  const own = moves.filter(isOfFlow);
  const isPlain = (move: Move): boolean => guardsOf(move).length <= 1 && move.target !== '/';
  return own.every(isPlain) ? own : [];
}
