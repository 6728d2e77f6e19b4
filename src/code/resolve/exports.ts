/** What modules offer, and what imports take from them. */

import type { Definition, IndexedFile } from '../code-index.ts';
import { type DefinitionTable, familyOf, hasModifier, NO_DEFINITIONS } from './definitions.ts';
import type { Modules } from './modules.ts';
import { perFile } from './remember.ts';

/** One search follows no more re-exports than this, which also bounds its depth. */
const MOST_REEXPORTS = 500;

interface Sought {
  file: IndexedFile;
  name: string;
}

export interface ImportedName {
  module: string;
  name: string;
}

export interface Exports {
  /** What a module declares or imports under a name, following re-exports. */
  offered(file: IndexedFile, name: string): readonly Definition[];
  /** The import that gives a file a name. */
  importOf(file: IndexedFile, alias: string): ImportedName | undefined;
  /** What the module exports itself or by name, and the modules that it passes on whole. */
  allOffered(file: IndexedFile): Definition[];
}

export function createExports(table: DefinitionTable, modules: Modules): Exports {
  const moduleOf = (file: IndexedFile): Definition => table.at(file, 0);

  const importsOf = perFile((file: IndexedFile) => {
    const byAlias = new Map<string, ImportedName>();
    const passedOn: string[] = [];
    for (const { module, names, isReexport } of file.outline.imports) {
      for (const { name, alias } of names) if (!byAlias.has(alias)) byAlias.set(alias, { module, name });
      const isWhole = names.every(({ alias }) => alias === '*' || alias === '');
      if (isWhole && (isReexport || familyOf(file) === 'python')) passedOn.push(module);
    }
    return { byAlias, passedOn: passedOn.flatMap((module) => modules.imported(module, file)) };
  });

  function declared(file: IndexedFile, name: string): readonly Definition[] {
    const module = moduleOf(file);
    if (name === 'default') return module.children.filter((one) => one.fact.name === name || hasModifier(one, name));
    const own = table.childrenNamed(module, name);
    return own.length > 0 ? own.filter(({ fact }) => !fact.isPassed && !fact.receiver) : own;
  }

  function taken({ module, name }: ImportedName, from: IndexedFile, seen: Sought[]): readonly Definition[] {
    const files = modules.imported(module, from);
    if (name === '*') return files.map(moduleOf);
    const found = files.flatMap((file) => offered(file, name, seen));
    if (found.length > 0) return found;
    if (name === 'default') return files.map(moduleOf);
    const submodule = module.endsWith('.') ? `${module}${name}` : `${module}.${name}`;
    return familyOf(from) === 'python' ? modules.imported(submodule, from).map(moduleOf) : NO_DEFINITIONS;
  }

  function offered(file: IndexedFile, name: string, seen?: Sought[]): readonly Definition[] {
    const own = declared(file, name);
    if (own.length > 0) return own;
    const { byAlias, passedOn } = importsOf(file);
    const source = byAlias.get(name);
    if (!source && passedOn.length === 0) return NO_DEFINITIONS;
    const visited = seen ?? [];
    if (visited.length > MOST_REEXPORTS || visited.some((one) => one.file === file && one.name === name))
      return NO_DEFINITIONS;
    visited.push({ file, name });
    return source ? taken(source, file, visited) : passedOn.flatMap((other) => offered(other, name, visited));
  }

  return {
    offered: (file, name) => offered(file, name),
    importOf: (file, alias) => importsOf(file).byAlias.get(alias),
    allOffered: (file) => [
      ...moduleOf(file).children.filter((one) => hasModifier(one, 'export', 'default')),
      ...importsOf(file).passedOn.map(moduleOf),
      ...file.outline.imports
        .flatMap(({ names, isReexport }) => (isReexport ? names : []))
        .flatMap(({ alias }) => (alias === '*' ? [] : offered(file, alias))),
    ],
  };
}
