/** Marks all that some definitions lead to: first as live, then, from what may be used, as unknown. */
import { addTo, memoized } from '../../../base/collections.ts';
import type { Definition, IndexedFile, Liveness } from '../../code-index.ts';
import { counterpartsOf } from '../conventions.ts';
import { familyOf, hasModifier, isExplicit, isKey, isType } from '../definitions.ts';
import { NO_USES } from '../graph.ts';
import { perFile } from '../remember.ts';
import type { Resolved } from '../resolved.ts';
import { hasContents } from '../uses.ts';
import { namedBy, namesakes } from './doubts.ts';
import { triggersWithin } from './implied.ts';
import { relateMembers } from './members.ts';

export interface Spread {
  states: (Liveness | undefined)[];
  reachedFrom: (Definition | undefined)[];
  /** Marks the definitions and all that they lead to. A module in `loaded` only runs, and offers nothing. */
  run(used: Iterable<Definition>, loaded?: Iterable<Definition>): void;
  /** From now on, what is reached is only unknown, starting with what live code gave a reason to suspect. */
  doubt(): void;
}

export function createSpread(resolved: Resolved): Spread {
  const { table, modules, types, graph, guesses, configuration } = resolved;
  const [members, allUses] = [relateMembers(resolved), graph.allUses()];
  const states: Spread['states'] = new Array(table.all.length).fill(undefined);
  const reachedFrom: Spread['reachedFrom'] = new Array(table.all.length).fill(undefined);
  const opened = new Set<Definition>();
  /** What counts once something else, such as its type or its router, is in use. */
  const waiting = new Map<Definition, [member: Definition, user: Definition][]>();
  const namesSeen = memoized((_scope: string) => new Set<string>());
  let state: Liveness = 'live';
  let queue: Definition[] = [];
  const suspicions: [suspects: readonly Definition[], user: Definition][] = [];

  function suspect(suspects: readonly Definition[], user: Definition): void {
    if (state === 'live') suspicions.push([suspects, user]);
    else for (const one of suspects) useByName(one, user);
  }

  function reach(definition: Definition, user?: Definition): void {
    if (states[definition.id]) return;
    const isSetting = state === 'live' && definition.parent && definition.file.outline.kind === 'config';
    if (isSetting && configuration.standingOf(definition) !== 'holds') return;
    states[definition.id] = state;
    reachedFrom[definition.id] = user;
    if (!isKey(definition)) queue.push(definition);
    else if (definition.parent) reach(definition.parent, definition);
  }

  function use(definition: Definition, user?: Definition): void {
    reach(definition, user);
    if (!hasContents(definition) || opened.has(definition)) return;
    const handedOn = [definition];
    for (const holder of handedOn) {
      if (opened.has(holder)) continue;
      opened.add(holder);
      for (const content of members.contentsOf(holder)) {
        reach(content, holder);
        handedOn.push(content);
      }
      if (holder.fact.kind === 'module' && familyOf(holder.file) === 'python') suspect(holder.children, holder);
    }
  }

  function useWith(holder: Definition | undefined, member: Definition, user: Definition): void {
    if (!holder || states[holder.id] === 'live' || states[holder.id] === state) use(member, user);
    else addTo(waiting, holder, [member, user]);
  }

  function useByName(member: Definition, user: Definition): void {
    useWith(members.holderOf(member), member, user);
  }

  /** Each name is looked up once for all the files that would find the same by it. */
  const scopeOf = perFile((file: IndexedFile) => {
    const scope = `${file.outline.language} ${modules.packages.of(file).folder}`;
    return {
      guessed: namesSeen(scope),
      bare: namesSeen(`bare ${file.outline.language}`),
      texts: namesSeen(`text ${file.outline.language}`),
    };
  });

  function guess(name: string, user: Definition): void {
    const own = modules.packages.of(user.file);
    for (const member of guesses.all(name, user.file)) {
      const other = modules.packages.of(member.file);
      const isNear = familyOf(member.file) !== 'javascript' || other === own || own.dependencies.has(other.name ?? '');
      if (isNear) useByName(member, user);
    }
    suspect(namesakes(name, true, user.file, resolved), user);
  }

  function isNew(name: string, seen: Set<string>): boolean {
    return seen.size < seen.add(name).size && table.named(name).length > 0;
  }

  function followUses(user: Definition): void {
    const { certain, whole = [], guessed = [], doubtful = [], searched = [] } = allUses[user.id] ?? NO_USES;
    const [entries, seen] = [members.entriesOf(user), scopeOf(user.file)];
    for (const used of certain) {
      if (states[used.id] || entries.has(used)) continue;
      if (used.file !== user.file && members.isOneOfSeveral(used)) useWith(used.parent, used, user);
      else reach(used, user);
    }
    for (const used of whole) if (states[used.id]) use(used, user);
    for (const type of searched) suspect([type, ...types.subtypesOf(type)].flatMap(types.ownMembers), user);
    for (const name of guessed) if (isNew(name, seen.guessed)) guess(name, user);
    for (const name of doubtful) if (isNew(name, seen.bare)) suspect(namesakes(name, false, user.file, resolved), user);
    for (const text of user.fact.mentions ?? [])
      if (isNew(text, seen.texts)) suspect(namedBy(text, user.file, resolved), user);
  }

  function followMembers(holder: Definition): void {
    const entries = members.entriesOf(holder);
    const isGoType = holder.file.outline.language === 'go' && isType(holder);
    for (const member of isGoType ? types.ownMembers(holder) : holder.children) {
      if (states[member.id] || entries.has(member)) continue;
      for (const trigger of triggersWithin(holder, member, resolved)) {
        if (trigger === 'maybe') suspect([member], holder);
        else useWith(trigger === 'always' ? undefined : trigger, member, holder);
      }
    }
  }

  function followImports(module: Definition): void {
    const { file } = module;
    for (const { module: specifier, names } of file.outline.imports) {
      const submodules =
        familyOf(file) === 'python' ? names.flatMap(({ alias }) => resolved.exports.offered(file, alias)) : [];
      for (const one of submodules) if (!one.parent) reach(one, module);
      for (const imported of modules.imported(specifier, file)) {
        const loaded = table.at(imported, 0);
        // A router serves nothing until whoever imports it mounts it.
        const isRouter =
          familyOf(imported) === 'javascript' &&
          imported.outline.routes.length > 0 &&
          loaded.children.some((one) => hasModifier(one, 'export'));
        if (names.length === 0 && file.outline.kind === 'code') use(loaded, module);
        else if (names.length === 0 || !isRouter) reach(loaded, module);
      }
    }
  }

  function follow(definition: Definition): void {
    const { fact, file, parent } = definition;
    if (fact.references || fact.mentions || fact.locals) followUses(definition);
    if (parent) reach(parent, definition);
    if (file.outline.kind === 'config' || file.outline.kind === 'translation') return;
    if (definition.children.length > 0 || isType(definition)) followMembers(definition);
    if (!parent && (isExplicit(file) || file.outline.kind === 'template')) followImports(definition);
    for (const other of counterpartsOf(definition, table)) reach(other, definition);
    for (const other of isType(definition) ? members.suppliedFor(definition) : []) reach(other, definition);
    for (const other of members.implementationsOf(definition)) useByName(other, definition);
    for (const [member, user] of waiting.get(definition) ?? []) use(member, user);
  }

  function run(used: Iterable<Definition>, loaded: Iterable<Definition> = []): void {
    for (const module of loaded) reach(module);
    for (const definition of used) use(definition);
    for (const definition of queue) follow(definition);
    queue = [];
  }

  return {
    states,
    reachedFrom,
    run,
    doubt() {
      state = 'unknown';
      for (const [suspects, user] of suspicions) suspect(suspects, user);
      run([]);
    },
  };
}
