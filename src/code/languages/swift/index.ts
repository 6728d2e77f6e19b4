import type { SyntaxNode } from '../../syntax.ts';
import { flag, importing } from '../common/builders.ts';
import { lastNamed, required, textOf } from '../common/parts.ts';
import { lowerFile, lowerGroup, lowerList, lowerNothing, lowerNull, lowerNumber } from '../common/rules.ts';
import { blank, lowerTypeNames } from '../common/written.ts';
import type { Language, Lowering } from '../language.ts';
import { call, member, name, pair } from '../nodes.ts';
import { field, type RawNode } from '../raw-node.ts';
import {
  lowerAccessor,
  lowerAttribute,
  lowerClosure,
  lowerEnumCases,
  lowerFunction,
  lowerProperty,
  lowerType,
  lowerTypeAlias,
} from './definitions.ts';
import {
  EXPRESSION_RULES,
  identifierOf,
  lowerConstruction,
  lowerDictionary,
  lowerOpenRange,
  lowerTuple,
} from './expressions.ts';
import { lowerCatch, lowerConditional, lowerFor, lowerSwitch, lowerTransfer } from './statements.ts';
import { lowerRegex, lowerString } from './strings.ts';

/** The grammar trips over these, and none leaves a trace. Without its `#if` lines, code keeps every platform's branch. */
function patch(source: string): string {
  return source
    .replace(/^[ \t]*#(?:if|elseif|else|endif)\b.*/gm, blank)
    .replace(
      /(?<![.`]|func )\b(?:try[?!]?|await)(?=[\s(])|\bnonisolated\(\w+\)|(?<=\bthrows)\([\w. ]+\)|@Sendable\b/g,
      blank,
    );
}

function lowerArgument(node: RawNode, lower: Lowering): SyntaxNode {
  const label = field(node, 'name');
  const value = required(node, field(node, 'value'), lower);
  return label ? pair(node, identifierOf(label, lower), value) : value;
}

function lowerIdentifier(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  return lower.text(node) === 'fallthrough' ? [] : name(node, identifierOf(node, lower));
}

export const swift: Language = {
  name: 'swift',
  grammars: { '.swift': 'swift' },
  patch,
  rules: {
    ...EXPRESSION_RULES,
    source_file: lowerFile({ nil: true, statement_label: false }),
    import_declaration: (node, lower) => importing(node, textOf(lastNamed(node), lower), []),
    simple_identifier: lowerIdentifier,
    implicit_member: (node, lower) => member(node, undefined, identifierOf(node, lower)),
    self_expression: (node) => name(node, 'this'),
    super_expression: (node) => name(node, 'super'),
    type_identifier: lowerTypeNames,
    user_type: lowerTypeNames,
    nil: lowerNull,
    boolean_literal: (node, lower) => flag(node, lower.text(node) === 'true'),
    integer_literal: lowerNumber,
    real_literal: lowerNumber,
    hex_literal: lowerNumber,
    oct_literal: lowerNumber,
    bin_literal: lowerNumber,
    line_string_literal: lowerString,
    multi_line_string_literal: lowerString,
    raw_string_literal: lowerString,
    regex_literal: lowerRegex,
    array_literal: lowerList,
    dictionary_literal: lowerDictionary,
    tuple_expression: lowerTuple,
    value_argument: lowerArgument,
    interpolated_expression: lowerArgument,
    open_start_range_expression: lowerOpenRange,
    open_end_range_expression: lowerOpenRange,
    constructor_expression: lowerConstruction,
    macro_invocation: lowerConstruction,
    availability_condition: (node) => call(node, name(node, 'available'), []),
    lambda_literal: lowerClosure,
    if_statement: lowerConditional,
    guard_statement: lowerConditional,
    while_statement: lowerConditional,
    repeat_while_statement: lowerGroup,
    for_statement: lowerFor,
    switch_statement: lowerSwitch,
    do_statement: lowerGroup,
    catch_block: lowerCatch,
    control_transfer_statement: lowerTransfer,
    attribute: lowerAttribute,
    class_declaration: lowerType,
    protocol_declaration: lowerType,
    typealias_declaration: lowerTypeAlias,
    enum_entry: lowerEnumCases,
    property_declaration: lowerProperty,
    protocol_property_declaration: lowerProperty,
    function_declaration: lowerFunction,
    protocol_function_declaration: lowerFunction,
    init_declaration: lowerFunction,
    deinit_declaration: lowerFunction,
    subscript_declaration: lowerFunction,
    computed_setter: lowerAccessor,
    computed_modify: lowerAccessor,
    willset_clause: lowerAccessor,
    didset_clause: lowerAccessor,
    operator_declaration: lowerNothing,
    precedence_group_declaration: lowerNothing,
  },
};
