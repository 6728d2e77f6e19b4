/** The times that a call is made: once for each item of a loop around it, and for each caller of a wrapper. */
import { type CallNode, calledName, childrenOf, type DefinitionNode, type SyntaxNode } from '../../syntax.ts';
import type { Place } from '../code-file.ts';
import type { Site, Unit } from '../scope.ts';
import { text, UNKNOWN, type Value } from '../value.ts';
import type { Context, Open, Units } from './context.ts';
import { evaluate, newContext } from './evaluate.ts';
import { siteOfValue, withArguments } from './functions.ts';

const ITERATES = /^(?:forEach|map|flatMap|each|each_pair|each_with_index|each_key)$/;
const MOST_INSTANCES = 5000;
const MAX_HOPS = 6;

export interface Instance {
  bound: Context['bound'];
  /** That of the outermost call of a wrapper. */
  place?: Place;
}

/** Binds what was open, in a context that gathers what is open in turn. */
type Choice = (context: Context) => Instance;

function keysAndItems(collection: Value): [Value, Value][] | undefined {
  if (collection.kind === 'list') return collection.items.map((item, at) => [{ kind: 'number', value: at }, item]);
  if (collection.kind !== 'record' || collection.isOpen) return undefined;
  return [...collection.entries].map(([key, item]) => [text(key), item]);
}

function loopChoices(open: Extract<Open, { kind: 'item' }>, context: Context): Choice[] | undefined {
  const collection = evaluate(open.key, open.scope, context);
  // Only Go's loops take a map's values.
  const takesKeys = collection.kind === 'record' && open.scope.unit.family !== 'go';
  return keysAndItems(collection)?.map(([key, item]) => ({ bound }) => ({
    bound: new Map(bound).set(open.key, { kind: 'list', items: [key, takesKeys ? key : item] }),
  }));
}

function callbackChoices(
  site: Site<DefinitionNode>,
  { node, scope }: Site<CallNode>,
  context: Context,
): Choice[] | undefined {
  if (node.callee.kind !== 'member' || !node.callee.object || !ITERATES.test(node.callee.name)) return undefined;
  const collection = evaluate(node.callee.object, scope, context);
  const unpacks = scope.unit.family === 'ruby' && site.node.parameters.length > 1 && node.callee.name === 'each';
  return keysAndItems(collection)?.map(([key, item]) => (inner) => {
    const own = unpacks && item.kind === 'list' ? item.items : [item, key];
    const args = collection.kind === 'record' ? [key, item] : own;
    return withArguments(site, (at) => args[at], inner);
  });
}

/** The names that a node passes on as they are: itself, or the entries of a record or list. */
function namesIn(node: SyntaxNode): SyntaxNode[] {
  if (node.kind === 'name' || node.kind === 'member') return [node];
  return /^(?:record|list|pair)$/.test(node.kind) ? childrenOf(node).flatMap(namesIn) : [];
}

/** Whether the function is passed to another or kept in a variable, where its calls are not followed. */
function isHandedOn(unit: Unit, site: Site<DefinitionNode>, names: ReadonlySet<string>, units: Units): boolean {
  return [
    ...unit.calls.map(({ node, scope }) => ({ values: node.args, scope })),
    ...[...unit.definitions.values()].map(({ node, scope }) => ({
      values: node.value && !names.has(node.name) ? [node.value] : [],
      scope,
    })),
  ].some(({ values, scope }) =>
    values
      .flatMap(namesIn)
      .some(
        (one) => 'name' in one && names.has(one.name) && siteOfValue(evaluate(one, scope, newContext(units))) === site,
      ),
  );
}

function callersIn(unit: Unit, site: Site<DefinitionNode>, units: Units): { calls: Site<CallNode>[]; isAll: boolean } {
  const { name } = site.node;
  const aliases = unit.imports.flatMap(({ names }) => names.filter((one) => one.name === name));
  const names = new Set([name, ...aliases.map(({ alias }) => alias)]);
  const namesakes = unit.calls.filter(({ node }) => names.has(calledName(node)));
  const calls = namesakes.filter(({ node, scope }) => {
    const target = evaluate(node.callee, scope, newContext(units));
    // A method of an object whose class is not known is taken by its name.
    if (target.kind === 'unknown') return node.callee.kind === 'member' && isMethod(site);
    return target.kind === 'library' ? unit.family === 'ruby' : siteOfValue(target) === site;
  });
  return {
    calls,
    isAll: !isHandedOn(unit, site, names, units),
  };
}

function isMethod({ node, scope }: Site<DefinitionNode>): boolean {
  return node.receiver !== undefined || scope.owner?.node.role === 'class';
}

function callerChoices(site: Site<DefinitionNode>, units: Units): Choice[] | undefined {
  const { unit } = site.scope;
  if (!site.node.name || site.node.modifiers.includes('default')) return undefined;
  const isLocal =
    site.scope.owner?.node.role === 'function' ||
    (unit.family === 'javascript' && !isMethod(site) && !site.node.modifiers.includes('export'));
  const files = isLocal ? [unit.path] : units.mentioning(site.node.name, unit).sort();
  const found = files.flatMap((file) => units.at(file) ?? []).map((one) => callersIn(one, site, units));
  const choices = found
    .flatMap(({ calls }) => calls)
    .map(
      ({ node, scope }): Choice =>
        (context) => {
          const positional = node.args.filter(({ kind }) => kind !== 'pair');
          const { bound } = withArguments(
            site,
            (at, name) => {
              const pair = node.args.find((arg) => arg.kind === 'pair' && arg.name === name);
              const arg = pair?.kind === 'pair' ? pair.value : positional[at];
              return arg && evaluate(arg, scope, context);
            },
            context,
          );
          return { bound, place: { file: scope.unit.path, line: node.from } };
        },
    );
  // A function that is handed on may be called with anything.
  const unseen: Choice = (context) => withArguments(site, () => UNKNOWN, context);
  return found.every(({ isAll }) => isAll) ? choices : [...choices, unseen];
}

/** Runs `work` for each way of binding what it finds open. */
export function eachInstance<Result>(units: Units, work: (context: Context, place?: Place) => Result): Result[] {
  let room = MOST_INSTANCES;

  function expand<Outcome>(
    at: Instance,
    hops: number,
    run: (context: Context, at: Instance) => Outcome,
  ): [Outcome, Instance][] {
    const context = newContext(units, at.bound);
    const outcome = run(context, at);
    const [open] = context.opens;
    if (!open || hops > MAX_HOPS || room < 0) return [[outcome, at]];
    return expand(at, hops + 1, (inner) => choicesFor(open, inner)).flatMap(
      ([choices, outer]): [Outcome, Instance][] => {
        room -= choices?.length ?? 0;
        if (!choices) return [[run(newContext(units, outer.bound), outer), outer]];
        return choices
          .flatMap((choose) => expand(outer, hops + 1, choose))
          .flatMap(([chosen, { place }]) =>
            expand(
              { bound: chosen.bound, place: place === outer.place ? (chosen.place ?? place) : place },
              hops + 1,
              run,
            ),
          );
      },
    );
  }

  function choicesFor(open: Open, context: Context): Choice[] | undefined {
    if (open.kind === 'item') return loopChoices(open, context);
    return open.of.passedTo ? callbackChoices(open.of, open.of.passedTo, context) : callerChoices(open.of, units);
  }

  return expand({ bound: new Map() }, 0, (context, { place }) => work(context, place)).map(([result]) => result);
}
