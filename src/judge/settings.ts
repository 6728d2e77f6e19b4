/** The places where a file gives, passes or tests a fixed value: a member of an enum, a string or a flag. */
import type { Span } from '../base/span.ts';
import { splitWords, stem } from '../base/words.ts';
import type { CodeIndex, IndexedFile } from '../code/code-index.ts';
import { type Expression, lastName, wordingOf } from '../code/expression.ts';
import { derived, type Placed, placed } from './places.ts';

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

type Use = Pick<Setting, 'name' | 'beside' | 'use'>;

function settingsOf(expression: Expression, use: Use, at: Placed, index: CodeIndex): Setting[] {
  if (expression.kind === 'operation' && /^(?:\?:|\?\?|\|\|)$/.test(expression.operator)) {
    return expression.operands.slice(1).flatMap((arm) => settingsOf(arm, use, at, index));
  }
  if (
    expression.kind !== 'name' &&
    expression.kind !== 'text' &&
    expression.kind !== 'flag' &&
    expression.kind !== 'call'
  )
    return [];
  const known = index.evaluate(expression, at.owner);
  const names = expression.kind === 'name' ? expression.path.replace(/\.(?:value|name)$/, '').split('.') : [];
  // Where there are no enums, as in Go, constants of one set share the start of their names.
  const family = /^[A-Z]/.test(names.at(-2) ?? '')
    ? names.at(-2)
    : /^[A-Z]\w*?(?:Status|State|Role|Type)(?=[A-Z])|^(?:Status|STATUS|ROLE)/.exec(names.at(-1) ?? '')?.[0];
  const name = `${use.name} ${family ?? ''}`;
  if (typeof known?.value === 'string' || typeof known?.value === 'boolean') {
    const constants = known.via.map((step) => step.name).join(' ');
    return [
      {
        ...at,
        ...use,
        name: `${name} ${constants}`,
        value: known.value,
        family,
        override: known.override,
        via: known.via.map(({ span }) => span).reverse(),
      },
    ];
  }
  const isMember =
    names.length > 1 &&
    (/^[A-Z]/.test(names.at(-1) ?? '') || at.owner.file.outline.language === 'dart') &&
    /^[A-Z]/.test(names.at(-2) ?? '');
  return isMember ? [{ ...at, ...use, name, value: names.at(-1) ?? '', family, via: [] }] : [];
}

export const settingsIn = derived((file: IndexedFile, index): Setting[] => {
  const { bindings, calls, comparisons } = file.details();
  return [
    ...bindings.flatMap((one) =>
      settingsOf(
        one.value,
        {
          name: lastName(one.name),
          beside: `${one.name} ${one.context ?? ''}`,
          use: one.how === 'local' ? 'declared' : 'given',
        },
        placed(file, one, index),
        index,
      ),
    ),
    ...calls.flatMap((one) => {
      const name = lastName(one.path);
      const isGiven = SETS.test(name) || (one.args.length === 1 && !READS.test(name));
      const use: Use = { name, beside: `${one.path} ${one.context ?? ''}`, use: isGiven ? 'given' : 'passed' };
      return one.args.flatMap((arg) => settingsOf(arg, use, placed(file, one, index), index));
    }),
    ...comparisons.flatMap((one) =>
      settingsOf(
        one.right,
        { name: lastName(wordingOf(one.left).split(' ')[0] ?? ''), beside: wordingOf(one.left), use: 'tested' },
        placed(file, one, index),
        index,
      ),
    ),
    ...file.outline.definitions.flatMap(({ kind, name, value, from, to, parent, modifiers }, owner) => {
      const isField =
        file.outline.definitions[parent ?? 0]?.kind === 'class' &&
        !modifiers?.some((one) => one === 'static' || one === 'const') &&
        !/^[A-Z_\d]+$/.test(name);
      return kind === 'variable' && value
        ? settingsOf(
            value,
            { name, beside: '', use: isField ? 'given' : 'declared' },
            placed(file, { from, to, owner }, index),
            index,
          )
        : [];
    }),
  ];
});
