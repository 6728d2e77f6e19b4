/** What one step is in the suites that run it. */
import { perObject } from '../../../base/collections.ts';
import type { Step } from '../../../spec/gherkin/feature.ts';
import type { Definition, Run, Suite } from '../frameworks/framework.ts';
import type { Hit } from './match-texts.ts';

export type Decision =
  | { status: 'defined' | 'ambiguous'; definitions: readonly Definition[] }
  | { status: 'unknown'; reason: string }
  | { status: 'undefined'; suite: Suite };

const WORST_FIRST = ['undefined', 'ambiguous', 'unknown', 'defined'];

const orderOf = perObject(
  (definitions: ReadonlySet<Definition>) => new Map([...definitions].map((one, at) => [one, at])),
);

export function takesType({ types }: Definition, { type }: Step): boolean {
  return !types || type === 'any' || types.includes(type);
}

/** The hits that are in scope, with the doubts that the scope adds. */
export function hitsInScope(hits: readonly Hit[], suite: Suite, run: Run, step: Step): Hit[] {
  const kept: Hit[] = [];
  for (const hit of hits) {
    const { definition } = hit;
    const isLoaded = suite.definitions.has(definition);
    if (!(isLoaded || suite.possible?.has(definition)) || !takesType(definition, step)) continue;
    const applies = definition.appliesTo ? definition.appliesTo(run, step) : true;
    if (hit.doubt ? applies !== false : isLoaded && applies) kept.push(hit);
    else if (applies !== false) kept.push({ definition, doubt: 'its scope could not be resolved' });
  }
  return kept;
}

export function decide(hits: readonly Hit[], suite: Suite, run: Run, step: Step): Decision {
  let definitions: readonly Definition[] = hits.filter(({ doubt }) => !doubt).map(({ definition }) => definition);
  if (definitions.length > 1) {
    const order = orderOf(suite.definitions);
    definitions = definitions.toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
    definitions = suite.choose?.(definitions, run, step) ?? definitions;
    const certain = definitions.filter(({ isConditional }) => !isConditional);
    definitions = certain.length > 0 ? certain : definitions.slice(0, 1);
  }
  const doubt = definitions.length > 0 ? suite.doubts?.(definitions, run, step) : undefined;
  if (doubt) return { status: 'unknown', reason: doubt };
  if (definitions.length > 0 || suite.defines?.(step))
    return { status: definitions.length > 1 ? 'ambiguous' : 'defined', definitions };
  const [hit] = hits;
  const reason = hit?.doubt
    ? `the definition at ${hit.definition.file}:${hit.definition.line} may match, but ${hit.doubt}`
    : suite.gap;
  return reason ? { status: 'unknown', reason } : { status: 'undefined', suite };
}

function rankOf({ status }: Decision): number {
  return WORST_FIRST.indexOf(status);
}

export function worstOf(decisions: readonly Decision[]): Decision {
  return decisions.reduce((worst, one) => (rankOf(one) < rankOf(worst) ? one : worst));
}

export function bestOf(decisions: readonly Decision[]): Decision {
  return decisions.reduce((best, one) => (rankOf(one) > rankOf(best) ? one : best));
}
