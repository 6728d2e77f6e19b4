/** What an application puts over all its routes, from its start-up code or its configuration. */
import { posix } from '../../base/paths.ts';
import { type Definition, type Endpoint, type Program, spanOfDefinition } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import { annotationCalled, entryOf, itemsIn } from './lookups.ts';
import { isUnder, normalPath } from './path.ts';
import { joinPrefixes, middlewareAt, type Prefix, ROOT, readPrefix, UNKNOWN } from './prefix.ts';
import type { Mount } from './router-graph.ts';

const SPRING_BASE_PATHS = ['server.servlet.context-path', 'spring.webflux.base-path', 'spring.mvc.servlet.path'];
const DEFAULT_PROFILE = /(?:^|\/)application\.\w+$/;

/** In a repository of several applications, each keeps its code under its own `src`, or beside its start-up file. */
export function isInProjectOf(setUp: Definition, { file }: Definition): boolean {
  const { path } = setUp.file;
  const source = setUp.file.outline.language === 'csharp' ? -1 : `/${path}`.lastIndexOf('/src/');
  return file.path.startsWith(source >= 0 ? path.slice(0, source) : `${posix.dirname(path)}/`.replace(/^\.\/$/, ''));
}

export function configuredPrefix(owner: Definition, program: Program): Prefix {
  const entries = SPRING_BASE_PATHS.flatMap((key) =>
    program
      .keyed(key)
      .filter((entry) => DEFAULT_PROFILE.test(entry.file.path) && isInProjectOf(entry, owner))
      .slice(0, 1),
  );
  return entries
    .map((entry) => {
      const site = { ...spanOfDefinition(entry), owner: entry.position };
      return readPrefix([entry.fact.value ?? { kind: 'opaque' }], site, entry, program);
    })
    .reduce(joinPrefixes, ROOT);
}

/** NestJS puts a version in the path, from the method, else its controller, else the default. */
function versionPrefixes({ fact, scope }: Mount, owner: Definition, program: Program): Prefix[] {
  const type = entryOf(fact.child, 'type');
  if (type?.kind === 'name' && !type.path.endsWith('URI')) return [ROOT];
  const stated =
    annotationCalled(owner, 'Version')?.args[0] ??
    entryOf(owner.parent && annotationCalled(owner.parent, 'Controller'), 'version');
  const mark = entryOf(fact.child, 'prefix') ?? { kind: 'text', value: 'v' };
  const versions = itemsIn(stated ?? entryOf(fact.child, 'defaultVersion'));
  if (versions.length === 0) return [ROOT];
  return versions.map((version) => {
    if (version.kind === 'name' && version.path === 'VERSION_NEUTRAL') return ROOT;
    const operands: Expression[] = mark.kind === 'flag' ? [version] : [mark, version];
    const prefix = readPrefix(
      [{ kind: 'operation', operator: 'template', operands }],
      fact,
      stated ? owner : scope,
      program,
    );
    return { ...prefix, spans: [{ file: scope.file.path, from: fact.from, to: fact.to }] };
  });
}

function isExcepted({ fact, scope }: Mount, path: string, program: Program): boolean {
  return (fact.except ?? []).some((pattern) => {
    const excepted = normalPath(readPrefix([pattern], fact, scope, program).parts);
    return excepted === path || (excepted.endsWith('*') && isUnder(path, excepted));
  });
}

export interface Surroundings {
  /** One for each version that the route is served under. */
  prefixes: Prefix[];
  middleware: Endpoint['middleware'];
}

export function surroundingsOf(
  framework: string,
  path: string,
  owner: Definition,
  globals: Mount[],
  program: Program,
): Surroundings {
  const all = globals.filter(({ fact }) => fact.framework === framework);
  const mounts = all.filter(({ scope }) => isInProjectOf(scope, owner));
  const prefixed = mounts.filter((mount) => mount.fact.prefix.length > 0 && !isExcepted(mount, path, program));
  const stated = prefixed.map(({ fact, scope }) => readPrefix(fact.prefix, fact, scope, program));
  // A shared library's controllers may be served by any application.
  const isLibrary = /(?:^|\/)(?:libs?|packages)\//.test(owner.file.path) && mounts.length === 0 && all.length > 0;
  const configured = framework === 'spring' ? configuredPrefix(owner, program) : ROOT;
  const base = isLibrary || stated.some(({ isComplete }) => !isComplete) ? UNKNOWN : (stated[0] ?? configured);
  const versioning = mounts.find(({ fact }) => fact.child);
  return {
    prefixes: (versioning ? versionPrefixes(versioning, owner, program) : [ROOT]).map((one) => joinPrefixes(base, one)),
    middleware: mounts.flatMap(({ fact, scope }) => middlewareAt(fact.middleware, fact, scope)),
  };
}
