import type { Framework } from '../framework.ts';
import { entryOf } from './common/nodes.ts';
import { addScreen, SCRIPT_LANGUAGES } from './common/record.ts';
import { addRouteEntry, navigatingBy } from './common/routes.ts';

export const vueRouter: Framework = {
  name: 'vue-router',
  languages: SCRIPT_LANGUAGES,
  appliesTo: /vue-router|\$router|navigateTo\(/,
  on: {
    call: navigatingBy(/(?:^|\.)\$?router\.(?:push|replace)$|^navigateTo$/),
    record(route, visit) {
      const [component, name] = [entryOf(route, 'component'), entryOf(route, 'name')];
      addRouteEntry(route, component, entryOf(route, 'redirect'), visit);
      if (component && name && entryOf(route, 'path'))
        addScreen(route, visit.express(name), component, undefined, visit);
    },
  },
};
