/** Numbers of one name that belong to different features or applications. */
import { unique } from '../../base/collections.ts';
import type { Checking } from '../finding.ts';
import { UNSURE } from '../unsure.ts';
import { CLEAR_LEAD } from './opposition.ts';
import type { Pairing } from './pairing.ts';

/** Two features may each have a `maxRetries`, and the criterion not say which it is about. */
export function doubtAboutNamesake([best]: Pairing[], pairings: Pairing[]): string | undefined {
  const isNamesake = ({ limit, agreement, isTight, score }: Pairing): boolean =>
    best !== undefined &&
    isTight &&
    agreement !== 'agrees' &&
    agreement !== 'unclear' &&
    limit.value > 1 &&
    limit.role === best.limit.role &&
    limit.owner.file !== best.limit.owner.file &&
    unique(limit.terms.names).join() === unique(best.limit.terms.names).join() &&
    score > best.score - CLEAR_LEAD;
  return pairings.some(isNamesake) ? UNSURE.subjectOfValue : undefined;
}

/** What contradicts the claim is in one application, and another has the claimed value. */
export function agreesApart(against: Pairing[], pairings: Pairing[], { applicationOf }: Checking): boolean {
  const folderOf = ({ limit }: Pairing): string | undefined => applicationOf(limit.owner.file.path);
  const opposed = against.map(folderOf);
  const isApart = (one: Pairing): boolean => folderOf(one) !== undefined && !opposed.includes(folderOf(one));
  const agreeing = pairings.filter(({ agreement, hits }) => agreement === 'agrees' && hits > 0);
  return opposed.length > 0 && !opposed.includes(undefined) && agreeing.some(isApart);
}
