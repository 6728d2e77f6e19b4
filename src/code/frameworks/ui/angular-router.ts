import type { Framework } from '../framework.ts';
import { entryOf } from './common/nodes.ts';
import { addRouteEntry, navigatingBy } from './common/routes.ts';

const ROOT_ROUTES = /(?:^|\/)(?:app[.-][\w.-]+|main\.ts)$/;

export const angularRouter: Framework = {
  name: 'angular-router',
  languages: ['typescript'],
  appliesTo: /@angular\/router/,
  on: {
    call: navigatingBy(/(?:[rR]outer|^inject\(\))\.(?:navigate|navigateByUrl|createUrlTree|parseUrl)$/),
    record(route, visit) {
      // A feature's routes hang under a prefix that another file gives, so they stay relative.
      const root = ROOT_ROUTES.test(visit.path) ? '/' : '';
      addRouteEntry(
        route,
        entryOf(route, 'component', 'loadComponent', 'loadChildren'),
        entryOf(route, 'redirectTo'),
        visit,
        root,
      );
    },
  },
};
