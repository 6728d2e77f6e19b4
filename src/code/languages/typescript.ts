import type { SyntaxNode } from '../syntax.ts';
import { fieldText, lastNamed, optional, statementsOf } from './common/parts.ts';
import { lowerFirst, lowerLast, lowerNothing } from './common/rules.ts';
import { outerTypeNames, typeNames } from './common/type-names.ts';
import { lowerClass, lowerField, lowerFunction, lowerMethod, modifiersOf } from './javascript/definitions.ts';
import { javascript } from './javascript/index.ts';
import { withoutStrayAmpersands } from './javascript/jsx.ts';
import { keyName } from './javascript/variables.ts';
import type { Language, Lowering } from './language.ts';
import { definition } from './nodes.ts';
import { childOfType, field, namedChildren, type RawNode } from './raw-node.ts';

function lowerEnum(node: RawNode, lower: Lowering): SyntaxNode {
  const body = namedChildren(field(node, 'body') ?? node).map((item) =>
    definition(item, 'variable', keyName(field(item, 'name') ?? item, lower) ?? '', {
      value: optional(field(item, 'value'), lower),
    }),
  );
  return definition(node, 'enum', fieldText(node, 'name', lower), { modifiers: modifiersOf(node, lower), body });
}

/** The strings of literal types, which are often the only list of a field's allowed values. */
function stringsIn(node: RawNode, lower: Lowering): SyntaxNode[] {
  if (node.type !== 'literal_type') return node.children.flatMap((child) => stringsIn(child, lower));
  return lower.many([childOfType(node, 'string')]);
}

/** The types that `A & { b: B }` or `A | { b: B }` is made of. */
function alternativesOf(node: RawNode): RawNode[] {
  return ['intersection_type', 'union_type', 'parenthesized_type'].includes(node.type)
    ? namedChildren(node).flatMap(alternativesOf)
    : [node];
}

function lowerInterface(node: RawNode, lower: Lowering): SyntaxNode {
  const aliased = field(node, 'value');
  const shape = aliased ?? field(node, 'body') ?? node;
  const parts = alternativesOf(shape);
  const objects = parts.filter(({ type }) => type === 'object_type' || type === 'interface_body');
  const named = parts.filter((item) => !objects.includes(item));
  const parents =
    shape.type === 'intersection_type' ? named : (childOfType(node, 'extends_type_clause')?.children ?? []);
  return definition(node, 'class', fieldText(node, 'name', lower), {
    modifiers: ['interface'],
    bases: outerTypeNames(parents, lower),
    types: named.flatMap((item) => typeNames(item, lower)),
    body: [...lower.many(objects), ...stringsIn(shape, lower)],
  });
}

function lowerNamespace(node: RawNode, lower: Lowering): SyntaxNode {
  const written = field(node, 'name');
  const identifier = keyName(written?.type === 'nested_identifier' ? lastNamed(written) : written, lower) ?? '';
  return definition(node, 'class', identifier, { body: statementsOf(field(node, 'body'), lower) });
}

const TYPED_TAG = /(?<=[\w)])<(?:\s{0,40}\{[^`]{0,2000}?\}\s{0,40}|[\w.]{1,80}\[\])>(?=`)/g;

/** The grammar has no type arguments on a tagged template, as in ``sql<{ id: string }>`…` ``. */
function withoutTypesOfTags(source: string): string {
  if (!source.includes('>`')) return source;
  return source.replace(TYPED_TAG, (types) => (types.includes('${') ? types : types.replace(/\S/g, ' ')));
}

/** The grammar cannot make an array of `import('./types').Goal`, so the import is spelled as a name. */
function withoutImportedTypes(source: string): string {
  if (!source.includes('import(')) return source;
  return source.replace(/\bimport\(["'][^"'\n]{1,200}["']\)(?=\.[A-Z]\w*\[\])/g, (type) => '_'.repeat(type.length));
}

export const typescript: Language = {
  name: 'typescript',
  grammars: { '.ts': 'typescript', '.mts': 'typescript', '.cts': 'typescript', '.tsx': 'tsx' },
  patch: (source) => withoutStrayAmpersands(withoutImportedTypes(withoutTypesOfTags(source))),
  rules: {
    ...javascript.rules,
    as_expression: lowerFirst,
    satisfies_expression: lowerFirst,
    type_assertion: lowerLast,
    type_annotation: lowerNothing,
    index_signature: lowerNothing,
    call_signature: lowerNothing,
    construct_signature: lowerNothing,
    abstract_class_declaration: lowerClass,
    public_field_definition: lowerField,
    property_signature: lowerField,
    function_signature: lowerFunction,
    method_signature: lowerMethod,
    abstract_method_signature: lowerMethod,
    enum_declaration: lowerEnum,
    interface_declaration: lowerInterface,
    type_alias_declaration: lowerInterface,
    internal_module: lowerNamespace,
    module: lowerNamespace,
  },
};
