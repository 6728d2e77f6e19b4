import { lazy, unique } from '../../base/collections.ts';
import type { CodeIndex, Definition, Endpoint } from '../../code/code-index.ts';
import { flatten } from '../../code/expression.ts';
import type { FoundPassage } from '../../code/search/search.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { linkClientCalls } from '../client-calls.ts';
import { namedOwnerOf } from '../passage-graph.ts';
import type { Candidate } from '../ranking.ts';
import type { Codebase, Hit, SearchStrategy } from './strategy.ts';

const PASSAGES_FOLLOWED = 20;
/** A passage that scores this much less than another is trusted `e` times less. */
const TRUST_SCALE = 0.2;
const CHAINS_FOLLOWED = 3;
const CALLER_BONUS = 0.65;
const USED_BONUS = 0.33;
const USED_IN_TURN_BONUS = 0.25;
const CLIENT_CALL_BONUS = 0.3;
const GUARD_BONUS = 0.5;
const CHAIN_BONUS = 0.1;

/** How much each passage is trusted to be about the criterion. */
type Trust = [passage: FoundPassage, trust: number][];
type Link = (from: FoundPassage) => Trust;

function trustIn(best: Candidate[]): Trust {
  const top = best[0]?.score ?? 0;
  const shares: Trust = best.map(({ passage, score }) => [passage, Math.exp((score - top) / TRUST_SCALE)]);
  const total = shares.reduce((sum, [, share]) => sum + share, 0);
  return shares.map(([passage, share]) => [passage, share / total]);
}

/** Passes trust along one kind of link. The result is best first. */
function follow(sources: Trust, link: Link): Trust {
  const reached = new Map<FoundPassage, number>();
  for (const [source, trust] of sources.slice(0, PASSAGES_FOLLOWED)) {
    for (const [target, share] of link(source)) {
      if (target !== source) reached.set(target, (reached.get(target) ?? 0) + trust * share);
    }
  }
  return [...reached].sort(([, a], [, b]) => b - a);
}

function split(passages: readonly FoundPassage[], share = 1): Trust {
  return passages.map((passage) => [passage, share / Math.sqrt(passages.length)]);
}

function hitsAmong(reached: Trust, bonus: number): Hit[] {
  return reached.map(([passage, trust]) => ({ passage, bonus: bonus * Math.sqrt(trust) }));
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

function linksOf(codebase: Codebase): Record<'callers' | 'used' | 'clientCalls' | 'chain' | 'guards', Link> {
  const { index, graph } = codebase;
  const guards = lazy(() => linkGuards(codebase));
  const clientCalls = lazy(() => linkClientCalls(codebase));
  return {
    callers: (passage) => split(graph.usersOf(passage)),
    // What many places use says little about any one of them.
    used: (passage) =>
      graph.usedIn(passage).flatMap((used) => split(graph.passagesOf(used), index.usedBy(used).length ** -0.5)),
    guards: (passage) => split(guards().get(passage) ?? []),
    clientCalls: (passage) => split(clientCalls().get(passage) ?? []),
    chain: ({ definition }) =>
      index.chainTo(definition).flatMap((step, at, chain) => {
        const next = chain[at + 1];
        return next ? split(graph.passagesOf(step).filter((passage) => graph.usedIn(passage).includes(next))) : [];
      }),
  };
}

function describeChain(definition: Definition, index: CodeIndex): string {
  const nameOf = (step: Definition): string => namedOwnerOf(step).fact.name || step.file.path;
  const chain = unique(index.chainTo(definition).map(nameOf));
  if (chain.length === 0) return `${nameOf(definition)} (no entry point is seen to reach it)`;
  return (chain.length > 4 ? [chain[0], '…', ...chain.slice(-2)] : chain).join(' → ');
}

/**
 * Follows references from the best places so far: back to their callers and on to an entry point, down to the
 * functions, types and constants that they use, and between a route and the code that calls its path.
 */
export const REFERENCES: SearchStrategy = {
  name: 'references',
  prepare(codebase) {
    const links = linksOf(codebase);
    return ({ criterion, ranking }) => {
      const sources = trustIn(ranking.best(PASSAGES_FOLLOWED));
      const used = follow(sources, links.used);
      const chained = sources.slice(0, CHAINS_FOLLOWED);
      return {
        lookedFor: unique(chained.map(([{ definition }]) => describeChain(definition, codebase.index))),
        hits: [
          ...hitsAmong(follow(sources, links.callers), CALLER_BONUS),
          ...hitsAmong(used, USED_BONUS),
          ...hitsAmong(follow(used, links.used), USED_IN_TURN_BONUS),
          ...hitsAmong(follow(sources, links.clientCalls), CLIENT_CALL_BONUS),
          ...hitsAmong(isAboutAccess(criterion) ? follow(sources, links.guards) : [], GUARD_BONUS),
          ...hitsAmong(follow(chained, links.chain), CHAIN_BONUS),
        ],
      };
    };
  },
};
