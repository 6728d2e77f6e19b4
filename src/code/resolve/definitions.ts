import { addTo, memoized } from '../../base/collections.ts';
import type { Definition, IndexedFile } from '../code-index.ts';

/** Languages that can name one another's definitions. */
const FAMILIES: Readonly<Record<string, string>> = {
  typescript: 'javascript',
  vue: 'javascript',
  svelte: 'javascript',
  kotlin: 'java',
};

/** With more children than this, a definition gets a table of their names. */
const MOST_SCANNED = 12;

export interface DefinitionTable {
  all: Definition[];
  at(file: IndexedFile, position: number): Definition;
  /** Every definition with this name, in any file. */
  named(name: string): readonly Definition[];
  childrenNamed(holder: Definition, name: string): readonly Definition[];
}

export const NO_DEFINITIONS: readonly Definition[] = [];

export function familyOf({ outline }: IndexedFile): string {
  return FAMILIES[outline.language] ?? outline.language;
}

export function hasModifier({ fact }: Definition, ...modifiers: string[]): boolean {
  return fact.modifiers?.some((modifier) => modifiers.includes(modifier)) ?? false;
}

export function isType({ fact }: Definition): boolean {
  return fact.kind === 'class' || fact.kind === 'enum';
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

function groupByName(definitions: readonly Definition[]): Map<string, Definition[]> {
  const byName = new Map<string, Definition[]>();
  for (const definition of definitions) if (definition.fact.name) addTo(byName, definition.fact.name, definition);
  return byName;
}

export function tabulateDefinitions(files: readonly IndexedFile[]): DefinitionTable {
  const all: Definition[] = [];
  const firstIds = new Map<IndexedFile, number>();
  for (const file of files) {
    const firstId = all.length;
    firstIds.set(file, firstId);
    file.outline.definitions.forEach((fact, position) => {
      all.push({ id: all.length, file, position, fact, parent: undefined, children: [] });
    });
    for (const definition of all.slice(firstId + 1)) {
      definition.parent = all[firstId + (definition.fact.parent ?? 0)];
      definition.parent?.children.push(definition);
    }
  }
  const byName = groupByName(all);
  const childrenByName = memoized((holder: Definition) => groupByName(holder.children));
  return {
    all,
    at(file, position) {
      const definition = all[(firstIds.get(file) ?? all.length) + position];
      if (definition?.file !== file) throw new RangeError(`${file.path} has no definition ${position}`);
      return definition;
    },
    named: (name) => byName.get(name) ?? NO_DEFINITIONS,
    childrenNamed: (holder, name) =>
      holder.children.length > MOST_SCANNED
        ? (childrenByName(holder).get(name) ?? NO_DEFINITIONS)
        : holder.children.filter((one) => one.fact.name === name),
  };
}
