/** Which code a project's tests can be expected to exercise. */
import { perObject } from '../../../base/collections.ts';
import { posix } from '../../../base/paths.ts';
import type { Definition, IndexedFile } from '../../../code/code-index.ts';
import { annotationNames, familyOf, hasModifier, namedOwner } from '../../../code/resolve/definitions.ts';
import type { Examination } from '../rule.ts';

const LANGUAGES = /^(?:javascript|typescript|python|go|java|kotlin)$/;
/** Code that serves the project's own developers. */
const AUXILIARY_FOLDER =
  /(?:^|\/)(?:\.[^/]+|examples?|samples?|demos?|playground|docs?|documentation|website|scripts?|tools|hack|release|build|buildSrc|bench\w*|perf[\w-]*|migrations?|migrate|alembic|seed(?:s|ers)?|mocks?|__mocks__|fakes?|stories|_*\w*fixtures_*|\w*test(?:utils?|helpers?|ing|data|app)|(?:[\w-]+-)?test(?:ing)?-[\w-]+)\//i;
const AUXILIARY_FILE =
  /\.(?:config|conf|setup|stories|d|bench)\.\w+$|(?:^|\/)(?:setup|manage|conftest|noxfile|[aw]sgi|seed\w*|\w*mocks?\w*|test\w*|gulpfile|Gruntfile)\.\w+$|\.kts$/i;
/** A JVM package may be called anything, `example` above all. */
const JVM_PACKAGE = /(?<=(?:^|\/)(?:java|kotlin)\/).*\//;

export function isProduct({ path, outline }: IndexedFile): boolean {
  return (
    outline.kind === 'code' &&
    LANGUAGES.test(outline.language) &&
    !AUXILIARY_FOLDER.test(path.replace(JVM_PACKAGE, '')) &&
    !AUXILIARY_FILE.test(path)
  );
}

export const productOf = perObject(({ suite, sources }: Examination): IndexedFile[] =>
  suite.tests.length === 0 ? [] : sources.filter(isProduct),
);

export function definitionsIn(file: IndexedFile, { suite }: Examination): Definition[] {
  return file.outline.definitions.map((_, position) => suite.index.definitionAt(file, position));
}

/** A function with a body, or a constant that wraps one, as `memo(() => …)` does. */
function isCallable(definition: Definition): boolean {
  const { fact, children } = definition;
  const isWrapped = fact.value?.kind === 'call' && fact.value.path !== '' && /[a-z]/.test(fact.name);
  if (fact.kind === 'variable')
    return (
      isWrapped && familyOf(definition.file) === 'javascript' && children.some((one) => one.fact.kind === 'function')
    );
  return fact.kind === 'function' && fact.name !== '' && !fact.stub && !hasModifier(definition, 'abstract');
}

function isVisible(definition: Definition): boolean {
  const { fact, file, parent } = definition;
  if (!parent) return true;
  if (parent.fact.kind === 'function' || !isVisible(parent) || /^[_#]/.test(fact.name)) return false;
  const family = familyOf(file);
  if (family === 'go') return hasModifier(definition, 'export') && !/^[a-z]/.test(fact.receiver ?? '');
  if (hasModifier(definition, 'private', 'protected', 'internal')) return false;
  if (file.outline.language === 'java') return hasModifier(definition, 'public') || hasModifier(parent, 'interface');
  return family !== 'javascript' || parent.parent !== undefined || hasModifier(definition, 'export');
}

function isDeprecated(definition: Definition | undefined): boolean {
  if (!definition) return false;
  return annotationNames(definition).some((name) => /deprecated$/i.test(name)) || isDeprecated(definition.parent);
}

/** The functions and methods that other code may call. */
export function isPublicFunction(definition: Definition): boolean {
  const isEntry = /^(?:main|init)$/.test(definition.fact.name) || hasModifier(definition, 'constructor');
  return isCallable(definition) && !isEntry && isVisible(definition) && !isDeprecated(definition);
}

/** As a message names it: `Cart.total`, in backticks. */
export function labelOf(definition: Definition): string {
  const { fact, parent, file } = namedOwner(definition);
  if (!parent || !fact.name || fact.name === 'default') return `\`${file.path.slice(file.path.lastIndexOf('/') + 1)}\``;
  const around = hasModifier(parent, 'companion') ? (parent.parent ?? parent) : parent;
  const owner = fact.receiver ?? (around.fact.kind === 'function' ? '' : around.fact.name);
  // A default export with no name is known by its file.
  const holder = owner === 'default' ? posix.parse(file.path).name : owner;
  return `\`${holder && holder !== fact.name ? `${holder}.` : ''}${fact.name}\``;
}

const MOST_LISTED = 4;

/** `a, b and c`, or the first few and how many more. */
export function listed(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const shown =
    distinct.length > MOST_LISTED
      ? [...distinct.slice(0, MOST_LISTED - 1), `${distinct.length - MOST_LISTED + 1} more`]
      : distinct;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}
