/** The facts that any language gives with no framework's help. */
import type { BindingFact } from '../facts.ts';
import type { Visit, Visitors } from '../frameworks/framework.ts';
import { type DefinitionNode, pathOf, type SyntaxNode } from '../syntax.ts';
import { type Express, OPAQUE, SHALLOW_DEPTH } from './express.ts';
import { isLogCall } from './intent.ts';
import { contextOf, effectOf, isInsideLog } from './surroundings.ts';

const COMPARISONS = new Set(['==', '!=', '<', '<=', '>', '>=']);
const LONGEST_TEXT = 600;

function isConcatenation(node: SyntaxNode | undefined): boolean {
  return node?.kind === 'template' || (node?.kind === 'operation' && node.operator === '+');
}

/** A string as it reads once put together, with `{}` for each part that is not written out. */
function spelled(node: SyntaxNode): string {
  if (node.kind === 'text') return node.value;
  if (node.kind === 'template') return node.parts.map(spelled).join('');
  return node.kind === 'operation' && node.operator === '+' ? node.operands.map(spelled).join('') : '{}';
}

export function detailVisitors(express: Express): Visitors {
  function bind(
    node: SyntaxNode,
    name: string,
    value: SyntaxNode,
    how: BindingFact['how'],
    visit: Visit,
  ): BindingFact | undefined {
    // The entries of a nested table are bindings of their own.
    const expression = express(value, value.kind === 'record' ? 0 : SHALLOW_DEPTH);
    if (expression.kind === 'function' || (expression.kind === 'opaque' && how !== 'local')) return undefined;
    const binding: BindingFact = Object.assign(visit.site(node), {
      name,
      value: expression,
      how,
      context: contextOf(visit.ancestors),
    });
    visit.facts.details.bindings.push(binding);
    return binding;
  }

  function recordText(node: SyntaxNode, { ancestors, facts, site }: Visit): void {
    if (isConcatenation(ancestors.at(-1))) return;
    const value = spelled(node).slice(0, LONGEST_TEXT);
    if (!/[^\s{}]/.test(value)) return;
    facts.details.texts.push(Object.assign(site(node), { value, isLogged: isInsideLog(ancestors) || undefined }));
  }

  function bindLocal(node: DefinitionNode, visit: Visit): void {
    const isDefinition = visit.facts.outline.definitions[visit.site(node).owner]?.kind === 'variable';
    if (!node.value || (node.role === 'variable' && isDefinition)) return;
    const binding = bind(node, node.name, node.value, node.role === 'parameter' ? 'default' : 'local', visit);
    if (binding && node.types.length > 0) binding.types = node.types;
  }

  return {
    text: recordText,
    template: recordText,
    definition: bindLocal,
    assign: (node, visit) => bind(node, pathOf(node.target), node.value, 'assignment', visit),
    pair(node, visit) {
      if (node.name === 'className' || node.name === 'class') return;
      bind(node, node.name, node.value, visit.ancestors.at(-1)?.kind === 'record' ? 'entry' : 'argument', visit);
    },
    operation(node, visit) {
      if (node.operator === '+') recordText(node, visit);
      const [left, right] = node.operands;
      if (!left || !right || !COMPARISONS.has(node.operator)) return;
      visit.facts.details.comparisons.push(
        Object.assign(visit.site(node), {
          left: express(left, SHALLOW_DEPTH),
          operator: node.operator,
          right: express(right, SHALLOW_DEPTH),
          whenTrue: effectOf(node, visit.ancestors),
        }),
      );
    },
    call(node, { facts, site, ancestors }) {
      if (isLogCall(node)) return;
      // In a chain, the call stands where its arguments do, not where the chain began.
      const from = node.callee.kind === 'member' ? node.callee.to : node.from;
      const args = node.args.map((arg) =>
        express(arg, arg.kind === 'record' || arg.kind === 'pair' ? 1 : SHALLOW_DEPTH - 1),
      );
      facts.details.calls.push(
        Object.assign(site(node), { from, path: pathOf(node.callee), args, context: contextOf(ancestors) }),
      );
    },
    exit(node, { facts, site }) {
      if (!node.value && node.how === 'return') return;
      const value = node.value ? express(node.value, SHALLOW_DEPTH - 1) : OPAQUE;
      facts.details.exits.push(Object.assign(site(node), { how: node.how, value }));
    },
  };
}
