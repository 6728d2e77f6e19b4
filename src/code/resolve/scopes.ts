import { memoized } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { Definition, IndexedFile } from '../code-index.ts';
import { sourcesOfProvider } from './conventions.ts';
import {
  type DefinitionTable,
  familyOf,
  hasModifier,
  isKey,
  isSwiftExtension,
  isType,
  scopesOf,
} from './definitions.ts';
import { type Modules, nearestTo } from './modules.ts';
import type { Types } from './types.ts';

/** In these, a method is reached only through `this`, and another file's names only through an import. */
const EXPLICIT_FAMILIES = new Set(['javascript', 'python']);
const MAX_REEXPORTS = 8;

/** A name is some definitions, or a local variable with the type or path that it was made from, or a library's. */
export type Meaning = { definitions: readonly Definition[] } | { origin: string; scope: Definition } | 'library';

export interface Scopes {
  /** Undefined when nothing in the project declares the name. */
  meaningOf(name: string, scope: Definition): Meaning | undefined;
  /** What a module offers under a name, following re-exports. */
  exported(file: IndexedFile, name: string): readonly Definition[];
}

export function createScopes(table: DefinitionTable, modules: Modules, types: Types): Scopes {
  const moduleOf = (file: IndexedFile): Definition => table.at(file, 0);

  function importedAs(module: string, name: string, from: IndexedFile, depth: number): Definition[] {
    const files = modules.imported(module, from);
    if (name === '*') return files.map(moduleOf);
    const found = files.flatMap((file) => exported(file, name, depth + 1));
    if (found.length > 0) return found;
    if (name === 'default') return files.map(moduleOf);
    const submodule = module.endsWith('.') ? `${module}${name}` : `${module}.${name}`;
    return familyOf(from) === 'python' ? modules.imported(submodule, from).map(moduleOf) : [];
  }

  /** The modules all of whose names a file offers as its own. */
  const passedOnBy = memoized((file: IndexedFile) =>
    file.outline.imports
      .filter(({ isReexport }) => isReexport || familyOf(file) === 'python')
      .filter(({ names }) => names.every(({ alias }) => alias === '*' || alias === ''))
      .flatMap(({ module }) => modules.imported(module, file)),
  );

  function exported(file: IndexedFile, name: string, depth = 0): readonly Definition[] {
    const holder = moduleOf(file);
    const own =
      name === 'default'
        ? holder.children.filter((one) => one.fact.name === name || hasModifier(one, 'default'))
        : table.childrenNamed(holder, name);
    if (own.length > 0 || depth > MAX_REEXPORTS) return own;
    const found: Definition[] = [];
    for (const { module, names } of file.outline.imports) {
      for (const imported of names)
        if (imported.alias === name) found.push(...importedAs(module, imported.name, file, depth));
    }
    for (const other of passedOnBy(file)) found.push(...exported(other, name, depth + 1));
    return found;
  }

  const importsOf = memoized(
    (file: IndexedFile) => new Set(file.outline.imports.flatMap(({ module }) => modules.imported(module, file))),
  );

  /** Dart imports a file. A package or namespace is a folder, perhaps without its first name. */
  function isImportedBy(file: IndexedFile, candidate: Definition, module: string | undefined): boolean {
    if (familyOf(file) === 'dart') return importsOf(file).has(candidate.file);
    const [, ...segments] = module?.split(/[.\\]/) ?? [];
    if (segments.length === 0) return false;
    if (candidate.parent?.fact.name)
      return scopesOf(candidate.parent).every(
        ({ fact }, outward) => !fact.name || fact.name === segments.at(-1 - outward),
      );
    return `/${posix.dirname(candidate.file.path)}`.endsWith(`/${segments.join('/')}`);
  }

  /** Names that need no import: the same package, or any file of a language that links the whole project. */
  function ambient(name: string, file: IndexedFile, module?: string): Definition[] {
    const family = familyOf(file);
    const isTemplate = file.outline.kind === 'template';
    // A page shares the globals of the scripts that it loads.
    const loaded = isTemplate && family !== 'javascript' ? [...importsOf(file)] : [];
    const globals = loaded
      .filter((script) => familyOf(script) === 'javascript')
      .flatMap((script) => table.childrenNamed(moduleOf(script), name));
    if (globals.length > 0) return globals;
    const candidates = table.named(name).filter((one) => {
      if (isKey(one)) return false;
      if (isTemplate)
        return (
          one.file.outline.kind === 'code' && (one.fact.kind === 'function' || isType(one) || isBeside(one.file, file))
        );
      if (familyOf(one.file) !== family || one.fact.receiver) return false;
      if (one.parent?.fact.kind !== 'module')
        return isType(one) ? !EXPLICIT_FAMILIES.has(family) : family === 'java' && isImportedBy(file, one, module);
      if (family === 'go') return posix.dirname(one.file.path) === posix.dirname(file.path);
      // Scripts that import nothing share one global scope in the browser.
      return !EXPLICIT_FAMILIES.has(family) || (family === 'javascript' && file.outline.imports.length === 0);
    });
    const beside = isTemplate ? candidates.filter((one) => isBeside(one.file, file)) : [];
    const declared = candidates.filter((one) => !isSwiftExtension(one));
    const imported = declared.length > 1 ? declared.filter((one) => isImportedBy(file, one, module)) : [];
    const best = [imported, declared].find(({ length }) => length > 0) ?? candidates;
    return beside.length > 0 ? beside : nearestTo(file, best, (one) => one.file);
  }

  const meaningsIn = memoized((file: IndexedFile) =>
    memoized((name: string): Meaning | undefined => {
      const found = exported(file, name);
      if (found.some((one) => !isSwiftExtension(one))) return { definitions: found };
      const source = file.outline.imports.find(({ names }) => names.some(({ alias }) => alias === name));
      const imported = source?.names.find(({ alias }) => alias === name);
      if (imported && (EXPLICIT_FAMILIES.has(familyOf(file)) || familyOf(file) === 'go')) return 'library';
      const declared = ambient(imported && imported.name !== '*' ? imported.name : name, file, source?.module);
      const definitions =
        declared.length === 0 && familyOf(file) === 'dart' ? sourcesOfProvider(name, table) : declared;
      return definitions.length > 0 ? { definitions } : undefined;
    }),
  );

  function declaredIn(scope: Definition, name: string): Meaning | undefined {
    const { fact, file } = scope;
    const parameter = fact.parameters?.find((one) => one.name === name);
    if (parameter && parameter.types?.[0] !== name)
      return { origin: parameter.types?.[0] ?? '', scope: scope.parent ?? scope };
    const local = fact.locals?.find(([one]) => one === name);
    const isImported = local && file.outline.imports.some(({ names }) => names.some(({ alias }) => alias === name));
    if (local && !isImported) return { origin: local[1].split(/[.(]/, 1)[0] === name ? '' : local[1], scope };
    const holder = isType(scope) || (fact.receiver && familyOf(file) !== 'go') ? types.typeAround(scope) : undefined;
    if (holder && (EXPLICIT_FAMILIES.has(familyOf(file)) || familyOf(file) === 'php')) return undefined;
    const members = holder ? types.membersOf(holder, name) : table.childrenNamed(scope, name);
    const definitions = members.filter((one) => !hasModifier(one, 'constructor'));
    return definitions.length > 0 ? { definitions } : undefined;
  }

  function meaningOf(name: string, scope: Definition): Meaning | undefined {
    for (let inner = scope; inner.parent; inner = inner.parent) {
      const meaning = declaredIn(inner, name);
      if (meaning) return meaning;
    }
    return meaningsIn(scope.file)(name);
  }

  return { meaningOf, exported };
}

/** `login.component.html` and `login.component.ts` are two halves of one component. */
export function isBeside(a: IndexedFile, b: IndexedFile): boolean {
  const stemOf = ({ path }: IndexedFile): string => path.replace(/(?:\.razor|\.cshtml)?\.\w+$/, '');
  return stemOf(a) === stemOf(b);
}
