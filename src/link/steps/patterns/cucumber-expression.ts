/** https://github.com/cucumber/cucumber-expressions */
import { CucumberExpression, type Node, NodeType, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import { lazy } from '../../../base/collections.ts';
import { attempt } from '../../../base/errors.ts';
import { readParameterType } from './parameter-type.ts';
import type { ParameterType, RegexDialect, StepPattern } from './pattern.ts';
import { readRegex } from './regex/read-regex.ts';
import { either, gap, type RegexNode, repeat, sequence, text } from './regex/tree.ts';

type Expression = Extract<StepPattern, { syntax: 'expression' }>;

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
function typesCalled(name: string, { types, dialect }: Expression): ParameterType[] {
  const source = builtInSource(name, dialect);
  const builtIn: ParameterType[] = source ? [{ name, regexes: [{ source, flags: '', dialect }] }] : [];
  return [...builtIn, ...types.filter((type) => type.name === name)];
}

function readParameter(name: string, expression: Expression): RegexNode {
  const known = typesCalled(name, expression);
  // Java compiles an expression with UNICODE_CHARACTER_CLASS.
  const read = (type?: ParameterType) => readParameterType(name, type, expression.dialect === 'java' ? 'U' : '');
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
  return sequence(text(before), gap('it is not a valid Cucumber expression'), text(after));
}

/** Before it had a grammar, an expression was rewritten as text. Nothing if a parameter type is not known. */
function readLegacy(expression: Expression): RegexNode | undefined {
  const sourcesOf = (name: string) => typesCalled(name, expression).flatMap(({ regexes }) => regexes ?? []);
  const names = [...expression.text.matchAll(/(?<!\\)\{([^{}]*)\}/g)].map(([, name = '']) => name);
  if (names.some((name) => sourcesOf(name).length === 0)) return undefined;
  const source = expression.text
    .replace(/\\[({]|\(([^)]+)\)|[\\^$.|?*+[\])]/g, (written, optional?: string) => {
      return optional ? `(?:${optional})?` : `\\${written.at(-1)}`;
    })
    .replace(/[^\s^/]+(?:\/[^\s^/]+)+/g, (words) => `(?:${words.replaceAll('/', '|')})`)
    .replace(
      /(?<!\\)\{([^{}]*)\}/g,
      (_, name: string) =>
        `(?:${sourcesOf(name)
          .map((one) => one.source)
          .join('|')})`,
    );
  return readRegex({ source, flags: 'U', dialect: 'java' });
}

export function readExpression(expression: Expression): RegexNode {
  const { text: source, isLegacy } = expression;
  if (!/[\\/({]/.test(source)) return text(source);
  const tree = attempt(() => new CucumberExpression(source, openRegistry()).ast);
  const hasRegex = isLegacy && /(?<!\\)\([^)]*[|\\.*+?[]/.test(source);
  if (tree && !hasRegex) return readNode(tree, expression);
  const legacy = isLegacy ? readLegacy(expression) : undefined;
  return legacy ?? readInvalid(source);
}
