import { emptyFacts } from '../../facts.ts';
import { blankOut, expressionOf, type Reading, type ResourceReader, rangeOf, scalarOf } from '../resource.ts';
import type { Rule } from './sql-constraints.ts';

const SCALAR = /^(String|Boolean|Int|BigInt|Float|Decimal|DateTime|Json|Bytes)$/;
const FIELD = /^(\w+)(?:\s+(\w+)(\?|\[\])?)?(.*)/;

function rulesOfField(field: string, type: string, isOptional: boolean, attributes: string): Rule[] {
  const rules: Rule[] = [];
  const size = /@db\.N?(?:Var)?Char\((\d+)\)/.exec(attributes)?.[1];
  if (size) rules.push({ field, rule: 'max', measure: 'length', value: expressionOf(Number(size)) });
  if (SCALAR.test(type) && !isOptional && !/@(default|updatedAt)\b/.test(attributes))
    rules.push({ field, rule: 'required' });
  if (/@(unique|id)\b/.test(attributes)) rules.push({ field, rule: 'unique' });
  const [, quoted, bare] = /@default\((?:"([^"]*)"|([\w.-]+))\)/.exec(attributes) ?? [];
  const initial = bare === undefined ? quoted : scalarOf(bare);
  if (initial !== undefined) rules.push({ field, rule: 'default', value: expressionOf(initial) });
  return rules;
}

function read(_path: string, text: string): Reading {
  const facts = emptyFacts('sql', 'prisma', text);
  const { definitions } = facts.outline;
  const comments = [...text.matchAll(/"[^"\n]*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g)]
    .filter(([token]) => token.startsWith('/'))
    .map(rangeOf);
  let parent = 0;
  for (const [at, source] of blankOut(text, comments).split('\n').entries()) {
    const [line, lines] = [source.trim(), { from: at + 1, to: at + 1 }];
    const [, keyword, entity] = /^(model|view|type|enum)\s+(\w+)\s*\{/.exec(line) ?? [];
    const block = parent > 0 ? definitions[parent] : undefined;
    if (entity)
      parent = definitions.push({ kind: keyword === 'enum' ? 'enum' : 'class', name: entity, parent: 0, ...lines }) - 1;
    if (entity || !block || !line) continue;
    block.to = lines.to;
    const [, name, type = '', mark, attributes = ''] = FIELD.exec(line) ?? [];
    const owner = name
      ? definitions.push({ kind: 'variable', name, parent, ...lines, ...(type ? { types: [type] } : {}) }) - 1
      : parent;
    const unique = /^@@unique\(\[(\w+)\]/.exec(line)?.[1];
    const rules = name ? rulesOfField(name, type, mark !== undefined, attributes) : [];
    if (unique) rules.push({ field: unique, rule: 'unique' });
    for (const rule of rules)
      facts.details.constraints.push({ ...rule, entity: block.name, by: 'prisma', owner, ...lines });
    if (line.startsWith('}')) parent = 0;
  }
  return { facts, comments };
}

export const PRISMA: ResourceReader = { name: 'prisma', files: /\.prisma$/, read };
