import type { SyntaxNode } from '../../syntax.ts';
import { catching, construction, importing, indexing, withTypeArguments } from '../common/builders.ts';
import { fieldText, firstNamed, itemsOf, optional, part, statementsOf, textOf } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerAssert,
  lowerFirst,
  lowerGroup,
  lowerInteger,
  lowerLast,
  lowerList,
  lowerName,
  lowerNothing,
  lowerNull,
  lowerNumber,
  lowerQuoted,
} from '../common/rules.ts';
import { dedented } from '../common/strings.ts';
import { outerTypeNames } from '../common/type-names.ts';
import type { Language, Lowering, Rule } from '../language.ts';
import { call, definition, member, pair, resolveEscapes, text } from '../nodes.ts';
import { childOfType, field, fields, type RawNode } from '../raw-node.ts';
import { lowerInstanceOf, lowerSwitch } from './conditions.ts';
import { lowerClass, lowerForEach, lowerFunction, lowerVariable, lowerVariables } from './definitions.ts';

/** `import a.b.C` is the name C from the module `a.b`; for a static import, the module is a class. */
function lowerImport(node: RawNode, lower: Lowering): SyntaxNode {
  const path = firstNamed(node);
  if (!path || childOfType(node, 'asterisk')) return importing(node, textOf(path, lower), [{ name: '*', alias: '*' }]);
  const imported = lower.text(field(path, 'name') ?? path);
  return importing(node, fieldText(path, 'scope', lower), [{ name: imported, alias: imported }]);
}

function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  if (node.children[0]?.type !== '"""') return lowerQuoted(node, lower);
  return text(node, resolveEscapes(dedented(lower.text(node).slice(3, -3))));
}

/** `a.b`, `A::b`, and a qualified type. */
function lowerMember(node: RawNode, lower: Lowering): SyntaxNode {
  return member(node, lowerFirst(node, lower), textOf(node.children.at(-1), lower));
}

function lowerCall(node: RawNode, lower: Lowering): SyntaxNode {
  const written = field(node, 'name') ?? node;
  const object = optional(field(node, 'object'), lower);
  const callee = object
    ? member({ from: node.from, to: written.to }, object, lower.text(written))
    : lowerName(written, lower);
  return withTypeArguments(call(node, callee, itemsOf(node, 'arguments', lower)), field(node, 'type_arguments'), lower);
}

/** The body of an anonymous class is the last argument. */
function lowerNew(node: RawNode, lower: Lowering): SyntaxNode[] {
  const type = field(node, 'type') ?? node;
  const args = itemsOf(node, 'arguments', lower);
  const members = childOfType(node, 'class_body');
  if (members)
    args.push(definition(members, 'class', '', { bases: outerTypeNames([type], lower), body: lower.many([members]) }));
  const created = withTypeArguments(
    construction(node, part(node, 'type', lower), args),
    childOfType(type, 'type_arguments'),
    lower,
  );
  return [...lower.many([node.children[0]]), created];
}

function lowerNewArray(node: RawNode, lower: Lowering): SyntaxNode {
  return (
    optional(field(node, 'value'), lower) ??
    construction(node, part(node, 'type', lower), lower.many(fields(node, 'dimensions')))
  );
}

function lowerCatch(node: RawNode, lower: Lowering): SyntaxNode {
  const types = childOfType(childOfType(node, 'catch_formal_parameter') ?? node, 'catch_type')?.children ?? [];
  return catching(node, outerTypeNames(types, lower), statementsOf(field(node, 'body'), lower));
}

function callOf(calleeField: string): Rule {
  return (node, lower) => call(node, part(node, calleeField, lower), itemsOf(node, 'arguments', lower));
}

export const java: Language = {
  name: 'java',
  grammars: { '.java': 'java' },
  rules: {
    ...COMMON_RULES,
    package_declaration: lowerNothing,
    module_declaration: lowerNothing,
    import_declaration: lowerImport,
    null_literal: lowerNull,
    decimal_integer_literal: lowerNumber,
    hex_integer_literal: lowerNumber,
    binary_integer_literal: lowerNumber,
    octal_integer_literal: lowerInteger,
    decimal_floating_point_literal: lowerNumber,
    character_literal: lowerQuoted,
    string_literal: lowerString,
    type_identifier: lowerName,
    integral_type: lowerName,
    floating_point_type: lowerName,
    boolean_type: lowerName,
    scoped_identifier: lowerMember,
    scoped_type_identifier: lowerMember,
    field_access: lowerMember,
    class_literal: lowerMember,
    method_reference: (node, lower) => (childOfType(node, 'new') ? lowerFirst(node, lower) : lowerMember(node, lower)),
    array_access: (node, lower) => indexing(node, part(node, 'array', lower), [part(node, 'index', lower)]),
    array_initializer: lowerList,
    array_creation_expression: lowerNewArray,
    cast_expression: lowerLast,
    instanceof_expression: lowerInstanceOf,
    method_invocation: lowerCall,
    explicit_constructor_invocation: callOf('constructor'),
    object_creation_expression: lowerNew,
    annotation: callOf('name'),
    marker_annotation: callOf('name'),
    element_value_pair: (node, lower) => pair(node, fieldText(node, 'key', lower), part(node, 'value', lower)),
    element_value_array_initializer: lowerList,
    switch_expression: lowerSwitch,
    enhanced_for_statement: lowerForEach,
    try_with_resources_statement: lowerGroup,
    synchronized_statement: lowerGroup,
    resource: (node, lower) => (field(node, 'name') ? lowerVariable(node, lower) : lowerFirst(node, lower)),
    catch_clause: lowerCatch,
    assert_statement: lowerAssert,
    local_variable_declaration: lowerVariables,
    field_declaration: lowerVariables,
    constant_declaration: lowerVariables,
    method_declaration: lowerFunction,
    constructor_declaration: lowerFunction,
    compact_constructor_declaration: lowerFunction,
    annotation_type_element_declaration: lowerFunction,
    lambda_expression: lowerFunction,
    class_declaration: lowerClass,
    interface_declaration: lowerClass,
    record_declaration: lowerClass,
    enum_declaration: lowerClass,
    annotation_type_declaration: lowerClass,
  },
};
