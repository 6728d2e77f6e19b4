/** Type hints, which in Python are expressions and may hold code. */
import { lastName } from '../../expression.ts';
import type { DefinitionNode } from '../../syntax.ts';
import { asCall } from '../common/builders.ts';
import { eachOf, firstNamed } from '../common/parts.ts';
import { qualifiedTypeNames, typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { call, name } from '../nodes.ts';
import { childOfType, fields, namedChildren, type RawNode } from '../raw-node.ts';

export type Hint = Pick<DefinitionNode, 'types' | 'annotations' | 'references'>;

function readGeneric(node: RawNode, hint: Hint, lower: Lowering): void {
  const [outer = ''] = typeNames(firstNamed(node), lower);
  const list = childOfType(node, 'type_parameter');
  const args = list ? namedChildren(list) : fields(node, 'subscript');
  if (outer === 'Literal') hint.annotations.push(call(node, name(node, outer), eachOf(args, lower)));
  else if (outer === 'Annotated') {
    read(args[0], hint, lower);
    for (const metadata of eachOf(args.slice(1), lower)) hint.annotations.push(asCall(metadata));
  } else {
    if (outer !== 'Optional' && outer !== 'Union') hint.types.push(outer);
    for (const arg of args) read(arg, hint, lower);
    if (outer === 'Optional') hint.types.push('None');
  }
}

function read(node: RawNode | undefined, hint: Hint, lower: Lowering): void {
  if (!node) return;
  switch (node.type) {
    case 'generic_type':
    case 'subscript':
      return void readGeneric(node, hint, lower);
    case 'none':
      return void hint.types.push('None');
    case 'string':
      for (const [dotted] of lower.text(node).matchAll(/[\p{L}_][\p{L}\d_.]*/gu)) hint.types.push(lastName(dotted));
      return;
    case 'call':
      hint.annotations.push(asCall(lower.one(node)));
      return void read(firstNamed(node), hint, lower);
    case 'identifier':
    case 'attribute':
    case 'member_type':
      return void hint.types.push(...typeNames(node, lower).slice(0, 1));
    default:
      for (const child of node.children) read(child, hint, lower);
  }
}

/**
 * `Optional[A]` and `A | None` both give the types A, None. What `Annotated` adds, a constrained type such as
 * `constr(max_length=5)`, and the values of a `Literal` are annotations.
 */
export function hintOf(node: RawNode | undefined, lower: Lowering): Hint {
  const hint: Hint = { types: [], annotations: [], references: qualifiedTypeNames([node], lower) };
  read(node, hint, lower);
  return hint;
}
