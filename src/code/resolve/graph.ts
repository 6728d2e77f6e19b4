import { lazy, memoized } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { lastName } from '../expression.ts';
import { infersTypes } from './conventions.ts';
import { type DefinitionTable, isType } from './definitions.ts';
import type { KeyLookup } from './keys.ts';
import type { Modules } from './modules.ts';
import type { PathResolver, Trail } from './paths.ts';

export interface Uses {
  certain: Definition[];
  /** Members that match only by name, since the type that they were called on is not known. */
  guessed: Definition[];
  /** Names that may mean other definitions than those above. */
  doubtful: string[];
}

export interface Graph {
  usesOf(definition: Definition): Uses;
  uses(definition: Definition): readonly Definition[];
  usedBy(definition: Definition): readonly Definition[];
}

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

  const usesOf = memoized((definition: Definition): Uses => {
    const certain = new Set(definition.children.filter(({ fact }) => fact.kind === 'function' && !fact.name));
    const guessed = new Set<Definition>();
    const doubtful = new Set(infersTypes(definition) ? shadowedNames(definition) : []);
    for (const path of definition.fact.references ?? []) {
      const trail = paths.follow(path, definition);
      const { steps, rest, isLibrary } = trail;
      if (infersTypes(definition)) for (const name of doubtfulNames(path, trail, definition)) doubtful.add(name);
      for (const step of steps) for (const used of step) certain.add(used);
      if (isLibrary || rest.length === 0) continue;
      for (const name of rest) for (const member of paths.guessMembers(name, definition)) guessed.add(member);
      const resource = RESOURCE_REFERENCE.exec(path);
      for (const key of resource ? keys(resource[1] ?? resource[2] ?? '') : [])
        if (key.file.outline.kind === 'translation') certain.add(key);
    }
    for (const text of definition.fact.mentions ?? [])
      for (const used of mentioned(text, definition)) certain.add(used);
    certain.delete(definition);
    return {
      certain: [...certain],
      guessed: [...guessed].filter((one) => one !== definition && !certain.has(one)),
      doubtful: [...doubtful],
    };
  });

  const uses = memoized((definition: Definition): readonly Definition[] => {
    const { certain, guessed } = usesOf(definition);
    return guessed.length > 0 ? [...certain, ...guessed] : certain;
  });

  const users = lazy(() => {
    const byId = table.all.map((): Definition[] => []);
    for (const user of table.all) for (const used of uses(user)) byId[used.id]?.push(user);
    return byId;
  });

  return { usesOf, uses, usedBy: (definition) => users()[definition.id] ?? [] };
}
