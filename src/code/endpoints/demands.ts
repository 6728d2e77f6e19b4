/** What one middleware, guard, dependency or annotation asks of a caller. */
import type { Span } from '../../base/span.ts';
import type { CodeIndex, Definition, Endpoint } from '../code-index.ts';
import { type Expression, flatten, lastName } from '../expression.ts';
import { demandOfCode } from './guard-code.ts';
import { handlingOf } from './handlers.ts';
import { type Call, entryOf, itemsIn, localValue } from './lookups.ts';
import { rolesIn, rolesOfSpel } from './roles.ts';

/** `open` lifts the demands around it. `roles` limits a login that something else must enforce. `nothing` lets all through. */
export interface Demand {
  asks: 'login' | 'roles' | 'open' | 'nothing' | 'unknown';
  roles?: string[];
  spans?: Span[];
}

const OPENS =
  /^(?:AllowAnonymous|PermitAll|permitAll|AllowAny|(?:Is)?Public(?:Route)?|SkipAuth|NoAuth|login_not_required)$/;
const LIBRARY_LOGIN =
  /^(?:authenticated|fullyAuthenticated|(?:login|jwt|auth|staff_member|permission)_required|(?:Login|Permission)RequiredMixin|IsAuthenticated|IsAdminUser|authenticate(?:_\w+!)?|require(?:s)?Auth|ensureLoggedIn|(?:express)?jwt|(?:bearer|[bB]asic)Auth|JWT|Authenticator|OAuth2\w+Bearer|HTTP(?:Bearer|Basic)|APIKeyHeader)$/;
const TAKES_STRATEGY = /^(?:AuthGuard|passport\.authenticate)$/;
const LISTS_GUARDS = /^(?:UseGuards|Depends|Security|permission_classes|(?:method_)?decorators|method_decorator)$/;
const LISTS_ROLES = /^(?:Secured|RolesAllowed|has(?:Any)?(?:Role|Authority))$/;
const NAMES_ROLES = /role|^(?:authori[sz]e|restrictTo|allow(?:ed)?(?:To|Only)|permit)$/i;
const ABOUT_ACCESS =
  /auth|jwt|token|login|guard|protect|secur|permission|role|admin|session|user|access|polic|passport|Passes|dispatch|forRoutes/i;
const LETS_ALL_IN = /^(?:session|passport\.(?:initialize|session))$|SessionMiddleware|throttl|limit/i;
const MAX_DEPTH = 12;

function isSwitchedOff({ args }: Call): boolean {
  return args
    .flatMap(flatten)
    .some(
      (arg) =>
        (arg.kind === 'flag' && arg.value === false && args.includes(arg)) ||
        (arg.kind === 'pair' &&
          /optional|required|auto_error|skipper/i.test(arg.name) &&
          !(arg.value.kind === 'flag' && arg.value.value === !/optional/i.test(arg.name))),
    );
}

function ofAnnotation(call: Call, scope: Definition, index: CodeIndex): Demand | undefined {
  const name = lastName(call.path);
  if (OPENS.test(name)) return { asks: 'open' };
  if (LISTS_ROLES.test(name)) return { asks: 'login', roles: rolesIn(call.args, scope, index) };
  if (name === 'PreAuthorize')
    return rolesOfSpel(call.args[0] && index.evaluate(entryOf(call, 'value') ?? call.args[0], scope)?.value);
  if (name !== 'Authorize' && name !== 'RequireAuthorization') return undefined;
  if (scope.file.outline.language !== 'csharp') return undefined;
  const listed = entryOf(call, 'Roles') ?? call.args.map((arg) => entryOf(arg, 'Roles')).find(Boolean);
  return { asks: 'login', roles: listed && rolesIn([listed], scope, index) };
}

function ofLibrary(call: Call): Demand {
  const name = lastName(call.path);
  if (TAKES_STRATEGY.test(call.path)) {
    const [strategy] = call.args;
    return { asks: strategy?.kind === 'text' && /jwt|bearer/i.test(strategy.value) ? 'login' : 'unknown' };
  }
  if (LIBRARY_LOGIN.test(name)) return { asks: 'login' };
  return {
    asks: !call.path || (ABOUT_ACCESS.test(call.path) && !LETS_ALL_IN.test(call.path)) ? 'unknown' : 'nothing',
  };
}

