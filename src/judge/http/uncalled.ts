/** A call that the front end must make. Another program in the tree, such as a command-line tool, cannot make it for it. */
import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Endpoint, IndexedFile } from '../../code/code-index.ts';
import { requestsOf, type SentRequest } from '../../code/endpoints/requests.ts';
import type { RouteClaim } from '../../spec/claims/claim.ts';
import { isInBrokenFile } from '../absence/traces.ts';
import type { Checking, Finding } from '../finding.ts';
import { isDead, placed, spanAt } from '../places.ts';
import { endpointsAt } from '../request.ts';
import { knownScreens } from '../screens/catalog.ts';
import { isOfFrontEnd } from '../screens/front-end.ts';
import { fixedSegments } from './endpoint.ts';

const FRONT_END_ACTS =
  /^(?:the )?(?:[\w-]+ ){0,3}?(?:app|front-?end|ui|page|screen|form|dialog) (?:shall|must|should|will|\w+s)\b/i;
const OTHER_PROGRAM = /\b(?:cli|command[- ]line|console|server|back-?end|worker|daemon)\b/i;
const SENDS = /get|post|put|patch|delete|fetch|request|send|load|call|path|url|endpoint/i;
/** As in `/api/{resource}` or `/orders/{id}/{action}`. */
const NAMED_BY_A_VALUE = /^(?:\/api)?(?:\/v\d+)?\/\{(?!path|url|endpoint)\w*\}|\}\/\{\w*\}$/i;
const IDENTITY_LIBRARY = /^(?![.~]|@\/)(?:@[\w-]+\/)?[\w-]*(?:auth|oidc|msal|keycloak)/i;
const ABOUT_IDENTITY = /auth|session|token|log-?(?:in|out)|sign-?(?:in|up|out)|userinfo/i;
const MOST_SHOWN = 3;

/** The calls of the front end, if the clause asks for one of it and it is seen to make any. */
export function frontEndCalls({ clause, index }: Checking): SentRequest[] | undefined {
  const actor = FRONT_END_ACTS.exec(clause.text)?.[0];
  if (!actor || OTHER_PROGRAM.test(actor) || knownScreens(index).length === 0) return undefined;
  const calls = requestsOf(index).filter(({ owner }) => isOfFrontEnd(owner.file, index));
  return calls.length > 0 ? calls : undefined;
}

/** A string may be joined into the path, and a generated client or a proxy object has it in the name of a method. */
function maySpell(segment: string, joinsNames: boolean, { search, index }: Checking): boolean {
  const terms = termsOf(segment);
  const isPart = new RegExp(`(?:^|/)${segment}(?:$|[/?{])`, 'i');
  const isMethod = new RegExp(
    `(?:api|client|sdk|service)\\w*\\.(?:\\w+\\.)*\\w*${segment.replace(/[-_]/g, '_?')}`,
    'i',
  );
  const files = terms.length > 0 ? unique(search.passagesWith(terms).map(({ definition }) => definition.file)) : [];
  const isWrittenIn = (file: IndexedFile): boolean => {
    const { texts, calls } = file.details();
    const isRoute = (line: number): boolean => file.outline.routes.some(({ from }) => from === line);
    const isAddress = (value: string): boolean => isPart.test(value) && !/^[.@]/.test(value);
    const isArgument = (line: number): boolean =>
      file.outline.requests?.some(({ from, to }) => from <= line && line <= to) ?? false;
    const written = [
      ...texts.filter(
        (text) =>
          isAddress(text.value) &&
          !text.isLogged &&
          (joinsNames ||
            text.value.includes('/') ||
            isArgument(text.from) ||
            index.definitionAt(file, text.owner).fact.value),
      ),
      ...calls.filter(
        ({ path, args, owner }) =>
          (isMethod.test(path) && index.resolve(path, index.definitionAt(file, owner)).length === 0) ||
          (SENDS.test(path) && args.some((arg) => arg.kind === 'text' && isAddress(arg.value))),
      ),
    ];
    const isSet = ({ outline }: IndexedFile): boolean =>
      outline.kind === 'config' &&
      outline.definitions.some(
        ({ value }) => value?.kind === 'text' && value.value.includes('/') && isPart.test(value.value),
      );
    return isSet(file) || written.some((site) => !isRoute(site.from) && !isDead(placed(file, site, index), index));
  };
  return terms.length === 0 || files.some((file) => isOfFrontEnd(file, index) && isWrittenIn(file));
}

/** An identity library calls its own routes, and so does any library that is mounted under a wildcard. */
function mayALibraryCall({ path }: Endpoint, index: CodeIndex): boolean {
  const signsIn = (file: IndexedFile): boolean =>
    isOfFrontEnd(file, index) && file.outline.imports.some(({ module }) => IDENTITY_LIBRARY.test(module));
  return path.includes('*') || (ABOUT_IDENTITY.test(path) && index.files.some(signsIn));
}

/** The server has the route, and the front end writes out the paths of others of its routes, but never this one. */
export function checkUncalled(
  claim: RouteClaim,
  expected: string,
  calls: SentRequest[],
  checking: Checking,
): Finding | undefined {
  const { index, isFullyRead } = checking;
  const last = fixedSegments(claim.path).at(-1);
  const served = calls.filter(
    ({ method, path }) => fixedSegments(path).length > 0 && endpointsAt({ method, path }, checking).length > 0,
  );
  if (!isFullyRead || !last || claim.mayBeExample || served.length === 0) return undefined;
  const endpoints = endpointsAt(claim, checking);
  if (endpoints.length === 0 || endpoints.some((one) => mayALibraryCall(one, index))) return undefined;
  const joinsNames = calls.some(({ ownPath }) => NAMED_BY_A_VALUE.test(ownPath));
  if (isInBrokenFile(termsOf(last), checking) || maySpell(last, joinsNames, checking)) return undefined;
  const paths = unique(served.map(({ path }) => path));
  return {
    outcome: 'absent',
    expected: `a call to ${expected} in the front end`,
    found: `only calls to ${paths.length > MOST_SHOWN ? 'other routes, such as ' : ''}${paths.slice(0, MOST_SHOWN).join(', ')}`,
    evidence: served.slice(0, MOST_SHOWN).map(spanAt),
  };
}
