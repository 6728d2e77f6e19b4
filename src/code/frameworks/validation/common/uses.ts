/** A method in a chain, an annotation, an option and a word in a tag are all a name with arguments. */

import type { LineRange } from '../../../../base/span.ts';
import { isFlag } from '../../../expression.ts';
import { type CallNode, calledName, type PairNode, type SyntaxNode } from '../../../syntax.ts';

export interface Use extends LineRange {
  name: string;
  args: SyntaxNode[];
}

/** In a chain, a call stands where its own name and arguments do. */
export function useOfCall(call: CallNode): Use {
  const from = call.callee.kind === 'member' ? call.callee.to : call.from;
  return { name: calledName(call), args: call.args, from, to: call.to };
}

export function useOfPair({ name, value, from, to }: PairNode): Use {
  return { name, args: [value], from, to };
}

/** The items of a list, or the one value that stands in its place. */
export function itemsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  if (!node) return [];
  return node.kind === 'list' ? node.items : [node];
}

export function usesOfCalls(nodes: readonly SyntaxNode[]): Use[] {
  return nodes.filter((node) => node.kind === 'call').map(useOfCall);
}

/** The named arguments and the entries of options objects among the nodes. */
export function pairsIn(...nodes: (SyntaxNode | undefined)[]): PairNode[] {
  return nodes
    .flatMap((node) => (node?.kind === 'record' ? node.items : [node]))
    .filter((item) => item?.kind === 'pair');
}

export function entryOf(node: SyntaxNode | undefined, ...names: string[]): SyntaxNode | undefined {
  return pairsIn(node).find(({ name }) => names.includes(name))?.value;
}

/** Where an argument may stand: at a position, or under a name. */
export type Place = number | string;

export function pairAt({ args }: Pick<Use, 'args'>, ...places: Place[]): PairNode | undefined {
  return args.flatMap((arg) => pairsIn(arg)).find(({ name }) => places.includes(name));
}

export function argumentAt(use: Pick<Use, 'args'>, ...places: Place[]): SyntaxNode | undefined {
  const named = pairAt(use, ...places);
  if (named) return named.value;
  return use.args.filter(({ kind }) => kind !== 'pair' && kind !== 'record').find((_, at) => places.includes(at));
}

/** Whether an option is given, as anything but false. */
export function isSet(use: Pick<Use, 'args'>, ...names: string[]): boolean {
  return names.some((name) => pairAt(use, name) && !isFlag(argumentAt(use, name), false));
}

export interface Chain {
  /** The name that it starts from, such as `z`. Empty if it starts with a call, which is then its first step. */
  root: string;
  steps: Use[];
}

export function chainOf(node: SyntaxNode): Chain {
  const steps: Use[] = [];
  let link: SyntaxNode | undefined = node;
  while (link?.kind === 'call' || link?.kind === 'member') {
    if (link.kind === 'call') steps.push(useOfCall(link));
    const next: SyntaxNode = link.kind === 'call' ? link.callee : link;
    link = next.kind === 'member' ? next.object : undefined;
  }
  return { root: link?.kind === 'name' ? link.name : '', steps: steps.reverse() };
}

/** Nothing more is called on what the call returns. */
export function endsChain(call: CallNode, ancestors: readonly SyntaxNode[]): boolean {
  const parent = ancestors.at(-1);
  return parent?.kind !== 'member' || parent.object !== call;
}

export function hasUse(uses: readonly Use[], name: RegExp): boolean {
  return uses.some((use) => name.test(use.name));
}

/** The last name of `this.form.email`, or the text of a string. */
export function nameIn(node: SyntaxNode | undefined): string {
  if (node?.kind === 'text') return node.value;
  return node?.kind === 'name' || node?.kind === 'member' ? node.name : '';
}
