/** Turns each framework's ways of answering into response facts. */
import type { Expression } from '../../expression.ts';
import { type CallNode, namedArgument, pathOf, positionalArguments, type SyntaxNode } from '../../syntax.ts';
import type { Visit, Visitors } from '../framework.ts';
import { callsAfter } from './calls.ts';
import { statusCalled } from './status-names.ts';

export type Stated = SyntaxNode | number | undefined;

export interface ResponseRule {
  /** Tested on the callee, as `pathOf` spells it. */
  calls: RegExp;
  status(call: CallNode, visit: Visit): Stated;
  thrown?: string;
}

export function addResponse(
  node: SyntaxNode,
  status: SyntaxNode | number,
  body: SyntaxNode[],
  visit: Visit,
  thrown?: string,
): void {
  const stated: Expression = typeof status === 'number' ? { kind: 'number', value: status } : visit.express(status);
  const shown = body.filter((part) => part !== status && !(part.kind === 'pair' && part.value === status));
  visit.facts.details.responses.push({ ...visit.site(node), status: stated, body: shown.map(visit.express), thrown });
}

export function argument(position: number): ResponseRule['status'] {
  return (call) => positionalArguments(call).at(position);
}

export function option(name: string, otherwise?: number): ResponseRule['status'] {
  return (call) => namedArgument(call, name) ?? otherwise;
}

/** The status that a method is named after, as in `notFound()`. */
export function byName({ callee }: CallNode): number | undefined {
  return callee.kind === 'name' || callee.kind === 'member' ? statusCalled(callee.name) : undefined;
}

/** A status for a call that states none, unless the function has set one before on the way to it. */
export function byDefault(status: number): ResponseRule['status'] {
  return (call, visit) => {
    const { owner, guard } = visit.site(call);
    const { responses, guards, exits } = visit.facts.details;
    const onTheWay = new Set([guard]);
    for (const outer of onTheWay) if (outer !== undefined) onTheWay.add(guards[outer]?.guard);
    const isSet = responses.some(
      (earlier) =>
        earlier.owner === owner &&
        !earlier.thrown &&
        earlier.body?.length === 0 &&
        (onTheWay.has(earlier.guard) || !exits.some((exit) => exit.guard === earlier.guard)),
    );
    return isSet ? undefined : status;
  };
}

/** The first rule that matches a call decides. `assigned` matches what a status can be assigned to. */
export function responseVisitors(rules: ResponseRule[], assigned?: RegExp): Visitors {
  return {
    call(call, visit) {
      const path = pathOf(call.callee);
      const rule = rules.find(({ calls }) => calls.test(path));
      const status = rule?.status(call, visit);
      if (status === undefined) return;
      const chain = [call, ...callsAfter(call, visit)];
      const body = chain.flatMap(({ args }) => args);
      addResponse(chain.at(-1) ?? call, status, body, visit, rule?.thrown);
    },
    assign(node, visit) {
      if (assigned?.test(pathOf(node.target))) addResponse(node, node.value, [], visit);
    },
  };
}
