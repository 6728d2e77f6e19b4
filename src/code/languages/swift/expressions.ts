import type { SyntaxNode } from '../../syntax.ts';
import { collection, entry, flag, indexing, tuple } from '../common/builders.ts';
import { fieldText, firstNamed, lastNamed, part, required, textOf } from '../common/parts.ts';
import { binary, precedences, type Reader, type Run, readingWith } from '../common/precedence.ts';
import { following, splitAt } from '../common/tokens.ts';
import { testedType, typesIn } from '../common/written.ts';
import type { Lowering, Rule } from '../language.ts';
import { branch, call, member, name, pair } from '../nodes.ts';
import { childOfType, field, type RawNode } from '../raw-node.ts';

const PRECEDENCE = precedences(
  '?',
  'other',
  '||',
  '&&',
  '== != === !== < <= > >= ~=',
  '??',
  'is',
  '... ..<',
  '+ - &+ &- | ^',
  '* / % &* &',
  '<< >>',
);
const INFIXES = 'additive multiplicative comparison equality conjunction disjunction infix range nil_coalescing';

/** Without its backticks, or the `$` of a property wrapper's binding. */
export function identifierOf(node: RawNode | undefined, lower: Lowering): string {
  return textOf(node, lower).replace(/`|^\$(?!\d)/g, '');
}

/** Values with commas between them, each perhaps after a label. */
export function labelled(nodes: readonly RawNode[], lower: Lowering): SyntaxNode[] {
  return splitAt(nodes, ',').flatMap((item) => {
    const [first] = item;
    if (!first || item[1]?.type !== ':') return lower.many(item);
    const value = required(first, item[2], lower);
    return [pair({ from: first.from, to: value.to }, identifierOf(first, lower), value)];
  });
}

export function lowerTuple(node: RawNode, lower: Lowering): SyntaxNode {
  const items = labelled(node.children.slice(1, -1), lower);
  return items.length === 1 && items[0] ? items[0] : collection(node, 'list', items);
}

export function lowerDictionary(node: RawNode, lower: Lowering): SyntaxNode {
  const entries = splitAt(node.children.slice(1, -1), ',').flatMap(([key, , value]) =>
    key && value ? [entry({ from: key.from, to: value.to }, lower.one(key), lower.one(value))] : [],
  );
  return collection(node, 'record', entries);
}

/** A subscript, or a call with its trailing closures, all but the first of which have labels. */
function applied(callee: SyntaxNode, suffix: RawNode, lower: Lowering): SyntaxNode {
  const at = { from: callee.from, to: suffix.to };
  const list = childOfType(suffix, 'value_arguments');
  const args = lower.many(list?.children ?? []);
  for (const [position, child] of suffix.children.entries()) {
    if (child.type !== 'lambda_literal') continue;
    const label = suffix.children[position - 1]?.type === ':' ? suffix.children[position - 2] : undefined;
    args.push(label ? pair(child, identifierOf(label, lower), lower.one(child)) : lower.one(child));
  }
  if (list?.children[0]?.type === '[') return indexing(at, callee, args);
  return !list && callee.kind === 'call'
    ? { ...callee, ...at, args: [...callee.args, ...args] }
    : call(at, callee, args);
}

/** `Box<Item>(a)` or `#macro(a)`. */
export function lowerConstruction(node: RawNode, lower: Lowering): SyntaxNode {
  const [type = '', ...typeArguments] = typesIn([firstNamed(node)], lower);
  const called = applied(name({ from: node.from, to: node.from }, type), lastNamed(node) ?? node, lower);
  return called.kind === 'call' && typeArguments.length > 0 ? { ...called, typeArguments } : called;
}

export function lowerOpenRange(node: RawNode, lower: Lowering): SyntaxNode {
  const [start, end] = ['start', 'end'].map((side) => (field(node, side) ? part(node, side, lower) : undefined));
  return binary(
    node,
    lower.text(node).startsWith('..<') ? '..<' : '..',
    start ?? flag(node, null),
    end ?? flag(node, null),
  );
}

function readNavigation(node: RawNode, run: Run, lower: Lowering): void {
  read(firstNamed(node), run, lower);
  const identifier = identifierOf(lastNamed(field(node, 'suffix')), lower);
  run.suffix((target) => {
    const isKeyPath = target.kind === 'group' && target.items.length === 0;
    return member({ from: target.from, to: node.to }, isKeyPath ? undefined : target, identifier);
  });
}

/** The grammar takes `!(a)` and `-(a)` for calls of the operator. */
function readCall(node: RawNode, run: Run, lower: Lowering): void {
  const [callee, suffix = node] = node.children;
  if (callee && (!callee.isNamed || callee.type === 'bang')) {
    run.prefix(callee, lower.text(callee));
    run.operand(tuple(suffix, lower.many([suffix])));
    return;
  }
  read(firstNamed(node), run, lower);
  run.suffix((callee) => applied(callee, childOfType(node, 'call_suffix') ?? node, lower));
}

function readPrefix(node: RawNode, run: Run, lower: Lowering): void {
  const operator = fieldText(node, 'operation', lower);
  const target = field(node, 'target');
  if (operator === '.') {
    let first = target;
    while (first && READERS.has(first.type)) first = first.children[0];
    if (first) first.type = 'implicit_member';
  } else if (operator !== '&') run.prefix({ from: node.from, to: node.from }, operator);
  read(target, run, lower);
}

function readInfix(node: RawNode, run: Run, lower: Lowering): void {
  const [left, operator, ...rest] = node.children.filter(({ type }) => type !== '?' && type !== 'ERROR');
  read(left, run, lower);
  run.infix(textOf(operator, lower));
  if (node.type === 'check_expression') run.operand(testedType(rest[0] ?? node, lower));
  else read(rest[0], run, lower);
}

function readTernary(node: RawNode, run: Run, lower: Lowering): void {
  read(firstNamed(node), run, lower);
  const whenTrue = part(node, 'if_true', lower);
  run.infix('?', (at, test, whenFalse) => branch(at, test, [whenTrue], [whenFalse]));
  read(following(node, ':'), run, lower);
}

function readFirst(node: RawNode, run: Run, lower: Lowering): void {
  read(firstNamed(node), run, lower);
}

const READERS: ReadonlyMap<string, Reader> = new Map([
  ['navigation_expression', readNavigation],
  ['call_expression', readCall],
  ['prefix_expression', readPrefix],
  ['ternary_expression', readTernary],
  ['postfix_expression', readFirst],
  ['as_expression', readFirst],
  ['directly_assignable_expression', readFirst],
  ['assignment', readInfix],
  ['bitwise_operation', readInfix],
  ['check_expression', readInfix],
  ...INFIXES.split(' ').map((kind) => [`${kind}_expression`, readInfix] as const),
]);

const { read, rules } = readingWith(READERS, PRECEDENCE);
export const EXPRESSION_RULES: Readonly<Record<string, Rule>> = rules;
