/** The project's own functions and classes as values, and what a call of one returns. */
import { childrenOf, type DefinitionNode, type SyntaxNode } from '../../syntax.ts';
import type { Site } from '../scope.ts';
import { either, UNKNOWN, type Value } from '../value.ts';
import type { Context } from './context.ts';

const sites = new WeakMap<Value, Site<DefinitionNode>>();

export function siteOfValue(value: Value): Site<DefinitionNode> | undefined {
  return sites.get(value);
}

/** `given` has the argument for a parameter, by its position or its name. */
export function withArguments(
  site: Site<DefinitionNode>,
  given: (position: number, name: string) => Value | undefined,
  context: Context,
): Context {
  const bound = new Map(context.bound);
  site.node.parameters.forEach((parameter, position) => {
    const fallback = (): Value =>
      parameter.value ? context.evaluate(parameter.value, site.scope, context) : { kind: 'flag', value: null };
    bound.set(parameter, given(position, parameter.name) ?? fallback());
  });
  return { ...context, bound };
}

function returnsIn(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  return nodes.flatMap((node) => {
    if (node.kind === 'exit') return node.how === 'return' && node.value ? [node.value] : [];
    return node.kind === 'definition' || node.kind === 'call' ? [] : returnsIn(childrenOf(node));
  });
}

export function resultOf(site: Site<DefinitionNode>, context: Context): Value {
  const { inner, node } = site;
  if (!inner || node.role !== 'function') return UNKNOWN;
  return either(returnsIn(node.body ?? []).map((returned) => context.evaluate(returned, inner, context)));
}

export function declaredValue(site: Site<DefinitionNode>, context: Context): Value {
  const value: Value = {
    kind: 'declared',
    declaration: context.units.declarationOf(site),
    // An instance has the members of its class.
    call: (args) =>
      site.node.role === 'function'
        ? resultOf(
            site,
            withArguments(site, (at) => args[at], context),
          )
        : value,
  };
  sites.set(value, site);
  return value;
}
