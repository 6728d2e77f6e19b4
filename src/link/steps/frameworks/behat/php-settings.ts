/** `behat.php`, as the data that `behat.yml` would hold. */
import type { Call, CodeFile } from '../../../../code/steps/code-file.ts';
import { entryOf, itemsOf, spell, text, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import { fullName } from './classes.ts';

type Link = [method: string, args: readonly Value[]];
type Entries = Map<string, Value>;

const FILTERS: Record<string, string> = {
  TagFilter: 'tags',
  NameFilter: 'name',
  RoleFilter: 'role',
  NarrativeFilter: 'narrative',
};

function record(entries: Iterable<readonly [string, Value]>): Value {
  return { kind: 'record', entries: new Map(entries) };
}

function entriesIn(value: Value | undefined): Entries {
  return new Map(value?.kind === 'record' ? value.entries : []);
}

/** The calls of `(new Suite('a'))->withPaths('b')`, the construction first. */
function linksOf(value: Value | undefined): Link[] {
  if (value?.kind !== 'call') return [];
  return [...linksOf(value.callee.madeBy), [value.callee.path.split('.').at(-1) ?? '', value.args]];
}

/** The calls that are made on objects in variables, as in `$profile->withSuite($suite)`. */
function laterCalls({ calls }: CodeFile): Call[] {
  return calls.filter(({ path }) => /^\w+\.(?:withSuite|withContexts|addContext|withPaths|withFilter)\b/.test(path));
}

function constructionBehind(call: Call): Link | undefined {
  const target = call.target();
  return target.kind === 'library' ? linksOf(target.madeBy)[0] : undefined;
}

/** With the later calls on an object of the same class and name. */
function allLinksOf(value: Value | undefined, code: CodeFile): Link[] {
  const links = linksOf(value);
  const keyOf = (link: Link | undefined) => link && `${link[0]} ${spell(link[1][0])}`;
  const later = laterCalls(code).filter((call) => keyOf(constructionBehind(call)) === keyOf(links[0]));
  const argumentsOf = (call: Call) => Array.from({ length: call.count }, (_, at) => call.argument(at) ?? UNKNOWN);
  return [...links, ...later.map((call): Link => [call.name, argumentsOf(call)])];
}

function append(entries: Entries, key: string, items: readonly Value[]): void {
  entries.set(key, { kind: 'list', items: [...itemsOf(entries.get(key)), ...items] });
}

function withEntry(outer: Value | undefined, key: string, value: Value): Value {
  return record(entriesIn(outer).set(key, value));
}

function withFilter(filters: Value | undefined, filter: Value | undefined): Value {
  const [[name, [value = UNKNOWN]] = ['', []]] = linksOf(filter);
  return withEntry(filters, FILTERS[name] ?? 'other', value);
}

function classNamed(value: Value, code: CodeFile): Value {
  const short =
    value.kind === 'declared'
      ? value.declaration.name
      : value.kind === 'library' && /(\w+)\.class$/.exec(value.path)?.[1];
  if (!short) return value;
  const alias = code.imports.flatMap(({ names }) => names).find(({ name }) => name === short)?.alias;
  const written = new RegExp(String.raw`[\w\\]*\b${short}(?=::class)`).exec(code.textWithoutComments())?.[0];
  return text(fullName(written ?? alias ?? short, code));
}

function suiteOf(value: Value | undefined, code: CodeFile): [string, Value] {
  const [[, [name, settings]] = ['', []], ...links] = allLinksOf(value, code);
  if (!name) return ['', UNKNOWN];
  const entries = entriesIn(settings);
  for (const [method, args] of links) {
    const contexts =
      method === 'withContexts' ? args.flatMap(itemsOf) : method === 'addContext' ? args.slice(0, 1) : [];
    if (contexts.length > 0)
      append(
        entries,
        'contexts',
        contexts.map((one) => classNamed(one, code)),
      );
    if (method === 'withPaths') append(entries, 'paths', args);
    if (method === 'withFilter') entries.set('filters', withFilter(entries.get('filters'), args[0]));
  }
  return [spell(name), record(entries)];
}

function profileOf(value: Value | undefined, code: CodeFile): [string, Value] {
  const [[, [name, settings]] = ['', []], ...links] = allLinksOf(value, code);
  if (!name) return ['default', UNKNOWN];
  const entries = entriesIn(settings);
  for (const [method, [first]] of links) {
    if (method === 'withSuite') entries.set('suites', withEntry(entries.get('suites'), ...suiteOf(first, code)));
    const filters =
      method === 'withFilter'
        ? [first]
        : method === 'withGherkinOptions'
          ? linksOf(first)
              .filter(([inner]) => inner === 'withFilter')
              .map(([, args]) => args[0])
          : [];
    for (const filter of filters)
      entries.set('gherkin', record([['filters', withFilter(entryOf(entries.get('gherkin'), 'filters'), filter)]]));
  }
  return [spell(name), record(entries)];
}

export function phpSettings(code: CodeFile): Value {
  const starting = (pattern: RegExp): Call[] => code.calls.filter(({ path }) => pattern.test(path));
  if (!laterCalls(code).every(constructionBehind)) return UNKNOWN;
  const entries = entriesIn(starting(/\bConfig$/)[0]?.argument(0));
  for (const call of starting(/\.(?:import|withProfile)$/)) {
    if (call.name === 'import') append(entries, 'imports', itemsOf(call.argument(0)));
    else entries.set(...profileOf(call.argument(0), code));
  }
  return record(entries);
}
