/** Prints the shared tree as a regex that Node 20 runs. */
import { lazy, memoized } from '../../../../base/collections.ts';
import type { CompiledPattern } from '../pattern.ts';
import { member } from './character-sets.ts';
import { foldSet, foldText } from './fold-case.ts';
import { type Group, gap, type RegexNode, type Repeat, someNode } from './tree.ts';

interface Printing {
  /** Whether the `i` flag folds the whole regex. */
  ignoresCase: boolean;
  /** What was lost so far. */
  reasons: string[];
  captures: number;
  /** The names of the groups that have certainly matched. Node lets a reference to any other match nothing. */
  matched: Map<Group, string>;
  isBackwards: boolean;
}

const CASELESS_SETS = new Set(['[^]', '.', '[^\\n]']);

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

function isFoldedThroughout(tree: RegexNode): boolean {
  if (!someNode(tree, (node) => 'folding' in node && node.folding !== 'none')) return false;
  return !someNode(tree, (node) => {
    if (!('folding' in node) || node.folding === 'unicode') return false;
    if (node.kind === 'reference') return node.folding === 'none';
    if (node.kind === 'set')
      return node.folding === 'none' ? !CASELESS_SETS.has(node.source) : /\\p|\\u\{(?![2-7].\})/.test(node.source);
    return (node.folding === 'none' ? /\p{L}/u : /[\u0080-\uffff]/).test(node.text);
  });
}

/** Prints a part that a match may leave out. */
function printOptional(print: () => string, printing: Printing): string {
  const { matched } = printing;
  printing.matched = new Map(matched);
  const source = print();
  printing.matched = matched;
  return source;
}

function printGroup(group: Group, printing: Printing, isBare: boolean): string {
  const printBranch = (nodes: RegexNode[]) => nodes.map((node) => print(node, printing)).join('');
  const [first = [], ...others] = group.branches;
  const source = others.length
    ? group.branches.map((branch) => printOptional(() => printBranch(branch), printing)).join('|')
    : printBranch(first);
  if (!group.isReferenced) return isBare && !others.length ? source : `(?:${source})`;
  const name = `g${printing.captures++}`;
  printing.matched.set(group, name);
  return `(?<${name}>${source})`;
}

function printRepeat({ body, min, max, isLazy }: Repeat, printing: Printing): string {
  const printBody = () => {
    if (body.kind === 'group') return printGroup(body, printing, false);
    const isSingle = body.kind === 'set' || (body.kind === 'text' && body.text.length === 1);
    return isSingle ? print(body, printing) : `(?:${print(body, printing)})`;
  };
  const bounds = `{${min},${Number.isFinite(max) ? max : ''}}`;
  const quantifier = { '{0,}': '*', '{1,}': '+', '{0,1}': '?' }[bounds] ?? bounds;
  return `${min ? printBody() : printOptional(printBody, printing)}${quantifier}${isLazy ? '?' : ''}`;
}

function printLook(opening: string, body: RegexNode, printing: Printing): string {
  const known = printing.reasons.length;
  const { isBackwards } = printing;
  printing.isBackwards = opening.includes('<');
  const source = printOptional(() => print(body, printing), printing);
  printing.isBackwards = isBackwards;
  // To forbid something wider would be to match less.
  return printing.reasons.length > known ? '' : `${opening}${source})`;
}

/** A lookahead never gives back what it took, and a reference then consumes it. */
function printAtomic(body: RegexNode, printing: Printing): string {
  const known = printing.reasons.length;
  const source = print(body, printing);
  if (printing.isBackwards) printing.reasons.push('it has an atomic group in a lookbehind');
  // Engines differ on where a repeat stops once a round has matched nothing.
  else if (someNode(body, (node) => node.kind === 'repeat' && node.max > node.min && canBeEmpty(node.body))) {
    printing.reasons.push('it repeats, in an atomic group, what can be empty');
  }
  if (printing.reasons.length > known) return source;
  const name = `g${printing.captures++}`;
  return `(?=(?<${name}>${source}))\\k<${name}>`;
}

function canBeEmpty(node: RegexNode): boolean {
  if (node.kind === 'group') return node.branches.some((branch) => branch.every(canBeEmpty));
  if (node.kind === 'repeat') return node.min === 0 || canBeEmpty(node.body);
  if (node.kind === 'atomic') return canBeEmpty(node.body);
  return node.kind === 'text' ? !node.text : node.kind !== 'set';
}

function print(node: RegexNode, printing: Printing): string {
  switch (node.kind) {
    case 'text':
      return printing.ignoresCase ? escapeRegex(node.text) : foldText(escapeRegex(node.text), node.folding);
    case 'set':
      return printing.ignoresCase ? node.source : foldSet(node.source, node.folding);
    case 'position':
      return node.source;
    case 'group':
      return printGroup(node, printing, true);
    case 'repeat':
      return printRepeat(node, printing);
    case 'look':
      return printLook(node.opening, node.body, printing);
    case 'atomic':
      return printAtomic(node.body, printing);
    case 'reference': {
      const name = printing.matched.get(node.group);
      const isFaithful = name && !printing.isBackwards && (printing.ignoresCase || node.folding === 'none');
      return isFaithful ? `\\k<${name}>` : print(gap('it has a backreference that cannot be followed'), printing);
    }
    case 'widened':
      printing.reasons.push(node.reason);
      return print(node.body, printing);
  }
}

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

const asciiMembers = memoized((property: string) => {
  const regex = new RegExp(property, 'u');
  return ASCII.filter((character) => regex.test(character))
    .map(member)
    .join('');
});

export function printRegex(tree: RegexNode): CompiledPattern {
  const ignoresCase = isFoldedThroughout(tree);
  const printing: Printing = { ignoresCase, reasons: [], captures: 0, matched: new Map(), isBackwards: false };
  const [source, flags] = [print(tree, printing), ignoresCase ? 'iu' : 'u'];
  const [reason] = printing.reasons;
  const exactness = reason === undefined ? ({ isExact: true } as const) : ({ isExact: false, reason } as const);
  // Every property stands between brackets.
  const narrowed = source.replace(/\\p\{[^}]*\}|\\./g, (escaped) =>
    escaped.length > 2 ? asciiMembers(escaped) : escaped,
  );
  if (narrowed === source) return { regex: new RegExp(source, flags), ...exactness };
  const regex = lazy(() => new RegExp(source, flags));
  return {
    get regex() {
      return regex();
    },
    ascii: new RegExp(narrowed, flags),
    ...exactness,
  };
}
