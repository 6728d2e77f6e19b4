import type { SyntaxNode } from '../../syntax.ts';
import { catching, flag, importing, indexing } from '../common/builders.ts';
import { eachOf, fieldText, itemsOf, lastNamed, part, statementsOf, textOf } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerBranch,
  lowerFile,
  lowerFirst,
  lowerGroup,
  lowerLast,
  lowerList,
  lowerName,
  lowerNothing,
  lowerNull,
  lowerNumber,
  lowerQuoted,
  lowerThrow,
  lowerUnary,
} from '../common/rules.ts';
import { outerTypeNames, typeNames } from '../common/type-names.ts';
import type { Language, Lowering } from '../language.ts';
import { branch, call, name, operation } from '../nodes.ts';
import { childOfType, field, fields, type RawNode } from '../raw-node.ts';
import {
  lowerAnonymousObject,
  lowerArgument,
  lowerCall,
  lowerInitializer,
  lowerMember,
  lowerNew,
  lowerNewArray,
  lowerWith,
} from './calls.ts';
import { lowerDirective, lowerIsPattern, lowerSwitch } from './conditions.ts';
import {
  lowerClass,
  lowerExtension,
  lowerForEach,
  lowerFunction,
  lowerProperty,
  lowerVariable,
  lowerVariables,
} from './definitions.ts';
import { regroup } from './precedence.ts';
import { lowerInterpolated, lowerString } from './strings.ts';

const lowerUnit = lowerFile({
  this: true,
  base: true,
  preproc_region: false,
  preproc_endregion: false,
  preproc_pragma: false,
  preproc_nullable: false,
  preproc_line: false,
});

/** `using A.B` takes all of `A.B`, and `using X = A.B` takes B from `A`. */
function lowerUsing(node: RawNode, lower: Lowering): SyntaxNode {
  const alias = fieldText(node, 'name', lower);
  const path = lastNamed(node) ?? node;
  if (!alias) return importing(node, lower.text(path), [{ name: '*', alias: '*' }]);
  return importing(node, fieldText(path, 'qualifier', lower), [{ name: typeNames(path, lower)[0] ?? '', alias }]);
}

function lowerCatch(node: RawNode, lower: Lowering): SyntaxNode {
  const types = outerTypeNames(fields(childOfType(node, 'catch_declaration') ?? node, 'type'), lower);
  const filter = childOfType(node, 'catch_filter_clause');
  const body = statementsOf(field(node, 'body'), lower);
  return catching(node, types, filter ? [branch(node, lower.one(filter), body)] : body);
}

function lowerKeywordCall(node: RawNode, lower: Lowering): SyntaxNode {
  return call(node, name(node, textOf(node.children[0], lower)), eachOf(node.children, lower));
}

export const csharp: Language = {
  name: 'csharp',
  grammars: { '.cs': 'csharp' },
  rules: {
    ...COMMON_RULES,
    compilation_unit(node, lower) {
      regroup(node);
      return lowerUnit(node, lower);
    },
    using_directive: lowerUsing,
    namespace_declaration: (node, lower) => lower.many([field(node, 'body')]),
    file_scoped_namespace_declaration: lowerNothing,
    extern_alias_directive: lowerNothing,
    preproc_if: lowerDirective,
    preproc_elif: lowerDirective,
    base: (node) => name(node, 'super'),
    predefined_type: lowerName,
    discard: lowerName,
    null_literal: lowerNull,
    boolean_literal: (node, lower) => flag(node, lower.text(node) === 'true'),
    default_expression: (node) => name(node, 'default'),
    integer_literal: lowerNumber,
    real_literal: lowerNumber,
    character_literal: lowerQuoted,
    string_literal: lowerString,
    verbatim_string_literal: lowerString,
    raw_string_literal: lowerString,
    interpolated_string_expression: lowerInterpolated,
    interpolation_alignment_clause: lowerNothing,
    generic_name: lowerFirst,
    qualified_name: lowerMember,
    alias_qualified_name: lowerLast,
    member_access_expression: lowerMember,
    conditional_access_expression: lowerMember,
    element_access_expression: (node, lower) =>
      indexing(node, lowerFirst(node, lower), itemsOf(node, 'subscript', lower)),
    invocation_expression: lowerCall,
    attribute: lowerCall,
    constructor_initializer: lowerCall,
    typeof_expression: lowerKeywordCall,
    sizeof_expression: lowerKeywordCall,
    argument: lowerArgument,
    attribute_argument: lowerArgument,
    object_creation_expression: lowerNew,
    implicit_object_creation_expression: lowerNew,
    anonymous_object_creation_expression: lowerAnonymousObject,
    array_creation_expression: lowerNewArray,
    stackalloc_expression: lowerNewArray,
    initializer_expression: lowerInitializer,
    with_expression: lowerWith,
    collection_expression: lowerList,
    tuple_expression: lowerList,
    tuple_pattern: lowerList,
    range_expression: (node, lower) => operation(node, '..', eachOf(node.children, lower)),
    prefix_unary_expression: lowerUnary,
    postfix_unary_expression: (node, lower) => (childOfType(node, '!') ? lowerFirst : lowerUnary)(node, lower),
    cast_expression: lowerLast,
    as_expression: lowerFirst,
    is_expression: (node, lower) => operation(node, 'is', [part(node, 'left', lower), part(node, 'right', lower)]),
    is_pattern_expression: lowerIsPattern,
    conditional_expression: lowerBranch,
    throw_expression: lowerThrow,
    query_expression: lowerGroup,
    switch_expression: lowerSwitch,
    switch_statement: lowerSwitch,
    foreach_statement: lowerForEach,
    using_statement: lowerGroup,
    lock_statement: lowerGroup,
    goto_statement: lowerNothing,
    catch_clause: lowerCatch,
    declaration_expression: lowerVariable,
    enum_member_declaration: lowerVariable,
    variable_declaration: lowerVariables,
    local_declaration_statement: lowerVariables,
    field_declaration: lowerVariables,
    event_field_declaration: lowerVariables,
    property_declaration: lowerProperty,
    indexer_declaration: lowerProperty,
    event_declaration: lowerProperty,
    method_declaration: lowerFunction,
    constructor_declaration: lowerFunction,
    destructor_declaration: lowerFunction,
    operator_declaration: lowerFunction,
    conversion_operator_declaration: lowerFunction,
    delegate_declaration: lowerFunction,
    local_function_statement: lowerFunction,
    lambda_expression: lowerFunction,
    anonymous_method_expression: lowerFunction,
    class_declaration: lowerClass,
    struct_declaration: lowerClass,
    record_declaration: lowerClass,
    interface_declaration: lowerClass,
    enum_declaration: lowerClass,
    extension_declaration: lowerExtension,
  },
};
