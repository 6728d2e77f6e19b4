import type { LineRange } from '../../../base/span.ts';
import type { CallNode, SyntaxNode } from '../../syntax.ts';
import { collection, entry, flag, indexing, unary } from '../common/builders.ts';
import { eachOf, firstNamed, lastNamed, required, textOf } from '../common/parts.ts';
import { type Join, precedences, type Reader, type Run, readingWith, spanning } from '../common/precedence.ts';
import { interpolatedParts } from '../common/strings.ts';
import { testedType, typesIn } from '../common/written.ts';
import type { Lowering, Rule } from '../language.ts';
import { call, interpolated, member, name, pair, resolveEscapes, text } from '../nodes.ts';
import { childOfType, namedChildren, type RawNode } from '../raw-node.ts';

const PRECEDENCE = precedences(
  '||',
  '&&',
  '== != === !==',
  '< <= > >=',
  'in !in is !is',
  '?:',
  'other',
  '.. ..<',
  '+ -',
  '* / %',
);
const FLAGS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const MAP_BUILDER = /^(?:mutable|hash|linked|sorted|persistent)?[mM]apOf$/;
const ESCAPE_OR_NAME = /\\.|\$([\p{L}_][\p{L}\p{N}_]*)/gu;

export function identifierOf(node: RawNode | undefined, lower: Lowering): string {
  return textOf(node, lower).replaceAll('`', '');
}

/** The grammar has no nodes for the keywords among these. */
export function lowerIdentifier(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  const identifier = identifierOf(node, lower);
  const value = FLAGS.get(identifier);
  if (value !== undefined) return flag(node, value);
  return identifier === 'break' || identifier === 'continue' ? [] : name(node, identifier);
}

export function argumentsOf(holder: RawNode, lower: Lowering): SyntaxNode[] {
  return eachOf(childOfType(holder, 'value_arguments')?.children ?? [], lower);
}

export function lowerArgument(node: RawNode, lower: Lowering): SyntaxNode {
  const value = required(node, lastNamed(node), lower);
  return childOfType(node, '=') ? pair(node, identifierOf(firstNamed(node), lower), value) : value;
}

function asMap({ args, from, to }: CallNode): SyntaxNode {
  const items = args.map((arg) => {
    const [key, value] = arg.kind === 'list' ? arg.items : [];
    return key && value ? entry(arg, key, value) : arg;
  });
  return collection({ from, to }, 'record', items);
}

function lowerCall(callee: SyntaxNode, node: RawNode, lower: Lowering): SyntaxNode {
  const at = spanning(callee, { from: node.to, to: node.to });
  const args = [...argumentsOf(node, lower), ...lower.many([lastNamed(childOfType(node, 'annotated_lambda'))])];
  if (callee.kind === 'call' && !childOfType(node, 'value_arguments'))
    return { ...callee, ...at, args: [...callee.args, ...args] };
  const called = call(at, callee, args);
  if (callee.kind === 'name' && MAP_BUILDER.test(callee.name) && args.length > 0) return asMap(called);
  const typeArguments = typesIn([childOfType(node, 'type_arguments')], lower);
  return typeArguments.length > 0 ? { ...called, typeArguments } : called;
}

/** `a to b` is a tuple, and any other infix function is a call on its left side. */
function infixCall(operator: string): Join | undefined {
  if (operator === 'until' || operator === 'shl') return undefined;
  if (operator === 'to') return (at, left, right) => collection(at, 'list', [left, right]);
  return (at, left, right) => call(at, member(left, left, operator), [right]);
}

function suffix(apply: (at: LineRange, target: SyntaxNode, node: RawNode, lower: Lowering) => SyntaxNode): Reader {
  return (node, run, lower) => {
    read(node.children[0], run, lower);
    run.suffix((target) => apply({ from: target.from, to: node.to }, target, node, lower));
  };
}

function readInfix(node: RawNode, run: Run, lower: Lowering): void {
  const [left, operator, right] = node.children.filter(({ type }) => type !== 'ERROR');
  const written = textOf(operator, lower);
  read(left, run, lower);
  if (node.type === 'as_expression') return;
  run.infix(written, node.type === 'infix_expression' ? infixCall(written) : undefined);
  if (right && node.type === 'is_expression') run.operand(testedType(right, lower));
  else read(right, run, lower);
}

function readUnary(node: RawNode, run: Run, lower: Lowering): void {
  const [first, second] = node.children;
  if (first && !first.isNamed) run.prefix(first, first.type);
  read(firstNamed(node), run, lower);
  if (second?.type === '++' || second?.type === '--') run.suffix((target) => unary(target, second.type, target));
}

const READERS: ReadonlyMap<string, Reader> = new Map([
  [
    'navigation_expression',
    suffix((at, target, node, lower) => member(at, target, identifierOf(lastNamed(node), lower))),
  ],
  [
    'index_expression',
    suffix((at, target, node, lower) => indexing(at, target, eachOf(namedChildren(node).slice(1), lower))),
  ],
  ['call_expression', suffix((_, target, node, lower) => lowerCall(target, node, lower))],
  ['unary_expression', readUnary],
  ...['binary', 'in', 'is', 'as', 'range', 'infix'].map((kind) => [`${kind}_expression`, readInfix] as const),
]);

const { read, rules } = readingWith(READERS, PRECEDENCE);
export const EXPRESSION_RULES: Readonly<Record<string, Rule>> = rules;

/** In a one-line string, the grammar takes `$name` for text. */
function withNames(part: SyntaxNode): SyntaxNode[] {
  if (part.kind !== 'text') return [part];
  const parts: SyntaxNode[] = [];
  let start = 0;
  for (const { 0: whole, 1: identifier, index } of part.value.matchAll(ESCAPE_OR_NAME)) {
    if (!identifier) continue;
    if (index > start) parts.push(text(part, resolveEscapes(part.value.slice(start, index))));
    parts.push(name(part, identifier));
    start = index + whole.length;
  }
  return start < part.value.length ? [...parts, text(part, resolveEscapes(part.value.slice(start)))] : parts;
}

export function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  const parts = interpolatedParts(node, 'interpolation', String, lower);
  return interpolated(node, node.type === 'string_literal' ? parts.flatMap(withNames) : parts);
}
