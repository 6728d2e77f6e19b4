import type { SyntaxNode } from '../../syntax.ts';
import { importing } from '../common/builders.ts';
import { lastNamed, optional, textOf } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerAssignment,
  lowerGroup,
  lowerList,
  lowerNothing,
  lowerNumber,
  lowerQuoted,
  lowerThrow,
} from '../common/rules.ts';
import { lowerError, lowerTypeNames, lowerWords, typesIn } from '../common/written.ts';
import type { Language, Lowering } from '../language.ts';
import { definition, exit, name } from '../nodes.ts';
import { childOfType, field, type RawNode } from '../raw-node.ts';
import { lowerClass, lowerConstructor, lowerFunction, lowerLambda, lowerSourceFile } from './definitions.ts';
import { EXPRESSION_RULES, identifierOf, lowerArgument, lowerIdentifier, lowerString } from './expressions.ts';
import { patch } from './patch.ts';
import { lowerAnnotations, lowerProperty } from './properties.ts';
import { lowerCatch, lowerFor, lowerIf, lowerWhen } from './statements.ts';

function lowerImport(node: RawNode, lower: Lowering): SyntaxNode {
  const segments = identifierOf(childOfType(node, 'qualified_identifier'), lower).split('.');
  const imported = childOfType(node, '*') ? '*' : (segments.pop() ?? '');
  const alias = identifierOf(childOfType(node, 'identifier'), lower) || imported;
  return importing(node, segments.join('.'), [{ name: imported, alias }]);
}

function lowerReturn(node: RawNode, lower: Lowering): SyntaxNode {
  const value = node.children.find((child) => child.isNamed && child.field !== 'label');
  return exit(node, 'return', optional(value, lower));
}

function lowerTypeAlias(node: RawNode, lower: Lowering): SyntaxNode {
  const types = typesIn([lastNamed(node)], lower);
  return definition(node, 'class', textOf(field(node, 'type'), lower), { types, bases: types.slice(0, 1), body: [] });
}

export const kotlin: Language = {
  name: 'kotlin',
  grammars: { '.kt': 'kotlin', '.kts': 'kotlin' },
  patch,
  rules: {
    ...COMMON_RULES,
    ...EXPRESSION_RULES,
    ERROR: lowerError,
    source_file: lowerSourceFile,
    package_header: lowerNothing,
    import: lowerImport,
    identifier: lowerIdentifier,
    this_expression: (node) => name(node, 'this'),
    super_expression: (node) => name(node, 'super'),
    user_type: lowerTypeNames,
    number_literal: lowerNumber,
    float_literal: lowerNumber,
    character_literal: lowerQuoted,
    string_literal: lowerString,
    multiline_string_literal: lowerString,
    // Outside a string, this is code that the parser skipped after a syntax error.
    string_content: lowerWords,
    collection_literal: lowerList,
    value_argument: lowerArgument,
    annotation: lowerAnnotations,
    file_annotation: lowerAnnotations,
    assignment: lowerAssignment,
    if_expression: lowerIf,
    when_expression: lowerWhen,
    for_statement: lowerFor,
    do_while_statement: lowerGroup,
    try_expression: lowerGroup,
    catch_block: lowerCatch,
    finally_block: lowerGroup,
    return_expression: lowerReturn,
    throw_expression: lowerThrow,
    property_declaration: lowerProperty,
    function_declaration: lowerFunction,
    anonymous_function: lowerFunction,
    lambda_literal: lowerLambda,
    secondary_constructor: lowerConstructor,
    anonymous_initializer: lowerConstructor,
    class_declaration: lowerClass,
    object_declaration: lowerClass,
    companion_object: lowerClass,
    object_literal: lowerClass,
    type_alias: lowerTypeAlias,
  },
};
