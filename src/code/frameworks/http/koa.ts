import { namedArgument } from '../../syntax.ts';
import type { Framework } from '../framework.ts';
import { JAVASCRIPT, javascriptDialect, readCommon, USES_KOA } from './javascript-routers.ts';
import { type Role, routerVisitors } from './routers.ts';

const ROUTERS = new Map<string, Role>([
  ['Koa', 'application'],
  ['Router', 'part'],
  ['KoaRouter', 'part'],
  ['koa-router', 'part'],
]);

export const koa: Framework = {
  name: 'koa',
  languages: JAVASCRIPT,
  appliesTo: USES_KOA,
  on: routerVisitors({
    ...javascriptDialect('koa', ROUTERS, ROUTERS),
    created({ call, router, declare }) {
      const prefix = namedArgument(call, 'prefix');
      if (prefix) declare.mount({ how: 'own', router, prefix: declare.all([prefix]) });
    },
    read(use) {
      if (use.name !== 'prefix') return readCommon(use);
      use.declare.mount({ how: 'own', router: use.router, prefix: use.declare.all(use.call.args) });
      return true;
    },
  }),
};
