/** Every number that a file limits, compares or sets something with. */

import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, IndexedFile } from '../../code/code-index.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import type { BindingFact, ComparisonFact, ConstraintFact } from '../../code/facts.ts';
import { fieldsValidatedBy } from '../forms.ts';
import { derived, isSampleData, type Placed, placed, spanAt } from '../places.ts';
import { limitsOfCall } from './calls.ts';
import {
  type Draft,
  type Limit,
  lengthsIn,
  nameOfSubject,
  numberOf,
  numbersIn,
  type Use,
  VARIABLE_NAME,
} from './numbers.ts';

const NAMES_ITS_FIELD = /^([A-Z][a-z]+(?: [a-z]+)?) (?:must|should|cannot|is too) /;
const NAMES_ONLY_A_BOUND = /^(?:min|max|default)(?:imum|_?(?:length|len|value|size|items|count|age|height|width))?$/i;
const MIRRORED = new Map(Object.entries({ '<': '>', '>': '<', '<=': '>=', '>=': '<=' }));

/** `a.compareTo(b) > 0` is `a > b`. */
function sidesOf({ left, right }: ComparisonFact): [Expression, Expression] {
  const other = left.kind === 'call' && /compareTo$|Cmp$/i.test(left.path) ? left.args[0] : undefined;
  if (!other || left.kind !== 'call') return [left, right];
  return [{ kind: 'name', path: left.path.replace(/\.?\w+$/, '') || 'value', of: left.of }, other];
}

/** A bare `count` is known by what it was counted from, and a validator's `value` by the message that follows. */
function nameInContext(subject: Expression, { from, owner }: ComparisonFact, { owner: { file } }: Placed): string {
  const name = nameOfSubject(subject);
  const { bindings, texts } = file.details();
  if (/^\W*(?:count|total)\W*$/.test(name)) {
    const given = bindings.findLast((one) => one.owner === owner && one.from <= from && one.name === name.trim());
    return given?.value.kind === 'call' && /\.count$/i.test(given.value.path) ? nameOfSubject(given.value) : name;
  }
  if (!/^\W*(?:value|val|v)\W+length$/.test(name)) return name;
  const message = texts.find((one) => one.owner === owner && (one.from === from || one.from === from + 1));
  const [, field] = NAMES_ITS_FIELD.exec(message?.value ?? '') ?? [];
  return field ? `${field} length` : name;
}

function ofComparison(comparison: ComparisonFact, at: Placed, index: CodeIndex): Draft[] {
  const [left, right] = sidesOf(comparison);
  const onRight = numberOf(right, at.owner, index);
  const known = onRight ?? numberOf(left, at.owner, index);
  if (!known) return [];
  const subject = onRight ? left : right;
  const operator = onRight ? comparison.operator : (MIRRORED.get(comparison.operator) ?? comparison.operator);
  const common = {
    ...at,
    ...known,
    name: nameInContext(subject, comparison, at),
    beside: wordingOf(subject),
    use: 'comparison' as const,
    whenTrue: comparison.whenTrue,
  };
  if (!MIRRORED.has(operator)) return [{ ...common, role: 'exact', comparison: { subject } }];
  const isUpper = operator.startsWith('>') === (comparison.whenTrue === 'rejects');
  const role = comparison.whenTrue ? (isUpper ? 'max' : 'min') : 'boundary';
  const side = operator === '>' || operator === '<=' ? 'below' : 'above';
  const fields = unique(fieldsValidatedBy(at.owner, index).map(({ field }) => field));
  const measured = /length$/.test(common.name) ? 'length' : '';
  const names = fields.length > 0 ? fields.map((field) => `${field} ${measured}`) : [common.name];
  return names.map((name) => ({ ...common, name, role, side, comparison: { subject } }));
}

function ofConstraint(constraint: ConstraintFact, at: Placed, index: CodeIndex): Draft[] {
  const { rule, value, field, entity = '', measure, isExclusive = false } = constraint;
  const common = {
    ...at,
    name: `${field} ${measure === 'length' ? 'length' : ''}`,
    beside: entity,
    use: 'constraint' as const,
    constraint,
  };
  if (!value) return [];
  if (rule === 'pattern') {
    return lengthsIn(value, { ...common, name: `${field} length` }, index);
  }
  const known = numberOf(value, at.owner, index);
  if (!known) return [];
  if (rule === 'default') {
    const preset: Draft = { ...common, ...known, role: rule };
    if (!VARIABLE_NAME.test(field)) return [preset];
    // The default of an environment variable is a constant by that name, too.
    const via = [{ name: field, span: spanAt(at) }, ...known.via];
    return [
      preset,
      withNamedRole({ ...preset, constraint: undefined, role: 'exact', use: 'declaration', via, override: field }),
    ];
  }
  if (rule !== 'min' && rule !== 'max') return [];
  return [{ ...common, ...known, role: rule, side: (rule === 'max') === isExclusive ? 'above' : 'below' }];
}

