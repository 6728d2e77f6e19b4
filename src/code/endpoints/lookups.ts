import type { Definition, Program } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import type { Site } from '../facts.ts';
import { scopesOf } from '../resolve/definitions.ts';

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

/** The first value of a local variable. Only a file with such a local has its details read. */
export function localValue(name: string, scope: Definition): { value: Expression; holder: Definition } | undefined {
  const holder = scopesOf(scope).find(({ fact }) => fact.locals?.some(([local]) => local === name));
  const binding = holder?.file.details().bindings.find((one) => one.name === name && one.owner === holder.position);
  return holder && binding && { value: binding.value, holder };
}

/** What a call gives for one of a function's parameters. */
export function argumentFor(name: string, { fact }: Definition, args: Expression[]): Expression | undefined {
  const named = entryOf({ kind: 'record', items: args.filter(({ kind }) => kind === 'pair') }, name);
  const parameters = fact.parameters ?? [];
  // An extension method's first parameter is what it is called on.
  const skipped =
    fact.receiver && parameters[0]?.types?.[0] === fact.receiver && args.length < parameters.length ? 1 : 0;
  const position = parameters.findIndex((one) => one.name === name);
  if (position < 0) return entryOf({ kind: 'record', items: args }, name);
  return named ?? args.filter(({ kind }) => kind !== 'pair')[position - skipped];
}

/** The positions of the guards that a site is under, innermost first. */
export function guardsAround({ guard }: Site, { file }: Definition): number[] {
  const positions: number[] = [];
  for (let at = guard; at !== undefined; at = file.details().guards[at]?.guard) positions.push(at);
  return positions;
}

/** Keeps what is worked out about a program for as long as the program is kept. */
export function perProgram<Key extends Program, Result>(create: (program: Key) => Result): (program: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (program) => {
    const result = results.get(program) ?? create(program);
    results.set(program, result);
    return result;
  };
}
