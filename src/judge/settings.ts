/** The places where a file gives, passes or tests a fixed value: a member of an enum, a string or a flag. */
import { memoized } from '../base/collections.ts';
import type { Span } from '../base/span.ts';
import { splitWords, stem } from '../base/words.ts';
import type { CodeIndex, IndexedFile } from '../code/code-index.ts';
import { type Expression, lastName, wordingOf } from '../code/expression.ts';
import { derived, type Placed } from './places.ts';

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

/** The expressions that a file gives, passes or tests at one site, before their values are worked out. */
interface Candidate extends Pick<Setting, 'name' | 'beside' | 'use' | 'site'> {
  expressions: Expression[];
}

const CHOOSING = new Set(['?:', '??', '||']);
const MAY_BE_FIXED = new Set(['name', 'text', 'flag', 'call']);

function forEachArm(expression: Expression, visit: (arm: Expression) => void): void {
  if (MAY_BE_FIXED.has(expression.kind)) visit(expression);
  else if (expression.kind === 'operation' && CHOOSING.has(expression.operator))
    for (const operand of expression.operands.slice(1)) forEachArm(operand, visit);
}

function forEachCandidate(file: IndexedFile, visit: (candidate: Candidate) => void): void {
  const { bindings, calls, comparisons, constraints } = file.details();
  const { definitions } = file.outline;
  for (const site of bindings) {
    const use = site.how === 'local' ? 'declared' : 'given';
    const beside = `${site.name} ${site.context ?? ''}`;
    visit({ site, use, expressions: [site.value], name: lastName(site.name), beside });
  }
  for (const site of calls) {
    const name = lastName(site.path);
    const use = SETS.test(name) || (site.args.length === 1 && !READS.test(name)) ? 'given' : 'passed';
    const [key, keyed] = site.args;
    // `header('Cache-Control', value)` gives the value to its key.
    if (key?.kind === 'text' && keyed && site.args.length === 2 && !READS.test(name))
      visit({ site, use: 'given', expressions: [keyed], name: key.value, beside: site.path });
    visit({ site, use, expressions: site.args, name, beside: `${site.path} ${site.context ?? ''}` });
  }
  for (const site of constraints) {
    if (site.rule === 'default' && site.value)
      visit({ site, use: 'given', expressions: [site.value], name: site.field, beside: `new ${site.entity ?? ''}` });
  }
  for (const site of comparisons) {
    const beside = wordingOf(site.left);
    visit({ site, use: 'tested', expressions: [site.right], name: lastName(beside.split(' ')[0] ?? ''), beside });
  }
  definitions.forEach(({ kind, name, value, from, to, parent = 0, modifiers }, owner) => {
    if (kind !== 'variable' || !value) return;
    const isConstant = modifiers?.some((one) => one === 'static' || one === 'const') || /^[A-Z_\d]+$/.test(name);
    const use = definitions[parent]?.kind === 'class' && !isConstant ? 'given' : 'declared';
    visit({ site: { from, to, owner }, use, expressions: [value], name, beside: '' });
  });
}

function settingOf(
  expression: Expression,
  candidate: Candidate,
  file: IndexedFile,
  index: CodeIndex,
): Setting | undefined {
  const { site, use, beside } = candidate;
  const owner = index.definitionAt(file, site.owner);
  const known = index.evaluate(expression, owner);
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
  if (typeof known?.value === 'string' || typeof known?.value === 'boolean') {
    const via = known.via.map(({ span }) => span).reverse();
    return { owner, site, use, beside, name, family, value: known.value, override: known.override, via };
  }
  const isMember = isInType && (/^[A-Z]/.test(member) || file.outline.language === 'dart');
  return isMember ? { owner, site, use, beside, name, family, value: member, via: [] } : undefined;
}

function findSettings(file: IndexedFile, index: CodeIndex, about: RegExp): Setting[] {
  const settings: Setting[] = [];
  forEachCandidate(file, (candidate) => {
    const isNamed = about.test(candidate.name);
    function add(arm: Expression): void {
      const isOfInterest = isNamed || (arm.kind === 'name' && about.test(arm.path));
      const setting = isOfInterest ? settingOf(arm, candidate, file, index) : undefined;
      if (setting) settings.push(setting);
    }
    for (const expression of candidate.expressions) forEachArm(expression, add);
  });
  return settings;
}

const settingsAbout = derived((file: IndexedFile, index) =>
  memoized((letters: string) => findSettings(file, index, new RegExp(letters, 'iu'))),
);

/** Working out a value is costly, so `letters` can keep it to the places whose name or expression holds them. */
export function settingsIn(file: IndexedFile, index: CodeIndex, letters = ''): readonly Setting[] {
  // All the settings of a file take too much room to keep.
  return letters ? settingsAbout(file, index)(letters) : findSettings(file, index, /^/);
}