function ofBinding({ name, value, how, context = '' }: BindingFact, at: Placed, index: CodeIndex): Draft[] {
  const isInTable = how === 'entry' && at.owner.fact.kind === 'variable' && at.owner.fact.value?.kind !== 'call';
  const use = how === 'local' || isInTable || (how === 'assignment' && !name.includes('.')) ? 'declaration' : 'option';
  const role = how === 'default' ? 'default' : 'exact';
  // In `focus: { min: 5 }` the key above says what is limited, and in `DEFAULTS = { size: 5 }` the table says how.
  const above = how === 'entry' && NAMES_ONLY_A_BOUND.test(name) ? context.split(' ').at(-1) : '';
  const isDefault =
    how === 'entry' && /default/i.test(`${context} ${at.owner.fact.kind === 'variable' ? at.owner.fact.name : ''}`);
  return numbersIn(
    value,
    { role: isDefault ? 'default' : role, name: `${above} ${lastName(name)}`, beside: `${name} ${context}`, use },
    at,
    index,
  );
}

/** `/^\w{3,20}$/.test(name)`, with the pattern written there or kept in a constant. */
function ofPatternTests(test: Expression, at: Placed, index: CodeIndex): Draft[] {
  return flatten(test).flatMap((part) => {
    const subject = part.kind === 'call' && /(?:^|\.)test$/.test(part.path) ? part.args[0] : undefined;
    if (part.kind !== 'call' || !subject) return [];
    const pattern = part.of ?? index.resolveCertainly(part.path.slice(0, -'.test'.length), at.owner)[0]?.fact.value;
    const use = { ...at, name: `${nameOfSubject(subject)} length`, beside: part.path, comparison: { subject } };
    return pattern?.kind === 'pattern' ? lengthsIn(pattern, { ...use, use: 'comparison' }, index) : [];
  });
}

function ofDefinition(position: number, file: IndexedFile, index: CodeIndex): Draft[] {
  const owner = index.definitionAt(file, position);
  const { kind, name, value, from, to } = owner.fact;
  if (kind !== 'variable' || !value || file.outline.kind === 'translation') return [];
  // A framework reads its own settings, so no use of them shows in the code.
  const isSetting = /^(?:spring|server)\./.test(name) || /settings(?:\/\w+)?\.py$/.test(file.path);
  const use: Use = { role: 'exact', name: name.split('.').slice(-2).join(' '), beside: name, use: 'declaration' };
  const stated =
    file.outline.kind === 'config' && value.kind === 'text'
      ? value.value.replace(/^\$\{\w+:-?(.*)\}$/, '$1')
      : undefined;
  const limits = numbersIn(
    stated ? { kind: 'text', value: stated } : value,
    use,
    { owner, site: { from, to, owner: position } },
    index,
  );
  return isSetting && index.usedBy(owner).length === 0 && file.outline.kind === 'config'
    ? limits.map((one) => ({ ...one, use: 'option' }))
    : limits;
}

function withNamedRole(limit: Draft): Draft {
  if (limit.role !== 'exact' && limit.role !== 'boundary') return limit;
  const terms = termsOf([limit.name, ...limit.via.map(({ name }) => name)].join(' '));
  const role = (['default', 'max', 'min'] as const).find((word) => terms.includes(word));
  return role && !(role === 'default' && limit.side) ? { ...limit, role } : limit;
}

export const limitsIn = derived((file: IndexedFile, index): Limit[] => {
  if (isSampleData(file)) return [];
  const { comparisons, constraints, bindings, calls, guards } = file.details();
  const declared = constraints.flatMap((one) => ofConstraint(one, placed(file, one, index), index));
  const others = [
    ...comparisons.flatMap((one) => ofComparison(one, placed(file, one, index), index)),
    ...guards.flatMap((one) =>
      one.rejects && !one.isNegated
        ? ofPatternTests(one.test, placed(file, { ...one, to: one.from }, index), index)
        : [],
    ),
    ...bindings.flatMap((one) => ofBinding(one, placed(file, one, index), index)),
    ...calls.flatMap((one) => limitsOfCall(one, placed(file, one, index), index)),
    ...file.outline.definitions.flatMap((_, position) => ofDefinition(position, file, index)),
  ];
  const isConstraint = ({ site, value }: Draft): boolean =>
    declared.some((one) => one.value === value && one.site.from <= site.to && site.from <= one.site.to);
  return [...declared, ...others.filter((one) => !isConstraint(one)).map(withNamedRole)].map((limit) => {
    const constants = termsOf(limit.via.map(({ name }) => name).join(' '));
    return { ...limit, terms: { names: [...termsOf(limit.name), ...constants], constants } };
  });
});
