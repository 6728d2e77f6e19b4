import type { Framework } from '../framework.ts';
import { navigatingBy } from './common/routes.ts';

export const blazor: Framework = {
  name: 'blazor',
  languages: ['csharp'],
  appliesTo: /\.NavigateTo\(/,
  on: { call: navigatingBy(/\.NavigateTo$/) },
};
