/** What the place of a fact says about it: its names, its guards, and whether it runs. */

import { posix } from '../base/paths.ts';
import type { LineRange, Span } from '../base/span.ts';
import { termsOf } from '../base/words.ts';
import type { CodeIndex, Definition, IndexedFile } from '../code/code-index.ts';
import { wordingOf } from '../code/expression.ts';
import type { GuardFact, Site } from '../code/facts.ts';
import { UNSURE } from './unsure.ts';

/** A fact, with the definition that holds it. */
export interface Placed {
  owner: Definition;
  site: Site;
}

/** Remembers what is derived from one file or definition, for as long as the index lives. */
export function derived<Key extends object, Result>(
  compute: (key: Key, index: CodeIndex) => Result,
): (key: Key, index: CodeIndex) => Result {
  const byIndex = new WeakMap<CodeIndex, Map<Key, Result>>();
  return (key, index) => {
    const results = byIndex.get(index) ?? new Map<Key, Result>();
    byIndex.set(index, results);
    if (!results.has(key)) results.set(key, compute(key, index));
    return results.get(key) as Result;
  };
}

export function placed(file: IndexedFile, site: Site, index: CodeIndex): Placed {
  return { owner: index.definitionAt(file, site.owner), site };
}

export function spanIn({ path }: IndexedFile, { from, to }: LineRange): Span {
  return { file: path, from, to };
}

export function spanAt({ owner, site }: Placed): Span {
  return spanIn(owner.file, site);
}

export function withLambdas(definition: Definition): Definition[] {
  const inPlace = definition.children.filter(({ fact }) => fact.kind === 'function' && !fact.name);
  return [definition, ...inPlace.flatMap(withLambdas)];
}

const ownerTerms = new WeakMap<Definition, string[]>();
const UNTELLING_FILE = /^(?:index|route|page|main|mod|__init__|handlers?|views|models)\b/;

/** A handler that is written in place is known by its route. */
function routeServedBy({ file, position }: Definition): string {
  const route = file.outline.routes.find(
    ({ handler }) => handler.kind === 'function' && handler.definition === position,
  );
  return route?.path.map(wordingOf).join(' ') ?? '';
}

/** The words of a definition's name, of those around it and of its file. */
export function termsAround(definition: Definition): string[] {
  const known = ownerTerms.get(definition);
  if (known) return known;
  const { fact, file, parent } = definition;
  const { name, dir } = posix.parse(file.path);
  const fileName = UNTELLING_FILE.test(name) ? `${dir.split('/').slice(-3).join(' ')} ${name}` : name;
  const terms = parent
    ? [...termsOf(`${fact.name || routeServedBy(definition)} ${fact.receiver ?? ''}`), ...termsAround(parent)]
    : termsOf(fileName);
  ownerTerms.set(definition, terms);
  return terms;
}

/** The conditions that a fact runs under, innermost first. */
export function guardsOf({ owner, site }: Placed): GuardFact[] {
  const { guards } = owner.file.details();
  const found: GuardFact[] = [];
  for (let guard = guards[site.guard ?? -1]; guard; guard = guards[guard.guard ?? -1]) found.push(guard);
  return found;
}

const ONLY_IN_DEVELOPMENT = /IsDevelopment|\bDEBUG\b|__DEV__|kDebugMode|\bis_?dev\b|NODE_ENV (?:development|test)\b/i;

const NEEDS_A_VARIABLE = /^(?:process\.env\.|os\.getenv |os\.environ\.get |os\.Getenv )\w+(?: (?:true|1|on|yes))?$/i;

export function isSwitchedOff(guard: GuardFact, { file }: Definition, index: CodeIndex): boolean {
  const { test, isNegated = false } = guard;
  const isInverted = test.kind === 'operation' && (test.operator === '!' || test.operator === '!=');
  if (ONLY_IN_DEVELOPMENT.test(wordingOf(test))) return isInverted === isNegated;
  const operands = test.kind === 'operation' && test.operator === '&&' && !isNegated ? test.operands : [test];
  return operands.some((operand) => {
    if (
      !isNegated &&
      NEEDS_A_VARIABLE.test(wordingOf(operand).trim()) &&
      (operand.kind !== 'operation' || operand.operator === '==')
    )
      return true;
    const known = index.evaluate(operand, index.definitionAt(file, guard.owner));
    // State that starts as false is not a switch; a literal, a constant or a setting is.
    const isSwitch = known?.via.every(({ name }) => /^[A-Z][A-Z\d_]+$|[.:]|[eE]nabled?/.test(name));
    return isSwitch && known?.value === isNegated;
  });
}

/** Why a fact cannot be trusted to take effect, if it cannot. */
export function doubtAbout(fact: Placed, index: CodeIndex): string | undefined {
  const liveness = index.liveness(fact.owner);
  if (liveness === 'dead') return 'nothing uses this code';
  if (liveness === 'unknown') return UNSURE.reachOfCode;
  const isOff = guardsOf(fact).some((guard) => isSwitchedOff(guard, fact.owner, index));
  return isOff ? 'this code is switched off by default' : undefined;
}

export function isDead({ owner }: { owner: Definition }, index: CodeIndex): boolean {
  return index.liveness(owner) === 'dead';
}

/** The items that score within `margin` of the best, best first. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number, margin = 0): Item[] {
  const scored = items.map((item) => ({ item, score: scoreOf(item) })).sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) - margin - 1e-9;
  return scored.filter(({ score }) => score >= least).map(({ item }) => item);
}

const SAMPLE_DATA = /(?:^|\/)(?:seed(?:s|ers?)?|fixtures?|mocks?|samples?|demo)(?:[./]|[-_]?data)|Seeder\.\w+$/i;

/** Its numbers are those of made-up records, not the product's rules. */
export function isSampleData({ path }: IndexedFile): boolean {
  return SAMPLE_DATA.test(path);
}

export function isJavaScript({ outline }: IndexedFile): boolean {
  return outline.language === 'javascript' || outline.language === 'typescript';
}
