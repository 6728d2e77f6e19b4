/** What names and members are worth, within a file and across files. */
import { folderOf } from '../../resolve/folders.ts';
import type { DefinitionNode, ImportNode, SyntaxNode } from '../../syntax.ts';
import { classAround, lookUp, type Scope, type Site, type Unit } from '../scope.ts';
import { either, entryOf, text, UNKNOWN, type Value } from '../value.ts';
import type { Context } from './context.ts';
import { declaredValue, siteOfValue } from './functions.ts';
import { parentPath } from './standard.ts';

/** In these, another file's class or constant needs no import that names the file. */
const SHARES_NAMES = /^(?:java|csharp|php|ruby)$/;
const MOST_NAMESAKES = 5;

/** A loop's current item is bound as the pair of its key and its value. */
export function itemOf(over: SyntaxNode, scope: Scope, context: Context, takesKeys = false): Value {
  scope.iterated ??= over;
  const item = context.bound.get(scope.iterated);
  if (item?.kind === 'list') return item.items[takesKeys ? 0 : 1] ?? UNKNOWN;
  context.opens.push({ kind: 'item', key: scope.iterated, scope });
  return UNKNOWN;
}

function isReassigned({ node, scope }: Site<DefinitionNode>): boolean {
  return scope.unit.assignments.some(
    ({ node: { target }, scope: where }) =>
      target.kind === 'name' && target.name === node.name && lookUp(node.name, where)?.[0]?.node === node,
  );
}

export function valueOfSite(site: Site<DefinitionNode>, context: Context): Value {
  const { node, scope, iterates } = site;
  if (site.inner) return declaredValue(site, context);
  if (isReassigned(site)) return UNKNOWN;
  if (node.position !== undefined) {
    const whole = site.unpacks && context.evaluate(site.unpacks, scope, context);
    return (whole?.kind === 'list' && whole.items[node.position]) || UNKNOWN;
  }
  if (iterates) return itemOf(iterates.over, scope, context, iterates.takesKeys);
  if (node.role !== 'parameter') return node.value ? context.evaluate(node.value, scope, context) : UNKNOWN;
  const bound = context.bound.get(node);
  if (!bound && scope.owner) context.opens.push({ kind: 'parameter', of: scope.owner });
  return bound ?? UNKNOWN;
}

/** A name that is set twice may have either value. Overloads are one function. */
function valueOfSites(sites: readonly Site<DefinitionNode>[], context: Context): Value {
  const body = sites.findLast(({ node }) => node.body);
  return body ? valueOfSite(body, context) : either(sites.map((site) => valueOfSite(site, context)));
}

function deeper(context: Context, work: () => Value | undefined): Value | undefined {
  if (context.budget.depth > 60 || --context.budget.steps < 0) return UNKNOWN;
  context.budget.depth++;
  const value = work();
  context.budget.depth--;
  return value;
}

function firstOf<Item>(items: readonly Item[], find: (item: Item) => Value | undefined): Value | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

export function moduleValue(module: string, unit: Unit, context: Context): Value {
  const files = context.units.imported(module, unit);
  if (files[0]?.endsWith('.json')) return context.units.data(files[0]);
  if (files.length > 0) return { kind: 'module', files };
  return module.startsWith('.') ? UNKNOWN : { kind: 'library', module, path: '' };
}

function importedValue({ module }: ImportNode, name: string, unit: Unit, context: Context): Value {
  if (SHARES_NAMES.test(unit.family)) {
    const owner = unit.family === 'java' ? sharedValue(module.split('.').at(-1) ?? '', unit, context) : undefined;
    const namespace = unit.family === 'php' ? module.replace(/^\\/, '') : undefined;
    const found = owner ? memberOf(owner, name, context) : sharedValue(name, unit, context, namespace);
    return found ?? { kind: 'library', module, path: name };
  }
  const whole = moduleValue(module, unit, context);
  if (name === '*' || (name === 'default' && whole.kind !== 'module')) return whole;
  const inner = unit.family === 'python' && context.units.imported(`${module}.${name}`.replace(/^(\.+)\./, '$1'), unit);
  if (inner && inner.length > 0) return { kind: 'module', files: inner };
  const value = memberOf(whole, name, context);
  return name === 'default' && value.kind === 'unknown' ? whole : value;
}

function fromWildcard({ module }: ImportNode, name: string, unit: Unit, context: Context): Value | undefined {
  if (!SHARES_NAMES.test(unit.family))
    return firstOf(context.units.imported(module, unit), (file) => offeredBy(file, name, context));
  const owner = /^[A-Z]/.test(name) ? sharedValue(module.split('.').at(-1) ?? '', unit, context) : undefined;
  const site = owner && siteOfValue(owner);
  return site && memberOfClass(site, name, context);
}

