/** Whether a variable keeps the value that it starts with. */
import { addTo, lazy, memoized } from '../../../base/collections.ts';
import type { Definition } from '../../code-index.ts';
import { lastName } from '../../expression.ts';
import { annotationNames, declaringScope, familyOf, hasModifier, isType } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { SETTINGS_SUFFIX } from './bound-classes.ts';
import { STATE_HOLDER } from './calls.ts';

/** A framework or another component writes to these. */
const WRITTEN_FROM_OUTSIDE = /^(?:State|Published|Binding|AppStorage|Input|Parameter|BindProperty|Prop|Column)$/;

export interface Assignment {
  path: string;
  owner: Definition;
}

export interface Changes {
  /** The assignments that may be to a variable, or to the entry that `inner` names in it. */
  assignmentsTo(variable: Definition, inner: string[]): Assignment[];
  /** Whether a function's local variable is assigned to, in it or in a function inside it. */
  isLocalAssigned(name: string, holder: Definition): boolean;
  /** Whether it can get a value without an assignment: from a request, a database, a caller or a binding. */
  isOpen(variable: Definition, reader: Definition): boolean;
}

function isFixed(variable: Definition): boolean {
  const fixing = variable.file.outline.language === 'swift' ? ['let'] : ['const', 'final', 'readonly', 'val'];
  return hasModifier(variable, ...fixing) || (variable.parent?.fact.kind === 'enum' && !variable.fact.modifiers);
}

/** Whether an assignment to a member of something of unknown type may be to this field. */
function mayBeField({ path, owner }: Assignment, variable: Definition): boolean {
  const { parent, fact, file } = variable;
  if (!parent || !isType(parent) || isFixed(variable) || /^[A-Z\d_]+$/.test(fact.name)) return false;
  if (lastName(path) !== fact.name || familyOf(owner.file) !== familyOf(file)) return false;
  if (hasModifier(variable, 'private')) return owner.file === file;
  // Settings are changed in a lambda that configures them, or under a name that says what they are.
  return !SETTINGS_SUFFIX.test(parent.fact.name) || !owner.fact.name || /opt|settings|conf|props/i.test(path);
}

export function trackChanges({ table, paths, types }: Resolved): Changes {
  /** Under the last name of the target; one with a computed key is under the name of its table. */
  const assignments = lazy(() => {
    const byName = new Map<string, Assignment[]>();
    for (const owner of table.all)
      for (const path of owner.fact.assigns ?? []) addTo(byName, lastName(path.replace(/\.\*$/, '')), { path, owner });
    return byName;
  });

  /** A local, or an undeclared field, resolves to what it was made from, yet is another variable. */
  function isCopy({ path, owner }: Assignment): boolean {
    const [first = '', field, deeper] = path.split('.');
    if (field === undefined) return declaringScope(first, owner) !== undefined;
    const self = first === 'this' && deeper === undefined ? types.typeAround(owner) : undefined;
    return self !== undefined && types.membersOf(self, field).length === 0;
  }

  function hits(assignment: Assignment, variable: Definition, inner: string[]): boolean {
    const { path, owner } = assignment;
    const { steps, rest, holders, isLibrary, unsure } = paths.follow(path.replaceAll('()', ''), owner);
    if (holders.includes(variable) && !isCopy(assignment)) {
      if (rest.length === 0) return !isFixed(variable) || !variable.fact.value;
      return inner.length > 0 && rest.every((name, at) => name === '*' || name === inner[at]);
    }
    const isUntyped = holders.length + steps.length === 0 && !isLibrary && (path.includes('.') || unsure !== undefined);
    return isUntyped && mayBeField(assignment, variable);
  }

  const assignmentsTo = memoized((variable: Definition) =>
    memoized((entry: string) => {
      const inner = entry ? entry.split('.') : [];
      return [variable.fact.name, ...inner]
        .flatMap((name) => assignments().get(name) ?? [])
        .filter((one) => hits(one, variable, inner));
    }),
  );

  function isOpen(variable: Definition, reader: Definition): boolean {
    const { fact, parent } = variable;
    if (fact.value?.kind === 'call' && STATE_HOLDER.test(lastName(fact.value.path))) return true;
    if (annotationNames(variable).some((name) => WRITTEN_FROM_OUTSIDE.test(name))) return true;
    if (
      !parent ||
      !isType(parent) ||
      isFixed(variable) ||
      hasModifier(variable, 'static') ||
      /^[A-Z][A-Z\d_]*$/.test(fact.name)
    )
      return false;
    if (
      SETTINGS_SUFFIX.test(parent.fact.name) ||
      (hasModifier(parent, 'interface') && familyOf(parent.file) === 'java')
    )
      return false;
    // The fields of a Python model are filled by its constructor, and a Java bean's by its setters.
    const isData =
      familyOf(parent.file) === 'python'
        ? fact.types !== undefined
        : annotationNames(parent).some((name) => /^(?:Data|Setter|Entity|Builder)$/.test(name));
    const around = types.typeAround(reader);
    return (
      isData ||
      (hasModifier(variable, 'public') && familyOf(parent.file) === 'csharp') ||
      !around ||
      !types.membersOf(around, fact.name).includes(variable)
    );
  }

  const assignedIn = memoized((holder: Definition): ReadonlySet<string> => {
    const inner = holder.children.flatMap((child) =>
      [...assignedIn(child)].filter((name) => !child.fact.locals?.some(([local]) => local === name)),
    );
    return new Set([...(holder.fact.assigns ?? []), ...inner]);
  });

  return {
    assignmentsTo: (variable, inner) => assignmentsTo(variable)(inner.join('.')),
    isLocalAssigned: (name, holder) => assignedIn(holder).has(name),
    isOpen,
  };
}
