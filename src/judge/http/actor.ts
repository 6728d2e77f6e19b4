/** Whether the one who acts in a clause, such as "a manager" in "a manager can", gets through to its endpoints. */
import { termsOf } from '../../base/words.ts';
import type { Endpoint } from '../../code/code-index.ts';
import { accessOf } from '../../code/endpoints/access.ts';
import type { Checking } from '../finding.ts';
import { refusalsIn } from '../refusals/refusals.ts';
import { pathTermsOf, reachOf } from '../request.ts';

const ACTOR = /^(?:an? |the )?(\w+)(?: users?)? (?:can|may|must|shall|should)\b/i;
const ALLOWED_ACTOR = /\ballows? (?:an? |the )?(\w+) to\b/i;

function actorOf({ clause: { text } }: Checking): string {
  return termsOf((ALLOWED_ACTOR.exec(text) ?? ACTOR.exec(text))?.[1] ?? '')[0] ?? '';
}

function admits(endpoint: Endpoint, checking: Checking): boolean | undefined {
  return accessOf(endpoint, checking.index).roles?.some((role) => termsOf(role).includes(actorOf(checking)));
}

/** The actor is one of the application's roles, and the route's own roles leave that one out. */
export function barsActor(endpoint: Endpoint, checking: Checking): boolean {
  const { index } = checking;
  const isTwin = (one: Endpoint): boolean =>
    one !== endpoint &&
    one.method === endpoint.method &&
    pathTermsOf(one, index).at(-1) === pathTermsOf(endpoint, index).at(-1);
  return (
    actorOf(checking) !== 'user' &&
    admits(endpoint, checking) === false &&
    index.endpoints.some((one) => admits(one, checking)) &&
    !index.endpoints.some(isTwin)
  );
}

/** The actor's word, if no rule or check on the way tells one kind of caller from another. */
export function admittedActor(endpoints: Endpoint[], checking: Checking): string[] {
  const { index } = checking;
  const tellsCallersApart = (endpoint: Endpoint): boolean =>
    [...reachOf(endpoint, index)]
      .flatMap((definition) => refusalsIn(definition, checking))
      .some(
        ({ cases, statuses }) =>
          cases.some(({ type }) => type === 'role') || statuses.some(({ status }) => status === 403),
      );
  const isOpenToAll = (endpoint: Endpoint): boolean =>
    accessOf(endpoint, index).needsLogin !== undefined &&
    admits(endpoint, checking) === undefined &&
    !tellsCallersApart(endpoint);
  if (!endpoints.every((endpoint) => admits(endpoint, checking) || isOpenToAll(endpoint))) return [];
  const needLogin = endpoints.every((endpoint) => accessOf(endpoint, index).needsLogin);
  return [actorOf(checking), ...termsOf(needLogin ? 'authenticated' : '')];
}

export function doubtAboutActor(endpoints: Endpoint[], checking: Checking): string | undefined {
  const { clause, index } = checking;
  if (endpoints.some((endpoint) => barsActor(endpoint, checking))) return 'the route is for another role';
  const roles = endpoints.flatMap((endpoint) => accessOf(endpoint, index).roles ?? []);
  const isForAdmins =
    endpoints.some(({ path }) => /\/admin\//.test(path)) ||
    (roles.length > 0 && roles.every((role) => /admin/i.test(role)));
  const isOfAnyone = /^(?:an? |the |all )?(?:users?|visitors?|customers?)\b|allow users/i.test(clause.text);
  return isForAdmins && isOfAnyone ? 'the route is for administrators only' : undefined;
}
