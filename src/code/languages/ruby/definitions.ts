import type { DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { returningLone } from '../common/bodies.ts';
import { fieldText, optional } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { definition } from '../nodes.ts';
import { field, namedChildren, type RawNode } from '../raw-node.ts';

const VISIBILITY = /^(?:private|protected|public)$/;
const MIXES_IN = /^(?:include|extend|prepend)$/;

function lowerParameter(node: RawNode, lower: Lowering): DefinitionNode[] {
  if (node.type === 'destructured_parameter') return namedChildren(node).flatMap((one) => lowerParameter(one, lower));
  const identifier = node.type === 'identifier' ? lower.text(node) : fieldText(node, 'name', lower);
  return identifier
    ? [definition(node, 'parameter', identifier, { value: optional(field(node, 'value'), lower) })]
    : [];
}

/** A method, block or lambda. */
export function lowerFunction(node: RawNode, lower: Lowering): DefinitionNode {
  const identifier = fieldText(node, 'name', lower);
  const written = field(node, 'body');
  const statements = lower.many(node.type === 'lambda' ? (written?.children ?? []) : [written]);
  const isConstructor = identifier === 'initialize';
  return definition(node, 'function', identifier, {
    modifiers: node.type === 'singleton_method' ? ['static'] : isConstructor ? ['constructor'] : [],
    parameters: (field(node, 'parameters')?.children ?? []).flatMap((one) => lowerParameter(one, lower)),
    body: isConstructor ? statements : returningLone(statements),
  });
}

export function withModifier(node: SyntaxNode, modifier: string): SyntaxNode {
  const isMethod = node.kind === 'definition' && node.role === 'function';
  return isMethod ? { ...node, modifiers: [modifier, ...node.modifiers] } : node;
}

/** A bare `private` marks the methods after it. */
function lowerMembers(node: RawNode, lower: Lowering): SyntaxNode[] {
  let visibility = 'public';
  return lower
    .many(node.children.filter((child) => child.field === 'body' || child.type === 'ERROR'))
    .flatMap((item) => {
      if (item.kind === 'name' && VISIBILITY.test(item.name)) {
        visibility = item.name;
        return [];
      }
      const isStatic = item.kind === 'definition' && item.modifiers.includes('static');
      return visibility === 'public' || isStatic ? item : withModifier(item, visibility);
    });
}

export function lowerSingletonClass(node: RawNode, lower: Lowering): SyntaxNode[] {
  return lowerMembers(node, lower).map((item) => withModifier(item, 'static'));
}

/** The last constant in `A::B`, `A::B[7.1]` or `A::B.new(:c)`. */
function constantIn(node: SyntaxNode | undefined): string[] {
  if (node?.kind === 'call') return constantIn(node.callee);
  if (node?.kind === 'operation') return constantIn(node.operands[0]);
  if (node?.kind !== 'name' && node?.kind !== 'member') return [];
  if (/^[A-Z]/.test(node.name)) return [node.name];
  return node.kind === 'member' ? constantIn(node.object) : [];
}

export function constantsIn(nodes: SyntaxNode[]): string[] {
  return nodes.flatMap(constantIn);
}

/** The modules that it mixes in are among its bases. In `class A::B`, the receiver is A. */
export function lowerClass(node: RawNode, lower: Lowering): SyntaxNode {
  const members = lowerMembers(node, lower);
  const superclass = lower.many([field(node, 'superclass')]);
  const mixins = members.flatMap((item) =>
    item.kind === 'call' && item.callee.kind === 'name' && MIXES_IN.test(item.callee.name) ? item.args : [],
  );
  const [identifier = '', holder] = fieldText(node, 'name', lower).split('::').reverse();
  return definition(node, 'class', identifier, {
    receiver: holder || undefined,
    modifiers: node.type === 'module' ? ['module'] : [],
    bases: constantsIn([...superclass, ...mixins]),
    body: [...superclass.filter(({ kind }) => kind === 'call'), ...members],
  });
}
