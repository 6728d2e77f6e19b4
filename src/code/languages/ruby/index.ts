import type { SyntaxNode } from '../../syntax.ts';
import { flag, indexing, unary } from '../common/builders.ts';
import { eachOf, fieldText, optional, part } from '../common/parts.ts';
import { binary } from '../common/precedence.ts';
import {
  COMMON_RULES,
  lowerBinary,
  lowerGroup,
  lowerInteger,
  lowerList,
  lowerName,
  lowerNothing,
  lowerNull,
  lowerNumber,
  lowerRecord,
  lowerAssignment as lowerUpdate,
} from '../common/rules.ts';
import type { Language, Lowering } from '../language.ts';
import { call, exit, member, name, text } from '../nodes.ts';
import { field, namedChildren, type RawNode } from '../raw-node.ts';
import { lowerCall } from './calls.ts';
import { lowerClass, lowerFunction, lowerSingletonClass } from './definitions.ts';
import { attachHeredocs, lowerHeredoc, lowerPair, lowerRegex, lowerString } from './literals.ts';
import {
  lowerAssignment,
  lowerCase,
  lowerFor,
  lowerIf,
  lowerRescue,
  lowerRescueModifier,
  lowerReturn,
} from './statements.ts';

function lowerProgram(node: RawNode, lower: Lowering): SyntaxNode[] {
  if (lower.text(node).includes('<<')) attachHeredocs(node);
  return lower.many(node.children);
}

function lowerIdentifier(node: RawNode, lower: Lowering): SyntaxNode {
  return lower.text(node) === 'raise' ? exit(node, 'throw') : lowerName(node, lower);
}

function lowerSigiled(node: RawNode, lower: Lowering): SyntaxNode {
  return name(node, lower.text(node).replace(/^[@$]+(?=.)/, ''));
}

function lowerPrefixed(node: RawNode, lower: Lowering): SyntaxNode {
  return text(node, lower.text(node).slice(1));
}

function lowerScoped(node: RawNode, lower: Lowering): SyntaxNode {
  const scope = optional(field(node, 'scope'), lower);
  return scope ? member(node, scope, fieldText(node, 'name', lower)) : part(node, 'name', lower);
}

function lowerRange(node: RawNode, lower: Lowering): SyntaxNode {
  const side = (label: string): SyntaxNode => optional(field(node, label), lower) ?? flag(node, null);
  return binary(node, fieldText(node, 'operator', lower) === '...' ? '..<' : '..', side('begin'), side('end'));
}

export const ruby: Language = {
  name: 'ruby',
  grammars: { '.rb': 'ruby', '.rake': 'ruby', '.ru': 'ruby', '.jbuilder': 'ruby' },
  rules: {
    ...COMMON_RULES,
    program: lowerProgram,
    identifier: lowerIdentifier,
    constant: lowerName,
    instance_variable: lowerSigiled,
    class_variable: lowerSigiled,
    global_variable: lowerSigiled,
    self: (node) => name(node, 'this'),
    scope_resolution: lowerScoped,
    nil: lowerNull,
    integer: lowerInteger,
    float: lowerNumber,
    string: lowerString,
    chained_string: lowerString,
    bare_string: lowerString,
    bare_symbol: lowerString,
    delimited_symbol: lowerString,
    subshell: lowerString,
    heredoc_beginning: lowerHeredoc,
    simple_symbol: lowerPrefixed,
    character: lowerPrefixed,
    hash_key_symbol: (node, lower) => text(node, lower.text(node)),
    regex: lowerRegex,
    array: lowerList,
    string_array: lowerList,
    symbol_array: lowerList,
    array_pattern: lowerList,
    left_assignment_list: lowerList,
    right_assignment_list: lowerList,
    destructured_left_assignment: lowerList,
    hash: lowerRecord,
    hash_pattern: lowerRecord,
    pair: lowerPair,
    keyword_pattern: lowerPair,
    range: lowerRange,
    binary: lowerBinary,
    unary: (node, lower) =>
      unary(node, fieldText(node, 'operator', lower).replace('not', '!'), part(node, 'operand', lower)),
    element_reference: (node, lower) =>
      indexing(node, part(node, 'object', lower), eachOf(namedChildren(node).slice(1), lower)),
    call: lowerCall,
    yield: (node, lower) => call(node, name(node, 'yield'), lower.many(node.children)),
    assignment: lowerAssignment,
    operator_assignment: lowerUpdate,
    if: lowerIf,
    elsif: lowerIf,
    unless: lowerIf,
    if_modifier: lowerIf,
    unless_modifier: lowerIf,
    conditional: lowerIf,
    case: lowerCase,
    case_match: lowerCase,
    for: lowerFor,
    while: lowerGroup,
    until: lowerGroup,
    while_modifier: lowerGroup,
    until_modifier: lowerGroup,
    begin: lowerGroup,
    ensure: lowerGroup,
    rescue: lowerRescue,
    rescue_modifier: lowerRescueModifier,
    return: lowerReturn,
    next: lowerReturn,
    method: lowerFunction,
    singleton_method: lowerFunction,
    lambda: lowerFunction,
    block: lowerFunction,
    do_block: lowerFunction,
    class: lowerClass,
    module: lowerClass,
    singleton_class: lowerSingletonClass,
    uninterpreted: lowerNothing,
  },
};
