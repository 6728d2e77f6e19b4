import type { IndexedFile } from '../code-index.ts';
import { createAmbient } from './ambient.ts';
import { type Configuration, readConfiguration } from './configuration.ts';
import { tabulateDefinitions } from './definitions.ts';
import { createExports } from './exports.ts';
import { createGraph, type Graph } from './graph.ts';
import { createGuesses, type Guesses } from './guesses.ts';
import { createKeyLookup, type KeyLookup } from './keys.ts';
import { createMentions } from './mentions.ts';
import { createModules, type Modules } from './modules.ts';
import { createPathResolver, type Names, type PathResolver } from './paths.ts';
import { createScopes } from './scopes.ts';
import { createSpellings } from './spellings.ts';
import { relateTypes } from './types.ts';
import { createUses } from './uses.ts';

/** What names mean across a tree's files. Liveness and values are worked out from this. */
export interface Resolved extends Names {
  files: readonly IndexedFile[];
  modules: Modules;
  paths: PathResolver;
  keys: KeyLookup;
  guesses: Guesses;
  graph: Graph;
  configuration: Configuration;
}

export function resolveNames(files: readonly IndexedFile[]): Resolved {
  const table = tabulateDefinitions(files);
  const modules = createModules(files);
  const exports = createExports(table, modules);
  const types = relateTypes(table, exports);
  const meaningOf = createScopes(table, exports, types, createAmbient(table, modules, types));
  const names = { table, exports, types, meaningOf, spellings: createSpellings(table, modules, types) };
  const [paths, keys, guesses] = [createPathResolver(names), createKeyLookup(table), createGuesses(table)];
  const graph = createGraph(table, createUses(paths, keys, createMentions(table, modules, paths, keys)), guesses);
  return {
    ...names,
    files,
    modules,
    paths,
    keys,
    guesses,
    graph,
    configuration: readConfiguration(files, table, keys),
  };
}
