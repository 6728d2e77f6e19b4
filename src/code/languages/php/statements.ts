import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, catching, elementOf, equalTo, switching } from '../common/builders.ts';
import { eachOf, firstNamed, part, required } from '../common/parts.ts';
import { after, following } from '../common/tokens.ts';
import { typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { branch, definition, group } from '../nodes.ts';
import { field, fields, namedChildren, type RawNode } from '../raw-node.ts';
import { bind } from './expressions.ts';

/** Blocks have no rule of their own, so each lowers to its statements. */
function bodyOf(node: RawNode, lower: Lowering): SyntaxNode[] {
  return lower.many(fields(node, 'body'));
}

export function lowerIf(node: RawNode, lower: Lowering): SyntaxNode[] {
  return [node, ...fields(node, 'alternative')].reduceRight<SyntaxNode[]>((otherwise, clause) => {
    if (clause.type === 'else_clause') return bodyOf(clause, lower);
    return [
      branch({ from: clause.from, to: node.to }, part(clause, 'condition', lower), bodyOf(clause, lower), otherwise),
    ];
  }, []);
}

export function lowerForEach(node: RawNode, lower: Lowering): SyntaxNode {
  const target = following(node, 'as') ?? node;
  const [item, key] = eachOf(
    target.type === 'pair' ? target.children : target === node ? [] : [target],
    lower,
  ).reverse();
  const value = elementOf(required(node, firstNamed(node), lower));
  const variables = item ? bind({ from: value.from, to: item.to }, item, value) : [value];
  const keys = key ? [key.kind === 'name' ? definition(key, 'variable', key.name) : key] : [];
  return group(node, [...keys, ...variables, ...lower.many(after(node, ')'))]);
}

function armOf(node: RawNode, lower: Lowering): Arm {
  const values = eachOf(field(node, 'conditional_expressions')?.children ?? fields(node, 'value'), lower);
  const statements = namedChildren(node).filter((child) => !child.field || child.field === 'return_expression');
  return {
    from: node.from,
    to: node.to,
    body: lower.many(statements),
    fallsThrough: statements.length === 0,
    tests: (subject) => values.map((value) => equalTo(subject, value)),
  };
}

/** A `switch` or a `match`. */
export function lowerSwitch(node: RawNode, lower: Lowering): SyntaxNode {
  const arms = namedChildren(field(node, 'body') ?? node).map((arm) => armOf(arm, lower));
  return switching(node, part(node, 'condition', lower), arms);
}

export function lowerCatch(node: RawNode, lower: Lowering): SyntaxNode {
  return catching(node, typesIn([field(node, 'type')], lower), bodyOf(node, lower));
}
