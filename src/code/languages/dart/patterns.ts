import type { SyntaxNode } from '../../syntax.ts';
import { emptyMatch, type Match } from '../common/bodies.ts';
import { equalTo, joined } from '../common/builders.ts';
import { firstNamed, lastNamed, repeater, required, textOf } from '../common/parts.ts';
import { splitAt } from '../common/tokens.ts';
import { typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { definition, group, member, name, operation } from '../nodes.ts';
import { childrenOfType, type RawNode } from '../raw-node.ts';

type Subject = () => SyntaxNode;

interface Reading {
  match: Match;
  /** In a declaration, a bare name is a new variable. In a case, it is a constant. */
  declares: boolean;
  lower: Lowering;
}

function bind(identifier: RawNode | undefined, subject: Subject, types: string[], { match, lower }: Reading): void {
  const bound = textOf(identifier, lower);
  if (identifier && bound !== '_')
    match.variables.push(definition(identifier, 'variable', bound, { value: subject(), types }));
}

function testType(node: RawNode, subject: Subject, { match, lower }: Reading): string[] {
  const types = typesIn(childrenOfType(node, 'type_identifier', 'type_arguments'), lower);
  if (types[0]) match.tests.push(operation(node, 'is', [subject(), name(node, types[0])]));
  return types;
}

/** The fields of an object or record, or the items of a list or map. */
function readFields(node: RawNode, subject: Subject, reading: Reading): void {
  const { lower } = reading;
  const inside = node.children.slice(node.children.findIndex(({ type }) => /^[([{]$/.test(type)) + 1, -1);
  for (const [position, entry] of splitAt(inside, ',').entries()) {
    const [label = [], pattern] = splitAt(entry, ':');
    const at = entry[0] ?? node;
    function value(): SyntaxNode {
      if (!pattern) return position === 0 && reading.declares ? subject() : operation(at, '[]', [subject()]);
      const key = label[0] ? lower.one(label[0]) : name(at, textOf(lastNamed(pattern[0]), lower));
      if (key.kind === 'text') return member(at, subject(), key.value);
      return key.kind === 'name' && node.type !== 'map_pattern'
        ? member(at, subject(), key.name)
        : operation(at, '[]', [subject(), key]);
    }
    readPattern(pattern ?? label, value, reading);
  }
}

function readSingle([node, operand]: RawNode[], subject: Subject, reading: Reading): void {
  if (!node) return;
  const { match, declares, lower } = reading;
  if (node.type.endsWith('_operator'))
    match.tests.push(operation(node, lower.text(node), [subject(), required(node, operand, lower)]));
  else if (node.type === 'variable_pattern') bind(lastNamed(node), subject, testType(node, subject, reading), reading);
  else if (node.type === 'constant_pattern') {
    if (declares || lower.text(node) === '_') bind(firstNamed(node), subject, [], reading);
    else match.tests.push(equalTo(subject, lower.one({ ...node, type: 'unary_expression' })));
  } else if (/^(?:object|record|list|map)_pattern$/.test(node.type)) {
    if (node.type === 'object_pattern') testType(node, subject, reading);
    readFields(node, subject, reading);
  } else if (node.type.endsWith('_pattern')) readPattern(splitAt(node.children, 'as')[0] ?? [], subject, reading);
  else match.tests.push(...lower.many([node, operand]));
}

function readPattern(nodes: readonly RawNode[], subject: Subject, reading: Reading): void {
  const named = nodes.filter(({ isNamed }) => isNamed);
  const alternatives = splitAt(named, 'logical_or_operator');
  if (!named[0] || alternatives.length === 1) {
    for (const part of splitAt(named, 'logical_and_operator')) readSingle(part, subject, reading);
    return;
  }
  const at = { from: named[0].from, to: named.at(-1)?.to ?? named[0].to };
  const tests = alternatives.map((alternative) => {
    const match: Match = { tests: [], variables: reading.match.variables };
    readPattern(alternative, subject, { ...reading, match });
    return joined(at, '&&', match.tests);
  });
  reading.match.tests.push(joined(at, '||', tests));
}

/** What follows `case`: a pattern, and perhaps a `when` guard. */
export function matchCase(nodes: readonly RawNode[], subject: Subject, lower: Lowering): Match {
  const [pattern = [], guard = []] = splitAt(nodes, 'when');
  const match = emptyMatch();
  readPattern(pattern, subject, { match, declares: false, lower });
  match.tests.push(...lower.many(guard));
  return match;
}

export function destructure(pattern: RawNode, value: SyntaxNode, lower: Lowering): SyntaxNode[] {
  const match = emptyMatch();
  readPattern([pattern], repeater(value), { match, declares: true, lower });
  if (match.variables.length === 0) return [value];
  return match.tests.length > 0 ? [group(pattern, match.tests), ...match.variables] : match.variables;
}
