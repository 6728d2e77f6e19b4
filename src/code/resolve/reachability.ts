import { addTo } from '../../base/collections.ts';
import type { Definition, Liveness } from '../code-index.ts';
import { lastName } from '../expression.ts';
import { counterpartsOf, infersTypes, isCalledUnnamed } from './conventions.ts';
import { annotationNames, type DefinitionTable, familyOf, hasModifier, isKey, isType } from './definitions.ts';
import type { Graph } from './graph.ts';
import type { Modules } from './modules.ts';
import type { Types } from './types.ts';

/** Annotations that change how a function runs, but give nothing a reason to call it. */
const PASSIVE_ANNOTATION =
  /^(?:[oO]verride|immutable|protected|visibleForTesting|State|Binding|Published|Observable|(?:State|Observed|Environment)Object|Environment|FocusState|Transactional|Async|Cacheable|Deprecated|Obsolete|SuppressWarnings|Suppress|Composable|Preview|OptIn|JvmStatic|MainActor|ViewBuilder|discardableResult|available|staticmethod|classmethod|property|abstractmethod|dataclass|wraps|lru_cache|cache|login_required|Service|Component|Injectable|Repository|Slf4j|RequiredArgsConstructor)$/;
const CALLED_BY_RUNTIME =
  /^(?:__\w+__|ngOn\w+|ngAfter\w+|init|deinit|body|ServeHTTP|Error|String|TableName|(?:Unm|M)arshalJSON|Invoke(?:Async)?|Configure(?:Services)?|Meta|Config|Companion|render|componentDid\w+|toJSON|toString)$/;

export interface Reachability {
  liveness(definition: Definition): Liveness;
  chainTo(definition: Definition): Definition[];
}

interface Resolved {
  table: DefinitionTable;
  modules: Modules;
  types: Types;
  graph: Graph;
}

function hasActiveAnnotation(definition: Definition): boolean {
  return annotationNames(definition).some((name) => !PASSIVE_ANNOTATION.test(lastName(name)));
}

/** Whether a definition runs, or takes effect, just because what holds it does. */
function comesWithParent(child: Definition, parent: Definition, types: Types): boolean {
  const { fact } = child;
  if (parent.fact.kind === 'variable' || parent.fact.kind === 'enum' || parent.file.outline.kind === 'sql') return true;
  if (parent.fact.kind === 'module') {
    if (fact.kind === 'variable')
      return (
        fact.value?.kind === 'call' &&
        !hasModifier(child, 'export') &&
        /^(?:javascript|python|csharp)$/.test(familyOf(child.file))
      );
    return familyOf(child.file) === 'python'
      ? hasActiveAnnotation(child)
      : fact.name === 'init' || parent.file.outline.kind === 'template';
  }
  // A function named inside another is a handler in a table or a callback more often than it is left over.
  if (parent.fact.kind === 'function') return true;
  if (fact.kind === 'variable') return !hasModifier(child, 'const', 'static') && !/^[A-Z][A-Z\d_]+$/.test(fact.name);
  if (hasModifier(child, 'constructor', 'companion') || CALLED_BY_RUNTIME.test(fact.name) || hasActiveAnnotation(child))
    return true;
  if (isCalledUnnamed(child)) return true;
  if (!types.hasForeignBase(parent) || hasModifier(child, 'private', 'static') || fact.name.startsWith('_'))
    return false;
  const marksOverrides = /^(?:java|dart)$/.test(familyOf(child.file));
  return (
    !marksOverrides || hasModifier(child, 'override') || annotationNames(child).some((name) => /^override$/i.test(name))
  );
}

/** A call to a method may run any that overrides it. */
function overridesOf({ fact, parent }: Definition, types: Types): Definition[] {
  if (!parent || !isType(parent) || fact.modifiers?.some((one) => /^(?:constructor|static|private)$/.test(one)))
    return [];
  const type = types.typeAround(parent) ?? parent;
  return types
    .subtypesOf(type)
    .flatMap(({ children }) => children.filter((one) => one.fact.name && one.fact.name === fact.name));
}

/** Something outside the code that was read may use it. */
function mayBeUsed(definition: Definition, mentions: Set<string>, types: Types): boolean {
  const { fact, file, parent } = definition;
  if (isKey(definition) || file.outline.hasErrors || (fact.kind === 'module' && file.outline.kind === 'template'))
    return true;
  if (/^(?:ruby|php)$/.test(familyOf(file)) || hasActiveAnnotation(definition) || mentions.has(fact.name)) return true;
  // A Swift protocol may ask for static members.
  if (familyOf(file) === 'swift' && parent && hasModifier(definition, 'static') && types.hasForeignBase(parent))
    return true;
  if (isType(definition))
    return types.hasForeignBase(definition) && /^(?:java|csharp|python|swift)$/.test(familyOf(file));
  const declaresRoutes = fact.kind === 'module' && file.outline.routes.length > 0;
  return (
    declaresRoutes ||
    (fact.kind === 'function' &&
      parent !== undefined &&
      /^(?:get|set|is)[A-Z]/.test(fact.name) &&
      familyOf(file) === 'java')
  );
}

