/** What an error that the code raises is, and the status that it carries by itself. */
import { contains, type Span } from '../../base/span.ts';
import { type Definition, type Program, spanOfDefinition } from '../code-index.ts';
import { type Expression, flatten, lastName } from '../expression.ts';
import { hasModifier } from '../resolve/definitions.ts';
import { basesOfLibraryError, statusOfLibraryError, takesStatus } from './library-errors.ts';
import { annotationCalled, argumentFor, type Call, entryOf, lineageOf } from './lookups.ts';
import { spanAt } from './prefix.ts';
import { statusOf } from './status.ts';

export interface RaisedError {
  /** Its type and that type's bases, nearest first; or the names of an error value. */
  names: string[];
  /** The strings that it is made with. */
  texts: string[];
  /** `value` is returned, not thrown. `foreign` has bases that are not known. `annotated` has its status from an annotation. */
  kind?: 'value' | 'foreign' | 'annotated';
}

/** A status, or else the expression that will hold one when the program runs. */
export interface Carried {
  status?: number;
  pending?: Expression;
  via: Span[];
}

export const STATUS_FIELD: RegExp = /^_?(?:get_?)?(?:http_?)?(?:status(?:_?code)?|code)$/i;
const ERROR_TYPE = /(?:Error|Exception)$|^Err[A-Z]/;

function errorStatus(expression: Expression, scope: Definition, program: Program): number | undefined {
  const status = statusOf(expression, scope, program);
  return status && status >= 400 ? status : undefined;
}

/** The one status among some arguments, or in the entry of a table of error codes that one of them names. */
function statusAmong(args: Expression[], scope: Definition, program: Program): Carried | undefined {
  for (const arg of args.flatMap((one) => (one.kind === 'record' ? one.items : [one]))) {
    if (arg.kind === 'pair' && !STATUS_FIELD.test(arg.name)) continue;
    const value = arg.kind === 'pair' ? arg.value : arg;
    const status = errorStatus(value, scope, program);
    if (status) return { status, via: [] };
    const [code] = value.kind === 'name' ? program.resolveCertainly(value.path, scope) : [];
    const entry = code?.parent?.fact.kind === 'enum' && code.fact.value?.kind === 'call' ? code.fact.value.args : [];
    const listed = code && entry.map((one) => errorStatus(one, code, program)).find(Boolean);
    if (listed) return { status: listed, via: [spanOfDefinition(code)] };
  }
  return undefined;
}

function constructorsOf(type: Definition): Definition[] {
  const written = type.children.filter((one) => hasModifier(one, 'constructor') || one.fact.name === '__init__');
  return type.fact.parameters ? [type, ...written] : written;
}

/** What a class says of its status: to its base's constructor, in a field or getter, or in an annotation. */
function statedBy(type: Definition, program: Program): Carried | undefined {
  const { calls, bindings, exits } = type.file.details();
  const annotation = annotationCalled(type, 'ResponseStatus');
  const annotated = annotation && (entryOf(annotation, 'code') ?? entryOf(annotation, 'value') ?? annotation.args[0]);
  const fields = type.children.filter(({ fact }) => STATUS_FIELD.test(fact.name));
  const head = { ...type.fact, to: type.fact.from + (type.fact.annotations?.length ?? 0), owner: type.position };
  const places = [
    ...(annotated ? [{ ...head, args: [annotated] }] : []),
    ...calls.filter(({ path }) => /^super$|\.__(?:init__|construct)$/.test(path)),
    ...bindings
      .filter(({ name, how }) => how === 'assignment' && STATUS_FIELD.test(lastName(name)))
      .map((site) => ({ ...site, args: [site.value] })),
    ...fields.flatMap(({ fact, position }) => (fact.value ? [{ ...fact, owner: position, args: [fact.value] }] : [])),
    ...exits
      .filter(({ owner }) => fields.some(({ position }) => position === owner))
      .map((site) => ({ ...site, args: [site.value] })),
  ].filter((place) => place.owner === type.position || contains(type.fact, place));
  const found = places.flatMap((place) => {
    const scope = program.definitionAt(type.file, place.owner);
    const carried = scope === type || scope.parent === type ? statusAmong(place.args, scope, program) : undefined;
    return carried ? [{ ...carried, via: [spanAt(place, type), ...carried.via] }] : [];
  });
  // Constructors that disagree say nothing.
  return found.every(({ status }) => status === found[0]?.status) ? found[0] : { via: [] };
}

