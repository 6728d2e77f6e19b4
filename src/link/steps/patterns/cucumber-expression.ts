/** https://github.com/cucumber/cucumber-expressions */
import { CucumberExpression, type Node, NodeType, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import { lazy } from '../../../base/collections.ts';
import { attempt } from '../../../base/errors.ts';
import { readParameterType } from './parameter-type.ts';
import type { ParameterType, RegexDialect, StepPattern } from './pattern.ts';
import { readRegex } from './regex/read-regex.ts';
import { either, gap, type RegexNode, repeat, sequence, text, widened } from './regex/tree.ts';

type Expression = Extract<StepPattern, { syntax: 'expression' }>;

const INVALID = 'it is not a valid Cucumber expression';
const INTEGER = String.raw`-?\d+`;
const ANYTHING = '.*';
const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'`;

/** Java and .NET take the separators from a locale, so those of any locale are accepted. */
function decimalOf(dialect: RegexDialect): string {
  const digits =
    dialect === 'java' || dialect === 'dotnet'
      ? String.raw`\d+(?:[.,'’\xa0\u202f]\d+)*|[.,]\d+`
      : String.raw`\d+(?:\.\d+)?|\.\d+`;
  return String.raw`[-+]?(?:${digits})(?:E[-+]?\d+)?`;
}

const INTEGERS = ['int', 'byte', 'short', 'long', 'biginteger'];
const DECIMALS = ['float', 'double', 'bigdecimal'];
/** Reqnroll also knows a type by its name in .NET. */
const DOTNET = {
  integers: [...INTEGERS, 'Byte', 'Int16', 'Int32', 'Int64'],
  decimals: [...DECIMALS, 'decimal', 'Decimal', 'Double', 'Single'],
  others: ['Boolean', 'Char', 'DateTime', 'Guid'],
};

function builtInSource(name: string, dialect: RegexDialect): string | undefined {
  const { integers, decimals, others } =
    dialect === 'dotnet' ? DOTNET : { integers: INTEGERS, decimals: DECIMALS, others: [''] };
  if (name === '' || others.includes(name)) return ANYTHING;
  if (name === 'string') return QUOTED;
  if (name === 'word') return String.raw`\S+`;
  if (integers.includes(name)) return INTEGER;
  return decimals.includes(name) ? decimalOf(dialect) : undefined;
}

/** A custom type adds to a built-in one of its name, as it does in Reqnroll. The other ports refuse to start. */
function readParameter(name: string, { types, dialect }: Expression): RegexNode {
  const source = builtInSource(name, dialect);
  const builtIn: ParameterType[] = source ? [{ name, regexes: [{ source, flags: '', dialect }] }] : [];
  const known = [...builtIn, ...types.filter((type) => type.name === name)];
  // Java compiles an expression with UNICODE_CHARACTER_CLASS.
  const read = (type?: ParameterType) => readParameterType(name, type, dialect === 'java' ? 'U' : '');
  return known.length ? either(known.map(read)) : read();
}

function readNode(node: Node, expression: Expression): RegexNode {
  if (node.type === NodeType.text) return text(node.text());
  if (node.type === NodeType.parameter) return readParameter(node.text(), expression);
  const parts = (node.nodes ?? []).map((part) => readNode(part, expression));
  if (node.type === NodeType.alternation) return either(parts);
  return node.type === NodeType.optional ? repeat(sequence(...parts), 0, 1) : sequence(...parts);
}

/** Knows every name, since only the expression's syntax tree is wanted of the library. */
const openRegistry = lazy(() => {
  const registry = new ParameterTypeRegistry();
  const anonymous = registry.lookupByTypeName('');
  registry.lookupByTypeName = () => anonymous;
  return registry;
});

/** Older releases accept some of what today's refuses, so the plain words at each end are all that is certain. */
function readInvalid(source: string): RegexNode {
  const words = source.split(' ');
  const hasSyntax = (word: string) => /[\\/(){}]/.test(word);
  const before = words.slice(0, words.findIndex(hasSyntax)).join(' ');
  const after = words.slice(words.findLastIndex(hasSyntax) + 1).join(' ');
  return sequence(text(before), gap(INVALID), text(after));
}

function readValid(source: string, expression: Expression): RegexNode | undefined {
  if (!/[\\/({]/.test(source)) return text(source);
  const tree = attempt(() => new CucumberExpression(source, openRegistry()).ast);
  return tree && readNode(tree, expression);
}

/** Nothing if it has no parentheses that today's releases read differently. */
function readLegacy(expression: Expression): RegexNode | undefined {
  const parts = expression.text.split(/(?<!\\)\(([^(){}]*[/|\\.*+?[][^(){}]*)\)/);
  if (parts.length === 1) return undefined;
  const nodes = parts.map((part, at) => {
    if (at % 2 === 0) return readValid(part, expression) ?? readInvalid(part);
    const source = part.replace(/[^\s/]+(?:\/[^\s/]+)+/g, (words) => `(?:${words.replaceAll('/', '|')})`);
    return repeat(readRegex({ source, flags: 'U', dialect: 'java' }), 0, 1);
  });
  return sequence(...nodes);
}

export function readExpression(expression: Expression): RegexNode {
  const read = (expression.isLegacy ? readLegacy(expression) : undefined) ?? readValid(expression.text, expression);
  if (read) return read;
  const legacy = readLegacy(expression);
  return legacy ? widened(legacy, INVALID) : readInvalid(expression.text);
}
