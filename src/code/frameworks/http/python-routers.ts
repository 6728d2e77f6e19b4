/** What FastAPI and Flask spell alike: routes and error handlers as decorators. */
import { lastName } from '../../expression.ts';
import {
  type CallNode,
  calledName,
  namedArgument,
  pathOf,
  positionalArguments,
  type SyntaxNode,
} from '../../syntax.ts';
import type { Visit } from '../framework.ts';
import { annotatedBy, textsOf } from './calls.ts';
import type { Role, RouterDialect } from './routers.ts';

const VERB = /^(?:get|post|put|patch|delete|head|options)$/;
const LISTS_METHODS = /^(?:route|api_route|add_api_route|add_url_rule)$/;

/** Empty for a call that declares no route. */
export function methodsOf(call: CallNode): string[] {
  const name = calledName(call);
  if (VERB.test(name)) return [name.toUpperCase()];
  if (!LISTS_METHODS.test(name)) return [];
  const listed = namedArgument(call, 'methods');
  const methods = textsOf(listed).map((method) => method.toUpperCase());
  return methods.length > 0 ? methods : [listed ? 'ANY' : 'GET'];
}

export function pathArgument(call: CallNode): SyntaxNode | undefined {
  return positionalArguments(call)[0] ?? namedArgument(call, 'path', 'rule');
}

/** Reads `@app.errorhandler(Missing)` and `app.add_exception_handler(Missing, handler)`. */
export function readErrorHandler(call: CallNode, visit: Visit): void {
  if (!/^(?:add_|app_|register_)?(?:exception_handler|error_?handler)$/.test(calledName(call))) return;
  const [caught, given] = call.args;
  const decorated = annotatedBy(call, visit);
  const handler = decorated ?? given;
  if (!handler || (caught?.kind !== 'name' && caught?.kind !== 'member')) return;
  visit.facts.outline.errorMappings.push({
    ...visit.site(call),
    exception: lastName(pathOf(caught)),
    handler: visit.express(handler),
  });
}

export function pythonDialect(framework: string, routers: ReadonlyMap<string, Role>): Omit<RouterDialect, 'read'> {
  return {
    framework: () => framework,
    roleOfType: (type) => routers.get(type),
    roleOfCall: (call) => routers.get(calledName(call)),
    resultOf: () => undefined,
    isRouterName: (path) => /^(?:app|application|api|\w*(?:router|bp|blueprint))$/.test(lastName(path)),
    isRouterCall(call, visit) {
      if (/^(?:include_router|register_blueprint|add_url_rule|add_resource|add_namespace)$/.test(calledName(call)))
        return true;
      const path = pathArgument(call);
      const isPath = path?.kind === 'text' && /^(?:\/|$)/.test(path.value);
      return isPath && methodsOf(call).length > 0 && annotatedBy(call, visit) !== undefined;
    },
  };
}
