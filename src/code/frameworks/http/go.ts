/** net/http, chi, Gin, Echo, Fiber and gorilla/mux, which are often mixed in one program. */
import { type Expression, lastName } from '../../expression.ts';
import { type CallNode, calledName, pathOf, type SyntaxNode } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { callsAfter, isFunction, textExpression, together } from './calls.ts';
import { nameExpression, nameFor } from './declare.ts';
import { argument, responseVisitors } from './responses.ts';
import { type Role, type RouterCall, routerVisitors } from './routers.ts';

const LIBRARY = /gin-gonic\/(gin)|go-chi\/(chi)|labstack\/(echo)|gofiber\/(fiber)|(gorilla)\/mux/;
const VERB = /^(?:Get|Post|Put|Patch|Delete|Head|Options|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Any|All)$/;
const CREATORS = new Map<string, Role>([
  ['gin.Default', 'application'],
  ['gin.New', 'application'],
  ['echo.New', 'application'],
  ['fiber.New', 'either'],
  ['chi.NewRouter', 'either'],
  ['chi.NewMux', 'either'],
  ['mux.NewRouter', 'either'],
  ['http.NewServeMux', 'either'],
  ['httprouter.New', 'either'],
]);
const FACTORY = /(?:^router\.New|(?:[nN]ew|[sS]etup|[iI]nit)(?:Router|Engine|Mux))$/;
const TYPES = new Map<string, Role>([
  ['Engine', 'application'],
  ['Echo', 'application'],
  ['ServeMux', 'either'],
  ['Mux', 'either'],
  ['Router', 'part'],
  ['RouterGroup', 'part'],
  ['IRouter', 'part'],
  ['IRoutes', 'part'],
  ['Group', 'part'],
  ['App', 'either'],
]);

function libraryOf({ facts }: Visit): string {
  const matches = facts.outline.imports.map(({ module }) => LIBRARY.exec(module)?.slice(1).find(Boolean));
  return matches.find(Boolean) ?? 'net/http';
}

function methodNamed(node: SyntaxNode): string {
  return (node.kind === 'text' ? node.value : lastName(pathOf(node)).replace(/^Method/, '')).toUpperCase();
}

function startsAsPath(node: SyntaxNode | undefined): boolean {
  if (node?.kind === 'text') return /^(?:[A-Z]+ +)?\/|^$/.test(node.value);
  return node?.kind === 'operation' || node?.kind === 'name' || node?.kind === 'member';
}

function addRoute(
  { router, visit, declare }: RouterCall,
  methods: string[],
  path: Expression[],
  handlers: SyntaxNode[],
): void {
  const middleware = declare.all(handlers);
  const handler = libraryOf(visit) === 'echo' ? middleware.shift() : middleware.pop();
  if (!handler) return;
  for (const method of methods)
    declare.route({ method, path, router: router === 'http' ? undefined : router, handler, middleware });
}

/** A pattern of net/http may start with a method, and covers all that is below it if it ends with a slash. */
function readPattern(pattern: Expression, isSubtree: boolean): { method?: string; path: Expression } {
  if (pattern.kind === 'operation' && pattern.operands[0]) {
    const { method, path } = readPattern(pattern.operands[0], false);
    return { method, path: { ...pattern, operands: [path, ...pattern.operands.slice(1)] } };
  }
  if (pattern.kind !== 'text') return { path: pattern };
  const [, method, path = ''] = /^(?:([A-Z]+) +)?(.*)/s.exec(pattern.value) ?? [];
  return { method, path: textExpression(isSubtree && path.length > 1 && path.endsWith('/') ? `${path}*` : path) };
}

/** Takes a handler apart into the middleware around it, the prefix that is stripped on the way, and what is inside. */
function unwrap(
  node: SyntaxNode,
  use: RouterCall,
): { inner: SyntaxNode; stripped: SyntaxNode[]; around: SyntaxNode[] } {
  const wrapped = node.kind === 'call' && !use.routerOf(node) ? node.args.at(-1) : undefined;
  if (node.kind !== 'call' || !wrapped) return { inner: node, stripped: [], around: [] };
  const rest = unwrap(wrapped, use);
  if (calledName(node) === 'StripPrefix')
    return { ...rest, stripped: node.args.slice(0, 1), inner: use.routerOf(rest.inner) ? rest.inner : wrapped };
  return { ...rest, around: [node.callee, ...rest.around] };
}

