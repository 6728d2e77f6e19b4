/** Access that is decided in one place for many routes: Spring Security's rules and Django REST framework's default. */
import { unique } from '../../base/collections.ts';
import { type CodeIndex, type Definition, type Endpoint, spanOfDefinition } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import { configuredPrefix, isInProjectOf } from './application.ts';
import { type Demand, demandsOf } from './demands.ts';
import { entryOf, itemsIn, perProgram } from './lookups.ts';
import { isParameter, segmentsOf } from './path.ts';
import { spanAt } from './prefix.ts';

const UNKNOWN: Demand = { asks: 'unknown' };
const HTTP_METHOD = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/;
const NO_CONTROLLER = /^(?:PathRequest|EndpointRequest|CorsUtils)\b/;

const rulesOf = perProgram((index: CodeIndex) =>
  index.files.flatMap((file) =>
    (file.outline.accessRules ?? []).map((fact) => ({ fact, scope: index.definitionAt(file, fact.owner) })),
  ),
);

/** Ant-style patterns: `*` is one segment, and `**` any number of them. */
function covers([part, ...rest]: string[], path: string[]): boolean {
  if (part === undefined) return path.length === 0;
  if (part === '**')
    return (
      rest.length === 0 ||
      path.some((_, at) =>
        covers(
          rest.filter((one) => one !== '**'),
          path.slice(at),
        ),
      )
    );
  const [segment, ...below] = path;
  const isAny = part === '*' || isParameter(part.replace(/:.*\}$/, '}'));
  return segment !== undefined && (isAny || part === segment) && covers(rest, below);
}

/** The strings and method names that a matcher is given; undefined for one that cannot be read. */
function wordsOf(request: Expression, scope: Definition, index: CodeIndex): (string | undefined)[] {
  if (request.kind === 'list') return request.items.flatMap((item) => wordsOf(item, scope, index));
  if (request.kind !== 'name' && request.kind !== 'call') return [index.evaluate(request, scope)?.value?.toString()];
  if (HTTP_METHOD.test(lastName(request.path))) return [lastName(request.path)];
  if (NO_CONTROLLER.test(request.of?.kind === 'call' ? request.of.path : request.path)) return ['/\0'];
  if (request.kind === 'call')
    return /(?:[aA]nt\w*Matcher|pattern|arrayOf)$/.test(request.path)
      ? request.args.flatMap((arg) => wordsOf(arg, scope, index))
      : [undefined];
  const [constant] = index.resolveCertainly(request.path, scope);
  return constant?.fact.value && constant !== scope && constant.fact.value.kind !== 'name'
    ? wordsOf(constant.fact.value, constant, index)
    : [undefined];
}

export function springRuleFor(endpoint: Endpoint, index: CodeIndex): Demand {
  const rules = rulesOf(index).filter(({ scope }) => isInProjectOf(scope, endpoint.owner));
  const isIgnoring = ({ demand }: { demand: Expression }): boolean =>
    demand.kind === 'call' && demand.path === 'ignoring';
  const catchAlls = rules.filter(({ fact }) => fact.requests.length === 0 && !isIgnoring(fact));
  // Which of several filter chains is in force depends on profiles and order.
  if (!endpoint.isComplete || unique(catchAlls.map(({ scope }) => scope)).length > 1) return UNKNOWN;
  const path = segmentsOf(endpoint.path).slice(
    configuredPrefix(endpoint.owner, index).parts.flatMap(segmentsOf).length,
  );
  for (const { fact, scope } of [...rules.filter((rule) => isIgnoring(rule.fact)), ...rules]) {
    const words = fact.requests.flatMap((request) => wordsOf(request, scope, index));
    const methods = words.filter((word) => word && HTTP_METHOD.test(word));
    const patterns = words.filter((word) => word !== undefined).filter((word) => !methods.includes(word));
    if (methods.length > 0 && endpoint.method !== 'ANY' && !methods.includes(endpoint.method)) continue;
    const isCovered = words.length === methods.length || patterns.some((pattern) => covers(segmentsOf(pattern), path));
    if (isCovered ? methods.length > 0 && endpoint.method === 'ANY' : words.includes(undefined)) return UNKNOWN;
    if (!isCovered) continue;
    const span = spanAt(fact, scope);
    if (isIgnoring(fact)) return { asks: 'open', spans: [span] };
    const [demand = UNKNOWN] = demandsOf({ expression: fact.demand, scope, span }, index);
    return demand.asks === 'nothing' ? UNKNOWN : demand;
  }
  return UNKNOWN;
}

/** Annotations on methods do nothing until an annotation on the configuration turns them on. */
export const hasMethodSecurity: (index: CodeIndex) => boolean = perProgram((index: CodeIndex) =>
  index.definitions.some(({ fact }) =>
    fact.annotations?.some((one) => one.kind === 'call' && /^Enable\w*MethodSecurity$/.test(one.path)),
  ),
);

export function restFrameworkDefault(index: CodeIndex): Demand[] {
  const [settings, ...others] = index.named('REST_FRAMEWORK');
  if (!settings || others.length > 0) return [UNKNOWN];
  const span = spanOfDefinition(settings);
  const classes = itemsIn(
    entryOf(settings.fact.value, 'DEFAULT_PERMISSION_CLASSES') ?? { kind: 'text', value: 'AllowAny' },
  );
  return classes.flatMap((one) =>
    one.kind === 'text'
      ? demandsOf({ expression: { kind: 'name', path: lastName(one.value) }, scope: settings, span }, index)
      : [UNKNOWN],
  );
}
