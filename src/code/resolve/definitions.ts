import { addTo } from '../../base/collections.ts';
import type { Definition, IndexedFile } from '../code-index.ts';
import { perFile } from './remember.ts';

/** Below this many, a search of a list is quicker than a map of it. */
const FEW = 12;

export interface DefinitionTable {
  all: Definition[];
  at(file: IndexedFile, position: number): Definition;
  /** Every definition with this name, in any file. */
  named(name: string): readonly Definition[];
  /** The definitions that a holder declares under a name. */
  childrenNamed(holder: Definition, name: string): readonly Definition[];
}

export const NO_DEFINITIONS: readonly Definition[] = [];

/** The languages of a family can name one another's definitions. */
export function familyOf({ outline: { language } }: IndexedFile): string {
  if (language === 'typescript' || language === 'vue' || language === 'svelte') return 'javascript';
  return language === 'kotlin' ? 'java' : language;
}

/** In these, a method is reached only through `this`, and another file's names only through an import. */
export function isExplicit(file: IndexedFile): boolean {
  const family = familyOf(file);
  return family === 'javascript' || family === 'python';
}

export function hasModifier({ fact: { modifiers } }: Definition, ...wanted: string[]): boolean {
  if (modifiers) for (const modifier of wanted) if (modifiers.includes(modifier)) return true;
  return false;
}

export function isType({ fact }: Definition): boolean {
  return fact.kind === 'class' || fact.kind === 'enum';
}

export function isTopLevel({ parent, fact }: Definition): boolean {
  return parent?.fact.kind === 'module' && fact.receiver === undefined;
}

/** It has the name of the type that it adds to, which may be a library's. */
export function isSwiftExtension(definition: Definition): boolean {
  return definition.file.outline.language === 'swift' && hasModifier(definition, 'extension');
}

/** A key in a configuration or translation file. */
export function isKey({ file, fact }: Definition): boolean {
  return fact.kind === 'variable' && (file.outline.kind === 'config' || file.outline.kind === 'translation');
}

export function annotationNames({ fact }: Definition): string[] {
  return fact.annotations?.flatMap((annotation) => (annotation.kind === 'call' ? [annotation.path] : [])) ?? [];
}

/** The definition, then each one around it. */
export function scopesOf(definition: Definition): Definition[] {
  const scopes: Definition[] = [];
  for (let scope: Definition | undefined = definition; scope; scope = scope.parent) scopes.push(scope);
  return scopes;
}

/** As a local or a parameter. */
export function declares({ fact }: Definition, name: string): boolean {
  return Boolean(fact.locals?.some(([local]) => local === name) || fact.parameters?.some((one) => one.name === name));
}

export function declaringScope(name: string, scope: Definition): Definition | undefined {
  return scopesOf(scope).find((one) => declares(one, name));
}

/** The definition that a function written in place belongs to. Outside any, it stands for itself. */
export function namedOwner(definition: Definition): Definition {
  const { fact, parent } = definition;
  return fact.name || !parent || parent.fact.kind === 'module' ? definition : namedOwner(parent);
}

/** The definition and all that it holds, however deep. */
export function withContents(definition: Definition): Definition[] {
  const found = [definition];
  for (const { children } of found) for (const child of children) found.push(child);
  return found;
}

export function byName(definitions: readonly Definition[]): Map<string, Definition[]> {
  const groups = new Map<string, Definition[]>();
  for (const definition of definitions) if (definition.fact.name) addTo(groups, definition.fact.name, definition);
  return groups;
}

function definitionsOf(file: IndexedFile, firstId: number): Definition[] {
  const definitions = file.outline.definitions.map(
    (fact, position): Definition => ({
      id: firstId + position,
      file,
      position,
      fact,
      parent: undefined,
      children: NO_DEFINITIONS,
    }),
  );
  const held = new Map<Definition, Definition[]>();
  for (const definition of definitions.slice(1)) {
    definition.parent = definitions[definition.fact.parent ?? 0];
    if (definition.parent) addTo(held, definition.parent, definition);
  }
  // A list that has been pushed to keeps room for many more.
  for (const [holder, children] of held) holder.children = children.slice();
  return definitions;
}

export function tabulateDefinitions(files: readonly IndexedFile[]): DefinitionTable {
  const all: Definition[] = [];
  const firstIds = new Map<IndexedFile, number>();
  for (const file of files) {
    firstIds.set(file, all.length);
    for (const definition of definitionsOf(file, all.length)) all.push(definition);
  }
  const firstIdOf = perFile((file) => firstIds.get(file) ?? all.length);
  const everywhere = byName(all);
  const inHolders = new Map<Definition, Map<string, Definition[]>>();
  return {
    all,
    at(file, position) {
      const definition = all[firstIdOf(file) + position];
      if (definition?.file !== file) throw new RangeError(`${file.path} has no definition ${position}`);
      return definition;
    },
    named: (name) => everywhere.get(name) ?? NO_DEFINITIONS,
    childrenNamed(holder, name) {
      const { children } = holder;
      if (children.length < FEW) {
        let found = NO_DEFINITIONS;
        for (const child of children) if (child.fact.name === name) found = [...found, child];
        return found;
      }
      if (!inHolders.has(holder)) inHolders.set(holder, byName(children));
      return inHolders.get(holder)?.get(name) ?? NO_DEFINITIONS;
    },
  };
}
