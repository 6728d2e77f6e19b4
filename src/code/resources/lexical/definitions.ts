/** Finds definitions by how a line starts, and their ends by indentation, which holds in any formatted code. */
import type { Expression } from '../../expression.ts';
import type { DefinitionFact, DefinitionKind } from '../../facts.ts';
import { resolveEscapes } from '../../languages/nodes.ts';
import { expressionOf, scalarOf } from '../resource.ts';

const LONGEST_LINE = 300;
const DEEPEST_NESTING = 32;
const MODIFIERS =
  /^(?:(?:pub(?:\([\w ]+\))?|public|private|protected|export|local|async|unsafe|override|final|sealed|abstract|case(?= class| object)|implicit|lazy|inline|extern|readonly|typedef|extend) +)+/;

/** Each gives the name, and for a variable the source of its value. */
const OPENINGS: readonly (readonly [DefinitionKind, RegExp])[] = [
  ['enum', /^enum +(?:class +)?(\w+)(?![\w ]*[;=])/],
  [
    'class',
    /^(?:class|struct|trait|object|interface|defmodule|contract|message|service|type|input) +([\w.]+)(?=$| *[{(<:[]| (?:do|extends|implements|is|with)\b)/,
  ],
  ['class', /^impl(?:<[^>]*>)? (?:[\w:<>]+ for )?(\w+)/],
  ['class', /^(?:(?:resource|data) "[\w-]+"|module|variable|output) "([\w-]+)"/],
  ['class', /^match (\/\S+) \{/],
  [
    'function',
    /^(?:(?:const )?fn|defp?|defmacro|func|function|fun|sub|proc|rpc|Sub|Function) +(?:\w+[.:])?([A-Za-z_][\w-]*[?!]?)/,
  ],
  ['function', /^([A-Za-z_][\w-]*) ?\(\) ?\{/],
  ['variable', /^# ?define +(\w+) +(\S.*)/],
  ['variable', /^(?:const|static|constexpr|val)(?: [\w:*&<>]+){0,3}? [*&]?(\w+)(?:\[\])?(?: ?: [^=]+)? ?= ?(\S.*)/],
  ['variable', /^(?:ENV |ARG )?([A-Z][A-Z\d_]+) *[:?]?= *(\S.*)/],
  ['variable', /^@(?!(?:spec|type|impl|doc|moduledoc|import|use|charset)\b)([a-z_]+) ([\d"].*)/],
  ['variable', /^(?:--|\$)([\w-]+): *(\S.*)/],
];

/** A C-like function: at the margin, a type, a name and a parenthesis, and no `;` at the end. */
const TYPED_FUNCTION = /^(?!(?:return|else|if|while|for|switch|new)\b)(?:[\w:<>,]+[ *&]+){1,4}(?:\w+::)?(\w+)\([^;]*$/;
/** At its opening's own indentation, a line that still belongs to a definition. */
const CONTINUES = /^[{)\]]/;
const CLOSES = /^(\}|end\b|End\b)/;

/** Only a literal, or a product of numbers, counts as known. */
function literalOf(source: string): Expression {
  const bare = source
    .replace(/[;,]$/, '')
    .replace(/^\((.*)\)$/, '$1')
    .trim();
  const quoted = /^"((?:[^"\\$]|\\.)*)"$|^'([^']*)'$/.exec(bare);
  if (quoted) return expressionOf(quoted[2] ?? resolveEscapes(quoted[1] ?? ''));
  const factors = bare.split('*').map((factor) => scalarOf(factor.trim().replace(/(?<=\d)_(?=\d)/g, '')));
  if (factors.length === 1 && typeof factors[0] === 'boolean') return expressionOf(factors[0]);
  const operands = factors.map(expressionOf);
  if (operands.some(({ kind }) => kind !== 'number')) return { kind: 'opaque' };
  return operands.reduce((left, right) => ({ kind: 'operation', operator: '*', operands: [left, right] }));
}

function definitionOn(code: string, indent: number, line: number): DefinitionFact | undefined {
  if (code.length > LONGEST_LINE) return undefined;
  const opening = code.replace(/\s+/g, ' ').replace(MODIFIERS, '');
  for (const [kind, pattern] of OPENINGS) {
    const [, name, value] = pattern.exec(opening) ?? [];
    if (name) return { kind, name, from: line, to: line, ...(value ? { value: literalOf(value) } : {}) };
  }
  const name = indent === 0 ? TYPED_FUNCTION.exec(opening)?.[1] : undefined;
  return name ? { kind: 'function', name, from: line, to: line } : undefined;
}

/** `code` has its comments blanked. */
export function addDefinitions(definitions: DefinitionFact[], code: string): void {
  const open: { fact: DefinitionFact; position: number; indent: number }[] = [];
  for (const [at, source] of code.split('\n').entries()) {
    const [trimmed, indent] = [source.trim(), source.search(/\S/)];
    if (!trimmed) continue;
    const belongsToOpening = CONTINUES.test(trimmed) || CLOSES.test(trimmed);
    while ((open.at(-1)?.indent ?? -1) >= (belongsToOpening ? indent + 1 : indent)) open.pop();
    for (const { fact } of open) fact.to = at + 1;
    const parent = open.at(-1);
    if (CLOSES.test(trimmed) && parent?.indent === indent) open.pop();
    const fact = open.length < DEEPEST_NESTING ? definitionOn(trimmed, indent, at + 1) : undefined;
    if (!fact || (fact.kind === 'variable' && parent?.fact.kind === 'function')) continue;
    open.push({ fact, position: definitions.length, indent });
    definitions.push(Object.assign(fact, { parent: parent?.position ?? 0 }));
  }
}