/** What a name means at the top of a file: a declaration or an import. */
export function topLevelValue(name: string, unit: Unit, context: Context): Value | undefined {
  const own = unit.top.names.get(name);
  const exported = name === 'default' && [...unit.top.names.values()].flat().find(isDefault);
  if (own || exported) return valueOfSites(exported ? [exported] : (own ?? []), context);
  return deeper(context, () => {
    for (const node of unit.imports) {
      const named = node.names.find(({ alias }) => alias === name);
      if (named) return importedValue(node, named.name, unit, context);
    }
    const wildcards = unit.imports.filter(({ names }) => names.some(({ alias }) => alias === '*'));
    return firstOf(wildcards, (node) => fromWildcard(node, name, unit, context));
  });
}

function isDefault({ node }: Site<DefinitionNode>): boolean {
  return node.modifiers.includes('default');
}

function offeredBy(file: string, name: string, context: Context): Value | undefined {
  const unit = context.units.at(file);
  return unit && topLevelValue(name, unit, context);
}

function declaredAtTop(files: readonly string[], name: string, context: Context): Value | undefined {
  return firstOf(files, (file) => {
    const sites = context.units.at(file)?.top.names.get(name);
    return sites && valueOfSites(sites, context);
  });
}

/** A class or constant that another file declares, in a language where it needs no import. A PHP `namespace` rules out namesakes. */
function sharedValue(name: string, unit: Unit, context: Context, namespace?: string): Value | undefined {
  if (unit.family === 'go') {
    const beside = context.units.mentioning(name, unit, (_, path) => folderOf(path) === folderOf(unit.path));
    return declaredAtTop(beside, name, context);
  }
  if (!SHARES_NAMES.test(unit.family) || !/^[A-Z]\w*$/.test(name)) return undefined;
  const declares = new RegExp(`\\b(?:class|interface|enum|object|module|trait|val|const) +${name}\\b|^${name} *=`, 'm');
  const isInNamespace = (source: string) =>
    !namespace || [...source.matchAll(/\bnamespace\s+([\w\\]+)\s*[;{]/g)].some(([, own]) => own === namespace);
  const files = context.units.mentioning(name, unit, (source) => declares.test(source) && isInNamespace(source));
  return declaredAtTop(files.slice(0, MOST_NAMESAKES), name, context);
}

function memberOfClass(site: Site<DefinitionNode>, name: string, context: Context): Value | undefined {
  const members = site.inner?.names;
  const own = members?.get(name) ?? members?.get('Companion')?.[0]?.inner?.names.get(name);
  if (own) return valueOfSites(own, context);
  return deeper(context, () =>
    firstOf(site.node.bases, (base) => {
      const inherited = siteOfValue(nameValue(base, site.scope, context));
      return inherited && inherited !== site ? memberOfClass(inherited, name, context) : undefined;
    }),
  );
}

function memberOfModule(files: readonly string[], name: string, context: Context): Value {
  const [file = ''] = files;
  if (file.endsWith('.go')) {
    const from = { path: file, family: 'go' };
    const holding = context.units.mentioning(name, from, (_, path) => files.includes(path));
    return declaredAtTop(holding, name, context) ?? UNKNOWN;
  }
  const own = offeredBy(file, name, context);
  if (own) return own;
  const whole = name === 'default' ? undefined : offeredBy(file, 'default', context);
  if (whole) return deeper(context, () => memberOf(whole, name, context)) ?? UNKNOWN;
  // `export * from 'a library'`
  const passedOn = context.units
    .at(file)
    ?.imports.find(({ isReexport, names }) => isReexport && names[0]?.alias === '*');
  return passedOn && !passedOn.module.startsWith('.') && name !== 'default'
    ? { kind: 'library', module: passedOn.module, path: name }
    : UNKNOWN;
}

export function memberOf(object: Value, name: string, context: Context): Value {
  switch (object.kind) {
    case 'record':
      return entryOf(object, name) ?? { kind: 'flag', value: null };
    case 'text':
      return name === 'parent' ? parentPath(object) : UNKNOWN;
    case 'regex':
      return name === 'source' ? text(object.source) : UNKNOWN;
    case 'library':
      return { ...object, path: object.path ? `${object.path}.${name}` : name };
    case 'call':
      return object.named.get(name) ?? { ...object.callee, path: `${object.callee.path}().${name}`, madeBy: object };
    case 'module':
      return memberOfModule(object.files, name, context);
    case 'either':
      return either(object.options.map((option) => memberOf(option, name, context)));
    default: {
      const site = siteOfValue(object);
      if (site && name === 'class') return object;
      return (site && site.node.role !== 'function' && memberOfClass(site, name, context)) || UNKNOWN;
    }
  }
}

export function nameValue(name: string, scope: Scope, context: Context): Value {
  const { unit } = scope;
  const around = classAround(scope);
  if (name === 'this') return around ? declaredValue(around, context) : { kind: 'library', path: 'this' };
  const sites = lookUp(name, scope);
  if (sites) return valueOfSites(sites, context);
  if (name === '__dirname' || name === '__dir__') return text(`/${folderOf(unit.path)}`);
  if (name === '__file__' || name === '__FILE__' || name === '__filename') return text(`/${unit.path}`);
  const inherited = around && SHARES_NAMES.test(unit.family) ? memberOfClass(around, name, context) : undefined;
  const found = inherited ?? topLevelValue(name, unit, context) ?? sharedValue(name, unit, context);
  return found ?? { kind: 'library', path: name };
}
