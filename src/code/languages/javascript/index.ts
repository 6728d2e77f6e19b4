import type { SyntaxNode } from '../../syntax.ts';
import {
  type Arm,
  catching,
  collection,
  construction,
  equalTo,
  importing,
  indexing,
  switching,
  withTypeArguments,
} from '../common/builders.ts';
import { fieldText, itemsOf, part, statementsOf } from '../common/parts.ts';
import {
  COMMON_RULES,
  lowerAssignment,
  lowerGroup,
  lowerList,
  lowerName,
  lowerNull,
  lowerNumber,
  lowerQuoted,
  lowerRecord,
} from '../common/rules.ts';
import { interpolatedParts } from '../common/strings.ts';
import type { Language, Lowering } from '../language.ts';
import { call, group, interpolated, member, pair, resolveEscapes } from '../nodes.ts';
import { field, fields, namedChildren, type RawNode } from '../raw-node.ts';
import { lowerClass, lowerField, lowerFunction, lowerMethod, lowerObjectMethod } from './definitions.ts';
import { lowerElement, withoutStrayAmpersands } from './jsx.ts';
import { lowerAssignmentOrExport, lowerExport, lowerImport, lowerProgram } from './modules.ts';
import { keyName, lowerForEach, lowerVariables } from './variables.ts';

function lowerCall(node: RawNode, lower: Lowering): SyntaxNode {
  const callee = part(node, 'function', lower);
  const written = field(node, 'arguments');
  const args = written?.type === 'template_string' ? [lower.one(written)] : itemsOf(node, 'arguments', lower);
  const loadsModule = callee.kind === 'name' && (callee.name === 'require' || callee.name === 'import');
  if (loadsModule && args[0]?.kind === 'text') return importing(node, args[0].value, []);
  return withTypeArguments(call(node, callee, args), field(node, 'type_arguments'), lower);
}

function lowerNew(node: RawNode, lower: Lowering): SyntaxNode {
  const created = construction(node, part(node, 'constructor', lower), itemsOf(node, 'arguments', lower));
  return withTypeArguments(created, field(node, 'type_arguments'), lower);
}

function lowerPair(node: RawNode, lower: Lowering): SyntaxNode {
  const key = keyName(field(node, 'key'), lower);
  const value = part(node, 'value', lower);
  return key === undefined ? group(node, [part(node, 'key', lower), value]) : pair(node, key, value);
}

function lowerShorthand(node: RawNode, lower: Lowering): SyntaxNode {
  return pair(node, lower.text(node), lowerName(node, lower));
}

function lowerObject(node: RawNode, lower: Lowering): SyntaxNode {
  const items = node.children.flatMap((item) =>
    item.type === 'method_definition' ? lowerObjectMethod(item, lower) : lower.many([item]),
  );
  return collection(node, 'record', items);
}

function armOf(node: RawNode, lower: Lowering): Arm {
  const values = lower.many(fields(node, 'value'));
  const statements = fields(node, 'body');
  const body = statements.flatMap((statement) => statementsOf(statement, lower));
  return {
    from: node.from,
    to: node.to,
    body,
    fallsThrough: statements.length === 0,
    tests: (subject) => values.map((value) => equalTo(subject, value)),
  };
}

function lowerSwitch(node: RawNode, lower: Lowering): SyntaxNode {
  const arms = namedChildren(field(node, 'body') ?? node).map((arm) => armOf(arm, lower));
  return switching(node, part(node, 'value', lower), arms);
}

export const javascript: Language = {
  name: 'javascript',
  grammars: { '.js': 'javascript', '.jsx': 'javascript', '.mjs': 'javascript', '.cjs': 'javascript' },
  patch: withoutStrayAmpersands,
  rules: {
    ...COMMON_RULES,
    program: lowerProgram,
    import: lowerName,
    meta_property: lowerName,
    null: lowerNull,
    undefined: lowerNull,
    number: lowerNumber,
    string: lowerQuoted,
    template_string: (node, lower) =>
      interpolated(node, interpolatedParts(node, 'template_substitution', resolveEscapes, lower)),
    regex: (node, lower) => ({
      kind: 'pattern',
      source: fieldText(node, 'pattern', lower),
      flags: fieldText(node, 'flags', lower),
      from: node.from,
      to: node.to,
    }),
    array: lowerList,
    array_pattern: lowerList,
    object: lowerObject,
    object_pattern: lowerRecord,
    pair: lowerPair,
    pair_pattern: lowerPair,
    shorthand_property_identifier: lowerShorthand,
    shorthand_property_identifier_pattern: lowerShorthand,
    member_expression: (node, lower) => member(node, part(node, 'object', lower), fieldText(node, 'property', lower)),
    subscript_expression: (node, lower) => indexing(node, part(node, 'object', lower), [part(node, 'index', lower)]),
    call_expression: lowerCall,
    new_expression: lowerNew,
    assignment_expression: lowerAssignmentOrExport,
    augmented_assignment_expression: lowerAssignment,
    statement_block: lowerGroup,
    for_in_statement: lowerForEach,
    switch_statement: lowerSwitch,
    catch_clause: (node, lower) => catching(node, [], statementsOf(field(node, 'body'), lower)),
    lexical_declaration: lowerVariables,
    variable_declaration: lowerVariables,
    using_declaration: lowerVariables,
    function_declaration: lowerFunction,
    function_expression: lowerFunction,
    generator_function: lowerFunction,
    generator_function_declaration: lowerFunction,
    arrow_function: lowerFunction,
    method_definition: lowerMethod,
    field_definition: lowerField,
    class: lowerClass,
    class_declaration: lowerClass,
    import_statement: lowerImport,
    export_statement: lowerExport,
    jsx_element: lowerElement,
    jsx_self_closing_element: lowerElement,
  },
};
