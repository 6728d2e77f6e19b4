import type { SyntaxNode } from '../../syntax.ts';
import { emptyMatch, type Match } from '../common/bodies.ts';
import { elementOf, equalTo, flag } from '../common/builders.ts';
import { repeated, repeater, required } from '../common/parts.ts';
import { splitAt } from '../common/tokens.ts';
import { testedType, typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { definition, member, name, operation } from '../nodes.ts';
import type { RawNode } from '../raw-node.ts';
import { identifierOf } from './expressions.ts';

type Subject = () => SyntaxNode;

export interface Reading {
  match: Match;
  /** After `let` or `var`, a bare name is a new variable. */
  binds: boolean;
  lower: Lowering;
}

/** `.name`, `Type.name` or neither, then perhaps patterns in parentheses. */
function readCase(parts: RawNode[], subject: Subject, reading: Reading): void {
  const { match, lower } = reading;
  const opening = parts.findIndex(({ type }) => type === '(');
  const head = opening < 0 ? parts : parts.slice(0, opening);
  const label = head.findLast(({ type }) => type === 'simple_identifier');
  if (label) {
    const [type] = lower.many(head.filter((one) => one !== label));
    match.tests.push(
      equalTo(subject, member({ from: (type ?? label).from, to: label.to }, type, identifierOf(label, lower))),
    );
  }
  for (const [position, item] of parts.filter(({ type }) => type === 'pattern').entries())
    readPattern(item.children, position === 0 && !label ? subject : () => elementOf(subject()), reading);
}

export function readPattern(nodes: readonly RawNode[], subject: Subject, outer: Reading): void {
  const { match, lower } = outer;
  const reading = { ...outer, binds: outer.binds || nodes.some(({ type }) => type === 'value_binding_pattern') };
  const [parts = [], cast] = splitAt(
    nodes.filter(({ type }) => !/^(?:value_binding_pattern|wildcard_pattern|case|\?)$/.test(type)),
    'as',
    'is',
  );
  const [first] = parts;
  if (cast?.[0]) match.tests.push(operation(cast[0], 'is', [subject(), testedType(cast[0], lower)]));
  if (!first) return;
  if (parts.some(({ type }) => type === '.' || type === '(')) readCase(parts, subject, reading);
  else if (first.type === 'pattern') readPattern(first.children, subject, reading);
  else if (first.type === 'simple_identifier' && (reading.binds || first.field === 'bound_identifier'))
    match.variables.push(definition(first, 'variable', identifierOf(first, lower), { value: subject() }));
  else if (first.type.endsWith('range_expression'))
    match.tests.push(operation(first, 'in', [subject(), lower.one(first)]));
  else match.tests.push(equalTo(subject, lower.one(first)));
}

/** The variables that a `let` or `for` takes from a value. */
export function destructure(nodes: readonly RawNode[], value: SyntaxNode, lower: Lowering): SyntaxNode[] {
  const match = emptyMatch();
  readPattern(nodes, repeater(value), { match, binds: true, lower });
  const items = [...match.tests, ...match.variables];
  return items.length > 0 ? items : [value];
}

function readClause(clause: RawNode[], match: Match, lower: Lowering): void {
  const [[first, ...pattern] = [], [source] = []] = splitAt(clause, '=');
  if (first?.type === 'case') {
    readPattern(pattern, repeater(required(first, source, lower)), { match, binds: false, lower });
  } else if (first?.type === 'value_binding_pattern') {
    const [bound = first, annotation] = pattern;
    const identifier = identifierOf(bound, lower);
    const value = source ? lower.one(source) : name(bound, identifier);
    const at = { from: first.from, to: value.to };
    // `if let user = user` goes on meaning the same thing.
    const isNew = identifier !== 'self' && (value.kind !== 'name' || value.name !== identifier);
    const types = annotation?.type === 'type_annotation' ? typesIn([annotation], lower) : [];
    if (isNew && bound.type === '(') match.variables.push(...destructure(pattern, value, lower));
    else if (isNew) match.variables.push(definition(at, 'variable', identifier, { value, types }));
    const tested = isNew && bound.type === 'simple_identifier' ? name(bound, identifier) : repeated(value);
    match.tests.push(operation(at, '!=', [tested, flag(bound, null)]));
  } else match.tests.push(...lower.many(clause));
}

/** The clauses after `if`, `guard` or `while`. */
export function readConditions(nodes: readonly RawNode[], lower: Lowering): Match {
  const match = emptyMatch();
  for (const clause of splitAt(nodes, ',')) readClause(clause, match, lower);
  return match;
}
