/** Constructs that each of these languages spells differently and that all lower alike. */
import { LIMITS } from '../../../base/limits.ts';
import type { LineRange } from '../../../base/span.ts';
import type {
  AssignNode,
  CallNode,
  CatchNode,
  DefinitionNode,
  FlagNode,
  ImportNode,
  SyntaxNode,
} from '../../syntax.ts';
import type { Lowering } from '../language.ts';
import { branch, call, exit, group, member, name, operation, pair } from '../nodes.ts';
import type { RawNode } from '../raw-node.ts';
import { isBlock, repeated, repeater } from './parts.ts';
import { typeNames } from './type-names.ts';

export function flag({ from, to }: LineRange, value: boolean | null): FlagNode {
  return { kind: 'flag', value, from, to };
}

export function collection({ from, to }: LineRange, kind: 'list' | 'record', items: SyntaxNode[]): SyntaxNode {
  return { kind, items, from, to };
}

export function catching({ from, to }: LineRange, types: string[], body: SyntaxNode[]): CatchNode {
  return { kind: 'catch', types, body, from, to };
}

export function importing({ from, to }: LineRange, module: string, names: ImportNode['names']): ImportNode {
  return { kind: 'import', module, names, from, to };
}

/** `operator` is `=` or a compound one such as `+=`. */
export function assign(at: LineRange, target: SyntaxNode, value: SyntaxNode, operator = '='): AssignNode {
  const whole = operator === '=' ? value : operation(at, operator.slice(0, -1), [repeated(target), value]);
  return { kind: 'assign', target, value: whole, from: at.from, to: at.to };
}

export function unary(at: LineRange, operator: string, operand: SyntaxNode): SyntaxNode {
  const { from, to } = at;
  if (operator === '++' || operator === '--')
    return assign(at, operand, { kind: 'number', value: 1, from, to }, `${operator[0]}=`);
  if (operand.kind === 'number' && operator === '-') return { ...operand, value: 0 - operand.value };
  return operand.kind === 'number' && operator === '+' ? operand : operation(at, operator, [operand]);
}

export function indexing(at: LineRange, object: SyntaxNode, keys: SyntaxNode[]): SyntaxNode {
  const [key] = keys;
  return keys.length === 1 && key?.kind === 'text'
    ? member(at, object, key.value)
    : operation(at, '[]', [object, ...keys]);
}

/** The value of a loop variable. */
export function elementOf(iterated: SyntaxNode): SyntaxNode {
  return operation(iterated, '[]', [iterated]);
}

/** An entry of a map: a pair unless its key is computed. */
export function entry(at: LineRange, key: SyntaxNode, value: SyntaxNode): SyntaxNode {
  return key.kind === 'text' || key.kind === 'number' ? pair(at, String(key.value), value) : group(at, [key, value]);
}

/** Joins from the middle, so that a long run of operands gives a shallow tree. */
export function joined(at: LineRange, operator: string, operands: SyntaxNode[]): SyntaxNode {
  if (operands.length <= 1) return operands[0] ?? group(at, []);
  const middle = Math.ceil(operands.length / 2);
  return operation(at, operator, [
    joined(at, operator, operands.slice(0, middle)),
    joined(at, operator, operands.slice(middle)),
  ]);
}

export function asCall(node: SyntaxNode): CallNode {
  return node.kind === 'call' ? node : call(node, node, []);
}

export function withTypeArguments(node: CallNode, typeArguments: RawNode | undefined, lower: Lowering): CallNode {
  const names = typeNames(typeArguments, lower);
  if (names.length > 0) node.typeArguments = names;
  return node;
}

export function construction(at: LineRange, callee: SyntaxNode, args: SyntaxNode[]): CallNode {
  return { ...call(at, callee, args), isNew: true };
}

/** A block's statements, or the return of a lone expression. */
export function functionBody(node: RawNode | undefined, lower: Lowering): SyntaxNode[] | undefined {
  if (!node) return undefined;
  if (isBlock(node)) return lower.many(node.children);
  const value = lower.one(node);
  return [value.kind === 'exit' ? value : exit(node, 'return', value)];
}

/** A variable that holds a lambda or an anonymous class is that function or class, under the variable's name. */
export function promoted(variable: DefinitionNode): DefinitionNode {
  const { value, name, from, to } = variable;
  if (value?.kind !== 'definition' || value.role === 'variable') return variable;
  const annotations = [...variable.annotations, ...value.annotations];
  const modifiers = [...variable.modifiers, ...value.modifiers];
  return {
    ...value,
    name,
    annotations,
    modifiers,
    types: value.types.length > 0 ? value.types : variable.types,
    from,
    to,
  };
}

/** One arm of a switch. `subject` gives what is switched on, and may be called for each test. */
export interface Arm extends LineRange {
  /** Any of which selects the arm. None for the default arm. */
  tests(subject: () => SyntaxNode): SyntaxNode[];
  body: SyntaxNode[];
  /** An empty arm that shares the body of the next. */
  fallsThrough?: boolean;
}

export function equalTo(subject: () => SyntaxNode, value: SyntaxNode): SyntaxNode {
  return operation(value, '==', [subject(), value]);
}

export function switching(at: LineRange, subject: SyntaxNode | undefined, arms: Arm[]): SyntaxNode {
  const next = repeater(subject ?? flag(at, true));
  let unused = subject;
  function takeSubject(): SyntaxNode {
    unused = undefined;
    return next();
  }
  const items: SyntaxNode[] = [];
  let pending: SyntaxNode[] = [];
  let start: number | undefined;
  for (const [position, arm] of arms.entries()) {
    const tests = arm.tests(takeSubject);
    for (const test of tests) pending.push(test);
    start ??= arm.from;
    if (arm.fallsThrough && tests.length > 0 && position < arms.length - 1) continue;
    const lines = { from: start, to: arm.to };
    const test = joined({ from: start, to: pending.at(-1)?.to ?? start }, '||', pending);
    if (tests.length > 0) items.push(branch(lines, test, arm.body));
    else items.push(group(lines, pending.length > 0 ? [test, ...arm.body] : arm.body));
    [pending, start] = [[], undefined];
  }
  return group(at, unused ? [unused, ...items] : items);
}

/** Values with commas between them: a list, unless there is only one. */
export function tuple(at: LineRange, items: SyntaxNode[]): SyntaxNode {
  const [only] = items;
  if (only && items.length === 1) return only;
  return collection({ from: only?.from ?? at.from, to: items.at(-1)?.to ?? at.to }, 'list', items);
}

/** `a.b.c`, from its names. */
export function dotted(at: LineRange, names: string[]): SyntaxNode {
  const [first = '', ...rest] = names.slice(-LIMITS.syntaxDepth);
  return rest.reduce<SyntaxNode>((object, next) => member(at, object, next), name(at, first));
}

/** All the conditions as one test, or no test if there is none. */
export function allOf(conditions: SyntaxNode[]): SyntaxNode[] {
  const [first, last] = [conditions[0], conditions.at(-1)];
  if (!first || !last) return [];
  return [joined({ from: Math.min(first.from, last.from), to: Math.max(first.to, last.to) }, '&&', conditions)];
}
