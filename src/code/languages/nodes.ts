/** Short ways for a language's rules to build syntax nodes. Each takes its lines from the first argument. */
import type { LineRange } from '../../base/span.ts';
import type {
  BranchNode,
  CallNode,
  DefinitionNode,
  DefinitionRole,
  ExitNode,
  GroupNode,
  MemberNode,
  NameNode,
  OperationNode,
  PairNode,
  SyntaxNode,
  TextNode,
} from '../syntax.ts';

export function text({ from, to }: LineRange, value: string): TextNode {
  return { kind: 'text', value, from, to };
}

export function name({ from, to }: LineRange, identifier: string): NameNode {
  return { kind: 'name', name: identifier, from, to };
}

export function member({ from, to }: LineRange, object: SyntaxNode | undefined, identifier: string): MemberNode {
  return { kind: 'member', object, name: identifier, from, to };
}

export function call({ from, to }: LineRange, callee: SyntaxNode, args: SyntaxNode[]): CallNode {
  return { kind: 'call', callee, args, from, to };
}

export function pair({ from, to }: LineRange, key: string, value: SyntaxNode): PairNode {
  return { kind: 'pair', name: key, value, from, to };
}

export function operation({ from, to }: LineRange, operator: string, operands: SyntaxNode[]): OperationNode {
  return { kind: 'operation', operator, operands, from, to };
}

export function branch(
  { from, to }: LineRange,
  test: SyntaxNode,
  whenTrue: SyntaxNode[],
  whenFalse: SyntaxNode[] = [],
): BranchNode {
  return { kind: 'branch', test, whenTrue, whenFalse, from, to };
}

export function exit({ from, to }: LineRange, how: ExitNode['how'], value?: SyntaxNode): ExitNode {
  return { kind: 'exit', how, value, from, to };
}

export function group({ from, to }: LineRange, items: SyntaxNode[]): GroupNode {
  return { kind: 'group', items, from, to };
}

export function definition(
  { from, to }: LineRange,
  role: DefinitionRole,
  identifier: string,
  parts: Partial<DefinitionNode> = {},
): DefinitionNode {
  return {
    kind: 'definition',
    role,
    name: identifier,
    annotations: [],
    modifiers: [],
    parameters: [],
    types: [],
    bases: [],
    from,
    to,
    ...parts,
  };
}

/** The text itself if no part is an expression, else a template. */
export function interpolated(at: LineRange, parts: SyntaxNode[]): SyntaxNode {
  const texts = parts.filter((part) => part.kind === 'text');
  if (texts.length < parts.length) return { kind: 'template', parts, from: at.from, to: at.to };
  return text(at, texts.map((part) => part.value).join(''));
}

/** Reads a numeric literal of any of the languages: separators, type suffixes, hexadecimal, octal and binary. */
export function number(at: LineRange, literal: string): SyntaxNode {
  const digits = literal.replaceAll('_', '');
  const value = Number(digits.replace(/^0x/i.test(digits) ? /[lun]+$/i : /[lufdmn]+$/i, ''));
  return Number.isFinite(value) ? { kind: 'number', value, from: at.from, to: at.to } : group(at, []);
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' };

/** Resolves the usual backslash escapes. Unknown ones stay as written, since patterns such as `\d` rely on that. */
export function resolveEscapes(source: string): string {
  if (!source.includes('\\')) return source;
  return source.replace(
    /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|([ntr\\'"`$]))/gi,
    (whole, braced?: string, plain?: string, sign = '') => {
      const code = braced ?? plain;
      if (code) return String.fromCodePoint(Number.parseInt(code, 16));
      return ESCAPES[sign] ?? (/[a-z]/i.test(sign) ? whole : sign);
    },
  );
}
