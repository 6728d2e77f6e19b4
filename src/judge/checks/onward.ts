/** Where the code sends a user who has signed in, registered or signed out. */
import { splitWords } from '../../base/words.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { Checking } from '../finding.ts';
import type { Move } from '../moves.ts';
import { guardsOf } from '../places.ts';

const FLOWS: [said: RegExp, named: RegExp][] = [
  [/\b(?:log|sign)s?[ -]?in\b/i, /\b(?:log|sign) ?in\b/],
  [/\b(?:regist(?:ers?|ration)|signs?[ -]?up)\b/i, /\b(?:regist(?:er|ration)|sign ?up)\b/],
  [/\b(?:log|sign)s?[ -]?out\b/i, /\b(?:log|sign) ?out\b/],
];
const SUCCEEDS = /\bsucce(?:ss|ed)|\b(?:log|sign)s?[ -]?out\b/i;
const MAY_FAIL = /\b(?:not|un\w+ed|fails?|invalid|already|first|if|role|admin)\b/i;
const SUBMITS = /^(?:handle |on )?submit(?: form)?$/;

/** The moves that always end the one flow which the criterion's triggers complete. */
export function movesOnward(moves: Move[], { clauses }: Checking): Move[] {
  const triggers = clauses.flatMap(({ role, text }) => (role === 'trigger' ? [text] : [])).join(' ');
  const [flow, ...others] = FLOWS.filter(([said]) => said.test(triggers));
  if (!flow || others.length > 0 || !SUCCEEDS.test(triggers) || MAY_FAIL.test(triggers)) return [];
  const [, named] = flow;
  const isOfFlow = ({ owner, isLink }: Move): boolean => {
    const name = splitWords(namedOwner(owner).fact.name).join(' ');
    const file = splitWords(owner.file.path.split('/').slice(-2).join(' ')).join(' ');
    const isHandler = /^(?:handle |on )?(?:\w+ ?){1,2}$/.test(name) && !/^[A-Z]/.test(namedOwner(owner).fact.name);
    return (
      !isLink &&
      isHandler &&
      ((named.test(name) && /^(?:handle|on) /.test(name)) || (SUBMITS.test(name) && named.test(file)))
    );
  };
  const own = moves.filter(isOfFlow);
  const isPlain = (move: Move): boolean => guardsOf(move).length <= 1 && move.target !== '/';
  return own.every(isPlain) ? own : [];
}
