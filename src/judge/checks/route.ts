import { termsOf } from '../../base/words.ts';
import { spanOfDefinition } from '../../code/code-index.ts';
import { requestsOf } from '../../code/endpoints/requests.ts';
import type { RouteClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { callsTo, checkClientCall, findClientCall } from '../http/client-calls.ts';
import { describeEndpoint, doubtAboutEndpoint, spansOfEndpoint, stubOf } from '../http/endpoint.ts';
import { checkUnserved } from '../http/unserved.ts';
import { doubtAbout, isDead, placed, spanAt } from '../places.ts';
import { endpointsAt, termsOfEndpoint } from '../request.ts';
import { termSet } from '../vocabulary.ts';

const ROUTE_WORDS = [...termSet('expose route path url available exist header running mount invoke handler register')];
const SCREEN_WORDS = [...termSet('navigate visit open page screen route')];
const CLIENT_SENDS =
  /\b(?:app|client|frontend|ui|page|screen|form|dialog)\b.{0,40}?\b(?:quer(?:y|ies)|calls?|fetch(?:es)?|sends?|requests?|posts?|submits?|loads?|from|using|via|through)\b|\bis called\b/i;
const PRESS_SENDS = /\b(?:tap|click|press)\w*\b.{0,80}?\b(?:calls?|sends?|posts?|submits?)\b/i;
const VISITS = /\b(?:navigates?|visits?|front-?end)\b|Page\b/i;
const SERVER_OFFERS =
  /\b(?:server|back-?end|api|service)\b|\b(?:expos|provid|offer|implement|serv|accept|respond|return|support|handl|exist|availab)\w*/i;

function checkScreen({ path }: RouteClaim, expected: string, { index }: Checking): Finding | undefined {
  const bare = (text: string): string => text.replace(/^\/|\/$/g, '');
  for (const file of index.files) {
    for (const screen of file.outline.screens) {
      const at = placed(file, screen, index);
      if (screen.redirectsTo || bare(String(index.evaluate(screen.name, at.owner)?.value)) !== bare(path)) continue;
      const terms = [...termsOf(path), ...SCREEN_WORDS];
      return agreed(
        { expected, found: `a screen at ${path}`, evidence: [spanAt(at)], owner: at.owner, terms },
        doubtAbout(at, index),
      );
    }
  }
  return undefined;
}

/** Where the server is not in the tree, a call shows that the client does its part, and nothing about the server. */
function checkWithoutServer(claim: RouteClaim, expected: string, checking: Checking): Finding | undefined {
  const { index, clause } = checking;
  const hasServer = index.endpoints.some((endpoint) => !isDead(endpoint, index));
  const isElsewhere = hasServer
    ? callsTo(claim, index).some(({ host }) => host && !/localhost|^[\d.:]+$|[{]/.test(host))
    : requestsOf(index).length > 0;
  if (!isElsewhere) return undefined;
  const call = findClientCall(claim, expected, checking);
  const isOfTheServer = hasServer || SERVER_OFFERS.test(clause.text.replace(claim.wording, ''));
  if (call) return isOfTheServer ? agreed(call, 'only a call to it is here, not the server that answers') : call;
  return claim.method || isOfTheServer
    ? leftOpen(expected, 'no call to it was recognised, and its server is not here')
    : undefined;
}

export const checkRoute: Checker<'route'> = (claim, checking) => {
  const { index, clause } = checking;
  const expected = `${claim.method ?? ''} ${claim.path}`.trim();
  if (
    clause.role === 'outcome' &&
    [CLIENT_SENDS, PRESS_SENDS].some((says) => says.test(clause.text.replace(/`[^`]*`/g, '_')))
  )
    return checkClientCall(claim, expected, checking);
  const screen = claim.method ? undefined : checkScreen(claim, expected, checking);
  // The server's `/api/decks` is not the page at `/decks`.
  const isOfAPage = !claim.method && VISITS.test(clause.text);
  const endpoints = endpointsAt(claim, checking).filter(
    ({ method, path }) =>
      !isOfAPage || (/^(?:GET|ANY)$/.test(method) && (claim.path.includes('/api/') || !path.includes('/api/'))),
  );
  const [endpoint] = endpoints;
  if (screen || !endpoint)
    return screen ?? checkWithoutServer(claim, expected, checking) ?? checkUnserved(claim, expected, checking);
  const evidence = spansOfEndpoint(endpoint);
  const owner = endpoint.handlers[0] ?? endpoint.owner;
  const stub = stubOf(endpoint, index);
  if (stub?.fact.stub === 'not-implemented') {
    return {
      outcome: 'absent',
      expected,
      found: 'only a stub',
      evidence: [spanOfDefinition(stub), ...evidence],
      owner,
    };
  }
  const terms = [...endpoints.flatMap(termsOfEndpoint), ...ROUTE_WORDS];
  return agreed(
    { expected, found: describeEndpoint(endpoint), evidence, owner, terms },
    doubtAboutEndpoint(endpoint, index),
  );
};