export function traceReachability(entries: Definition[], { table, modules, types, graph }: Resolved): Reachability {
  const states: (Liveness | undefined)[] = new Array(table.all.length);
  const reachedFrom: (Definition | undefined)[] = new Array(table.all.length);
  const methodsByType = new Map<Definition, Definition[]>();
  for (const method of table.all) {
    const type = method.fact.receiver ? types.typeAround(method) : undefined;
    if (type) addTo(methodsByType, type, method);
  }

  function implied(definition: Definition): Definition[] {
    const { fact, file, parent, children } = definition;
    const found = [...children, ...(methodsByType.get(definition) ?? [])].filter((child) =>
      comesWithParent(child, definition, types),
    );
    if (parent) found.push(parent);
    found.push(...counterpartsOf(definition, table));
    if (hasModifier(definition, 'interface', 'abstract') && isType(definition))
      found.push(...types.subtypesOf(definition));
    if (fact.kind !== 'module' || !(file.outline.kind === 'template' || /^(?:javascript|python)$/.test(familyOf(file))))
      return found;
    for (const { module, names, isReexport } of file.outline.imports) {
      for (const imported of modules.imported(module, file)) {
        const loaded = table.at(imported, 0);
        const isOffered =
          (isReexport && reachedFrom[definition.id] === undefined) ||
          (names.length === 0 && file.outline.kind === 'code');
        found.push(
          loaded,
          ...(isOffered ? loaded.children.filter((one) => hasModifier(one, 'export', 'default')) : []),
        );
      }
    }
    return found;
  }

  /** A member that was matched only by its name counts once its type is known to be in use. */
  const waiting = new Map<Definition, [member: Definition, user: Definition][]>();
  const doubted = new Set<string>();

  function spread(starts: Definition[], state: Liveness): void {
    const queue: Definition[] = [];
    function reach(definition: Definition, user?: Definition): void {
      if (states[definition.id]) return;
      states[definition.id] = state;
      reachedFrom[definition.id] = user;
      queue.push(definition);
    }
    function reachByName(member: Definition, user: Definition): void {
      const isExtension =
        member.fact.receiver !== undefined ||
        hasModifier(member, 'static') ||
        (member.parent && hasModifier(member.parent, 'extension'));
      const holder =
        isExtension || (infersTypes(member) && member.parent?.fact.kind === 'module') ? undefined : member.parent;
      if (!holder || states[holder.id]) reach(member, user);
      else addTo(waiting, holder, [member, user]);
    }
    function doubtUses(user: Definition): void {
      for (const name of graph.usesOf(user).doubtful) {
        if (!doubted.has(name)) for (const one of table.named(name)) if (infersTypes(one)) reachByName(one, user);
        doubted.add(name);
      }
    }
    for (const start of starts) reach(start);
    if (state === 'unknown') for (const user of table.all) if (states[user.id]) doubtUses(user);
    for (const definition of queue) {
      const { certain, guessed } = graph.usesOf(definition);
      for (const used of certain) reach(used, definition);
      for (const used of implied(definition)) reach(used, definition);
      for (const [member, user] of waiting.get(definition) ?? []) reach(member, user);
      for (const member of [...guessed, ...overridesOf(definition, types)]) reachByName(member, definition);
      if (state === 'unknown') doubtUses(definition);
    }
  }

  spread(entries, 'live');
  const mentions = new Set(table.all.flatMap(({ fact }) => fact.mentions ?? []));
  const isImplemented = (one: Definition): boolean =>
    hasModifier(one, 'abstract') && overridesOf(one, types).some(({ id }) => states[id]);
  spread(
    table.all.filter((one) => !states[one.id] && (mayBeUsed(one, mentions, types) || isImplemented(one))),
    'unknown',
  );

  return {
    liveness: (definition) => states[definition.id] ?? 'dead',
    chainTo(definition) {
      const chain: Definition[] = [];
      if (states[definition.id] !== 'live') return chain;
      for (let link: Definition | undefined = definition; link; link = reachedFrom[link.id]) chain.unshift(link);
      return chain;
    },
  };
}
