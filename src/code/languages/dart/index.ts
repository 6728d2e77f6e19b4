import type { SyntaxNode } from '../../syntax.ts';
import { collection, entry, importing } from '../common/builders.ts';
import { eachOf, firstNamed, lastNamed, part, required, textOf } from '../common/parts.ts';
import { COMMON_RULES, lowerGroup, lowerNothing, lowerNull, lowerNumber, lowerThrow } from '../common/rules.ts';
import { lowerTypeNames, typesIn } from '../common/written.ts';
import type { Language, Lowering } from '../language.ts';
import { call, definition, exit, member, name, pair, text } from '../nodes.ts';
import { childOfType, childrenOfType, type RawNode } from '../raw-node.ts';
import {
  lowerAnnotation,
  lowerClass,
  lowerInitializer,
  lowerLambda,
  lowerMember,
  lowerVariables,
} from './definitions.ts';
import {
  dottedName,
  lowerAssignment,
  lowerChain,
  lowerConstruction,
  lowerOperation,
  lowerString,
  lowerUnary,
  OPERATIONS,
} from './expressions.ts';
import { patch } from './patch.ts';
import { destructure } from './patterns.ts';
import { regroup } from './regroup.ts';
import { lowerIf, lowerLoopParts, lowerSwitch, lowerTry } from './statements.ts';

function lowerIdentifier(node: RawNode, lower: Lowering): SyntaxNode {
  const written = lower.text(node);
  return written.startsWith('.') ? member(node, undefined, written.slice(1)) : name(node, written);
}

function urisIn(node: RawNode): RawNode[] {
  return node.type === 'uri' ? [node] : node.children.flatMap(urisIn);
}

/** Each platform's alternative of a conditional import is an import. */
function lowerImport(node: RawNode, lower: Lowering): SyntaxNode[] {
  const prefix = childOfType(node, 'identifier');
  const shown = childrenOfType(node, 'combinator')
    .filter((combinator) => childOfType(combinator, 'show'))
    .flatMap((combinator) => childrenOfType(combinator, 'identifier').map(lower.text));
  const names = prefix ? [{ name: '*', alias: lower.text(prefix) }] : shown.map((one) => ({ name: one, alias: one }));
  const isReexport = node.type === 'library_export' || node.type === 'part_directive' || undefined;
  return urisIn(node).map((uri) => ({ ...importing(node, lower.text(uri).slice(1, -1), names), isReexport }));
}

function holdsPair(node: RawNode): boolean {
  return node.type === 'pair' || (/^(?:if|for)_element$/.test(node.type) && node.children.some(holdsPair));
}

function lowerCollection(node: RawNode, lower: Lowering): SyntaxNode {
  const elements = node.children.filter(
    ({ type, isNamed }) => isNamed && type !== 'type_arguments' && type !== 'const_builtin',
  );
  const isMap = elements.some(holdsPair) || elements.every(({ type }) => type === 'spread_element');
  return collection(node, node.type === 'set_or_map_literal' && isMap ? 'record' : 'list', eachOf(elements, lower));
}

function lowerLabelled(node: RawNode, lower: Lowering): SyntaxNode {
  const label = childOfType(node, 'label');
  const value = required(node, lastNamed(node), lower);
  return label ? pair(node, textOf(firstNamed(label), lower), value) : value;
}

function lowerDestructuring(node: RawNode, lower: Lowering): SyntaxNode[] {
  const pattern = node.children.find(({ type }) => type.endsWith('_pattern'));
  return pattern ? destructure(pattern, required(node, lastNamed(node), lower), lower) : lower.many(node.children);
}

function lowerTypedef(node: RawNode, lower: Lowering): SyntaxNode {
  const [alias = '', ...types] = typesIn(node.children.slice(1), lower);
  return definition(node, 'class', alias, { types, body: [] });
}

export const dart: Language = {
  name: 'dart',
  grammars: { '.dart': 'dart' },
  patch,
  rules: {
    ...COMMON_RULES,
    ...Object.fromEntries([...OPERATIONS].map((type) => [type, lowerOperation])),
    program: (node, lower) => lower.many(regroup(node).children),
    chain: lowerChain,
    member: lowerMember,
    identifier: lowerIdentifier,
    identifier_dollar_escaped: lowerIdentifier,
    type_identifier: lowerTypeNames,
    qualified: dottedName,
    label: lowerNothing,
    library_name: lowerNothing,
    part_of_directive: lowerNothing,
    null_literal: lowerNull,
    decimal_integer_literal: lowerNumber,
    decimal_floating_point_literal: lowerNumber,
    hex_integer_literal: lowerNumber,
    string_literal: lowerString,
    symbol_literal: (node, lower) => text(node, lower.text(node).slice(1)),
    list_literal: lowerCollection,
    set_or_map_literal: lowerCollection,
    record_literal: lowerCollection,
    pair: (node, lower) => entry(node, part(node, 'key', lower), part(node, 'value', lower)),
    named_argument: lowerLabelled,
    record_field: lowerLabelled,
    unary_expression: lowerUnary,
    postfix_expression: lowerUnary,
    assignment_expression: lowerAssignment,
    assignment_expression_without_cascade: lowerAssignment,
    conditional_expression: lowerIf,
    new_expression: lowerConstruction,
    const_object_expression: lowerConstruction,
    constructor_invocation: lowerConstruction,
    constructor_tearoff: dottedName,
    function_expression: lowerLambda,
    throw_expression: lowerThrow,
    throw_expression_without_cascade: lowerThrow,
    rethrow_expression: (node) => exit(node, 'throw'),
    assertion: (node, lower) => call(node, name(node, 'assert'), eachOf(lastNamed(node)?.children ?? [], lower)),
    if_statement: lowerIf,
    if_element: lowerIf,
    for_element: lowerGroup,
    for_loop_parts: lowerLoopParts,
    switch_statement: lowerSwitch,
    switch_expression: lowerSwitch,
    try_statement: lowerTry,
    initialized_variable_definition: (node, lower) =>
      lowerVariables(node, [node, ...childrenOfType(node, 'initialized_identifier')], lower),
    pattern_variable_declaration: lowerDestructuring,
    lambda_expression: lowerMember,
    annotation: lowerAnnotation,
    initializer_list_entry: lowerInitializer,
    field_initializer: lowerInitializer,
    redirection: lowerInitializer,
    class_definition: lowerClass,
    mixin_declaration: lowerClass,
    extension_declaration: lowerClass,
    extension_type_declaration: lowerClass,
    enum_declaration: lowerClass,
    type_alias: lowerTypedef,
    import_specification: lowerImport,
    library_export: lowerImport,
    part_directive: lowerImport,
  },
};
