/** Which annotations give a framework a reason to call what they mark. */
import type { Definition } from '../../code-index.ts';
import { lastName } from '../../expression.ts';
import { annotationNames, familyOf, hasModifier, withContents } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';

/** These change how a function runs, or describe it. */
const PASSIVE = new RegExp(
  `^(?:${[
    '[oO]verride|immutable|protected|visibleForTesting|Deprecated|deprecated|Obsolete|Suppress\\w*|OptIn|Throws|Jvm\\w+',
    'State|Binding|Published|Observable|(?:State|Observed|Environment)Object|Environment|FocusState',
    'Composable|Preview|MainActor|ViewBuilder|discardableResult|available',
    'Transactional|Async|Cache(?:able|Evict|Put)|Timed|Retryable|SneakyThrows|Nullable|NonNull|(?:Pre|Post)Authorize|Secured',
    'Service|Component|Injectable|Repository|Slf4j|RequiredArgsConstructor',
    'staticmethod|classmethod|(?:cached_)?property|setter|abstractmethod|overload|dataclass|wraps|(?:async)?contextmanager',
    '(?:lru_)?cached?|memoize|cache_page|retry|atomic|limit|exempt|csrf_exempt|\\w+_required|require_\\w+|api_view|\\w+_classes',
  ].join('|')})$`,
);
/** Python libraries that keep a list of what these decorate. */
const REGISTERING = /^(?:receiver|register|listens_for|connect|shared_task|periodic_task|on_request|on_call|http)$/;

function activeAnnotations(definition: Definition): string[] {
  return definition.fact.annotations ? annotationNames(definition).filter((name) => !PASSIVE.test(lastName(name))) : [];
}

/** A router or an application, or a function that a decorator has made a group of commands. */
function isRegistry(definition: Definition): boolean {
  return definition.fact.kind === 'variable' || annotationNames(definition).some((name) => lastName(name) === 'group');
}

/** The project's own decorator that only calls what it is given. */
function isWrapper(decorator: Definition): boolean {
  return withContents(decorator)
    .slice(1)
    .some(
      (one) =>
        annotationNames(one).map(lastName).includes('wraps') ||
        one.fact.parameters?.some(({ name }) => name === 'kwargs'),
    );
}

/**
 * What makes an annotated definition run once the code around it has: nothing more (`always`), the use of the
 * router or application that it is added to, or something that cannot be seen (`maybe`).
 */
export type Trigger = 'always' | 'maybe' | Definition;

export function triggersOf(definition: Definition, { paths, meaningOf }: Resolved): Trigger[] {
  const { parent, file, fact } = definition;
  const names = activeAnnotations(definition);
  if (!parent || names.length === 0) return [];
  // A query on a repository's interface only says what a call would do.
  if (fact.kind === 'function' && hasModifier(definition, 'abstract')) return [];
  if (familyOf(file) !== 'python' || parent.fact.kind === 'class') return ['always'];
  return names.flatMap((path): Trigger[] => {
    const { steps, holders } = paths.follow(path, parent);
    const meaning = meaningOf(path.split('.', 1)[0] ?? '', parent);
    const registry = path.includes('.') ? steps.flat().findLast(isRegistry) : undefined;
    if (registry) return [registry];
    if ((typeof meaning === 'object' && 'origin' in meaning) || REGISTERING.test(lastName(path))) return ['always'];
    return holders.some(isWrapper) ? [] : ['maybe'];
  });
}
