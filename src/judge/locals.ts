/** What a function does with its own variables. */
import { contains } from '../base/span.ts';
import type { Definition } from '../code/code-index.ts';
import { type Expression, flatten } from '../code/expression.ts';
import type { Site } from '../code/facts.ts';

/** Whether a local variable or parameter is passed on, tested, returned or shown, and not only assigned to. */
export function isRead(name: string, { file, fact }: Definition): boolean {
  const { bindings, calls, exits, guards, comparisons, labels, responses } = file.details();
  const within = <Fact extends Site>(facts: Fact[]): Fact[] => facts.filter((one) => contains(fact, one));
  const isIt = (path: string): boolean => path.split(/[.(]/)[0] === name;
  const read: Expression[] = [
    ...within([...bindings, ...exits, ...labels]).map(({ value }) => value),
    ...within(calls).flatMap(({ args }) => args),
    ...within(guards).map(({ test }) => test),
    ...within(comparisons).flatMap(({ left, right }) => [left, right]),
    ...within(responses).flatMap(({ body = [] }) => body),
  ];
  return (
    within(calls).some(({ path }) => isIt(path)) ||
    read.flatMap(flatten).some((part) => 'path' in part && !part.of && isIt(part.path))
  );
}

export function isLocal(name: string, { fact }: Definition): boolean {
  return fact.locals?.some(([local]) => local === name) ?? false;
}

/** The call that a local variable was made from, as its path; empty if it is not known. */
export function originOf(name: string, { fact }: Definition): string {
  return fact.locals?.find(([local]) => local === name)?.[1].replace(/\(\)$/, '') ?? '';
}

/** Nothing keeps, tests or returns what the call gives. */
export function isResultDropped(call: Site & { context?: string }, owner: Definition): boolean {
  const { bindings, exits, guards } = owner.file.details();
  const given = bindings.findLast((one) => one.owner === call.owner && contains(one, call));
  if (given) return given.how === 'local' && isLocal(given.name, owner) && !isRead(given.name, owner);
  const isTested = guards.some((guard) => guard.owner === call.owner && guard.from === call.from);
  return !call.context && !isTested && !exits.some((exit) => exit.owner === call.owner && contains(exit, call));
}
