/** Next.js, Expo Router and SvelteKit, where a page's place among the files is its route. */
import type { DefinitionNode } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { SCRIPT_LANGUAGES } from './common/record.ts';
import { navigatingBy } from './common/routes.ts';

/** Other projects have folders of these names too, so some count only in a file that imports the framework. */
const ROUTED_FILES: readonly [path: RegExp, imports?: RegExp][] = [
  [/(?:^|\/)app\/((?:.*\/)?)page\.[jt]sx?$/],
  [/(?:^|\/)pages\/(?!api\/)(.+)\.[jt]sx?$/, /^next(?:\/|$)/],
  [/(?:^|\/)app\/(?!.*\b(?:components|screens|navigation)\/)(.+)\.[jt]sx$/, /^(?:expo-router|react-native)$/],
];

/** `(shop)/items/[id]/index` is `/items/:id`. */
export function routeOfFile(place: string): string {
  const segments = place.split('/').filter((segment) => !/^(?:\(.*\)|@.*|index|)$/.test(segment));
  return `/${segments.map((segment) => segment.replace(/^\[+\.\.\..*/, '*').replace(/^\[+(\w+)\]+$/, ':$1')).join('/')}`;
}

function addPage(page: DefinitionNode, visit: Visit): void {
  if (!page.modifiers.includes('default') || visit.ancestors.length > 0) return;
  const { imports, screens } = visit.facts.outline;
  const [place] = ROUTED_FILES.filter(
    ([, needed]) => !needed || imports.some(({ module }) => needed.test(module)),
  ).flatMap(([pattern]) => pattern.exec(visit.path)?.[1] ?? []);
  if (place === undefined || /(?:^|\/)[_+]/.test(place)) return;
  screens.push({
    ...visit.site(page),
    name: { kind: 'text', value: routeOfFile(place) },
    component: { kind: 'name', path: page.name },
  });
}

export const filePages: Framework = {
  name: 'file-pages',
  languages: SCRIPT_LANGUAGES,
  appliesTo: /export default/,
  on: { definition: addPage },
};

export const fileRouterCalls: Framework = {
  name: 'file-router-calls',
  languages: SCRIPT_LANGUAGES,
  appliesTo: /next\/(?:navigation|router)|expo-router|\$app\/navigation/,
  on: { call: navigatingBy(/^(?:[rR]outer\.(?:push|replace|navigate|dismissTo)|redirect|permanentRedirect|goto)$/) },
};