function carriedBy(lineage: Definition[], call: Call, scope: Definition, program: Program): Carried | undefined {
  const constructors = lineage.map(constructorsOf).find((found) => found.length > 0) ?? [];
  const takers = constructors.flatMap((taker) =>
    (taker.fact.parameters ?? [])
      .filter(({ name, types }) => /status|code/i.test(`${name} ${types}`))
      .map(({ name }) => ({ taker, name })),
  );
  const given = takers.flatMap(({ taker, name }) => argumentFor(name, taker, call.args) ?? []);
  const hasOptions = (arg: Expression): boolean => arg.kind === 'record' || arg.kind === 'pair';
  const stated = statusAmong(
    constructors.length > 0 ? [...given, ...call.args.filter(hasOptions)] : call.args,
    scope,
    program,
  );
  if (stated) return stated;
  const pending = takers
    .filter(({ name }) => /status/i.test(name))
    .map(({ taker, name }) => argumentFor(name, taker, call.args))[0];
  if (pending && constructors.length === 1) return { pending, via: [] };
  for (const { taker, name } of takers) {
    const preset = taker.file
      .details()
      .bindings.find((one) => one.owner === taker.position && one.name === name && one.how === 'default');
    const status = preset && errorStatus(preset.value, taker, program);
    if (preset && status) return { status, via: [spanAt(preset, taker)] };
  }
  for (const type of lineage) {
    const own = statedBy(type, program);
    if (own) return own;
    const inherited = type.fact.bases?.map((base) => statusOfLibraryError(base, type)).find(Boolean);
    if (inherited) return { status: inherited, via: [{ ...spanOfDefinition(type), to: type.fact.from }] };
  }
  return undefined;
}

function ofLibrary(call: Call, scope: Definition, program: Program): Carried | undefined {
  const status = statusOfLibraryError(call.path, scope);
  if (status || !takesStatus(call.path)) return status ? { status, via: [] } : undefined;
  const pending =
    entryOf(call, 'status_code') ?? call.args.find((arg) => arg.kind === 'name' && /status/i.test(arg.path));
  return statusAmong(call.args, scope, program) ?? { pending, via: [] };
}

/** The error that a call makes, if it makes one. `isRaised` says that its result is thrown or passed on as an error. */
export function errorMadeBy(
  call: Call,
  isRaised: boolean,
  scope: Definition,
  program: Program,
): { error: RaisedError; carried?: Carried } | undefined {
  const name = lastName(call.path);
  const resolved = program.resolveCertainly(call.path, scope);
  const type = resolved.find(({ fact }) => fact.kind === 'class' && fact.name === name);
  const texts = call.args.flatMap(flatten).flatMap((part) => (part.kind === 'text' ? [part.value] : []));
  const isValue = scope.file.outline.language === 'go';
  if (!type) {
    const carried = resolved.length === 0 ? ofLibrary(call, scope, program) : undefined;
    if (carried)
      return {
        error: { names: [name, 'HttpException', 'HTTPException'], texts, kind: isValue ? 'value' : undefined },
        carried,
      };
    if (!isRaised || isValue || resolved.length > 0 || !/^[A-Z]/.test(name) || !ERROR_TYPE.test(name)) return undefined;
    const bases = basesOfLibraryError(name);
    return { error: { names: [name, ...(bases ?? [])], texts, kind: bases ? undefined : 'foreign' } };
  }
  const lineage = lineageOf(type, program);
  const own = lineage.map(({ fact }) => fact.name);
  const foreign = lineage.flatMap(({ fact }) => fact.bases ?? []).filter((base) => !own.includes(base));
  const names = [...own, ...foreign, ...foreign.flatMap((base) => basesOfLibraryError(base) ?? [])];
  const isError = names.some((one) => ERROR_TYPE.test(one)) || foreign.some((base) => statusOfLibraryError(base, type));
  if (!isError) return undefined;
  const isAnnotated = lineage.some((one) => annotationCalled(one, 'ResponseStatus'));
  const isForeign = foreign.some((base) => !basesOfLibraryError(base));
  const kind = isValue ? 'value' : isAnnotated ? 'annotated' : isForeign ? 'foreign' : undefined;
  return { error: { names, texts, kind }, carried: carriedBy(lineage, call, scope, program) };
}
