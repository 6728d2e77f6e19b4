import { pathOf } from '../../syntax.ts';
import type { Framework } from '../framework.ts';
import { addScreen } from './common/record.ts';
import { navigatingBy } from './common/routes.ts';

/** Razor's `@page` lowers to a call of this name. */
export const PAGE_DIRECTIVE = '@page';

const addNavigateTo = navigatingBy(/\.NavigateTo$/);

export const blazor: Framework = {
  name: 'blazor',
  languages: ['csharp'],
  appliesTo: /\.NavigateTo\(|@page\b/,
  on: {
    call(call, visit) {
      addNavigateTo(call, visit);
      const [route] = call.args;
      const isWholeRoute = route?.kind === 'text' && route.value.startsWith('/');
      if (isWholeRoute && pathOf(call.callee) === PAGE_DIRECTIVE)
        addScreen(call, visit.express(route), undefined, undefined, visit);
    },
  },
};
