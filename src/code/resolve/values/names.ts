/** The value behind a dotted name: a local, a constant, a field, a getter, or an entry in one of them. */
import { addTo, memoized } from '../../../base/collections.ts';
import { type Definition, type IndexedFile, spanOfDefinition, type Value } from '../../code-index.ts';
import { type Expression, lastName } from '../../expression.ts';
import type { BindingFact } from '../../facts.ts';
import { declaringScope, hasModifier, isType } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { durationOfName, STATE_HOLDER } from './calls.ts';
import { type Assignment, trackChanges } from './changes.ts';
import type { Configured } from './configured.ts';
import { argumentFor } from './constructed.ts';
import { agreed, type Evaluate, through } from './evaluation.ts';

/** A longer function is no getter. */
const LONGEST_GETTER = 4;

export interface NameValues {
  valueAt(path: string, scope: Definition): Value | undefined;
  /** What a variable holds where a framework may fill it in; `initial` gives what its declaration says. */
  filled(variable: Definition, initial: () => Value | undefined): Value | undefined;
}

export function createNameValues(resolved: Resolved, configured: Configured, evaluate: Evaluate): NameValues {
  const { paths, types } = resolved;
  const changes = trackChanges(resolved);
  const bindingsIn = memoized((file: IndexedFile) => {
    const byOwner = new Map<string, BindingFact[]>();
    for (const binding of file.details().bindings) addTo(byOwner, `${binding.owner} ${binding.name}`, binding);
    return byOwner;
  });
  const bindingsOf = (name: string, { file, position }: Definition, how: BindingFact['how']): BindingFact[] =>
    bindingsIn(file)
      .get(`${position} ${name}`)
      ?.filter((one) => one.how === how) ?? [];

  function boundValue(bindings: BindingFact[], owner: Definition, inner: string[]): Value | undefined {
    const [only, other] = bindings;
    if (!only || other) return undefined;
    return through(
      lastName(only.name),
      { file: owner.file.path, from: only.from, to: only.to },
      entryValue(only.value, inner, owner),
    );
  }

  function entryValue(table: Expression | undefined, names: string[], holder: Definition): Value | undefined {
    const inner = table?.kind === 'call' && lastName(table.path) === 'freeze' ? (table.args[0] ?? table.of) : table;
    const [name, ...deeper] = names;
    if (!inner || name === undefined) return inner && evaluate(inner, holder);
    if (inner.kind === 'name') return evaluate({ ...inner, path: [inner.path, ...names].join('.') }, holder);
    if (inner.kind !== 'record') {
      const amount = inner.kind === 'number' || inner.kind === 'operation' ? evaluate(inner, holder) : undefined;
      return amount && durationOfName(names.join('.'), amount);
    }
    // What is spread after an entry may replace it.
    const entry = inner.items.findLast((item) => item.kind !== 'pair' || item.name === name);
    if (entry?.kind !== 'pair') return undefined;
    const value = entryValue(entry.value, deeper, holder);
    const written = JSON.stringify(entry.value);
    const line = bindingsOf(name, holder, 'entry').find((one) => JSON.stringify(one.value) === written);
    return line ? through(name, { file: holder.file.path, from: line.from, to: line.to }, value) : value;
  }

  function getterValue(getter: Definition, inner: string[]): Value | undefined {
    const { fact, file, position } = getter;
    if (fact.to - fact.from > LONGEST_GETTER || fact.parameters) return undefined;
    const [exit, other] = file.details().exits.filter(({ owner }) => owner === position);
    if (exit?.how !== 'return' || other || exit.guard !== undefined) return undefined;
    return through(fact.name, spanOfDefinition(getter), entryValue(exit.value, inner, getter));
  }

  /** A field with no first value, which its constructor sets once, whatever happens. */
  function constructedValue([only, other]: Assignment[], inner: string[]): Value | undefined {
    if (!only || other || !hasModifier(only.owner, 'constructor')) return undefined;
    const bindings = bindingsOf(only.path, only.owner, 'assignment');
    return bindings[0]?.guard === undefined ? boundValue(bindings, only.owner, inner) : undefined;
  }

  function isFilled(variable: Definition): boolean {
    const { fact, parent } = variable;
    return (
      parent !== undefined &&
      isType(parent) &&
      !hasModifier(variable, 'const', 'static') &&
      configured.isFilled(fact, parent)
    );
  }

  const filled: NameValues['filled'] = (variable, initial) =>
    variable.parent && isFilled(variable) ? configured.valueFor(variable.fact, variable.parent, initial) : initial();

  function variableValue(variable: Definition, inner: string[], reader: Definition): Value | undefined {
    const { fact, file, parent } = variable;
    const assignments = changes.assignmentsTo(variable, inner);
    const span = spanOfDefinition(variable);
    if (inner.length === 0 && isFilled(variable)) {
      const isSetter = ({ owner }: Assignment): boolean =>
        owner.parent === parent && (owner.fact.name.startsWith('set') || hasModifier(owner, 'constructor'));
      const value = filled(variable, () => entryValue(fact.value, inner, variable));
      return assignments.every(isSetter) ? through(fact.name, span, value) : undefined;
    }
    if (changes.isOpen(variable, reader)) return undefined;
    if (!fact.value) return constructedValue(assignments, inner);
    if (assignments.length > 0) return undefined;
    const isRawValue = parent?.fact.kind === 'enum' && /^(?:rawValue|value)$/.test(inner.join('.'));
    const value = entryValue(fact.value, isRawValue ? [] : inner, variable);
    return inner.length > 0 && value?.via[0]?.span.file === file.path ? value : through(fact.name, span, value);
  }

  /** A parameter, or a field that only a constructor declares. */
  function parameterValue(name: string, holder: Definition): Value | undefined {
    const parameter = holder.fact.parameters?.find((one) => one.name === name);
    if (!parameter || !configured.isFilled(parameter, holder)) return undefined;
    return configured.valueFor(parameter, holder, () => boundValue(bindingsOf(name, holder, 'default'), holder, []));
  }

  function localValue(name: string, holder: Definition): Value | undefined {
    if (holder.fact.parameters?.some((one) => one.name === name)) return parameterValue(name, holder);
    const bindings = bindingsOf(name, holder, 'local');
    const value = bindings[0]?.value;
    if (value?.kind !== 'call' || !STATE_HOLDER.test(lastName(value.path))) return boundValue(bindings, holder, []);
    const hasSetter = holder.fact.locals?.some(
      ([local]) =>
        local.toLowerCase().replace('setis', 'set') === `set${name.replace(/^is(?=[A-Z])/, '').toLowerCase()}`,
    );
    return hasSetter || !value.path.endsWith('useState') ? undefined : boundValue(bindings, holder, []);
  }

  function valueAt(path: string, scope: Definition): Value | undefined {
    const [first = '', field = '', ...inner] = path.split('.');
    const self = first === 'this' ? types.typeAround(scope) : undefined;
    const setters = self && types.membersOf(self, field).length === 0 ? settersOf(`this.${field}`, self) : [];
    if (setters.length > 1 || (setters.length === 1 && inner.length === 0)) return constructedValue(setters, inner);
    const holder = declaringScope(first, scope);
    if (holder && (changes.isLocalAssigned(first, holder) || changes.isLocalAssigned(path, holder))) return undefined;
    if (holder && first === path) return localValue(first, holder);
    const { steps, rest, holders } = paths.follow(path, scope);
    const [made] = rest.length > 1 ? [] : (steps.at(rest.length - 2) ?? []);
    const given = made && argumentFor(lastName(path), made, paths);
    if (given)
      return changes.assignmentsTo(made, []).length > 0
        ? undefined
        : through(made.fact.name, spanOfDefinition(made), evaluate(given, made));
    if (holders.length === 0) return durationOfName(path, undefined);
    return agreed(holders, (one) => {
      if (one.fact.kind === 'variable') return variableValue(one, rest, scope);
      return one.fact.kind === 'function'
        ? getterValue(one, rest)
        : isType(one) && rest.length === 1
          ? parameterValue(lastName(path), one)
          : undefined;
    });
  }

  /** The methods of a type and its subtypes that assign to `this.name`. */
  function settersOf(path: string, type: Definition): Assignment[] {
    return [type, ...types.subtypesOf(type)]
      .flatMap(({ children }) => children.filter((one) => changes.isLocalAssigned(path, one)))
      .map((owner) => ({ path, owner }));
  }

  return { valueAt, filled };
}