function readHandle(use: RouterCall): void {
  const { call, router, visit, declare } = use;
  const [pattern, handler, ...more] = call.args;
  if (!pattern || !handler) return;
  if (more.length > 0) return void addRoute(use, [methodNamed(pattern)], declare.all([handler]), more);
  const { inner, stripped, around } = unwrap(handler, use);
  const child = use.routerOf(inner);
  if (child || (stripped.length > 0 && !/FileServer/.test(pathOf(inner)))) {
    const placed = child ? nameExpression(child) : declare.express(inner);
    return void declare.mount({
      how: 'child',
      router,
      prefix: declare.all(stripped),
      child: placed,
      middleware: declare.all(around),
    });
  }
  const { method, path } = readPattern(declare.express(pattern), libraryOf(visit) === 'net/http');
  const listed = callsAfter(call, visit).find((later) => calledName(later) === 'Methods');
  addRoute(use, listed?.args.map(methodNamed) ?? [method ?? 'ANY'], [path], [handler]);
}

function readGroup({ call, name, router, visit, declare }: RouterCall): void {
  const [first, ...rest] = call.args;
  const last = call.args.at(-1);
  const hasPrefix = name !== 'With' && !isFunction(first);
  const takesRouter = name === 'Mount' || name === 'Route' || !hasPrefix;
  const isInPlace = name === 'With' || !takesRouter;
  const child = isInPlace || !last ? nameExpression(nameFor(call, visit)) : declare.express(last);
  const middleware = name === 'With' ? call.args : isInPlace ? rest : [];
  declare.mount({
    how: 'child',
    router,
    prefix: declare.all(hasPrefix ? [first] : []),
    child,
    middleware: declare.all(middleware),
  });
}

function read(use: RouterCall): boolean {
  const { call, name, router, visit, declare } = use;
  const [first, ...rest] = call.args;
  if (/^Handle(?:Func)?$|^Method(?:Func)?$/.test(name)) readHandle(use);
  else if (router === 'http') return true;
  else if (VERB.test(name) && startsAsPath(first))
    addRoute(use, [/^A/.test(name) ? 'ANY' : name.toUpperCase()], declare.all([first]), rest);
  else if (/^(?:Group|Route|Mount|With|PathPrefix)$/.test(name)) readGroup(use);
  else if (name === 'Use') {
    const hasPrefix = first?.kind === 'text';
    const how = libraryOf(visit) === 'gorilla' ? 'use' : 'use-after';
    declare.mount({
      how,
      router,
      prefix: declare.all(hasPrefix ? [first] : []),
      middleware: declare.all(hasPrefix ? rest : call.args),
    });
  } else return false;
  return true;
}

function isRouterCall(call: CallNode): boolean {
  const [first] = call.args;
  const isPath = first?.kind === 'text' && startsAsPath(first) && first.value !== '';
  if (calledName(call) === 'Group') return isPath;
  return isPath && call.args.length > 1 && /^(?:GET|POST|PUT|PATCH|DELETE|HandleFunc|Handle)$/.test(calledName(call));
}

const routers = routerVisitors({
  framework: libraryOf,
  roleOfType: (type) => TYPES.get(type),
  roleOfCall: ({ callee }) => CREATORS.get(pathOf(callee)) ?? (FACTORY.test(pathOf(callee)) ? 'made' : undefined),
  resultOf(call) {
    const name = calledName(call);
    if (/^(?:Group|With|PathPrefix)$/.test(name)) return 'below';
    return /^(?:Use|Subrouter|StrictSlash)$/.test(name) || (VERB.test(name) && call.args.length > 1)
      ? 'same'
      : undefined;
  },
  isRouterName: (path) => /(?:router|mux|engine|^this\.(?:echo|app))$/i.test(path),
  isRouterCall,
  read,
});

const CONTEXT = '^(?:c|ctx|context|gc|ec)\\.';

export const go: Framework = {
  name: 'go',
  languages: ['go'],
  appliesTo: /net\/http|gin-gonic|go-chi|labstack\/echo|gofiber|gorilla\/mux|[rR]outer\b/,
  on: together(
    routers,
    responseVisitors([
      {
        calls: /\.WriteHeader$|\.AbortWith(?:Status|StatusJSON|Error)$|^echo\.NewHTTPError$|^fiber\.NewError$/,
        status: argument(0),
      },
      { calls: /^http\.(?:Error|Redirect)$|^render\.Status$/, status: argument(-1) },
      { calls: /^http\.NotFound$/, status: () => 404 },
      {
        calls: new RegExp(
          `${CONTEXT}(?:\\w*JSON\\w*|String|XML|HTML|Data|Blob|Render|Redirect|Status|SendStatus|NoContent)$`,
        ),
        status: argument(0),
      },
    ]),
  ),
};
