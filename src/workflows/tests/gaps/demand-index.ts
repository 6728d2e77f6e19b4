/** Looks demands up by what they hold, so that each piece of code need not be weighed against all of them. */
import { addTo, perObject, unique } from '../../../base/collections.ts';
import { citedIds } from '../../../code/search/citations.ts';
import type { Claim } from '../../../spec/claims/claim.ts';
import type { Examination } from '../rule.ts';
import { type Demand, demandsOf } from './demands.ts';

export const SHORTEST_QUOTE = 8;

type Mark = 'id' | 'term' | 'status' | 'exception' | 'error code' | 'start of quote';

interface DemandIndex {
  /** For each value, the demands that hold it. */
  holding(mark: Mark, values: readonly (string | number)[]): Demand[][];
  /** Those with a quote that may stand in one of these lower-case texts. */
  quoting(texts: readonly string[]): Demand[][];
  /** Each once, in the order of the documents. */
  inOrder(demands: Demand[]): Demand[];
}

function marksOf(claim: Claim): [Mark, string | number][] {
  if (claim.kind === 'status') return claim.codes.map((code) => ['status', code]);
  if (claim.kind === 'exception') return [['exception', claim.name]];
  if (claim.kind === 'name') return [['error code', claim.name.toLowerCase()]];
  return claim.kind === 'text' ? [['start of quote', claim.text.toLowerCase().slice(0, SHORTEST_QUOTE)]] : [];
}

function startsIn(text: string): string[] {
  return Array.from({ length: text.length }, (_, at) => text.slice(at, at + SHORTEST_QUOTE));
}

export const demandIndexOf = perObject((examination: Examination): DemandIndex => {
  const demands = demandsOf(examination);
  const places = new Map(demands.map((demand, at) => [demand, at]));
  const byMark = new Map<string, Demand[]>();
  for (const demand of demands) {
    for (const id of citedIds(demand.criterion?.id ?? '')) addTo(byMark, `id ${id}`, demand);
    for (const term of demand.terms) addTo(byMark, `term ${term}`, demand);
    for (const [mark, value] of demand.claims.flatMap(marksOf)) addTo(byMark, `${mark} ${value}`, demand);
  }
  const holding: DemandIndex['holding'] = (mark, values) => values.map((value) => byMark.get(`${mark} ${value}`) ?? []);
  return {
    holding,
    quoting: (texts) => holding('start of quote', unique(texts.flatMap(startsIn))),
    inOrder: (some) => unique(some).sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0)),
  };
});

/** Whatever is in `count` of the lists is in one of those that this gives, so the longest can be left out. */
export function coveringLists(lists: Demand[][], count: number): Demand[][] {
  return lists.toSorted((a, b) => b.length - a.length).slice(count - 1);
}
