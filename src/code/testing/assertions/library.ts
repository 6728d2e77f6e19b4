import type { Expression } from '../../expression.ts';
import type { Call } from '../statements.ts';
import type { Assertion } from '../test-index.ts';

export type Recognised = Pick<Assertion, 'kind' | 'name' | 'operands' | 'isIncomplete' | 'isPresumed' | 'isFailure'>;

/** Tells the assertions of one family of libraries by the call that opens them. */
export interface AssertionLibrary {
  name: string;
  languages: readonly string[];
  recognise(call: Call): Recognised | undefined;
}

const KINDS: readonly (readonly [Assertion['kind'], RegExp])[] = [
  ['snapshot', /snapshot|screenshot|golden|approv/i],
  [
    'throws',
    /^(?!.*(?:not?|never|doesnot)[._]?(?:to[._]?)?(?:throw|raise|reject|panic|exception|err))(?:.*(?:throw|raise|reject|panic|exception|failswith|assertfails|warns)|.*(?<![a-z])error|.*(?:Equal|expect|verify)Error)/i,
  ],
  ['call', /called|toHave\w*Returned|awaited|_call|_has_calls|Expectations|Interactions|received/i],
];

export function kindOf(name: string): Assertion['kind'] {
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? 'value';
}

export function plain(name: string, operands: Expression[], kind = kindOf(name)): Recognised {
  return { kind, name, operands };
}

export function presumed({ name, args }: Call, kind = kindOf(name)): Recognised {
  return { kind, name, operands: args, isPresumed: true };
}

export function failure({ name }: Call): Recognised {
  return { kind: 'value', name, operands: [], isFailure: true };
}

/** The calls that are made on its result, in order. */
export function linksAfter(call: Call): Call[] {
  const links: Call[] = [];
  for (let link = call.next; link; link = link.next) links.push(link);
  return links;
}

/** `expect(a).not.toBe(b)`. `neutral` matches the names that only describe or prepare. */
export function fluent(call: Call, subject: Expression[], neutral: RegExp): Recognised {
  const links = linksAfter(call);
  const { tail } = links.at(-1) ?? call;
  const checks = links.filter(({ name }) => !neutral.test(name));
  const name = [...checks.map(({ expression }) => expression.path), ...(tail ? [tail] : [])].join('.');
  const isWhole = !call.holder && call.statement.how === 'do';
  const isIncomplete = isWhole && (tail ? neutral.test(tail.slice(tail.lastIndexOf('.') + 1)) : checks.length === 0);
  return { ...plain(name || call.name, [...subject, ...checks.flatMap(({ args }) => args)]), isIncomplete };
}

/** What a method is called on. */
export function receiverOf({ expression: { path, of } }: Call): Expression[] {
  const end = path.lastIndexOf('.');
  if (end >= 0) return [{ kind: 'name', path: path.slice(0, end), of }];
  return of ? [of] : [];
}
