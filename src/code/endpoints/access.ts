import { type Span, uniqueSpans } from '../../base/span.ts';
import type { CodeIndex, Endpoint } from '../code-index.ts';
import { hasMethodSecurity, restFrameworkDefault, springRuleFor } from './access-rules.ts';
import { answersIn } from './answers.ts';
import { type Demand, demandsOf } from './demands.ts';
import { codeBehind, readsCaller } from './guard-code.ts';

/** Who may call an endpoint. Whatever is not certain is undefined. */
export interface Access {
  needsLogin: boolean | undefined;
  /** Any one of them is enough. As the code spells them, without Spring's `ROLE_`. */
  roles: string[] | undefined;
  spans: Span[];
}

/** In these, all that runs before a handler is seen, so a route with no guard is open. */
const FULLY_SEEN = /^(?:express|hono|nestjs|fastapi|flask|aspnet|gin|chi)$/;

function nameOf({ expression }: Endpoint['middleware'][number]): string {
  return expression.kind === 'name' || expression.kind === 'call' ? expression.path : '';
}

function springDemands(endpoint: Endpoint, index: CodeIndex): Demand[] {
  // A method's annotation replaces the one of the same name on its class.
  const annotations = endpoint.middleware.filter(
    (one) => one === endpoint.middleware.findLast((other) => nameOf(other) === nameOf(one)),
  );
  const own = annotations.flatMap((one) => demandsOf(one, index)).filter(({ asks }) => asks !== 'open');
  const isIdle = own.length > 0 && !hasMethodSecurity(index);
  const rule = springRuleFor(endpoint, index);
  if (isIdle) return [rule.asks === 'login' ? { ...rule, roles: undefined } : { asks: 'unknown' }];
  return rule.asks === 'open' && own.some(({ asks }) => asks !== 'nothing') ? own : [rule, ...own];
}

/** In Django REST framework, the nearest list of permissions replaces the others. */
function djangoDemands({ middleware }: Endpoint, index: CodeIndex): Demand[] {
  const isList = (one: (typeof middleware)[number]): boolean => nameOf(one) === 'permission_classes';
  const list = middleware.findLast(isList);
  const isRest = middleware.some((one) => /APIView$|ViewSet$|^api_view$/.test(nameOf(one)));
  if (middleware.some((one) => nameOf(one) === 'get_permissions')) return [{ asks: 'unknown' }];
  const listed = list ? demandsOf(list, index) : isRest ? restFrameworkDefault(index) : [];
  const others = middleware.filter((one) => !isList(one)).flatMap((one) => demandsOf(one, index));
  return [...listed, ...others];
}

function demandsOn(endpoint: Endpoint, index: CodeIndex): Demand[] {
  if (endpoint.framework === 'spring') return springDemands(endpoint, index);
  if (endpoint.framework === 'django') return djangoDemands(endpoint, index);
  const demands = endpoint.middleware.flatMap((one) => demandsOf(one, index));
  if (!demands.some(({ asks }) => asks === 'open')) return demands;
  // An opening lifts the framework's own check, or a guard over the whole application, but not other middleware.
  const isLifted = (one: Endpoint['middleware'][number]): boolean =>
    endpoint.framework === 'nestjs'
      ? one.scope.file !== endpoint.owner.file
      : /Authoriz(?:e|eFilter|ation)$|FallbackPolicy$/.test(nameOf(one));
  return endpoint.middleware.filter((one) => !isLifted(one)).flatMap((one) => demandsOf(one, index));
}

/** NestJS's `@Roles` only marks a route; a guard has to read the mark. */
function rolesOf(demands: Demand[], { framework, middleware }: Endpoint): string[] | undefined {
  const lists = demands.flatMap(({ roles }) => (roles ? [roles] : []));
  if (framework === 'nestjs') {
    const isEnforced = middleware.some((one) => /Roles?\w*Guard|"Auth"/.test(JSON.stringify(one.expression)));
    return isEnforced ? lists.at(-1) : undefined;
  }
  const shared = lists[0]?.filter((role) => lists.every((list) => list.includes(role)));
  return shared?.length ? shared : undefined;
}

function checksByItself({ handlers }: Endpoint, index: CodeIndex): boolean {
  const refuses = codeBehind(handlers, index).some((one) =>
    answersIn(one, index).some(({ status }) => status === 401 || status === 403),
  );
  return handlers.length === 0 || refuses || readsCaller(handlers);
}

export function accessOf(endpoint: Endpoint, index: CodeIndex): Access {
  const demands = demandsOn(endpoint, index);
  const asking = (...kinds: Demand['asks'][]): Demand[] => demands.filter(({ asks }) => kinds.includes(asks));
  const spansOf = (all: Demand[]): Span[] => uniqueSpans(all.flatMap(({ spans }) => spans ?? []));
  const [logins, openings] = [asking('login'), asking('open')];
  if (logins.length > 0 && openings.length === 0)
    return { needsLogin: true, roles: rolesOf(demands, endpoint), spans: spansOf(asking('login', 'roles')) };

  const isUnguarded = asking('login', 'roles', 'unknown').length === 0;
  if (isUnguarded && openings.length > 0) return { needsLogin: false, roles: undefined, spans: spansOf(openings) };
  const isOpen =
    isUnguarded && endpoint.isComplete && FULLY_SEEN.test(endpoint.framework) && !checksByItself(endpoint, index);
  return { needsLogin: isOpen ? false : undefined, roles: undefined, spans: isOpen ? endpoint.spans : [] };
}
