/** Imports and exports, of ES modules and of CommonJS. */
import type { LineRange } from '../../../base/span.ts';
import { type DefinitionNode, type ImportNode, pathOf, type SyntaxNode } from '../../syntax.ts';
import { assign, importing, promoted } from '../common/builders.ts';
import { firstNamed, lastNamed, part, required, textOf } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { definition, name } from '../nodes.ts';
import { childOfType, field, type RawNode } from '../raw-node.ts';
import { decorated, decoratorsOf } from './definitions.ts';
import { keyName, withModifiers } from './variables.ts';

function namesIn(node: RawNode, lower: Lowering): ImportNode['names'] {
  switch (node.type) {
    case 'identifier':
      return [{ name: 'default', alias: lower.text(node) }];
    case '*':
      return [{ name: '*', alias: '*' }];
    case 'namespace_import':
    case 'namespace_export':
    case 'import_require_clause':
      return [{ name: '*', alias: textOf(firstNamed(node), lower) }];
    case 'import_specifier':
    case 'export_specifier': {
      const original = field(node, 'name');
      return [{ name: keyName(original, lower) ?? '', alias: keyName(field(node, 'alias') ?? original, lower) ?? '' }];
    }
    default:
      return node.children.flatMap((child) => namesIn(child, lower));
  }
}

export function lowerImport(node: RawNode, lower: Lowering): ImportNode {
  const source = field(childOfType(node, 'import_require_clause') ?? node, 'source');
  const names = node.children
    .filter((child) => child.type !== 'import_attribute')
    .flatMap((child) => namesIn(child, lower));
  return importing(node, keyName(source, lower) ?? '', names);
}

function exported(at: LineRange, identifier: string, value: SyntaxNode): SyntaxNode {
  const isDefault = identifier === 'default';
  const module = value.kind === 'member' ? value.object : value;
  if (module?.kind === 'import') {
    const original = value.kind === 'member' ? value.name : '*';
    return {
      ...module,
      names: [{ name: original, alias: isDefault && original === '*' ? '*' : identifier }],
      isReexport: true,
    };
  }
  const ownName = isDefault && value.kind === 'definition' && value.name;
  const modifiers = isDefault ? ['export', 'default'] : ['export'];
  return promoted(definition(at, 'variable', ownName || identifier, { value, modifiers }));
}

export function lowerExport(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  if (field(node, 'source')) return { ...lowerImport(node, lower), isReexport: true };
  const clause = childOfType(node, 'export_clause');
  if (clause) return namesIn(clause, lower).map((item) => exported(node, item.alias, name(node, item.name)));
  const decorators = decoratorsOf(node, lower);
  const declaration = field(node, 'declaration');
  if (!declaration) {
    const item = exported(node, 'default', required(node, lastNamed(node), lower));
    return item.kind === 'definition' ? decorated(item, decorators) : item;
  }
  const modifiers = childOfType(node, 'default') ? ['export', 'default'] : ['export'];
  return lower
    .many([declaration])
    .map((item) => (item.kind === 'definition' ? decorated(withModifiers(item, modifiers), decorators) : item));
}

function isExportsObject(node: SyntaxNode | undefined): boolean {
  return node?.kind === 'name'
    ? node.name === 'exports'
    : node?.kind === 'member' && node.name === 'exports' && pathOf(node) === 'module.exports';
}

function exportedItem(item: SyntaxNode): SyntaxNode {
  if (item.kind === 'pair') return exported(item, item.name, item.value);
  return item.kind === 'import' ? exported(item, 'default', item) : item;
}

/** An assignment to `module.exports` or to one of its members is an export. */
export function lowerAssignmentOrExport(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  const [target, value] = [part(node, 'left', lower), part(node, 'right', lower)];
  if (target.kind !== 'member') return assign(node, target, value);
  if (isExportsObject(target.object)) return exported(node, target.name, value);
  if (!isExportsObject(target)) return assign(node, target, value);
  return value.kind === 'record' ? value.items.map(exportedItem) : exported(node, 'default', value);
}

function exportsOwnName(node: SyntaxNode): node is DefinitionNode {
  return (
    node.kind === 'definition' &&
    node.value?.kind === 'name' &&
    node.value.name === node.name &&
    node.modifiers.includes('export')
  );
}

/** `export { a }` defines nothing new: it marks the definition of `a`, or passes on its import. */
export function lowerProgram(node: RawNode, lower: Lowering): SyntaxNode[] {
  const body = lower.many(node.children);
  const names = new Set(body.filter(exportsOwnName).map((item) => item.name));
  if (names.size === 0) return body;
  const found = new Set<string>();
  const marked = body.flatMap((item): SyntaxNode[] => {
    if (item.kind === 'import' && !item.isReexport) {
      const passedOn = item.names.filter(({ alias }) => names.has(alias));
      for (const { alias } of passedOn) found.add(alias);
      return passedOn.length > 0 ? [item, { ...item, names: passedOn, isReexport: true }] : [item];
    }
    if (item.kind !== 'definition' || !names.has(item.name) || item.modifiers.includes('export')) return [item];
    found.add(item.name);
    return [withModifiers(item, ['export'])];
  });
  const ownNames = new Set<SyntaxNode>(body.filter((item) => exportsOwnName(item) && found.has(item.name)));
  return marked.filter((item) => !ownNames.has(item));
}
