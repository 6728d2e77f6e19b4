import { lazy, memoized, unique } from '../../base/collections.ts';
import type { CodeIndex, Definition, Endpoint } from '../../code/code-index.ts';
import { flatten } from '../../code/expression.ts';
import { Scores } from '../../code/search/scores.ts';
import type { FoundPassage, Search } from '../../code/search/search.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { linkClientCalls } from '../client-calls.ts';
import { namedOwnerOrModule } from '../passage-graph.ts';
import type { Candidate } from '../ranking.ts';
import { linkSharedStrings } from '../shared-strings.ts';
import type { Codebase, Hit, SearchStrategy } from './strategy.ts';

const PASSAGES_FOLLOWED = 20;
/** A passage that scores this much less than another is trusted `e` times less. */
const TRUST_SCALE = 0.2;
const PASSAGES_REACHED = 40;
const CHAINS_FOLLOWED = 3;
const CALLER_BONUS = 0.65;
const USED_BONUS = 0.33;
const USED_IN_TURN_BONUS = 0.25;
const CLIENT_CALL_BONUS = 0.3;
const SHARED_STRING_BONUS = 0.3;
const GUARD_BONUS = 0.5;
const CHAIN_BONUS = 0.1;

/** How much a passage is trusted to be about the criterion, or how much of that a link passes on. */
interface Share {
  passage: FoundPassage;
  share: number;
}
type LinkKind = 'callers' | 'used' | 'clientCalls' | 'strings' | 'chain' | 'guards';
type Link = (from: FoundPassage) => Share[];

function trustIn(best: Candidate[]): Share[] {
  const top = best[0]?.score ?? 0;
  const trusted = best.map(({ passage, score }) => ({ passage, share: Math.exp((score - top) / TRUST_SCALE) }));
  const total = trusted.reduce((sum, { share }) => sum + share, 0);
  return trusted.map(({ passage, share }) => ({ passage, share: share / total }));
}

/** Returns a function that passes trust along one kind of link. Its result is best first. */
function createFollower(search: Search): (sources: Share[], link: Link) => Share[] {
  const reached = new Scores(search.passageCount);
  return (sources, link) => {
    reached.clear();
    for (const source of sources.slice(0, PASSAGES_FOLLOWED)) {
      for (const { passage, share } of link(source.passage)) {
        if (passage !== source.passage) reached.add(passage.id, source.share * share);
      }
    }
    return reached.best(PASSAGES_REACHED).map((id) => ({ passage: search.passage(id), share: reached.of(id) }));
  };
}

function split(passages: readonly FoundPassage[], share = 1): Share[] {
  return passages.map((passage) => ({ passage, share: share / Math.sqrt(passages.length) }));
}

function hitsAmong(reached: Share[], bonus: number): Hit[] {
  return reached.map(({ passage, share }) => ({ passage, bonus: bonus * Math.sqrt(share) }));
}

/** From the passages that serve a route to its middleware: where each is attached, and what it runs. */
function linkGuards({ index, search, graph }: Codebase): Map<FoundPassage, FoundPassage[]> {
  const passagesOf = ({ expression, scope, span }: Endpoint['middleware'][number]): FoundPassage[] => {
    const named = flatten(expression).flatMap((part) => ('path' in part ? index.resolve(part.path, scope) : []));
    return [...search.passagesIn(span), ...named.flatMap(graph.passagesOf)];
  };
  return new Map(
    index.endpoints.flatMap((endpoint) => {
      const guards = unique(endpoint.middleware.flatMap(passagesOf));
      return graph.passagesServing(endpoint).map((server) => [server, guards] as const);
    }),
  );
}

function isAboutAccess(criterion: Criterion): boolean {
  return claimsOf(criterion).some((claim) =>
    claim.kind === 'status'
      ? claim.codes.includes(401) || claim.codes.includes(403)
      : claim.kind === 'condition' && (claim.type === 'anonymous' || claim.type === 'role'),
  );
}

function linksOf(codebase: Codebase): Record<LinkKind, Link> {
  const { index, graph } = codebase;
  const guards = lazy(() => linkGuards(codebase));
  const clientCalls = lazy(() => linkClientCalls(codebase));
  const strings = lazy(() => linkSharedStrings(codebase));
  // What many places use says little about any one of them.
  const bodyOf = memoized((used: Definition) => split(graph.passagesOf(used), index.usedBy(used).length ** -0.5));
  const stepTo = memoized((reached: Definition) => {
    const user = index.chainTo(reached).at(-2);
    return user ? split(graph.passagesUsing(user, reached)) : [];
  });
  return {
    callers: memoized((passage) => split(graph.usersOf(passage))),
    used: memoized((passage) => graph.usedIn(passage).flatMap(bodyOf)),
    strings: memoized((passage) => strings()(passage).flatMap((sharers) => split(sharers))),
    guards: (passage) => split(guards().get(passage) ?? []),
    clientCalls: (passage) => split(clientCalls().get(passage) ?? []),
    chain: ({ definition }) => index.chainTo(definition).flatMap(stepTo),
  };
}

function describeChain(definition: Definition, index: CodeIndex): string {
  const nameOf = (step: Definition): string => namedOwnerOrModule(step).fact.name || step.file.path;
  const chain = unique(index.chainTo(definition).map(nameOf));
  if (chain.length === 0) return `${nameOf(definition)} (no entry point is seen to reach it)`;
  return (chain.length > 4 ? [chain[0], '…', ...chain.slice(-2)] : chain).join(' → ');
}

/**
 * Follows references from the best places so far: back to their callers and on to an entry point, down to the
 * functions, types and constants that they use, and across the gaps that only a string bridges, as between a route and
 * the code that calls its path.
 */
export const REFERENCES: SearchStrategy = {
  name: 'references',
  prepare(codebase) {
    const [links, follow] = [linksOf(codebase), createFollower(codebase.search)];
    return ({ criterion, ranking }) => {
      const sources = trustIn(ranking.best(PASSAGES_FOLLOWED));
      const used = follow(sources, links.used);
      const callers = follow(sources, links.callers);
      const clients = follow(sources, links.clientCalls);
      const chained = sources.slice(0, CHAINS_FOLLOWED);
      return {
        lookedFor: unique(chained.map(({ passage }) => describeChain(passage.definition, codebase.index))),
        hits: [
          ...hitsAmong(callers, CALLER_BONUS),
          ...hitsAmong(used, USED_BONUS),
          ...hitsAmong(follow(used, links.used), USED_IN_TURN_BONUS),
          ...hitsAmong([...clients, ...follow(clients, links.callers)], CLIENT_CALL_BONUS),
          // A flow often leaves its layer one call above the place that has the criterion's words.
          ...hitsAmong(follow(callers, links.clientCalls), CLIENT_CALL_BONUS),
          ...hitsAmong([...follow(sources, links.strings), ...follow(callers, links.strings)], SHARED_STRING_BONUS),
          ...hitsAmong(isAboutAccess(criterion) ? follow(sources, links.guards) : [], GUARD_BONUS),
          ...hitsAmong(follow(chained, links.chain), CHAIN_BONUS),
        ],
      };
    };
  },
};