interface Alias {
  values: Expression[];
  scope: Definition;
}

/** `guards.required`, where `guards` is a table or another name for one. */
function entryOfTable(path: string, scope: Definition, index: CodeIndex): Alias | undefined {
  const [named] = path.includes('.') ? index.resolveCertainly(path.slice(0, path.lastIndexOf('.')), scope) : [];
  const [table] = named?.fact.value?.kind === 'name' ? index.resolveCertainly(named.fact.value.path, named) : [named];
  const value = table?.fact.value?.kind === 'record' ? entryOf(table.fact.value, lastName(path)) : undefined;
  return table && value && { values: [value], scope: table };
}

/** The expression that a constant stands for, such as FastAPI's `Annotated[User, Depends(current_user)]`. */
function aliasOf(path: string, scope: Definition, index: CodeIndex): Alias | undefined {
  const local = localValue(path, scope);
  if (local) return { values: [local.value], scope: local.holder };
  const [constant] = index.resolveCertainly(path, scope);
  if (!constant) return entryOfTable(path, scope, index);
  const value = constant.fact.kind === 'variable' ? constant.fact.value : undefined;
  if (!value) return undefined;
  if (value.kind === 'operation')
    return { values: value.operands.filter((one) => one.kind === 'call'), scope: constant };
  return { values: itemsIn(value), scope: constant };
}

function demandsAt(expression: Expression, scope: Definition, index: CodeIndex, depth: number): Demand[] {
  const within = (all: Expression[], inner = scope): Demand[] =>
    all.flatMap(itemsIn).flatMap((one) => demandsAt(one, inner, index, depth + 1));
  if (depth > MAX_DEPTH) return [{ asks: 'unknown' }];
  if (expression.kind === 'pair') return expression.name === 'Annotated' ? within([expression.value]) : [];
  // Laravel names its middleware.
  if (expression.kind === 'text')
    return /^auth(?::|$)/.test(expression.value) && scope.file.outline.language === 'php' ? [{ asks: 'login' }] : [];
  const call: Call | undefined =
    expression.kind === 'call'
      ? expression
      : expression.kind === 'name'
        ? { ...expression, kind: 'call', args: [] }
        : undefined;
  if (call && LISTS_GUARDS.test(lastName(call.path))) return within(call.args);
  if (call && (isSwitchedOff(call) || /optional|maybe|OrReadOnly/i.test(call.path))) return [{ asks: 'unknown' }];
  const annotated = call && ofAnnotation(call, scope, index);
  if (annotated) return [annotated];
  const alias = call && call.args.length === 0 ? aliasOf(call.path, scope, index) : undefined;
  if (alias) {
    const meant = within(alias.values, alias.scope);
    // What a library makes says less than the name that it is given.
    const isSuspect =
      call && ofLibrary(call).asks !== 'nothing' && meant.length > 0 && meant.every(({ asks }) => asks === 'nothing');
    return isSuspect ? [{ asks: 'unknown' }] : meant;
  }

  const roles = call && NAMES_ROLES.test(lastName(call.path)) ? rolesIn(call.args, scope, index) : undefined;
  const { functions } = handlingOf(expression, scope, index);
  if (functions.length === 0) return [roles ? { asks: 'roles', roles } : call ? ofLibrary(call) : { asks: 'unknown' }];
  const demand = demandOfCode(functions, call?.path ?? '', index, (inner, holder) => within([inner], holder));
  return [roles ? { asks: demand.asks === 'login' ? 'login' : 'roles', roles } : demand];
}

export function demandsOf({ expression, scope, span }: Endpoint['middleware'][number], index: CodeIndex): Demand[] {
  return demandsAt(expression, scope, index, 0).map((demand) => ({
    ...demand,
    spans: [span, ...(demand.spans ?? [])],
  }));
}
