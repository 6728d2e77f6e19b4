/** The places where a file gives, passes or tests a fixed value: a member of an enum, a string or a flag. */
import type { Span } from '../base/span.ts';
import { splitWords, stem } from '../base/words.ts';
import type { CodeIndex, IndexedFile } from '../code/code-index.ts';
import { type Expression, lastName, wordingOf } from '../code/expression.ts';
import { type Placed, placed } from './places.ts';

export interface Setting extends Placed {
  value: string | boolean;
  /** What takes the value: the field or call, with the value's own type. */
  name: string;
  /** Other words from the same statement. */
  beside: string;
  /** `passed` is to a call that reads by it, such as a query. */
  use: 'given' | 'passed' | 'tested' | 'declared';
  /** The enum or type that the value is a member of. Absent for a plain string or flag. */
  family?: string;
  override?: string;
  /** The constants that it came through. */
  via: Span[];
}

/** `IN_PROGRESS`, `inProgress` and "In progress" are one value, as are `complete` and `COMPLETED`. */
export function spellingOf(value: string | boolean): string {
  return typeof value === 'boolean'
    ? `:${value}`
    : splitWords(value.replace(/^ROLE_/, ''))
        .map(stem)
        .join('');
}

const SETS = /^(?:set|update|add|assign|mark|change|create|transition)/i;
const READS = /^(?:get|find|is|has|equals|contains|includes|observe|watch|list|count|query|fetch|load|where|filter)/i;

/** Where there are no enums, as in Go, constants of one set share the start of their names. */
const SET_IN_NAME = /^[A-Z]\w*?(?:Status|State|Role|Type)(?=[A-Z])|^(?:Status|STATUS|ROLE)/;

/** An expression where it stands, before its value is worked out. */
interface Candidate extends Pick<Setting, 'name' | 'beside' | 'use' | 'site'> {
  expression: Expression;
}

function armsOf(expression: Expression): Expression[] {
  if (expression.kind === 'operation')
    return /^(?:\?:|\?\?|\|\|)$/.test(expression.operator) ? expression.operands.slice(1).flatMap(armsOf) : [];
  return /^(?:name|text|flag|call)$/.test(expression.kind) ? [expression] : [];
}

function* candidatesIn(file: IndexedFile): Generator<Candidate> {
  const { bindings, calls, comparisons } = file.details();
  const { definitions } = file.outline;
  for (const site of bindings) {
    const use = site.how === 'local' ? 'declared' : 'given';
    yield {
      site,
      use,
      expression: site.value,
      name: lastName(site.name),
      beside: `${site.name} ${site.context ?? ''}`,
    };
  }
  for (const site of calls) {
    const name = lastName(site.path);
    const use = SETS.test(name) || (site.args.length === 1 && !READS.test(name)) ? 'given' : 'passed';
    const [key, keyed] = site.args;
    // `header('Cache-Control', value)` gives the value to its key.
    if (key?.kind === 'text' && keyed && site.args.length === 2 && !READS.test(name))
      yield { site, use: 'given', expression: keyed, name: key.value, beside: site.path };
    for (const expression of site.args)
      yield { site, use, expression, name, beside: `${site.path} ${site.context ?? ''}` };
  }
  for (const site of comparisons) {
    const beside = wordingOf(site.left);
    yield { site, use: 'tested', expression: site.right, name: lastName(beside.split(' ')[0] ?? ''), beside };
  }
  for (const [owner, { kind, name, value, from, to, parent = 0, modifiers }] of definitions.entries()) {
    if (kind !== 'variable' || !value) continue;
    const isConstant = modifiers?.some((one) => one === 'static' || one === 'const') || /^[A-Z_\d]+$/.test(name);
    const use = definitions[parent]?.kind === 'class' && !isConstant ? 'given' : 'declared';
    yield { site: { from, to, owner }, use, expression: value, name, beside: '' };
  }
}

function settingOf(
  { expression, site, use, beside, ...candidate }: Candidate,
  file: IndexedFile,
  index: CodeIndex,
): Setting | undefined {
  const at = placed(file, site, index);
  const known = index.evaluate(expression, at.owner);
  const [member = '', holder = ''] =
    expression.kind === 'name'
      ? expression.path
          .replace(/\.(?:value|name)$/, '')
          .split('.')
          .reverse()
      : [];
  const isInType = /^[A-Z]/.test(holder);
  const family = isInType ? holder : SET_IN_NAME.exec(member)?.[0];
  const name = [candidate.name, family, ...(known?.via.map((step) => step.name) ?? [])].join(' ');
  const common = { ...at, use, beside, name, family };
  if (typeof known?.value === 'string' || typeof known?.value === 'boolean') {
    return {
      ...common,
      value: known.value,
      override: known.override,
      via: known.via.map(({ span }) => span).reverse(),
    };
  }
  const isMember = isInType && (/^[A-Z]/.test(member) || file.outline.language === 'dart');
  return isMember ? { ...common, value: member, via: [] } : undefined;
}

/** Working out a value is costly, so `about` can keep it to the places whose name or expression matches. */
export function settingsIn(file: IndexedFile, index: CodeIndex, about?: RegExp): Setting[] {
  const settings: Setting[] = [];
  for (const candidate of candidatesIn(file)) {
    for (const expression of armsOf(candidate.expression)) {
      const isOfInterest =
        !about || about.test(candidate.name) || (expression.kind === 'name' && about.test(expression.path));
      const setting = isOfInterest ? settingOf({ ...candidate, expression }, file, index) : undefined;
      if (setting) settings.push(setting);
    }
  }
  return settings;
}
