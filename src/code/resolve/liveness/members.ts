/** How the use of a table, a module or a type carries on to other definitions. */
import { addTo, lazy, memoized } from '../../../base/collections.ts';
import type { Definition } from '../../code-index.ts';
import { flatten } from '../../expression.ts';
import { familyOf, hasModifier, isExplicit, isTopLevel, isType, NO_DEFINITIONS } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { isBean } from './entry-points.ts';

/** .NET finds these by scanning, and runs one when a value of its type is sent or checked. */
const HANDLER_BASE = /^(?:AbstractValidator|I(?:Request|Notification|Command|Query)Handler)$/;
const SCANS_TYPES = /(?:^|\.)(?:GetTypes|GetExportedTypes|DefinedTypes|ExportedTypes|Scan)$/;

export interface Members {
  /** The functions in a table that run only if they are called, or if the table is handed on. */
  entriesOf(table: Definition): ReadonlySet<Definition>;
  /** What may be called once a module, a table or another name for one is handed on whole. */
  contentsOf(holder: Definition): readonly Definition[];
  /** The methods that a call of this one may run. */
  implementationsOf(method: Definition): readonly Definition[];
  /** The types that a framework makes or runs because this one is in use. */
  suppliedFor(type: Definition): readonly Definition[];
  /** What must be in use before a member that was matched only by its name counts. */
  holderOf(member: Definition): Definition | undefined;
  /** An override is named along with what it overrides, and a page's global along with its namesakes. */
  isOneOfSeveral(member: Definition): boolean;
}

const NO_ENTRIES: ReadonlySet<Definition> = new Set();

/** C# writes an extension as a static method, and Swift leaves out the type before one. */
function isExtensionMethod(member: Definition): boolean {
  return !isExplicit(member.file) && hasModifier(member, 'static');
}

export function relateMembers({ table, exports, types, paths, guesses }: Resolved): Members {
  const entriesIn = memoized((holder: Definition): ReadonlySet<Definition> => {
    const { value } = holder.fact;
    const uses = new Map<string, number>();
    for (const part of value ? flatten(value) : [])
      if (part.kind === 'name' || part.kind === 'call') uses.set(part.path, (uses.get(part.path) ?? 0) + 1);
    const entries = (value?.kind === 'record' ? value.items : []).flatMap((item) => {
      const entry = item.kind === 'pair' ? item.value : undefined;
      if (entry?.kind === 'function') return [table.at(holder.file, entry.definition)];
      if (entry?.kind !== 'name' || entry.of || uses.get(entry.path) !== 1) return [];
      const { rest, holders } = paths.follow(entry.path, holder);
      return rest.length === 0 ? holders.filter(({ fact }) => fact.kind === 'function') : [];
    });
    return new Set(entries);
  });

  function entriesOf(holder: Definition): ReadonlySet<Definition> {
    const isTable =
      holder.fact.value?.kind === 'record' && isTopLevel(holder) && familyOf(holder.file) === 'javascript';
    return isTable ? entriesIn(holder) : NO_ENTRIES;
  }

  function contentsOf(holder: Definition): readonly Definition[] {
    const { fact, file, children } = holder;
    if (fact.kind === 'variable')
      return fact.value?.kind === 'name' && !fact.value.of
        ? (paths.follow(fact.value.path, holder).steps.at(-1) ?? [])
        : [...entriesOf(holder)];
    if (fact.kind !== 'module') return NO_DEFINITIONS;
    if (familyOf(file) === 'python') return children.filter((one) => one.fact.kind === 'variable');
    return familyOf(file) === 'javascript' ? exports.allOffered(file) : NO_DEFINITIONS;
  }

  /** Go, TypeScript and Python's protocols need no type to say what it implements. */
  function lookAlikesOf(method: Definition, contract: Definition): Definition[] {
    if (!hasModifier(contract, 'interface') || !/^(?:go|javascript|python)$/.test(familyOf(method.file))) return [];
    return guesses.all(method.fact.name, method.file).filter((one) => {
      const type = types.typeAround(one);
      const has = ({ fact }: Definition): boolean =>
        fact.kind !== 'function' || !type || types.membersOf(type, fact.name).length > 0;
      return type !== contract && contract.children.every(has);
    });
  }

  function implementationsOf(method: Definition): readonly Definition[] {
    const { fact, parent } = method;
    if (!fact.name || !parent || !isType(parent) || hasModifier(method, 'constructor', 'static', 'private'))
      return NO_DEFINITIONS;
    return [...types.overridesOf(types.typeAround(parent) ?? parent, fact.name), ...lookAlikesOf(method, parent)];
  }

  const handlers = lazy(() => {
    const byMessage = new Map<Definition, Definition[]>();
    for (const handler of table.all) {
      if (!handler.fact.bases?.some((base) => HANDLER_BASE.test(base))) continue;
      const named = (handler.fact.types ?? []).map((name) => paths.follow(name, handler).holders.filter(isType));
      // After the first, the type arguments hold results as well as messages.
      for (const [at, found] of named.entries())
        for (const message of found) if (at === 0 || message.fact.bases) addTo(byMessage, message, handler);
    }
    return byMessage;
  });
  const scansTypes = lazy(() =>
    table.all.some(
      ({ file, fact }) => file.outline.language === 'csharp' && fact.references?.some((path) => SCANS_TYPES.test(path)),
    ),
  );

  function suppliedFor(type: Definition): readonly Definition[] {
    const family = familyOf(type.file);
    if (family !== 'java' && family !== 'csharp') return NO_DEFINITIONS;
    const subtypes = hasModifier(type, 'interface', 'abstract') ? types.subtypesOf(type) : NO_DEFINITIONS;
    if (family === 'java') return subtypes.filter(isBean);
    return [...(handlers().get(type) ?? []), ...(subtypes.length > 0 && scansTypes() ? subtypes : [])];
  }

  function holderOf(member: Definition): Definition | undefined {
    const { parent, fact, file } = member;
    if (fact.receiver) return file.outline.language === 'go' ? types.typeAround(member) : undefined;
    if (!parent || file.outline.kind === 'template') return parent;
    const needsNoInstance =
      parent.fact.kind === 'module' || hasModifier(parent, 'extension') || isExtensionMethod(member);
    return needsNoInstance ? undefined : parent;
  }

  function isOneOfSeveral(member: Definition): boolean {
    const { parent, file, fact } = member;
    if (!parent) return false;
    if (file.outline.kind === 'template') return familyOf(file) !== 'javascript';
    if (!isType(parent) || hasModifier(member, 'static')) return false;
    return types.basesOf(parent).some((base) => types.membersOf(base, fact.name).length > 0);
  }

  return { entriesOf, contentsOf, implementationsOf, suppliedFor, holderOf, isOneOfSeveral };
}
