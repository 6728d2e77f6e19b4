import type { DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { assign, elementOf, promoted } from '../common/builders.ts';
import { firstNamed, optional, part, repeater, statementsOf, textOf } from '../common/parts.ts';
import { typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { definition, group, member, operation } from '../nodes.ts';
import { childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';

const DEFAULTED = new Set(['assignment_pattern', 'object_assignment_pattern']);

export function isDestructuring(node: RawNode | undefined): boolean {
  return node?.type === 'object_pattern' || node?.type === 'array_pattern';
}

/** The name that a key spells out. A computed key has none, unless it is a plain string. */
export function keyName(key: RawNode | undefined, lower: Lowering): string | undefined {
  if (key?.type !== 'string' && key?.type !== 'computed_property_name') return textOf(key, lower);
  const lowered = lower.one(key);
  return lowered.kind === 'text' ? lowered.value : undefined;
}

function bindProperty(property: RawNode, source: SyntaxNode | undefined, lower: Lowering): SyntaxNode[] {
  if (property.type === 'rest_pattern') return bind(property, source, lower);
  const key = field(property, 'key') ?? field(property, 'left') ?? property;
  const target = field(property, 'value') ?? property;
  const spelled = keyName(key, lower);
  if (spelled !== undefined) return bind(target, source && member(property, source, spelled), lower);
  return bind(target, operation(property, '[]', [source ?? group(key, []), lower.one(key)]), lower);
}

function placed(bound: SyntaxNode[], item: RawNode, { children }: RawNode): SyntaxNode[] {
  const position = children.slice(0, children.indexOf(item)).filter(({ type }) => type === ',').length;
  return bound.map((one) => (one.kind === 'definition' && item.type === 'identifier' ? { ...one, position } : one));
}

/** A variable for each name in the pattern. */
export function bind(pattern: RawNode | undefined, value: SyntaxNode | undefined, lower: Lowering): SyntaxNode[] {
  if (!pattern) return value ? [value] : [];
  if (pattern.type === 'rest_pattern') return bind(firstNamed(pattern), value, lower);
  if (DEFAULTED.has(pattern.type)) {
    const fallback = part(pattern, 'right', lower);
    return bind(field(pattern, 'left'), operation(pattern, '??', [value ?? group(pattern, []), fallback]), lower);
  }
  if (pattern.type.includes('identifier')) return [definition(pattern, 'variable', lower.text(pattern), { value })];
  if (!isDestructuring(pattern)) return [assign(pattern, lower.one(pattern), value ?? group(pattern, []))];
  const items = namedChildren(pattern);
  if (items.length === 0) return bind(undefined, value, lower);
  if (pattern.type === 'array_pattern')
    return items.flatMap((item, index) => placed(bind(item, index === 0 ? value : undefined, lower), item, pattern));
  const source = value && repeater(value);
  return items.flatMap((item) => bindProperty(item, source?.(), lower));
}

/** `const a = require('m')`, `const { a: b } = await import('m')` and `const b = require('m').a`, as one import. */
function asImport(pattern: RawNode, value: SyntaxNode | undefined, lower: Lowering): SyntaxNode | undefined {
  const source = value?.kind === 'member' ? value.object : value;
  if (source?.kind !== 'import') return undefined;
  const from = pattern.from;
  if (pattern.type === 'identifier')
    return {
      ...source,
      from,
      names: [{ name: value?.kind === 'member' ? value.name : '*', alias: lower.text(pattern) }],
    };
  if (pattern.type !== 'object_pattern' || source !== value) return undefined;
  const names = [];
  for (const bound of bind(pattern, source, lower)) {
    if (bound.kind !== 'definition' || bound.value?.kind !== 'member' || bound.value.object !== source)
      return undefined;
    names.push({ name: bound.value.name, alias: bound.name });
  }
  return { ...source, from, names };
}

function lowerDeclarator(node: RawNode, keyword: string, lower: Lowering): SyntaxNode[] {
  const pattern = field(node, 'name');
  const value = optional(field(node, 'value'), lower);
  const imported = pattern && asImport(pattern, value, lower);
  if (imported) return [imported];
  if (!isDestructuring(pattern)) {
    const types = typeNames(field(node, 'type'), lower);
    return [promoted(definition(node, 'variable', textOf(pattern, lower), { value, types, modifiers: [keyword] }))];
  }
  return bind(pattern, value, lower).map((bound) =>
    bound.kind === 'definition' ? withModifiers(bound, [keyword]) : bound,
  );
}

export function withModifiers(node: DefinitionNode, modifiers: string[]): DefinitionNode {
  return { ...node, modifiers: [...modifiers, ...node.modifiers] };
}

export function lowerVariables(node: RawNode, lower: Lowering): SyntaxNode[] {
  const keyword = textOf(node.children[0], lower);
  return childrenOfType(node, 'variable_declarator').flatMap((declarator) =>
    lowerDeclarator(declarator, keyword, lower),
  );
}

export function lowerForEach(node: RawNode, lower: Lowering): SyntaxNode {
  const iterated = part(node, 'right', lower);
  return group(node, [
    ...bind(field(node, 'left'), elementOf(iterated), lower),
    ...statementsOf(field(node, 'body'), lower),
  ]);
}
