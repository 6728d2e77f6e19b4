import { lazy, perId, unique } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { lastName } from '../expression.ts';
import { infersTypes } from './conventions.ts';
import { type DefinitionTable, isType, NO_DEFINITIONS } from './definitions.ts';
import type { KeyLookup } from './keys.ts';
import type { Modules } from './modules.ts';
import type { PathResolver, Trail } from './paths.ts';

export interface Uses {
  certain: readonly Definition[];
  /** Members that match only by name, since the type that they were called on is not known. */
  guessed: readonly Definition[];
  /** Names that may mean other definitions than those above. */
  doubtful: readonly string[];
}

export interface Graph {
  usesOf(definition: Definition): Uses;
  uses(definition: Definition): readonly Definition[];
  usedBy(definition: Definition): readonly Definition[];
}

const NO_USES: Uses = { certain: NO_DEFINITIONS, guessed: NO_DEFINITIONS, doubtful: [] };
const DOTTED_MODULE = /^[a-z_]\w*(?:\.\w+)+$/;
const RESOURCE_REFERENCE =
  /(?:^|\.)(?:R\.string|Res\.string|l10n|localizations|loc|Resources?|Strings)\.(\w+)$|^\.(\w+)$/i;

/** All but those found as a type's own member: overloads, extensions and namesakes are told apart by types alone. */
function doubtfulNames(path: string, { steps }: Trail, user: Definition): string[] {
  const members = steps
    .flat()
    .filter((one) => one !== user && !one.fact.receiver && !isType(one) && one.parent && isType(one.parent));
  return path.split('.').filter((name) => name && !members.some(({ fact }) => fact.name === name));
}

/** In `val total = total()`, the variable hides a use of the function. */
function shadowedNames({ fact }: Definition): string[] {
  return (fact.locals ?? []).flatMap(([name, origin]) => (origin.split(/[.(]/)[0] === name ? [name] : []));
}

/** Turns the edges round. They lie in one array, since a list for each definition would take ten times the memory. */
function reverse(all: readonly Definition[], uses: Graph['uses']): Graph['usedBy'] {
  const lists = all.map(uses);
  const starts = new Int32Array(all.length + 1);
  for (const list of lists) for (const { id } of list) (starts[id + 1] as number)++;
  for (let id = 1; id < starts.length; id++) (starts[id] as number) += starts[id - 1] as number;
  const [users, next] = [new Int32Array(starts[all.length] as number), starts.slice()];
  for (let user = 0; user < lists.length; user++) {
    for (const { id } of lists[user] ?? NO_DEFINITIONS) users[(next[id] as number)++] = user;
  }
  return ({ id }) => {
    const found: Definition[] = new Array((starts[id + 1] as number) - (starts[id] as number));
    for (let at = 0; at < found.length; at++)
      found[at] = all[users[(starts[id] as number) + at] as number] as Definition;
    return found;
  };
}

export function createGraph(table: DefinitionTable, modules: Modules, paths: PathResolver, keys: KeyLookup): Graph {
  /** What a string names: a key, a template, or a Python module and something in it. */
  function mentioned(text: string, user: Definition): readonly Definition[] {
    const { file } = user;
    const named = keys(text);
    if (named.length > 0) return [...named, ...filesNamed(text, user)];
    // Ruby names a method by a symbol: `before_action :sign_in`.
    const methods =
      file.outline.language === 'ruby' && /^\w+$/.test(text) ? paths.follow(`this.${text}`, user).steps[1] : undefined;
    if (methods) return methods;
    if (file.outline.language === 'python' && DOTTED_MODULE.test(text)) {
      const whole = modules.imported(text, file).map((one) => table.at(one, 0));
      const holders = whole.length > 0 ? [] : modules.imported(text.slice(0, text.lastIndexOf('.')), file);
      const found = [...whole, ...table.named(lastName(text)).filter((one) => holders.includes(one.file))];
      if (found.length > 0) return found;
    }
    return filesNamed(text, user);
  }

  /** A template, which Blade names with dots, or a script that is loaded by its address, as a service worker is. */
  function filesNamed(text: string, { file }: Definition): Definition[] {
    const isDotted = /^(?:php|blade)$/.test(file.outline.language) && !/\.(?:twig|html|php)$/.test(text);
    const isAddress = /^\/.*\.m?js$/.test(text);
    return modules
      .endingWith(isDotted && !isAddress ? text.replaceAll('.', '/') : text, file)
      .filter((one) => (isAddress ? one.path.endsWith(text.slice(1)) : one.outline.kind === 'template'))
      .map((one) => table.at(one, 0));
  }

  const usesOf = perId(table.all.length, (definition: Definition): Uses => {
    const { fact, children } = definition;
    if (!fact.references && !fact.mentions && !fact.locals && children.length === 0) return NO_USES;
    const certain = new Set(children.filter((child) => child.fact.kind === 'function' && !child.fact.name));
    const guessed: Definition[] = [];
    const doubtful = infersTypes(definition) ? new Set(shadowedNames(definition)) : undefined;
    for (const path of fact.references ?? []) {
      const trail = paths.follow(path, definition);
      const { steps, rest, isLibrary } = trail;
      if (doubtful) for (const name of doubtfulNames(path, trail, definition)) doubtful.add(name);
      for (const step of steps) for (const used of step) certain.add(used);
      if (isLibrary || rest.length === 0) continue;
      for (const name of rest) guessed.push(...paths.guessMembers(name, definition));
      const resource = RESOURCE_REFERENCE.exec(path);
      for (const key of resource ? keys(resource[1] ?? resource[2] ?? '') : [])
        if (key.file.outline.kind === 'translation') certain.add(key);
    }
    for (const text of fact.mentions ?? []) for (const used of mentioned(text, definition)) certain.add(used);
    certain.delete(definition);
    const onlyGuessed = guessed.filter((one) => one !== definition && !certain.has(one));
    return {
      certain: certain.size > 0 ? [...certain] : NO_DEFINITIONS,
      guessed: onlyGuessed.length > 0 ? unique(onlyGuessed) : NO_DEFINITIONS,
      doubtful: doubtful ? [...doubtful] : NO_USES.doubtful,
    };
  });

  function uses(definition: Definition): readonly Definition[] {
    const { certain, guessed } = usesOf(definition);
    return guessed.length > 0 ? certain.concat(guessed) : certain;
  }

  const users = lazy(() => reverse(table.all, uses));
  return { usesOf, uses, usedBy: perId(table.all.length, (definition) => users()(definition)) };
}
