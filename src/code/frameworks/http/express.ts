import type { Framework } from '../framework.ts';
import { matchingOnly } from './calls.ts';
import { JAVASCRIPT, javascriptDialect, USES_FASTIFY, USES_HONO, USES_KOA } from './javascript-routers.ts';
import { type Role, routerVisitors } from './routers.ts';

const CREATORS = new Map<string, Role>([
  ['express', 'application'],
  ['Router', 'part'],
  ['PromiseRouter', 'part'],
]);
const TYPES = new Map<string, Role>([
  ['Express', 'application'],
  ['Application', 'application'],
  ['IRouter', 'part'],
]);
const DECLARES_ROUTES =
  /['"]express['"-]|(?:\bapp|\bserver|[rR]outer|[rR]outes)\s*\.(?:get|post|put|patch|delete|all|use|route)\(|\(_?req(?:uest)?, _?res/;
const OTHERS = new RegExp([USES_FASTIFY, USES_HONO, USES_KOA].map(({ source }) => source).join('|'));

export const express: Framework = {
  name: 'express',
  languages: JAVASCRIPT,
  appliesTo: matchingOnly(DECLARES_ROUTES, OTHERS),
  on: routerVisitors(javascriptDialect('express', CREATORS, TYPES)),
};
