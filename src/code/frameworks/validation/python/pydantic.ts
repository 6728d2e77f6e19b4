/** pydantic models, and the parameters of FastAPI, which take the same options. */
import { type CallNode, calledName, type DefinitionNode, type SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { isImported, record, requiredByDefault, subjectOf } from '../common/record.ts';
import {
  always,
  bound,
  exclusive,
  fixed,
  flagged,
  isValue,
  ONE_OF_ARGUMENTS,
  POSITIVE,
  type Rule,
  ruleAt,
  rulesOf,
  type Vocabulary,
  valued,
} from '../common/rules.ts';
import { argumentAt, chainOf, isSet, nameIn, pairAt, pairsIn, useOfPair, usesOfCalls } from '../common/uses.ts';

const LIBRARY = /^(?:pydantic|pydantic_settings|fastapi|sqlmodel|ninja)\b/;
const MODEL = /^(?:BaseModel|BaseSettings|SQLModel)$/;
const DECLARATION = /^(?:Field|Query|Path|Body|Form|Header|Cookie)$/;
const CONSTRAINED_TYPE = /^(?:con(?:str|int|float|decimal|list|set|bytes)|StringConstraints)$/;
const CONTAINER = /^(?:[lL]ist|[sS]et|[dD]ict|[tT]uple|frozenset|Sequence)$/;

const OPTIONS: Vocabulary = {
  min_length: bound('min', 'length'),
  max_length: bound('max', 'length'),
  min_items: bound('min', 'length'),
  max_items: bound('max', 'length'),
  ge: bound('min', 'value'),
  le: bound('max', 'value'),
  gt: exclusive(bound('min', 'value')),
  lt: exclusive(bound('max', 'value')),
  pattern: valued('pattern'),
  regex: valued('pattern'),
  unique: flagged('unique'),
};
const TYPES: Vocabulary = {
  EmailStr: always('email'),
  HttpUrl: always('url'),
  AnyUrl: always('url'),
  AnyHttpUrl: always('url'),
  PositiveInt: POSITIVE,
  PositiveFloat: POSITIVE,
  NonNegativeInt: fixed('min', 'value', 0),
  NonNegativeFloat: fixed('min', 'value', 0),
};

function isLibraryCall(node: SyntaxNode | undefined, name: RegExp, visit: Visit): node is CallNode {
  return (
    node?.kind === 'call' &&
    name.test(calledName(node)) &&
    isImported(visit, chainOf(node).root || calledName(node), LIBRARY)
  );
}

/** It extends pydantic's base, also through other classes of the file. */
function isModel(bases: readonly string[], { facts }: Visit): boolean {
  const names = new Set(bases);
  for (const name of names)
    for (const base of facts.outline.definitions.find((one) => one.kind === 'class' && one.name === name)?.bases ?? [])
      names.add(base);
  return [...names].some((name) => MODEL.test(name));
}

/** The default, or that there is none, which makes the field required. */
function presence(node: DefinitionNode, declarations: CallNode[], entity: string | undefined): Rule[] {
  const written = declarations.some((one) => one === node.value) ? undefined : node.value;
  const initial = written ?? declarations.map((one) => argumentAt(one, 0, 'default')).find(Boolean);
  if (isValue(initial)) return [ruleAt(initial, 'default', initial)];
  const isOptional =
    (initial && nameIn(initial) !== 'Ellipsis') ||
    node.types.includes('None') ||
    declarations.some((one) => pairAt(one, 'default_factory'));
  return isOptional ? [] : requiredByDefault({ from: node.from, to: node.from }, entity);
}

/** SQLModel does not validate a table's rows, so only what its columns enforce holds. */
function isTable({ body = [] }: DefinitionNode): boolean {
  const [first] = body;
  return first?.kind === 'call' && calledName(first) === 'super' && isSet(first, 'table');
}

function holdsInTable({ rule, measure }: Rule): boolean {
  return rule === 'unique' || rule === 'default' || (rule === 'max' && measure === 'length');
}

function read(node: DefinitionNode, visit: Visit): void {
  if (node.role !== 'variable' && node.role !== 'parameter') return;
  const parent = visit.ancestors.at(-1);
  const model = parent?.kind === 'definition' && parent.role === 'class' ? parent : undefined;
  // An alias, `Name = Annotated[str, Field(…)]`, has its options among its operands.
  const aliased =
    node.value?.kind === 'operation' && nameIn(node.value.operands[0]) === 'Annotated' ? node.value.operands : [];
  const holdsItems = CONTAINER.test(node.types[0] ?? '');
  const written = [node.value, ...node.annotations, ...aliased];
  const declarations = written.filter((one) => isLibraryCall(one, DECLARATION, visit));
  const constrained = holdsItems ? [] : written.filter((one) => isLibraryCall(one, CONSTRAINED_TYPE, visit));
  const isTyped =
    node.types.length + node.annotations.length > 0 && !node.types.includes('ClassVar') && !node.name.startsWith('_');
  const isField = declarations.length > 0 || (model !== undefined && isTyped && isModel(model.bases, visit));
  if (!isField && constrained.length === 0) return;
  const subject = subjectOf(node, visit);
  const types = holdsItems || node.types.some((type, at) => at > 0 && type !== 'None') ? [] : node.types;
  const rules = [
    ...(isField && aliased.length === 0 ? presence(node, declarations, subject.entity) : []),
    ...rulesOf(
      OPTIONS,
      [...declarations, ...constrained]
        .flatMap(({ args }) => pairsIn(...args.filter(({ kind }) => kind === 'pair')))
        .map(useOfPair),
    ),
    ...rulesOf(
      TYPES,
      types.map((name) => ({ name, args: [], from: node.from, to: node.from })),
    ),
    ...rulesOf({ Literal: ONE_OF_ARGUMENTS }, holdsItems ? [] : usesOfCalls(node.annotations)),
  ];
  record(
    visit,
    node.role === 'parameter' ? 'fastapi' : 'pydantic',
    subject,
    model && isTable(model) ? rules.filter(holdsInTable) : rules,
  );
}

export const pydantic: Framework = {
  name: 'pydantic',
  languages: ['python'],
  appliesTo: /pydantic|fastapi|sqlmodel|ninja/,
  on: { definition: read },
};
