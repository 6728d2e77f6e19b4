import type { Expression } from '../../expression.ts';
import { type CallNode, calledName } from '../../syntax.ts';
import type { Visit } from '../framework.ts';
import { callsAfter, callsOfChain } from './calls.ts';

const MATCHER = /^(?:(?:request|ant|mvc|path|regex)Matchers|anyRequest|anyExchange)$/;
const DEMAND = /^(?:permitAll|denyAll|anonymous|(?:fullyA|a)uthenticated|has(?:Any)?(?:Role|Authority)|access)$/;
/** These limit a filter chain to some requests, so its rules no longer speak for the rest. */
const NARROWS_CHAIN = /^(?:securityMatchers?|antMatcher|mvcMatcher|ignoring)$/;

/** Reads a chain such as `.requestMatchers("/admin/**").hasRole("ADMIN").anyRequest().authenticated()`, at its last call. */
export function readAccessRules(last: CallNode, visit: Visit): void {
  if (callsAfter(last, visit).length > 0) return;
  const { outline } = visit.facts;
  const chain = callsOfChain(last);
  for (const [at, call] of chain.entries()) {
    const [name, next] = [calledName(call), chain[at + 1]];
    const narrows = NARROWS_CHAIN.test(name) && call.callee.kind === 'member';
    if (!narrows && !(MATCHER.test(name) && next && DEMAND.test(calledName(next)))) continue;
    const demanded = narrows || !next ? call : next;
    const demand: Expression = { kind: 'call', path: calledName(demanded), args: demanded.args.map(visit.express) };
    const isUnread = narrows || name === 'regexMatchers';
    const ignored = name === 'ignoring' ? next?.args.map(visit.express) : undefined;
    outline.accessRules ??= [];
    outline.accessRules.push({
      ...visit.site(call),
      from: call.callee.to,
      to: demanded.to,
      requests: ignored ?? (isUnread ? [{ kind: 'opaque' }] : call.args.map(visit.express)),
      demand,
    });
  }
}
