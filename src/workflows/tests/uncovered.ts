/** Says why each run of lines that no test ran is so. */
import { perObject } from '../../base/collections.ts';
import { contains, type LineRange, type Span } from '../../base/span.ts';
import type { Definition, IndexedFile } from '../../code/code-index.ts';
import { wordingOf } from '../../code/expression.ts';
import type { GuardFact } from '../../code/facts.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { Demand } from './gaps/demands.ts';
import { errorPathsIn } from './gaps/error-paths.ts';
import { measuredBy, wasCalled } from './gaps/measured.ts';
import { demandNaming } from './gaps/naming.ts';
import { isProduct, isPublicFunction, labelOf } from './gaps/product.ts';
import type { Uncovered } from './result.ts';
import type { Examination } from './rule.ts';

export interface Stretch extends Uncovered {
  owner: Definition;
  /** The criterion or risk that names what these lines do. */
  demand?: Demand;
}

type Reason = Pick<Stretch, 'kind' | 'reason' | 'demand'>;

/** For each line, the innermost function or class that has a name. */
function ownersIn(file: IndexedFile, { suite: { index } }: Examination): Definition[] {
  const owners = new Array<Definition>(file.outline.lineCount + 1).fill(index.definitionAt(file, 0));
  const widestFirst = file.outline.definitions
    .map((_, position) => index.definitionAt(file, position))
    .filter(({ fact, parent }) => parent && fact.name && (fact.kind !== 'variable' || !parent.parent))
    .sort((a, b) => b.fact.to - b.fact.from - (a.fact.to - a.fact.from));
  for (const owner of widestFirst) owners.fill(owner, owner.fact.from, owner.fact.to + 1);
  return owners;
}

function neverHolds(guard: GuardFact, file: IndexedFile, { suite: { index } }: Examination): boolean {
  const known = index.evaluate(guard.test, index.definitionAt(file, guard.owner));
  const isFixed =
    known && !known.override && known.via.every(({ span }) => index.file(span.file)?.outline.kind === 'code');
  return isFixed === true && known.value === (guard.isNegated ?? false);
}

function reasonFor(lines: LineRange, owner: Definition, examination: Examination): Reason {
  const { file, fact } = owner;
  const { index } = examination.suite;
  const label = labelOf(owner);
  if (!isProduct(file)) return { kind: 'intentional', reason: 'not part of the product' };
  if (owner.parent && index.liveness(owner) === 'dead') return { kind: 'dead-code', reason: `nothing uses ${label}` };
  // The lines of an `else` take in those of its `if`, which must not count as guarded by it.
  const around = file.details().guards.filter((guard) => contains(guard, lines));
  const guards = around.filter(
    (guard) => !guard.isNegated || !around.some((one) => !one.isNegated && one.from === guard.from),
  );
  if (guards.some((guard) => neverHolds(guard, file, examination)))
    return { kind: 'unreachable', reason: 'its condition is a constant that never holds' };
  const errors = errorPathsIn(file, index).filter(({ site }) => site.from >= lines.from && site.from <= lines.to);
  const isWhole = fact.kind === 'function' && wasCalled(measuredBy(examination), owner) === false;
  if (!isWhole && errors.some(({ isImpossible, guard }) => isImpossible && contains(guard, lines)))
    return { kind: 'unreachable', reason: 'it guards against what the code says cannot happen' };
  if (guards.some(({ test }) => /__main__|TYPE_CHECKING|require\.main/.test(wordingOf(test))))
    return { kind: 'intentional', reason: 'it runs only outside the tests' };
  const demand = demandNaming({ owner, lines, guard: guards.at(-1), errors, isWhole }, examination);
  if (demand) return { kind: 'missing-test', reason: `${demand.label} names what ${label} does here`, demand };
  if (isWhole && isPublicFunction(owner)) return { kind: 'missing-test', reason: `no test ran ${label}` };
  if (!isWhole && errors.some(({ isRelayed }) => !isRelayed))
    return { kind: 'missing-test', reason: `no test took this error path of ${label}` };
  return { kind: 'intentional', reason: `no criterion or risk names this part of ${label}` };
}

function stretchesIn(file: IndexedFile, examination: Examination): Stretch[] {
  const ran = [...(measuredBy(examination).lines.get(file.path) ?? [])].sort(([a], [b]) => a - b);
  if (ran.every(([, isCovered]) => isCovered)) return [];
  const owners = ownersIn(file, examination);
  const stretches: (Span & { owner: Definition })[] = [];
  let open: (typeof stretches)[number] | undefined;
  for (const [line, isCovered] of ran) {
    const owner = namedOwner(owners[line] ?? (owners[0] as Definition));
    if (isCovered) open = undefined;
    else if (open?.owner === owner) open.to = line;
    else {
      open = { file: file.path, from: line, to: line, owner };
      stretches.push(open);
    }
  }
  return stretches.map((one) => ({ ...one, ...reasonFor(one, one.owner, examination) }));
}

export const stretchesOf = perObject((examination: Examination): Stretch[] =>
  examination.sources.flatMap((file) => stretchesIn(file, examination)),
);

/** Empty unless a full run measured coverage. */
export function classifyUncovered(examination: Examination): Uncovered[] {
  return stretchesOf(examination).map(({ file, from, to, kind, reason }) => ({ file, from, to, kind, reason }));
}
