import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { dotted, importing, promoted } from '../common/builders.ts';
import { fieldText, firstNamed, optional, textOf } from '../common/parts.ts';
import { following } from '../common/tokens.ts';
import { typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { call, definition, exit } from '../nodes.ts';
import { childOfType, childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';
import { argumentsOf } from './expressions.ts';

const KEYWORDS = new Set(['const', 'interface', 'trait']);

function segmentsOf(node: RawNode | undefined, lower: Lowering): string[] {
  return textOf(node, lower).split('\\').filter(Boolean);
}

function attributesOf(node: RawNode, lower: Lowering): CallNode[] {
  return (childOfType(node, 'attribute_list')?.children ?? [])
    .flatMap((list) => childrenOfType(list, 'attribute'))
    .map((one) => call(one, dotted(one, segmentsOf(firstNamed(one), lower)), argumentsOf(one, lower)));
}

function declared(node: RawNode, lower: Lowering): Pick<DefinitionNode, 'annotations' | 'modifiers' | 'types'> {
  const keywords = node.children.filter(({ type }) => KEYWORDS.has(type) || /(?<!reference)_modifier$/.test(type));
  return {
    annotations: attributesOf(node, lower),
    modifiers: keywords.map(lower.text),
    types: typesIn([field(node, 'type') ?? field(node, 'return_type')], lower),
  };
}

function nameOf(node: RawNode, lower: Lowering): string {
  return textOf(field(node, 'name') ?? childOfType(node, 'name'), lower).replace(/^[&$]+/, '');
}

function lowerParameter(node: RawNode, lower: Lowering): DefinitionNode {
  const value = optional(field(node, 'default_value'), lower);
  return definition(node, 'parameter', nameOf(node, lower), { ...declared(node, lower), value });
}

export function lowerFunction(node: RawNode, lower: Lowering): SyntaxNode {
  const parts = declared(node, lower);
  const identifier = node.type === 'property_hook' ? '' : nameOf(node, lower);
  if (identifier === '__construct') parts.modifiers.push('constructor');
  const parameters = (field(node, 'parameters')?.children ?? []).filter(({ type }) => type.endsWith('parameter'));
  const written = field(node, 'body');
  const isBlock = written?.type === 'compound_statement';
  const body = written && (isBlock ? lower.many(written.children) : [exit(written, 'return', lower.one(written))]);
  return definition(node, 'function', identifier, {
    ...parts,
    parameters: parameters.map((one) => lowerParameter(one, lower)),
    body,
  });
}

/** Constants, properties, static variables, or an enum's case. */
export function lowerVariables(node: RawNode, lower: Lowering): SyntaxNode[] {
  const elements = childrenOfType(node, 'const_element', 'property_element');
  const hooks = childOfType(node, 'property_hook_list');
  return (elements.length > 0 ? elements : [node]).map((element, position) =>
    promoted(
      definition(
        elements.length > 1 ? { from: position === 0 ? node.from : element.from, to: element.to } : node,
        'variable',
        nameOf(element, lower),
        {
          ...declared(node, lower),
          value: optional(following(element, '='), lower),
          body: hooks && lower.many([hooks]),
        },
      ),
    ),
  );
}

/** The traits that it uses are among its bases. */
export function lowerClass(node: RawNode, lower: Lowering): SyntaxNode {
  const members = field(node, 'body')?.children ?? [];
  const traits = members.filter(({ type }) => type === 'use_declaration');
  const bases = [...childrenOfType(node, 'base_clause', 'class_interface_clause'), ...traits]
    .flatMap((clause) => childrenOfType(clause, 'name', 'qualified_name'))
    .flatMap((base) => typesIn([base], lower));
  return definition(node, node.type === 'enum_declaration' ? 'enum' : 'class', fieldText(node, 'name', lower), {
    ...declared(node, lower),
    bases,
    body: lower.many(members.filter((member) => !traits.includes(member))),
  });
}

/** `use A\B as C` imports B from the module `A`. */
export function lowerUse(node: RawNode, lower: Lowering): SyntaxNode[] {
  const prefix = segmentsOf(childOfType(node, 'namespace_name'), lower);
  return childrenOfType(field(node, 'body') ?? node, 'namespace_use_clause').map((clause) => {
    const segments = [...prefix, ...segmentsOf(namedChildren(clause)[0], lower)];
    const imported = segments.pop() ?? '';
    return importing(clause, segments.join('\\'), [
      { name: imported, alias: fieldText(clause, 'alias', lower) || imported },
    ]);
  });
}
