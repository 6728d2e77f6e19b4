import type { Definition, Program } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';

export type Call = Extract<Expression, { kind: 'call' }>;

/** The module that a `require` written in place loads. */
export function requiredModule(
  call: Expression | undefined,
  scope: Definition,
  program: Program,
): Definition | undefined {
  const name = call?.kind === 'call' && call.path === 'require' ? call.args[0] : undefined;
  const [file] = name?.kind === 'text' ? program.imported(name.value, scope.file) : [];
  return file && program.definitionAt(file, 0);
}

/** A class, then the project's classes that it extends, nearest first. */
export function lineageOf(type: Definition, program: Program): Definition[] {
  const types = new Set([type]);
  for (const { fact, parent = type } of types)
    for (const name of fact.bases ?? [])
      for (const base of program.resolveCertainly(name, parent)) if (base.fact.kind === 'class') types.add(base);
  return [...types];
}

/** The value of a named argument, or of an entry of a table or an options object. */
export function entryOf(holder: Expression | undefined, name: string): Expression | undefined {
  const items = holder?.kind === 'call' ? holder.args : holder?.kind === 'record' ? holder.items : [];
  for (const item of items) {
    const value =
      item.kind === 'record' ? entryOf(item, name) : item.kind === 'pair' && item.name === name && item.value;
    if (value) return value;
  }
  return undefined;
}

export function itemsIn(expression: Expression | undefined): Expression[] {
  if (!expression) return [];
  return expression.kind === 'list' ? expression.items.flatMap(itemsIn) : [expression];
}

export function annotationCalled({ fact }: Definition, name: string): Call | undefined {
  return fact.annotations?.find((one): one is Call => one.kind === 'call' && lastName(one.path) === name);
}
