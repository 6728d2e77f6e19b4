/** The statements of test code as plain data, each written out once and in full. */
import type { Expression } from '../../expression.ts';
import { OPAQUE, splitChain } from '../../extract/express.ts';
import type { BranchNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import type { BlockFact, StepFact, TestingFacts } from '../test-facts.ts';

const LONGEST_TEXT = 400;
const LEAD = /^\s*(await|defer|go|yield|using)\b/;

const SEVERAL_TARGETS = /, \w+ = (?!range )/;

export type Positions = ReadonlyMap<DefinitionNode, number>;

/** Where statements share a line, any of them may be the one that is awaited. */
function leadOf(line: string): StepFact['lead'] {
  return (LEAD.exec(line)?.[1] as StepFact['lead']) ?? (line.includes('await ') ? 'await' : undefined);
}

function createExpress(positions: Positions): (node: SyntaxNode) => Expression {
  const operation = (operator: string, nodes: SyntaxNode[]): Expression => ({
    kind: 'operation',
    operator,
    operands: nodes.map(express),
  });

  function expressDefinition(node: DefinitionNode): Expression {
    const definition = positions.get(node);
    if (definition !== undefined) return { kind: 'function', definition };
    return { kind: 'pair', name: node.name, value: node.value ? express(node.value) : OPAQUE };
  }

  function express(node: SyntaxNode): Expression {
    switch (node.kind) {
      case 'text':
        // The length keeps long strings apart that start alike.
        return {
          kind: 'text',
          value:
            node.value.length > LONGEST_TEXT ? `${node.value.slice(0, LONGEST_TEXT)}…${node.value.length}` : node.value,
        };
      case 'number':
        return { kind: 'number', value: node.value };
      case 'flag':
        return { kind: 'flag', value: node.value };
      case 'pattern':
        return { kind: 'pattern', source: node.source, flags: node.flags };
      case 'name':
      case 'member': {
        const { path, of } = splitChain(node);
        return { kind: 'name', path, of: of && express(of) };
      }
      case 'call': {
        const { path, of } = splitChain(node.callee);
        const line = node.callee.kind === 'member' ? node.callee.to : node.from;
        return { kind: 'call', path, of: of && express(of), args: node.args.map(express), line, isNew: node.isNew };
      }
      case 'element':
        return {
          kind: 'call',
          path: node.tag,
          args: [...node.attributes, ...node.children].map(express),
          line: node.from,
          isNew: true,
        };
      case 'pair':
        return { kind: 'pair', name: node.name, value: express(node.value) };
      case 'record':
      case 'list':
        return { kind: node.kind, items: node.items.map(express) };
      case 'operation':
        return operation(node.operator, node.operands);
      case 'template':
        return operation('template', node.parts);
      case 'assign':
        return operation('=', [node.target, node.value]);
      case 'branch':
        return operation('?:', [node.test, ...node.whenTrue, ...node.whenFalse]);
      case 'group':
        return operation('group', node.items);
      case 'catch':
        return operation('group', node.body);
      case 'exit':
        return operation(node.how, node.value ? [node.value] : []);
      case 'definition':
        return expressDefinition(node);
      default:
        return OPAQUE;
    }
  }
  return express;
}

export function readSteps(
  module: readonly SyntaxNode[],
  positions: Positions,
  count: number,
  lines: readonly string[],
): Pick<TestingFacts, 'steps' | 'blocks'> {
  const express = createExpress(positions);
  const steps = Array.from({ length: count }, (): StepFact[] => []);
  const blocks: BlockFact[] = [];
  let own: StepFact[] = [];

  function add(at: SyntaxNode, how: StepFact['how'], value?: SyntaxNode, block?: number, target?: Expression): void {
    const lead = leadOf(lines[at.from - 1] ?? '');
    own.push({ from: at.from, to: at.to, how, target, value: value ? express(value) : OPAQUE, block, lead });
  }

  function readBlock(block: BlockFact, body: readonly SyntaxNode[]): void {
    const position = blocks.push(block) - 1;
    for (const node of body) read(node, position);
  }

  function readBranch({ from, to, test: condition, whenTrue, whenFalse }: BranchNode, parent?: number): void {
    const test = own.length;
    add(condition, 'test', condition, parent);
    readBlock({ kind: 'if', from, to: whenTrue.at(-1)?.to ?? to, parent, test }, whenTrue);
    if (whenFalse[0]) readBlock({ kind: 'else', from: whenFalse[0].from, to, parent, test }, whenFalse);
  }

  function read(node: SyntaxNode, parent?: number): void {
    const { from, to } = node;
    if (node.kind === 'branch') readBranch(node, parent);
    else if (node.kind === 'catch') readBlock({ kind: 'catch', from, to, parent, types: node.types }, node.body);
    else if (node.kind === 'group' && node.form) readBlock({ kind: node.form, from, to, parent }, node.items);
    else if (node.kind === 'group') for (const item of node.items) read(item, parent);
    else if (node.kind === 'exit') add(node, node.how, node.value, parent);
    else if (node.kind === 'assign') add(node, 'assign', node.value, parent, express(node.target));
    else if (node.kind === 'definition' && node.name)
      add(node, 'declare', positions.has(node) ? node : node.value, parent, { kind: 'name', path: node.name });
    // Of `a, b = f()`, all but the first name stand alone.
    else if (node.kind === 'name' && SEVERAL_TARGETS.test(lines[from - 1] ?? ''))
      add(node, 'assign', undefined, parent, express(node));
    else if (node.kind !== 'import') add(node, 'do', node, parent);
  }

  for (const [body, position] of [
    [module, 0] as const,
    ...[...positions].map(([node, at]) => [node.body, at] as const),
  ]) {
    own = steps[position] ?? [];
    for (const node of body ?? []) read(node);
  }
  return { steps, blocks };
}
