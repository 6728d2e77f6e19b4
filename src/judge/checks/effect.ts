import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Definition, Endpoint } from '../../code/code-index.ts';
import { answersIn } from '../../code/endpoints/answers.ts';
import { flatten, lastName } from '../../code/expression.ts';
import type { Operation } from '../../spec/claims/claim.ts';
import { agreed, type Checker, leftOpen } from '../finding.ts';
import { doubtAboutEndpoint, spansOfEndpoint } from '../http/endpoint.ts';
import { doubtAbout, type Placed, spanAt } from '../places.ts';
import { pathTermsOf, termsOfEndpoint } from '../request.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';

export const METHODS: Record<Operation, string[]> = {
  create: ['POST'],
  read: ['GET'],
  update: ['PUT', 'PATCH'],
  delete: ['DELETE'],
};

/** The calls by which libraries and collections do each operation. */
const STORE_CALLS: Record<Operation, RegExp> = {
  create: /^(?:create|insert|save|add|push|append|persist|put|set)(?:one|many|async|andflush|all|doc)?$/i,
  read: /^(?:find|get|select|query|all|list|first|single|fetch|scalars?|values|filter|where|tolist|toarray|slice|map)/i,
  update: /update|^(?:save|put|set|commit|merge|assign|patch|setattr|replace)(?:changes)?(?:async|andflush)?$/i,
  delete: /delete|^(?:destroy|remove|splice|pop|del)/i,
};
const STATEMENTS: Record<Operation, RegExp> = {
  create: /\binsert\s+into\b/i,
  read: /\bselect\b[^;]{1,400}\bfrom\b/i,
  update: /\bupdate\s+\S+\s+set\b/i,
  delete: /\bdelete\s+from\b/i,
};
const NOT_A_STORE = /^(?:res|response|reply|c|ctx|req|request|console|headers?|errors?|params|searchParams)\b/;
/** A call on anything else may be one of the project's own functions of that name, which must then do the work. */
const IS_A_LIBRARYS = /\b_?(?:db|session|prisma|context|collection|objects|query|pool|client)\b|^[A-Z]\w*\.\w+$/;
/** `/members/create` is a route of members. */
const NAMES_A_VERB = termSet('get put create add new update edit delete remove list');
const EFFECT_WORDS = [
  ...termSet(
    'list array matching single specified permanently unique record row database updated created full complete identifier id',
  ),
];

/** Where code in reach hands the operation to a database or collection, and not to more code of the project. */
export function storeUse(operation: Operation, reach: Iterable<Definition>, index: CodeIndex): Placed | undefined {
  for (const owner of reach) {
    if (owner.fact.kind !== 'function') continue;
    const { calls, texts } = owner.file.details();
    const isStore = (path: string): boolean =>
      path.includes('.') &&
      STORE_CALLS[operation].test(lastName(path)) &&
      !NOT_A_STORE.test(path) &&
      (IS_A_LIBRARYS.test(path) ? index.resolveCertainly(path, owner) : index.resolve(path, owner)).every(
        ({ fact }) => fact.modifiers?.includes('abstract') && index.named(fact.name).every((one) => !one.fact.stub),
      );
    const site =
      calls.find((call) => call.owner === owner.position && isStore(call.path)) ??
      texts.find((text) => text.owner === owner.position && !text.isLogged && STATEMENTS[operation].test(text.value));
    if (site) return { owner, site };
  }
  return undefined;
}

function repliesWithData({ handlers }: Endpoint, index: CodeIndex): boolean {
  const bodies = handlers
    .flatMap((handler) => answersIn(handler, index))
    .filter(({ status }) => status < 300)
    .flatMap(({ body }) => body);
  return bodies.flatMap(flatten).some(({ kind }) => kind === 'name' || kind === 'call');
}

export const checkEffect: Checker<'effect'> = ({ operation, resource, wording }, { request, index }) => {
  const { endpoints = [], reach = [] } = request() ?? {};
  const [endpoint] = endpoints;
  const thing = withoutFiller(resource).filter((term) => !EFFECT_WORDS.includes(term));
  // "Returns the updated order" is the reply of the request that updates it.
  const own =
    (['create', 'update'] as const).find(
      (one) => operation === 'read' && METHODS[one].includes(endpoint?.method ?? ''),
    ) ?? operation;
  const isVerb = (term: string): boolean => NAMES_A_VERB.has(term) || (term === 'post' && !holds(thing, term));
  const isItsOwn =
    endpoint &&
    METHODS[own].includes(endpoint.method) &&
    (own === operation || repliesWithData(endpoint, index)) &&
    (thing.length === 0 || holds(thing, pathTermsOf(endpoint, index).findLast((term) => !isVerb(term)) ?? ''));
  const use = isItsOwn ? storeUse(own, reach, index) : undefined;
  if (!endpoint || !use) return leftOpen(wording, 'what the request does needs the logic read');
  const finding = {
    expected: wording,
    found: `a call that ${own}s it`,
    evidence: [spanAt(use), ...spansOfEndpoint(endpoint).slice(0, 2)],
    owner: use.owner,
    terms: [...termsOfEndpoint(endpoint), ...EFFECT_WORDS, ...termsOf(operation)],
  };
  return agreed(finding, doubtAboutEndpoint(endpoint, index) ?? doubtAbout(use, index));
};
