/** Whether a criterion or a risk names what some lines do. */
import { unique } from '../../../base/collections.ts';
import { contains, type LineRange } from '../../../base/span.ts';
import type { Definition } from '../../../code/code-index.ts';
import { flatten, lastName, wordingOf } from '../../../code/expression.ts';
import type { GuardFact } from '../../../code/facts.ts';
import { citedIds } from '../../../code/search/citations.ts';
import { tellingTerms } from '../../../link/tests/terms.ts';
import type { Claim } from '../../../spec/claims/claim.ts';
import type { Examination } from '../rule.ts';
import { coveringLists, demandIndexOf, SHORTEST_QUOTE } from './demand-index.ts';
import { type Demand, demandsOf, demandsStating } from './demands.ts';
import type { ErrorPath } from './error-paths.ts';

const GENERIC = new Set(tellingTerms('error exception get set user id message type name list invalid fail failed'));
const SPEAKS_OF_FAILURE =
  /\b(?:reject|refus|den[iy]|declin|block|prevent|forbid|fail|error|invalid|throw|rais|cannot|not\b|never|only|unless|must be|at (?:most|least)|lock(?:s|ed|out)\b)/i;

export interface Behaviour {
  owner: Definition;
  lines: LineRange;
  /** The innermost condition around the lines. */
  guard: GuardFact | undefined;
  errors: readonly ErrorPath[];
  /** The lines are all of a function. */
  isWhole: boolean;
}

function distinctive(text: string): string[] {
  return [...new Set(tellingTerms(text))].filter((term) => !GENERIC.has(term));
}

function isSpelledOut(claim: Claim, texts: string[], errors: readonly ErrorPath[]): boolean {
  if (claim.kind === 'exception') return errors.some(({ type }) => type === claim.name);
  if (claim.kind === 'name') return claim.of === 'error code' && texts.includes(claim.name.toLowerCase());
  if (claim.kind !== 'text' || claim.text.length < SHORTEST_QUOTE) return false;
  return texts.some((text) => text.includes(claim.text.toLowerCase()));
}

function fewest(choices: Demand[][][]): Demand[][] {
  const sizeOf = (lists: Demand[][]): number => lists.reduce((sum, { length }) => sum + length, 0);
  return choices.reduce((least, one) => (sizeOf(one) < sizeOf(least) ? one : least));
}

export function demandNaming(behaviour: Behaviour, examination: Examination): Demand | undefined {
  if (demandsOf(examination).length === 0) return undefined;
  const { owner, lines, guard, errors, isWhole } = behaviour;
  const { file, fact } = owner;
  const isWithin = ({ from }: LineRange): boolean => from >= lines.from && from <= lines.to;
  const { texts: written, calls } = file.details();
  const messages = [
    ...written.filter((text) => isWithin(text) && !text.isLogged).map(({ value }) => value),
    ...errors.flatMap(({ texts }) => texts),
  ];
  const texts = messages.map((text) => text.toLowerCase());
  const condition = guard && !isWhole ? wordingOf(guard.test) : '';
  const limits = (guard && !isWhole ? flatten(guard.test) : []).flatMap((part) => {
    const value = examination.suite.index.evaluate(part, owner)?.value;
    return typeof value === 'number' ? [value] : [];
  });
  const called = calls.filter(isWithin).map(({ path }) => lastName(path));
  const done = distinctive([condition, ...messages, ...called].join(' '));
  const name = distinctive(fact.name);
  const place = distinctive(
    `${fact.name} ${owner.parent?.fact.name ?? ''} ${lastName(file.path.replace(/\.\w+$/, '').replaceAll('/', '.'))}`,
  );
  const cited = file.outline.passages
    .filter((passage) => isWhole && passage.citations && contains(passage, lines))
    .flatMap(({ citations = [] }) => citations);
  const stating = new Set(
    limits.flatMap((limit) => demandsStating(limit, `${condition} ${messages.join(' ')}`, examination)),
  );
  const given = errors.flatMap(({ status }) => status ?? []);
  // The words must tell these lines from the rest of their function.
  const telling = done.filter((term) => !place.includes(term));
  const said = distinctive(errors.flatMap(({ texts }) => texts).join(' '));

  function strengthOf(demand: Demand): number {
    const { terms, claims, criterion } = demand;
    const isHeld = (term: string): boolean => terms.has(term);
    if (criterion && cited.length > 0 && citedIds(criterion.id).some((id) => cited.includes(id))) return 4;
    if (claims.some((claim) => isSpelledOut(claim, texts, errors))) return 3;
    if (stating.has(demand)) return 3;
    if (isWhole) return name.length >= 2 && name.every(isHeld) ? 1 : 0;
    const statuses = claims.flatMap((claim) => (claim.kind === 'status' ? claim.codes : []));
    const isSameStatus = given.some((status) => statuses.includes(status));
    if (statuses.length > 0 && given.length > 0 && !isSameStatus) return 0;
    const shared = telling.filter(isHeld).length;
    const isPlaced = place.some(isHeld);
    if (isSameStatus && isPlaced && shared >= 1) return 2;
    // Lines that end in an error are there to refuse, whatever else they do on the way, such as keeping a record.
    if (shared + Number(isPlaced) < 3 || (errors.length > 0 && !SPEAKS_OF_FAILURE.test(demand.text))) return 0;
    if (said.length >= 2 && said.every(isHeld)) return 1.5;
    return shared >= done.length / 3 ? 1 : 0;
  }

  /** Every demand that may have a strength is among these. */
  function candidates(): Demand[] {
    const { holding, quoting, inOrder } = demandIndexOf(examination);
    const types = errors.flatMap(({ type }) => type ?? []);
    const spelled = [holding('id', cited), holding('exception', types), holding('error code', texts), quoting(texts)];
    const sharing = holding('term', telling);
    const byWords = isWhole
      ? [coveringLists(holding('term', name), name.length)]
      : [
          fewest([holding('status', given), holding('term', place), sharing]),
          coveringLists(sharing, Math.max(2, Math.ceil(done.length / 3))),
          said.length >= 2 ? coveringLists(holding('term', said), said.length) : [],
        ];
    return inOrder([...stating, ...[...spelled, ...byWords].flat(2)]);
  }

  const demands = candidates();
  const strengths = demands.map(strengthOf);
  const best = strengths.reduce((most, one) => Math.max(most, one), 0);
  if (best === 0) return undefined;
  // Many may state the same limit, each for a thing of its own.
  const words = unique([...place, ...done]);
  const sharedWith = ({ terms }: Demand): number => words.filter((term) => terms.has(term)).length;
  return demands
    .filter((_, at) => strengths[at] === best)
    .reduce((nearest, one) => (sharedWith(one) > sharedWith(nearest) ? one : nearest));
}
