/** Where the variables of test code get their values. */
import { addTo, memoized } from '../../../../base/collections.ts';
import type { Definition } from '../../../../code/code-index.ts';
import { type Expression, partsOf } from '../../../../code/expression.ts';
import { scopesOf, withContents } from '../../../../code/resolve/definitions.ts';
import { type CallExpression, firstName, variableOf, visitParts } from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { TestIndex } from '../../../../code/testing/test-index.ts';

export interface Variable {
  name: string;
  /** The function, class or module that declares it. */
  scope: Definition;
  /** Its declarations, and what assigns to it or to a part of it. A parameter may have none. */
  writes: readonly Statement[];
}

/** A call that a value comes from. */
export interface Origin {
  source: CallExpression;
  /** What it passes through on the way, nearest to the source last. */
  through: readonly Expression[];
}

export interface Variables {
  variable(name: string, user: Definition): Variable | undefined;
  /** The expression that a name stands for, if it is given a value only once. Any other expression is itself. */
  settled(expression: Expression, user: Definition): Expression;
  originsOf(expression: Expression, user: Definition, isSource: (call: CallExpression) => boolean): Origin[];
}

const LONGEST_TRAIL = 24;

/** It lies in an object or a collection on its way, so what is asserted may be another part of that. */
export function isCarried({ through }: Origin): boolean {
  return through.some(
    (step) =>
      step.kind === 'record' ||
      step.kind === 'list' ||
      (step.kind === 'call' &&
        (step.path === 'append' ||
          ((step.isNew || /^[A-Z]\w*$/.test(step.path)) && step.args.some(({ kind }) => kind === 'pair')) ||
          (step.isNew === true && step.args.length > 1))),
  );
}

/** The variables that a statement gives a value to. */
export function writtenBy({ target, value }: Statement): string[] {
  const changed = value.kind === 'operation' && /^(?:\+\+|--)$/.test(value.operator) ? value.operands[0] : target;
  const name = changed && variableOf(changed);
  return name === undefined ? [] : [name];
}

/** Those too that it assigns to within an expression, as `() => (isDone = true)` does. */
function allWrittenBy({ target, value }: Statement): string[] {
  const targets = target ? [target] : [];
  visitParts(value, (part) => {
    if (part.kind === 'operation' && /^(?:=|\+\+|--)$/.test(part.operator) && part.operands[0])
      targets.push(part.operands[0]);
  });
  return targets.flatMap((one) => variableOf(one) ?? []);
}

/** The variable whose value a name or call starts from; none for a plain call of a function. */
export function readBy(expression: Expression): string | undefined {
  if ((expression.kind !== 'name' && expression.kind !== 'call') || expression.of) return undefined;
  return variableOf(expression);
}

export function createVariables({ statementsOf }: TestIndex): Variables {
  const declaredIn = memoized((scope: Definition) => {
    const names = new Set(scope.fact.parameters?.map(({ name }) => name));
    for (const { how, target } of statementsOf(scope))
      if (how === 'declare' && target?.kind === 'name') names.add(target.path);
    return names;
  });

  function scopeOf(name: string, user: Definition): Definition | undefined {
    if (name.startsWith('this.')) return scopesOf(user).find(({ fact }) => fact.kind === 'class');
    let scope: Definition | undefined = user;
    while (scope && !declaredIn(scope).has(name)) scope = scope.parent;
    return scope;
  }

  const bare = (name: string): string => name.replace(/^this\./, '');
  const writesIn = memoized((scope: Definition) => {
    const writes = new Map<string, Statement[]>();
    for (const inner of withContents(scope))
      for (const statement of statementsOf(inner))
        for (const name of allWrittenBy(statement))
          if (scopeOf(name, inner) === scope) addTo(writes, bare(name), statement);
    return writes;
  });
  const variablesIn = memoized((scope: Definition) =>
    memoized((name: string): Variable => ({ name, scope, writes: writesIn(scope).get(name) ?? [] })),
  );

  function variable(name: string, user: Definition): Variable | undefined {
    const scope = scopeOf(name, user);
    return scope && variablesIn(scope)(bare(name));
  }

  function settled(expression: Expression, user: Definition): Expression {
    let [value, scope] = [expression, user];
    for (
      let depth = 0;
      depth < LONGEST_TRAIL && value.kind === 'name' && !value.of && variableOf(value) === value.path;
      depth++
    ) {
      const [write, ...others] = variable(value.path, scope)?.writes ?? [];
      if (!write || others.length > 0 || write.how !== 'declare' || write.value.kind === 'opaque') break;
      [value, scope] = [write.value, write.owner];
    }
    return value;
  }

  function originsOf(start: Expression, user: Definition, isSource: (call: CallExpression) => boolean): Origin[] {
    const origins: Origin[] = [];
    const seen = new Set<Variable>();
    function trace(expression: Expression, scope: Definition, through: readonly Expression[]): void {
      if (expression.kind === 'call' && isSource(expression)) return void origins.push({ source: expression, through });
      if (through.length > LONGEST_TRAIL) return;
      const [name, further] = [readBy(expression), [...through, expression]];
      const read = name === undefined || firstName(name) === '' ? undefined : variable(name, scope);
      if (read && !seen.has(read)) {
        seen.add(read);
        for (const { target, value, owner } of read.writes) {
          const isPart = target !== undefined && (target.kind !== 'name' || variableOf(target) !== target.path);
          trace(isPart ? { kind: 'list', items: [value] } : value, owner, further);
        }
      }
      for (const part of partsOf(expression)) trace(part, scope, further);
    }
    trace(start, user, []);
    return origins;
  }

  return { variable, settled, originsOf };
}
