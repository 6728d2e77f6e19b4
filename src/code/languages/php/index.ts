import type { SyntaxNode } from '../../syntax.ts';
import { flag, indexing } from '../common/builders.ts';
import { eachOf, firstNamed, part, required, textOf } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerInteger,
  lowerLast,
  lowerNothing,
  lowerNull,
  lowerNumber,
  lowerThrow,
} from '../common/rules.ts';
import type { Language, Lowering } from '../language.ts';
import { call, name, text } from '../nodes.ts';
import { fields, namedChildren, type RawNode } from '../raw-node.ts';
import { lowerClass, lowerFunction, lowerUse, lowerVariables } from './definitions.ts';
import {
  bind,
  lowerArgument,
  lowerArray,
  lowerBinary,
  lowerCall,
  lowerConditional,
  lowerInclude,
  lowerMember,
  lowerName,
  lowerNew,
  lowerString,
  lowerUnary,
  lowerUpdate,
} from './expressions.ts';
import { lowerCatch, lowerForEach, lowerIf, lowerSwitch } from './statements.ts';

function lowerAssignment(node: RawNode, lower: Lowering): SyntaxNode[] {
  return bind(node, part(node, 'left', lower), part(node, 'right', lower));
}

function lowerSubscript(node: RawNode, lower: Lowering): SyntaxNode {
  return indexing(node, required(node, firstNamed(node), lower), eachOf(namedChildren(node).slice(1), lower));
}

/** `echo`, `print`, `exit` and `unset`. */
function lowerBuiltIn(node: RawNode, lower: Lowering): SyntaxNode {
  return call(
    node,
    name({ from: node.from, to: node.from }, textOf(node.children[0], lower)),
    lower.many(node.children),
  );
}

/** What stands outside the PHP tags is sent to the page. */
function lowerMarkup(node: RawNode, lower: Lowering): SyntaxNode[] {
  const markup = lower.text(node).trim();
  return markup ? [text(node, markup)] : [];
}

export const php: Language = {
  name: 'php',
  grammars: { '.php': 'php' },
  rules: {
    ...COMMON_RULES,
    text: lowerMarkup,
    namespace_definition: (node, lower) => lower.many(fields(node, 'body')),
    namespace_use_declaration: lowerUse,
    declare_directive: lowerNothing,
    named_label_statement: lowerNothing,
    goto_statement: lowerNothing,
    name: lowerName,
    qualified_name: lowerName,
    relative_name: lowerName,
    relative_scope: lowerName,
    variable_name: (node, lower) => name(node, lower.text(node).slice(1)),
    null: lowerNull,
    boolean: (node, lower) => flag(node, lower.text(node).toLowerCase() === 'true'),
    integer: lowerInteger,
    float: lowerNumber,
    string: lowerString,
    encapsed_string: lowerString,
    heredoc: lowerString,
    nowdoc: lowerString,
    shell_command_expression: lowerString,
    array_creation_expression: lowerArray,
    list_literal: lowerArray,
    argument: lowerArgument,
    binary_expression: lowerBinary,
    unary_op_expression: lowerUnary,
    conditional_expression: lowerConditional,
    cast_expression: lowerLast,
    assignment_expression: lowerAssignment,
    reference_assignment_expression: lowerAssignment,
    augmented_assignment_expression: lowerUpdate,
    subscript_expression: lowerSubscript,
    member_access_expression: lowerMember,
    nullsafe_member_access_expression: lowerMember,
    scoped_property_access_expression: lowerMember,
    class_constant_access_expression: lowerMember,
    function_call_expression: lowerCall,
    member_call_expression: lowerCall,
    nullsafe_member_call_expression: lowerCall,
    scoped_call_expression: lowerCall,
    object_creation_expression: lowerNew,
    throw_expression: lowerThrow,
    require_expression: lowerInclude,
    require_once_expression: lowerInclude,
    include_expression: lowerInclude,
    include_once_expression: lowerInclude,
    echo_statement: lowerBuiltIn,
    print_intrinsic: lowerBuiltIn,
    exit_statement: lowerBuiltIn,
    unset_statement: lowerBuiltIn,
    if_statement: lowerIf,
    foreach_statement: lowerForEach,
    switch_statement: lowerSwitch,
    match_expression: lowerSwitch,
    catch_clause: lowerCatch,
    function_definition: lowerFunction,
    method_declaration: lowerFunction,
    anonymous_function: lowerFunction,
    arrow_function: lowerFunction,
    property_hook: lowerFunction,
    const_declaration: lowerVariables,
    property_declaration: lowerVariables,
    static_variable_declaration: lowerVariables,
    enum_case: lowerVariables,
    class_declaration: lowerClass,
    interface_declaration: lowerClass,
    trait_declaration: lowerClass,
    enum_declaration: lowerClass,
    anonymous_class: lowerClass,
  },
};
