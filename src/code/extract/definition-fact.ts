import type { DefinitionFact, ParameterFact } from '../facts.ts';
import type { DefinitionNode } from '../syntax.ts';
import type { Express } from './express.ts';
import { stubKind } from './intent.ts';

/** Empty lists are left out, since every run loads every definition. */
function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function parameterFact({ name, types, annotations }: DefinitionNode, express: Express): ParameterFact {
  return { name, types: unlessEmpty(types), annotations: unlessEmpty(annotations.map((node) => express(node))) };
}

export function definitionFact(node: DefinitionNode, parent: number, express: Express): DefinitionFact {
  const isOnlyDeclared = node.role === 'function' && !node.body && !node.modifiers.includes('abstract');
  return {
    kind: node.role === 'parameter' ? 'variable' : node.role,
    name: node.name,
    from: node.from,
    to: node.to,
    parent,
    annotations: unlessEmpty(node.annotations.map((annotation) => express(annotation))),
    modifiers: unlessEmpty(isOnlyDeclared ? [...node.modifiers, 'abstract'] : node.modifiers),
    parameters: unlessEmpty(node.parameters.map((parameter) => parameterFact(parameter, express))),
    types: unlessEmpty(node.types),
    bases: unlessEmpty(node.bases),
    receiver: node.receiver,
    value: node.value && express(node.value),
    stub: node.role === 'function' ? stubKind(node) : undefined,
  };
}
