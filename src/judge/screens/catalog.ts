/** The screens of a codebase, with the names that each goes by. */

import { addTo, lazy, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { Span } from '../../base/span.ts';
import { capitalised } from '../../base/text.ts';
import { splitWords, termsOf } from '../../base/words.ts';
import { type CodeIndex, type Definition, spanOfDefinition } from '../../code/code-index.ts';
import { isParameter, normalSegments } from '../../code/endpoints/path.ts';
import { isSwiftExtension, withContents } from '../../code/resolve/definitions.ts';
import { derived } from '../places.ts';
import { shownIn } from '../text/shown.ts';
import { type Drawn, findScreens } from './find.ts';

export interface Screen {
  name: string;
  span: Span;
  route?: string;
}

export interface KnownScreen extends Screen {
  definition: Definition;
  routes: string[];
  /** Where routers list it. What is written there, such as a title or a callback, is the screen's. */
  entries: Span[];
  /** Each as `keyOfName` spells it. */
  keys: string[];
  /** Its own code, and all that this uses short of another screen. */
  parts(): ReadonlySet<Definition>;
}

const KIND = /^(?:screen|page|view|controller|component|activity|fragment|route|routes|tab|index|default)$/;
/** Only names that never stand for two screens of one product. The synonyms that find leads are looser. */
const SAME_NAME: readonly [RegExp, string][] = [
  [/signin|logon/, 'login'],
  [/signup|createaccount|creataccount/, 'regist'],
  [/homepag/, 'home'],
];

function wordsOfName(name: string): string[] {
  const words = splitWords(name);
  return words.slice(0, words.findLastIndex((word) => !KIND.test(word)) + 1);
}

function digitsOf(name: string): string {
  return name.replace(/\D/g, '');
}

/** One spelling for "Sign-in screen", `LoginActivity` and `/log-in`. */
export function keyOfName(name: string): string {
  const key = termsOf(wordsOfName(name).join(' ')).join('');
  return SAME_NAME.reduce((spelled, [other, one]) => spelled.replace(other, one), key) + (key && digitsOf(name));
}

/** `/admin/orders` is the admin orders screen, and `/orders/:id` the order detail. */
function nameOfRoute(route: string): string {
  if (/^[A-Z]\w*\.[\w.]+$/.test(route)) return route.replace(/\.(?:route|name|path)$/, '').replace(/.*\./, '');
  const segments = normalSegments(route.replace(/\?.*/, ''));
  const fixed = segments.filter((segment) => !isParameter(segment)).join(' ');
  if (route === '/') return 'home';
  return isParameter(segments.at(-1) ?? '') && fixed && !/detail|edit/i.test(fixed) ? `${fixed} detail` : fixed;
}

/** `AddEditTask` is also the Add Task screen, and the Edit Task screen. */
function namesOfEditor(name: string): string[] {
  const [, first, second, thing] = /^(add|create) (?:or )?(edit|update) (.+)/.exec(splitWords(name).join(' ')) ?? [];
  return thing ? [`${first} ${thing}`, `${second} ${thing}`, ...(thing.endsWith(' form') ? [thing] : [])] : [];
}

function ownName({ fact, file }: Definition): string {
  const { dir, base } = posix.parse(file.path);
  const [stem = ''] = base.split('.');
  if (fact.kind !== 'module') return fact.name;
  // `Orders/Create.cshtml` says little without its folder.
  const folder = posix.basename(dir).replace(/^(?:templates|views|pages|public|static|src)$/i, '');
  return /^(?:index|list|create|new|edit|show|details?|form|delete)$/i.test(stem) ? `${folder} ${stem}` : stem;
}

function displayed(name: string): string {
  const words = name
    .split(/(\d+)/)
    .flatMap((part, at, all) => (at % 2 ? part : at === all.length - 1 ? wordsOfName(part) : splitWords(part)));
  return words.map(capitalised).join(' ');
}

function partsOf(own: Definition, others: ReadonlyMap<Definition, unknown>, index: CodeIndex): Set<Definition> {
  const extensions = index.named(own.fact.name).filter(isSwiftExtension);
  const behind = index.file(`${own.file.path}.cs`);
  const parts = new Set([own, ...extensions, ...(behind ? [index.definitionAt(behind, 0)] : [])].flatMap(withContents));
  for (const part of parts)
    for (const used of index.certainUses(part)) {
      const isRouter = used.file !== own.file && used.file.outline.screens.length > 0;
      const isOfAnother = others.has(used) || (used.parent !== undefined && others.has(used.parent));
      const isImport = used.fact.kind === 'module' && used.file.outline.kind === 'code';
      if (parts.has(used) || isRouter || isOfAnother || isImport) continue;
      for (const inner of withContents(used)) parts.add(inner);
    }
  return parts;
}

const catalogOf = derived((index: CodeIndex): KnownScreen[] => {
  const routesBy = new Map<Definition, Drawn[]>();
  for (const drawn of findScreens(index)) addTo(routesBy, drawn.definition, drawn);
  return [...routesBy]
    .sort(([a], [b]) => a.id - b.id)
    .map(([definition, found]) => {
      const routes = unique(found.flatMap(({ route }) => route ?? []));
      const names = [ownName(definition), ...routes.map(nameOfRoute)].filter((name) => keyOfName(name));
      return {
        name: displayed(names[0] ?? 'home'),
        span: spanOfDefinition(definition),
        route:
          routes.find((route) => route.startsWith('/')) ??
          routes.find((route) => route !== definition.fact.name && !route.startsWith('R.id.')),
        definition,
        routes,
        entries: found.flatMap(({ entry }) => entry ?? []),
        keys: [...names, ...namesOfEditor(names[0] ?? '')].map(keyOfName),
        parts: lazy(() => partsOf(definition, routesBy, index)),
      };
    });
});

export function knownScreens(index: CodeIndex): KnownScreen[] {
  return catalogOf(index, index);
}

function titleOf({ definition }: KnownScreen, index: CodeIndex): string {
  const { from, to } = definition.fact;
  const headings = shownIn(definition.file, index).filter(
    ({ element, site }) => element === 'heading' && from <= site.from && site.to <= to,
  );
  return headings.length === 1 ? (headings[0]?.text ?? '') : '';
}

/** "New Book" is `books/new`, and "Add order" `CreateOrder`. */
function inAnyOrder(name: string): string {
  const words = wordsOfName(name).map((word) => word.replace(/^(?:add|create)$/, 'new'));
  return termsOf(words.join(' ')).sort().join(' ') + digitsOf(name);
}

/** "Orders" is the order list. */
function asList(name: string): string {
  return (
    keyOfName(
      wordsOfName(name)
        .join(' ')
        .replace(/(?<=[^su])s$/, 's list'),
    ) + digitsOf(name)
  );
}

/** The screens with a name: in the code's own name, or else in its route, or else as its title. */
function findCalled(name: string, index: CodeIndex): KnownScreen[] {
  const [key, screens] = [keyOfName(name), knownScreens(index)];
  const ways = [
    (screen: KnownScreen) => screen.name === displayed(name),
    ({ keys }: KnownScreen) => keys[0] === key,
    ({ keys }: KnownScreen) => keys.includes(key),
    (screen: KnownScreen) => inAnyOrder(screen.name) === inAnyOrder(name) || asList(screen.name) === asList(name),
    (screen: KnownScreen) => keyOfName(titleOf(screen, index)) === key,
  ];
  for (const isCalled of key ? ways : []) {
    const found = screens.filter(isCalled);
    if (found.length > 0) return found;
  }
  return [];
}

const finderOf = derived((index: CodeIndex) => memoized((name: string) => findCalled(name, index)));

export function screensCalled(name: string, index: CodeIndex): KnownScreen[] {
  return finderOf(index, index)(name);
}

/** The routes by which a screen has a name that is not its own, if it has other routes too. */
export function routesCalled(name: string, { keys, routes }: KnownScreen): string[] {
  const key = keyOfName(name);
  return keys[0] === key || routes.length < 2 ? [] : routes.filter((route) => keyOfName(nameOfRoute(route)) === key);
}
