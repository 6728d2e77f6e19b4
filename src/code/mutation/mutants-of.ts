import { contains, type LineRange } from '../../base/span.ts';
import { shortHash } from '../../base/text.ts';
import { copyTree } from '../languages/copy-tree.ts';
import { languageOf } from '../languages/index.ts';
import { parseTree } from '../languages/parse.ts';
import { contextOf } from './context.ts';
import { DIALECTS } from './dialects/index.ts';
import type { Mutant } from './mutant.ts';
import { arithmetic, updates } from './operators/arithmetic.ts';
import { comparisons, forcedConditions, logicalOperators, negations } from './operators/conditions.ts';
import { booleans, numbers, strings } from './operators/literals.ts';
import { onlyLogs } from './operators/logging.ts';
import { shifts } from './operators/shifts.ts';
import { emptiedBodies, removedStatements } from './operators/statements.ts';
import { statuses } from './operators/statuses.ts';
import { type Change, closest, inside, isA, type Operator, type Site, textOf } from './site.ts';

const OPERATORS: readonly Operator[] = [
  emptiedBodies,
  removedStatements,
  comparisons,
  forcedConditions,
  logicalOperators,
  negations,
  arithmetic,
  updates,
  numbers,
  strings,
  booleans,
  statuses,
];

export function canMutate(path: string): boolean {
  return !/\.d\.[cm]?ts$|\.kts$/.test(path) && Object.hasOwn(DIALECTS, languageOf(path)?.name ?? '');
}

/** A range that touches one line of a function does not ask for the whole of it to be emptied. */
function isAskedFor({ node }: Site, { shape }: Change, ranges: readonly LineRange[]): boolean {
  if (shape === 'body') return ranges.some((range) => contains(range, node));
  return ranges.some(({ from, to }) => node.from <= to && (shape === 'condition' ? node.to : node.from) >= from);
}

/** Keeps the replacement from joining the word beside it, as in `return!done`. */
function setApart({ node, source: { text } }: Site, replacement: string): string {
  const joins = (a = '', b = '') => (/[\w$]/.test(a) && /[\w$]/.test(b) ? ' ' : '');
  return joins(text[node.start - 1], replacement[0]) + replacement + joins(replacement.at(-1), text[node.end]);
}

/** A bracket at the start of a statement would call the line before it, and a brace would open a block. */
function changesItsStatement(site: Site, { replacement, shape }: Change): boolean {
  if (shape === 'statement' || shape === 'body' || !/^[({]/.test(replacement)) return false;
  if (replacement[0] === site.source.text[site.node.start]) return false;
  const whole = closest(
    site,
    ({ node, parent }) => parent?.node.start !== node.start || node.type.endsWith('statement'),
  );
  return isA(whole, 'expression_statement');
}

function idOf(file: string, start: number, end: number, replacement: string): string {
  return shortHash(`${file}\0${start}\0${end}\0${replacement}`, 12);
}

function toMutant(file: string, site: Site, change: Change): Mutant {
  const { start, end, from, to } = site.node;
  const replacement = setApart(site, change.replacement);
  return {
    id: idOf(file, start, end, replacement),
    file,
    line: from,
    lastLine: to,
    start,
    end,
    original: textOf(site),
    ...change,
    replacement,
    ...contextOf(site, change),
  };
}

async function apply(
  path: string,
  text: string,
  ranges: readonly LineRange[] | undefined,
  only?: Operator,
): Promise<Mutant[]> {
  const language = languageOf(path);
  const dialect = language && canMutate(path) ? DIALECTS[language.name] : undefined;
  if (!language || !dialect) return [];
  const operators = only ? [only] : [...OPERATORS, ...(dialect.operators ?? [])];
  const mutants = new Map<string, Mutant>();

  function visit(site: Site): void {
    const { node } = site;
    if (!node.isNamed || node.type === 'ERROR') return;
    if (ranges && !ranges.some(({ from, to }) => node.from <= to && node.to >= from)) return;
    if (site.source.dialect.isLeftOut(site) || onlyLogs(site)) return;
    for (const change of operators.flatMap((operator) => operator(site))) {
      if (change.replacement === textOf(site) || changesItsStatement(site, change)) continue;
      if (ranges && !isAskedFor(site, change, ranges)) continue;
      const mutant = toMutant(path, site, change);
      if (!mutants.has(mutant.id)) mutants.set(mutant.id, mutant);
    }
    for (const child of node.children) visit(inside(site, child));
  }

  const tree = await parseTree(language, path, text);
  try {
    visit({ node: copyTree(tree, text).root, parent: undefined, source: { text, dialect } });
  } finally {
    tree.delete();
  }
  return [...mutants.values()];
}

/**
 * The mutants of a source file, in the order of its text; with `ranges`, only those on these lines. `text` is as
 * `decodeText` gives it. A language without mutants gives none, and so does code that the parser cannot read.
 */
export function mutantsOf(path: string, text: string, ranges?: readonly LineRange[]): Promise<Mutant[]> {
  return apply(path, text, ranges);
}

/** One more and one less than each name and each sum of numbers. They are of use only where one is known to be a limit. */
export function shiftsOf(path: string, text: string, ranges: readonly LineRange[]): Promise<Mutant[]> {
  return apply(path, text, ranges, shifts);
}

/** Another mutant of the same node. */
export function replacedBy(mutant: Mutant, replacement: string): Mutant {
  return { ...mutant, replacement, id: idOf(mutant.file, mutant.start, mutant.end, replacement) };
}
