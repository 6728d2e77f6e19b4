/** The places in a definition that raise an error: by throwing it, passing it on, or returning it as a value. */
import { contains } from '../../base/span.ts';
import { type Definition, type Program, spanOfDefinition } from '../code-index.ts';
import { type Expression, flatten, lastName } from '../expression.ts';
import type { CallFact, ExitFact, Site } from '../facts.ts';
import { type Carried, errorMadeBy, type RaisedError, STATUS_FIELD } from './errors.ts';
import { statusOfLibraryError } from './library-errors.ts';
import type { Call } from './lookups.ts';
import { statusOf } from './status.ts';

export interface Raised {
  site: Site;
  body: Expression[];
  error: RaisedError;
  carried?: Carried;
}

const ERROR_VALUE = /(?:^|\.)[eE]rr[A-Z]\w*$|(?:^|\.)\w*Errors?\.(?:\w+\.)?[A-Z]\w*$/;
const PASSES_ERROR = /\b(?:next|reject|done)$/;

const TAKES_ERROR = /\.(?:orElseThrow|Render)$/;

function asCall({ path, args }: Pick<CallFact, 'path' | 'args'>): Call {
  return { kind: 'call', path, args };
}

export function raisedIn(definition: Definition, program: Program): Raised[] {
  const details = definition.file.details();
  const own = <Fact extends Site>(facts: Fact[]): Fact[] => facts.filter(({ owner }) => owner === definition.position);
  const [calls, exits, bindings] = [own(details.calls), own(details.exits), own(details.bindings)];

  function made(call: Call, site: Site, isRaised: boolean, scope = definition): Raised[] {
    const found = errorMadeBy(call, isRaised, scope, program);
    return found ? [{ ...found, site, body: call.args }] : [];
  }

  /** An error that is kept in a variable is raised where that is thrown, and may be given a status on the way. */
  function fromCall(call: CallFact): Raised[] {
    const variable = bindings.find(
      (one) => one.how === 'local' && one.value.kind === 'call' && one.value.path === call.path && contains(one, call),
    );
    const isVariable = (value: Expression | undefined): boolean =>
      value?.kind === 'name' && value.path === variable?.name;
    const uses = [
      ...exits.filter(({ value }) => isVariable(value)),
      ...calls.filter(({ path, args }) => PASSES_ERROR.test(path) && isVariable(args[0])),
    ];
    const redeclared = bindings.find((one) => one.name === variable?.name && one.from > call.to)?.from ?? Infinity;
    const isInForce = ({ from }: Site): boolean => from >= call.from && from < redeclared;
    const isRaised =
      PASSES_ERROR.test(call.context ?? '') ||
      exits.some((exit) => exit.value.kind === 'call' && exit.value.path === call.path && contains(exit, call));
    const sites = uses.filter(isInForce);
    const raised =
      sites.length > 0 ? sites.flatMap((site) => made(asCall(call), site, true)) : made(asCall(call), call, isRaised);
    const given = bindings.find(
      (one) =>
        one.name.startsWith(`${variable?.name}.`) &&
        STATUS_FIELD.test(lastName(one.name)) &&
        isInForce(one) &&
        statusOf(one.value, definition, program),
    );
    if (!given) return raised;
    const via = [{ file: definition.file.path, from: given.from, to: given.to }];
    return raised.map((one) => ({ ...one, carried: { status: statusOf(given.value, definition, program), via } }));
  }

  /** A class that is raised with no call, or a constant that holds an error. */
  function fromName(path: string, site: Site): Raised[] {
    const [constant] = program.resolveCertainly(path, definition);
    const value = constant?.fact.kind === 'variable' ? constant.fact.value : undefined;
    if (!constant || value?.kind !== 'call')
      return /^[A-Z]/.test(lastName(path)) ? made(asCall({ path, args: [] }), site, true) : [];
    return made(value, site, true, constant).map((one) => ({
      ...one,
      carried: one.carried && { ...one.carried, via: [spanOfDefinition(constant), ...one.carried.via] },
    }));
  }

  function fromValue(path: string, args: Expression[], site: Site): Raised {
    const [constant] = program.resolveCertainly(path, definition);
    const value =
      constant?.fact.value ?? constant?.file.details().exits.find(({ owner }) => owner === constant.position)?.value;
    const maker = value?.kind === 'call' ? value : undefined;
    const status = statusOfLibraryError(path, definition);
    const names = [lastName(path), ...(maker && /Error\./.test(maker.path) ? [lastName(maker.path)] : [])];
    const carried = status ? { status, via: [] } : fromName(path, site)[0]?.carried;
    return { site, body: [...args, ...(maker?.args ?? [])], error: { names, texts: [], kind: 'value' }, carried };
  }

  function fromExit(exit: ExitFact): Raised[] {
    if (exit.how === 'throw') return exit.value.kind === 'name' ? fromName(exit.value.path, exit) : [];
    const parts = /^(?:go|csharp)$/.test(definition.file.outline.language) ? flatten(exit.value) : [];
    if (
      parts.some((part) => part.kind === 'operation' || (part.kind === 'call' && /errors\.(?:Is|As)$/.test(part.path)))
    )
      return [];
    return parts.flatMap((part) =>
      (part.kind === 'name' || part.kind === 'call') && ERROR_VALUE.test(part.path)
        ? [fromValue(part.path, part.kind === 'call' ? part.args : [], exit)]
        : [],
    );
  }

  const supplied = calls.flatMap((call) =>
    call.args.flatMap((arg) => (arg.kind === 'name' && TAKES_ERROR.test(call.path) ? fromName(arg.path, call) : [])),
  );
  return [...calls.filter(({ path }) => path !== 'super').flatMap(fromCall), ...exits.flatMap(fromExit), ...supplied];
}
