/** Gives a parsed file the face that step frameworks see. */
import { lazy, memoized, perObject } from '../../base/collections.ts';
import {
  type CallNode,
  calledName,
  type DefinitionNode,
  namedArgument,
  pathOf,
  positionalArguments,
} from '../syntax.ts';
import type { Call, CodeFile, Declaration, Place } from './code-file.ts';
import type { Site, Unit } from './scope.ts';
import type { Value } from './value.ts';
import type { Context, Units } from './values/context.ts';
import { evaluate, newContext } from './values/evaluate.ts';
import { eachInstance } from './values/instances.ts';
import { topLevelValue, valueOfSite } from './values/names.ts';

/** The comments of a file by their last lines. */
const commentsOf = perObject(({ text, parsed }: Unit) => {
  const comments = new Map<number, { text: string; line: number }>();
  let [line, at] = [1, 0];
  function lineOf(offset: number): number {
    for (let end = text.indexOf('\n', at); end >= 0 && end < offset; end = text.indexOf('\n', at))
      [line, at] = [line + 1, end + 1];
    return line;
  }
  for (const { start, end } of parsed.comments) {
    const comment = { text: text.slice(start, end), line: lineOf(start) };
    comments.set(lineOf(end - 1), comment);
  }
  return comments;
});

const linesOf = perObject(({ text }: Unit) => text.split('\n'));

function commentAbove({ node, scope: { unit } }: Site<DefinitionNode>): ReturnType<Declaration['comment']> {
  let line = Math.min(node.from, ...node.annotations.map(({ from }) => from));
  const comments = commentsOf(unit);
  // It may also stand on the same line, or between the annotations and the name.
  const own = comments.get(Math.max(line - 1, ...node.annotations.map(({ to }) => to)) + 1);
  if (own && linesOf(unit)[own.line - 1]?.trimStart().startsWith('/*')) return own;
  do line--;
  while (linesOf(unit)[line - 1]?.trim() === '');
  return comments.get(line);
}

function withoutComments({ text, parsed }: Unit): string {
  let [kept, at] = ['', 0];
  for (const { start, end } of parsed.comments) {
    kept += text.slice(at, start) + text.slice(Math.max(at, start), end).replace(/[^\n]/g, ' ');
    at = Math.max(at, end);
  }
  return kept + text.slice(at);
}

/** `consult` is told each time that a value in one file is worked out from another. */
export function createDescriber(
  files: Omit<Units, 'declarationOf'>,
  consult: (from: string, file: string) => void,
): (unit: Unit) => CodeFile {
  const unitsFor = memoized(({ path }: Unit): Units => {
    const noting =
      <Result>(read: (file: string) => Result) =>
      (file: string) => {
        consult(path, file);
        return read(file);
      };
    return { ...files, at: noting(files.at), data: noting(files.data), declarationOf };
  });

  function describeCall(site: Site<CallNode>, given?: Context, place?: Place): Call {
    const { node, scope, isConditional } = site;
    const args = positionalArguments(node);
    const units = unitsFor(scope.unit);
    if (place) consult(place.file, scope.unit.path);
    const worthOf = (arg: CallNode['callee'] | undefined): Value | undefined =>
      arg && evaluate(arg, scope, given ?? newContext(units));
    const call: Call = {
      file: place?.file ?? scope.unit.path,
      line: place?.line ?? (node.callee.kind === 'member' ? node.callee.to : node.from),
      name: calledName(node),
      path: pathOf(node.callee),
      count: args.length,
      names: node.args.flatMap((arg) => (arg.kind === 'pair' ? arg.name : [])),
      isConditional,
      get within() {
        return scope.owner && declarationOf(scope.owner);
      },
      get annotates() {
        return site.annotates && declarationOf(site.annotates);
      },
      target: () => evaluate(node.callee, scope, given ?? newContext(units)),
      argument: (position) => worthOf(args[position]),
      named: (...names) => worthOf(namedArgument(node, ...names)),
      each: (read) =>
        given ? [read(call)] : eachInstance(units, (context, at) => read(describeCall(site, context, at))),
    };
    return call;
  }

  const callOf = memoized((site: Site<CallNode>) => describeCall(site));
  const declarationOf: Units['declarationOf'] = memoized((site: Site<DefinitionNode>): Declaration => {
    const { node, scope, passedTo } = site;
    const { role, name, modifiers, bases, types, parameters } = node;
    return {
      file: scope.unit.path,
      line: node.from,
      role,
      name,
      modifiers,
      bases,
      types,
      parameters,
      annotations: (site.annotations ?? []).map(callOf),
      parent: scope.owner && declarationOf(scope.owner),
      passedTo: passedTo && callOf(passedTo),
      comment: () => commentAbove(site),
      value: () => valueOfSite(site, newContext(unitsFor(scope.unit))),
    };
  });

  return memoized(
    (unit: Unit): CodeFile => ({
      path: unit.path,
      textWithoutComments: lazy(() => withoutComments(unit)),
      hasErrors: unit.parsed.hasErrors,
      imports: unit.imports.map(({ module, names }) => ({ module, names, files: () => files.imported(module, unit) })),
      calls: unit.calls.map(callOf),
      assignments: unit.assignments.map(({ node, scope, isConditional }) => ({
        file: unit.path,
        line: node.from,
        path: pathOf(node.target),
        within: scope.owner && declarationOf(scope.owner),
        isConditional,
        value: () => evaluate(node.value, scope, newContext(unitsFor(unit))),
      })),
      declarations: [...unit.definitions.values()].filter(({ node }) => node.role !== 'parameter').map(declarationOf),
      valueAt: (name) => topLevelValue(name, unit, newContext(unitsFor(unit))),
    }),
  );
}
