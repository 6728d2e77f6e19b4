import type { SyntaxNode } from '../../syntax.ts';
import { importing, indexing, tuple, withTypeArguments } from '../common/builders.ts';
import { eachOf, fieldText, itemsOf, part, required } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerFirst,
  lowerGroup,
  lowerInteger,
  lowerName,
  lowerNothing,
  lowerNull,
  lowerNumber,
  lowerQuoted,
  lowerUnary,
} from '../common/rules.ts';
import type { Language, Lowering } from '../language.ts';
import { call, exit, member, operation, text } from '../nodes.ts';
import { childOfType, field, type RawNode } from '../raw-node.ts';
import { lowerIf, lowerSwitch } from './conditions.ts';
import { lowerFunction } from './functions.ts';
import { lowerComposite } from './literals.ts';
import { innerType, lowerField, lowerShape, lowerTypeSpec } from './types.ts';
import { lowerBinding, lowerConstants, lowerRange, lowerVariable } from './variables.ts';

/** By convention a package is named as its folder, less a version or a `go-`: `chi/v5`, `yaml.v3`, `go-redis`. */
function packageNameOf(module: string): string {
  const folder =
    module
      .replace(/[/.]v\d+$/, '')
      .split('/')
      .at(-1) ?? '';
  return folder.replace(/^go-|[-.]go$/, '');
}

function lowerImport(node: RawNode, lower: Lowering): SyntaxNode {
  const module = fieldText(node, 'path', lower).slice(1, -1);
  const alias = fieldText(node, 'name', lower) || packageNameOf(module);
  return importing(node, module, alias === '_' ? [] : [{ name: '*', alias: alias === '.' ? '*' : alias }]);
}

function lowerCall(node: RawNode, lower: Lowering): SyntaxNode {
  const callee = part(node, 'function', lower);
  const args = itemsOf(node, 'arguments', lower);
  if (callee.kind === 'name' && callee.name === 'panic') return exit(node, 'throw', tuple(node, args));
  return withTypeArguments(call(node, callee, args), field(node, 'type_arguments'), lower);
}

/** The grammar takes `parse[User](body)` for a conversion. */
function lowerConversion(node: RawNode, lower: Lowering): SyntaxNode {
  const type = field(node, 'type');
  const operand = part(node, 'operand', lower);
  if (type?.type !== 'generic_type') return operand;
  return withTypeArguments(call(node, lower.one(type), [operand]), field(type, 'type_arguments'), lower);
}

function lowerSlice(node: RawNode, lower: Lowering): SyntaxNode {
  return indexing(node, lowerFirst(node, lower), [operation(node, '..', eachOf(node.children.slice(1), lower))]);
}

/** Where a type stands as a value, as in `make([]User, 0)`, it is the name of what it holds. */
function lowerContainerType(node: RawNode, lower: Lowering): SyntaxNode {
  return required(node, innerType(node), lower);
}

export const go: Language = {
  name: 'go',
  grammars: { '.go': 'go' },
  rules: {
    ...COMMON_RULES,
    package_clause: lowerNothing,
    import_spec: lowerImport,
    nil: lowerNull,
    iota: lowerName,
    int_literal: lowerInteger,
    float_literal: lowerNumber,
    rune_literal: lowerQuoted,
    interpreted_string_literal: lowerQuoted,
    raw_string_literal: (node, lower) => text(node, lower.text(node).slice(1, -1)),
    type_identifier: lowerName,
    package_identifier: lowerName,
    qualified_type: (node, lower) => member(node, lowerFirst(node, lower), fieldText(node, 'name', lower)),
    slice_type: lowerContainerType,
    map_type: lowerContainerType,
    function_type: lowerNothing,
    struct_type: lowerShape,
    interface_type: lowerShape,
    selector_expression: (node, lower) => member(node, lowerFirst(node, lower), fieldText(node, 'field', lower)),
    index_expression: (node, lower) => indexing(node, lowerFirst(node, lower), [part(node, 'index', lower)]),
    slice_expression: lowerSlice,
    unary_expression: (node, lower) => (childOfType(node, '&', '*') ? lowerFirst : lowerUnary)(node, lower),
    type_assertion_expression: lowerFirst,
    type_conversion_expression: lowerConversion,
    type_instantiation_expression: lowerFirst,
    call_expression: lowerCall,
    composite_literal: lowerComposite,
    expression_list: (node, lower) => tuple(node, eachOf(node.children, lower)),
    inc_statement: lowerUnary,
    dec_statement: lowerUnary,
    send_statement: (node, lower) => operation(node, '<-', eachOf(node.children, lower)),
    assignment_statement: lowerBinding,
    short_var_declaration: lowerBinding,
    receive_statement: lowerBinding,
    range_clause: lowerRange,
    var_spec: lowerVariable,
    const_declaration: lowerConstants,
    if_statement: lowerIf,
    expression_switch_statement: lowerSwitch,
    type_switch_statement: lowerSwitch,
    select_statement: lowerGroup,
    communication_case: lowerGroup,
    default_case: lowerGroup,
    func_literal: lowerFunction,
    function_declaration: lowerFunction,
    method_declaration: lowerFunction,
    method_elem: lowerFunction,
    field_declaration: lowerField,
    type_spec: lowerTypeSpec,
    type_alias: lowerTypeSpec,
  },
};
