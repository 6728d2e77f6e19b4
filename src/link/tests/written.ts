/** The values and names that a test's code holds, with those of its helpers, fixtures and tables. */
import { memoized, perObject } from '../../base/collections.ts';
import { contains, type LineRange } from '../../base/span.ts';
import type { Definition, IndexedFile } from '../../code/code-index.ts';
import { type Expression, lastName, partsOf } from '../../code/expression.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';

/** A table that is built from other tables is followed this far. */
const MOST_TABLES = 40;
const COMPARES = /(?:^|\.)(?:assert\w*|expect|to[A-Z]\w*|Equal\w*|isEqualTo|value|status)$/;
const OF_SIZE = /len|size|count|^n$/i;

export interface Written {
  /** Strings, with `{}` for what is interpolated, and the sources of patterns. */
  texts: Set<string>;
  numbers: Set<number>;
  /** The lengths of its lists, and the numbers from which it may build a string or a list. */
  sizes: Set<number>;
  /** Dotted names, whether read or called. */
  names: Set<string>;
  /** Keys, named arguments and variables, with the values given to them. */
  given: [name: string, value: Expression][];
  hasNull: boolean;
}

interface Item {
  line: number;
  values: readonly Expression[];
  name?: string;
  isCall?: boolean;
  /** The name is a variable's or speaks of a size, so the value may be used as one. */
  isFree?: boolean;
}

function itemsOf(file: IndexedFile): Item[] {
  const { calls, bindings, comparisons, exits, texts } = file.details();
  const items: Item[] = [];
  for (const { from, path, args } of calls) items.push({ line: from, values: args, name: path, isCall: true });
  for (const { from, name, value, how } of bindings)
    items.push({ line: from, values: [value], name, isFree: how !== 'entry' || OF_SIZE.test(name) });
  for (const { from, left, right } of comparisons) items.push({ line: from, values: [left, right] });
  for (const { from, value } of exits) items.push({ line: from, values: [value] });
  for (const { from, value } of texts) items.push({ line: from, values: [{ kind: 'text', value }] });
  for (const { from, annotations, value, name } of file.outline.definitions) {
    if (annotations) items.push({ line: from, values: annotations.flatMap(partsOf) });
    if (value) items.push({ line: from, values: [value], name, isFree: true });
  }
  return items.sort((a, b) => a.line - b.line);
}

function note(expression: Expression, into: Written): void {
  if (expression.kind === 'text') into.texts.add(expression.value);
  else if (expression.kind === 'pattern') into.texts.add(expression.source);
  else if (expression.kind === 'number') into.numbers.add(expression.value);
  else if (expression.kind === 'flag') into.hasNull ||= expression.value === null;
  else if (expression.kind === 'name' || expression.kind === 'call') into.names.add(expression.path);
  else if (expression.kind === 'pair') into.given.push([expression.name, expression.value]);
  else if (expression.kind === 'list' || expression.kind === 'record') into.sizes.add(expression.items.length);
  else if (expression.kind === 'operation' && expression.operator === '*') noteProduct(expression, into);
  for (const part of partsOf(expression)) note(part, into);
}

function noteCounts(expression: Expression, into: Written): void {
  if (expression.kind === 'number') into.sizes.add(expression.value);
  else if (
    expression.kind !== 'call' &&
    (expression.kind !== 'pair' || !/id$|amount|price|cents|status/i.test(expression.name))
  )
    for (const part of partsOf(expression)) noteCounts(part, into);
}

/** `5 * 1024 * 1024` */
function noteProduct(product: Expression, into: Written): void {
  const multiplied = (one: Expression): number =>
    one.kind === 'operation' && one.operator === '*'
      ? one.operands.reduce((result, factor) => result * multiplied(factor), 1)
      : one.kind === 'number'
        ? one.value
        : Number.NaN;
  const value = multiplied(product);
  if (Number.isNaN(value)) return;
  into.numbers.add(value);
  into.sizes.add(value);
}

function firstFrom(items: Item[], line: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle] as Item).line < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface Writings {
  /** What stands in the test's own lines. */
  own(test: TestCase): Written;
  /** That, and what stands in each piece of test code that it uses. The pieces are shared between tests. */
  all(test: TestCase): readonly Written[];
}

function createWritings(suite: TestIndex): Writings {
  const itemsIn = memoized(itemsOf);

  function read(file: IndexedFile, { from, to }: LineRange): Written {
    const written: Written = {
      texts: new Set(),
      numbers: new Set(),
      sizes: new Set(),
      names: new Set(),
      given: [],
      hasNull: false,
    };
    const items = itemsIn(file);
    for (let at = firstFrom(items, from); (items[at]?.line ?? Number.POSITIVE_INFINITY) <= to; at++) {
      const { values, name, isCall, isFree } = items[at] as Item;
      if (name && isCall) written.names.add(name);
      // A setter or a builder's method gives a value to a field, as a key does.
      if (name && values.length === 1) written.given.push([lastName(name), values[0] as Expression]);
      for (const value of values) note(value, written);
      if (!name || (isCall ? !COMPARES.test(name) : isFree)) for (const value of values) noteCounts(value, written);
    }
    return written;
  }

  const own = memoized(({ file, fact }: TestCase) => read(file, fact));
  const ofDefinition = memoized(({ file, fact }: Definition) => read(file, fact));

  const tablesOf = memoized((user: Definition) =>
    suite.index.certainUses(user).filter((used) => used.fact.kind === 'variable' && suite.isTestFile(used.file)),
  );

  function all(test: TestCase): Written[] {
    const code = new Set(suite.codeOf(test));
    const most = code.size + MOST_TABLES;
    for (const user of code) if (code.size < most) for (const table of tablesOf(user)) code.add(table);
    const isOwn = ({ file, fact }: Definition): boolean =>
      file === test.file && fact.from >= test.fact.from && fact.to <= test.fact.to;
    return [own(test), ...[...code].filter((one) => !isOwn(one)).map(ofDefinition)];
  }

  return { own, all: memoized(all) };
}

/** It runs on rows of data: by its runner's means, or in a loop of its own. */
export const isTabular = perObject(
  ({ fact, file }: TestCase): boolean =>
    fact.inputs !== undefined ||
    fact.title.includes('{}') ||
    (file.outline.testing?.blocks ?? []).some((block) => block.kind === 'loop' && contains(fact, block)),
);

export const writingsOf = perObject(createWritings);
