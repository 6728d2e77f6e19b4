/** The places where the source refuses something of its own accord. */
import { perObject } from '../../../base/collections.ts';
import type { CodeIndex, Definition, IndexedFile } from '../../../code/code-index.ts';
import { statusOf } from '../../../code/endpoints/status.ts';
import { type Expression, flatten, lastName } from '../../../code/expression.ts';
import type { ExitFact, GuardFact, Site } from '../../../code/facts.ts';

const CANNOT_HAPPEN =
  /unreachable|(?:should|must|can|will) ?(?:never|not) (?:ever )?(?:happen|occur|be reached|get here)|can't happen|impossible|^(?:AssertionError|assertNever|assert_never)$/i;
const UNWRITTEN = /NotImplemented|UnsupportedOperation|StopIteration|StopAsyncIteration|SystemExit/;
const MAKES_AN_ERROR = /^(?:errors\.(?:New|Errorf)|fmt\.Errorf|status\.Errorf?|Promise\.reject)$/;
const SENTINEL = /^[Ee]rr[A-Z]/;

export interface ErrorPath {
  site: Site;
  owner: Definition;
  guard: GuardFact;
  /** The exception's type, or the name of a Go error value. */
  type?: string;
  status?: number;
  /** The written parts of its message, and any code that goes with it. */
  texts: string[];
  /** It only reports that something else failed. */
  isRelayed: boolean;
  /** Its own words say that it cannot happen. */
  isImpossible: boolean;
}

function textsOf(values: readonly Expression[], owner: Definition, index: CodeIndex): string[] {
  return values.flatMap(flatten).flatMap((part) => {
    const value = part.kind === 'text' ? part.value : part.kind === 'name' && index.evaluate(part, owner)?.value;
    return typeof value === 'string' ? value.split(/%[-+#.\d]{0,4}[a-zA-Z]|\{\w*\}/) : [];
  });
}

function errorOf({ how, value }: ExitFact): Expression | undefined {
  if (how === 'throw') return value;
  return (value.kind === 'list' ? value.items : [value]).find(
    (part) =>
      (part.kind === 'call' && MAKES_AN_ERROR.test(part.path)) ||
      (part.kind === 'name' && SENTINEL.test(lastName(part.path))),
  );
}

function followsAFailure({ test }: GuardFact): boolean {
  if (test.kind === 'operation' && test.operator === 'catch') return true;
  return flatten(test).some((part) => part.kind === 'name' && /^(?:\w+Err|err\d?|[eE]rror)$/.test(lastName(part.path)));
}

function find(file: IndexedFile, index: CodeIndex): ErrorPath[] {
  const { exits, responses, guards } = file.details();
  const paths = new Map<number, ErrorPath>();

  function add(site: Site, values: readonly Expression[], known: Pick<ErrorPath, 'type' | 'status'>): void {
    const guard = guards[site.guard ?? -1];
    const owner = index.definitionAt(file, site.owner);
    if (!guard || guard.owner !== site.owner || !owner.parent || paths.has(site.from)) return;
    if (UNWRITTEN.test(known.type ?? '')) return;
    const texts = textsOf(values, owner, index).flatMap((text) => text.trim() || []);
    const isImpossible = [...texts, known.type ?? ''].some((text) => CANNOT_HAPPEN.test(text));
    paths.set(site.from, { site, owner, guard, ...known, texts, isRelayed: followsAFailure(guard), isImpossible });
  }

  for (const response of responses) {
    const status = statusOf(response.status, index.definitionAt(file, response.owner), index);
    if (status && status >= 400) add(response, response.body ?? [], { status, type: response.thrown });
  }
  for (const exit of exits) {
    const error = errorOf(exit);
    if (error?.kind !== 'call' && error?.kind !== 'name') continue;
    const name = lastName(error.path);
    add(exit, [error], {
      type:
        /^fmt\./.test(error.path) || MAKES_AN_ERROR.test(error.path) || !/^(?:[A-Z]|err[A-Z])/.test(name)
          ? undefined
          : name,
    });
  }
  return [...paths.values()].sort((a, b) => a.site.from - b.site.from);
}

const finders = perObject((index: CodeIndex) => perObject((file: IndexedFile) => find(file, index)));

export function errorPathsIn(file: IndexedFile, index: CodeIndex): ErrorPath[] {
  return finders(index)(file);
}
