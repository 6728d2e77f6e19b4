/** What facts keep of an expression: enough to work out its value once other files are known. */
export type Expression =
  | { kind: 'text'; value: string }
  | { kind: 'number'; value: number }
  | { kind: 'flag'; value: boolean | null }
  | { kind: 'pattern'; source: string; flags: string }
  /** `path` is a dotted run of names; `of` is what it hangs on when that is no name, as in `load().size` or `5.minutes`. */
  | { kind: 'name'; path: string; of?: Expression }
  /** Only the steps of a test file tell `line` and `isNew`. */
  | { kind: 'call'; path: string; of?: Expression; args: Expression[]; line?: number; isNew?: boolean }
  | { kind: 'pair'; name: string; value: Expression }
  /** Operators are those of the syntax tree, plus `?:` (test, then, else) and `template` for an interpolated string. */
  | { kind: 'operation'; operator: string; operands: Expression[] }
  | { kind: 'record'; items: Expression[] }
  | { kind: 'list'; items: Expression[] }
  /** A function written in place; `definition` is its position in the file's definitions. */
  | { kind: 'function'; definition: number }
  | { kind: 'opaque' };

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

export function partsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'name':
      return expression.of ? [expression.of] : [];
    case 'call':
      return expression.of ? [expression.of, ...expression.args] : expression.args;
    case 'pair':
      return [expression.value];
    case 'operation':
      return expression.operands;
    case 'record':
    case 'list':
      return expression.items;
    default:
      return [];
  }
}

/** The expression and everything inside it, outermost first. */
export function flatten(expression: Expression): Expression[] {
  const all: Expression[] = [];
  function add(part: Expression): void {
    all.push(part);
    partsOf(part).forEach(add);
  }
  add(expression);
  return all;
}

/** Every name and string in an expression, as one text to take words from. */
export function wordingOf(expression: Expression): string {
  return flatten(expression)
    .map((part) => {
      if (part.kind === 'name' || part.kind === 'call') return part.path;
      if (part.kind === 'pair') return part.name;
      return part.kind === 'text' ? part.value : '';
    })
    .join(' ');
}

/** An expression and a node of the syntax tree hold a flag alike. */
export function isFlag(one: { kind: string; value?: unknown } | undefined, value: boolean | null): boolean {
  return one?.kind === 'flag' && one.value === value;
}
