import type { ImportNode, SyntaxNode } from '../../syntax.ts';
import { catching, dotted, entry, importing, indexing } from '../common/builders.ts';
import { eachOf, fieldText, firstNamed, itemsOf, part, statementsOf } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerAssert,
  lowerBinary,
  lowerAssignment as lowerCompoundAssignment,
  lowerFile,
  lowerGroup,
  lowerList,
  lowerNothing,
  lowerNull,
  lowerNumber,
  lowerRecord,
  lowerThrow,
  lowerUnary,
} from '../common/rules.ts';
import { typeNames } from '../common/type-names.ts';
import type { Language, Lowering } from '../language.ts';
import { call, member, name, operation, pair } from '../nodes.ts';
import { childOfType, field, fields, namedChildren, type RawNode } from '../raw-node.ts';
import {
  lowerAlias,
  lowerAssignment,
  lowerComprehension,
  lowerFor,
  lowerTypeAlias,
  lowerWalrus,
} from './assignments.ts';
import { lowerComparison, lowerConditional, lowerIf, lowerMatch } from './conditions.ts';
import { lowerClass, lowerDecorated, lowerFunction } from './definitions.ts';
import { lowerAdjacentStrings, lowerExpressionStatement, lowerString } from './strings.ts';

function importedNames(node: RawNode, lower: Lowering): ImportNode['names'] {
  return fields(node, 'name').map((item) => {
    const original = lower.text(field(item, 'name') ?? item);
    return { name: original, alias: fieldText(item, 'alias', lower) || original };
  });
}

function lowerImport(node: RawNode, lower: Lowering): SyntaxNode[] {
  return importedNames(node, lower).map((item) => importing(node, item.name, [{ name: '*', alias: item.alias }]));
}

function lowerImportFrom(node: RawNode, lower: Lowering): SyntaxNode {
  const names = childOfType(node, 'wildcard_import') ? [{ name: '*', alias: '*' }] : importedNames(node, lower);
  return importing(node, fieldText(node, 'module_name', lower), names);
}

function lowerIdentifier(node: RawNode, lower: Lowering): SyntaxNode {
  const written = lower.text(node);
  return name(node, written === 'self' ? 'this' : written);
}

function lowerCall(node: RawNode, lower: Lowering): SyntaxNode {
  const callee = part(node, 'function', lower);
  const written = field(node, 'arguments');
  const args = written?.type === 'generator_expression' ? [lower.one(written)] : itemsOf(node, 'arguments', lower);
  return callee.kind === 'name' && callee.name === 'super' && args.length === 0 ? callee : call(node, callee, args);
}

function lowerArithmetic(node: RawNode, lower: Lowering): SyntaxNode {
  const lowered = lowerBinary(node, lower);
  return lowered.kind === 'operation' && lowered.operator === '//' ? { ...lowered, operator: '/' } : lowered;
}

function lowerExcept(node: RawNode, lower: Lowering): SyntaxNode {
  const caught = fields(node, 'value').map((value) => (value.type === 'as_pattern' ? firstNamed(value) : value));
  const types = caught.flatMap((value) => typeNames(value, lower));
  // A class that is named through its module, or worked out, is found only by the whole expression.
  const expressions = lower.many(caught).flatMap((item) => (item.kind === 'list' ? item.items : [item]));
  const body = statementsOf(childOfType(node, 'block'), lower);
  return catching(node, types, [...expressions.filter(({ kind }) => kind !== 'name'), ...body]);
}

export const python: Language = {
  name: 'python',
  grammars: { '.py': 'python' },
  rules: {
    ...COMMON_RULES,
    module: lowerFile({ line_continuation: false }),
    identifier: lowerIdentifier,
    dotted_name: (node, lower) => dotted(node, namedChildren(node).map(lower.text)),
    none: lowerNull,
    ellipsis: (node) => name(node, 'Ellipsis'),
    integer: lowerNumber,
    float: lowerNumber,
    string: lowerString,
    concatenated_string: lowerAdjacentStrings,
    list: lowerList,
    set: lowerList,
    tuple: lowerList,
    expression_list: lowerList,
    pattern_list: lowerList,
    tuple_pattern: lowerList,
    list_pattern: lowerList,
    dictionary: lowerRecord,
    pair: (node, lower) => entry(node, part(node, 'key', lower), part(node, 'value', lower)),
    keyword_argument: (node, lower) => pair(node, fieldText(node, 'name', lower), part(node, 'value', lower)),
    attribute: (node, lower) => member(node, part(node, 'object', lower), fieldText(node, 'attribute', lower)),
    subscript: (node, lower) => indexing(node, part(node, 'value', lower), eachOf(fields(node, 'subscript'), lower)),
    slice: (node, lower) => operation(node, '..', eachOf(node.children, lower)),
    call: lowerCall,
    print_statement: (node, lower) => call(node, name(node, 'print'), eachOf(node.children, lower)),
    binary_operator: lowerArithmetic,
    boolean_operator: lowerBinary,
    unary_operator: lowerUnary,
    not_operator: lowerUnary,
    comparison_operator: lowerComparison,
    conditional_expression: lowerConditional,
    list_comprehension: lowerComprehension,
    set_comprehension: lowerComprehension,
    dictionary_comprehension: lowerComprehension,
    generator_expression: lowerComprehension,
    expression_statement: lowerExpressionStatement,
    assignment: lowerAssignment,
    augmented_assignment: lowerCompoundAssignment,
    named_expression: lowerWalrus,
    as_pattern: lowerAlias,
    type_alias_statement: lowerTypeAlias,
    if_statement: lowerIf,
    match_statement: lowerMatch,
    for_statement: lowerFor,
    with_statement: lowerGroup,
    except_clause: lowerExcept,
    raise_statement: lowerThrow,
    assert_statement: lowerAssert,
    global_statement: lowerNothing,
    nonlocal_statement: lowerNothing,
    function_definition: lowerFunction,
    lambda: lowerFunction,
    class_definition: lowerClass,
    decorated_definition: lowerDecorated,
    import_statement: lowerImport,
    import_from_statement: lowerImportFrom,
    future_import_statement: lowerNothing,
  },
};
