/** Which hooks and fixtures run for a test. */
import { addTo, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { Definition, IndexedFile, Program } from '../code-index.ts';
import { scopesOf } from '../resolve/definitions.ts';
import type { Hook, TestCase } from './test-index.ts';

/** Files that a runner loads before every test in their folder, or in their project. */
const SETUP_FILE = /(?:^|\/)(?:conftest\.py|[\w.-]*setup[\w.-]*\.[cm]?[jt]sx?|support\/(?:e2e|index)\.[jt]s)$/i;

function requestedBy({ fact }: Definition): string[] {
  const marks = (fact.annotations ?? []).flatMap((one) =>
    one.kind === 'call' && one.path.endsWith('usefixtures') ? one.args : [],
  );
  return [
    ...(fact.parameters ?? []).map(({ name }) => name),
    ...marks.flatMap((arg) => (arg.kind === 'text' ? [arg.value] : [])),
  ];
}

export function isSetupFor(setup: IndexedFile, { path, outline }: IndexedFile): boolean {
  if (!SETUP_FILE.test(setup.path) || setup.outline.testing?.tests.length) return false;
  if (setup.outline.language !== 'python') return /script$/.test(outline.language);
  const folder = posix.dirname(setup.path);
  return outline.language === 'python' && (folder === '.' || path.startsWith(`${folder}/`));
}

export function createHooks(program: Program, testFiles: readonly IndexedFile[]): (test: TestCase) => readonly Hook[] {
  const declared = new Map<Definition, Hook[]>();
  for (const file of testFiles)
    for (const fact of file.outline.testing?.hooks ?? [])
      addTo(declared, program.definitionAt(file, fact.scope), { fact, body: program.definitionAt(file, fact.body) });
  const moduleOf = (file: IndexedFile): Definition => program.definitionAt(file, 0);
  const filesWithHooks = testFiles.filter((file) => declared.has(moduleOf(file)));

  function withBases(scope: Definition): Definition[] {
    const found = new Set([scope]);
    for (const type of found)
      for (const base of type.fact.bases ?? [])
        for (const one of program.resolveCertainly(base, type.parent ?? type))
          if (one.file.outline.testing) found.add(one);
    return [...found];
  }

  const sharedWith = memoized((file: IndexedFile): Definition[] => {
    const isSamePackage = (other: IndexedFile): boolean =>
      other.outline.language === 'go' && posix.dirname(other.path) === posix.dirname(file.path);
    const shared = filesWithHooks.filter(
      (other) => other !== file && (isSetupFor(other, file) || isSamePackage(other)),
    );
    return shared.sort((a, b) => b.path.length - a.path.length).map(moduleOf);
  });

  /** Nearest first. */
  const visibleIn = memoized((scope: Definition): Hook[] =>
    [...scopesOf(scope).flatMap(withBases), ...sharedWith(scope.file)].flatMap((holder) => declared.get(holder) ?? []),
  );

  return ({ file, fact, body }) => {
    const scope = program.definitionAt(file, fact.scope);
    const receiver = body && scopesOf(body).find((one) => one.fact.receiver)?.fact.receiver;
    const visible = visibleIn(scope).filter(
      (hook) => file.outline.language !== 'go' || !hook.body.fact.receiver || hook.body.fact.receiver === receiver,
    );
    const hooks = new Set(visible.filter((hook) => !hook.fact.fixture));
    if (file.outline.language !== 'python' || !body) return [...hooks];
    const names = new Set([...scopesOf(body), ...[...hooks].map((hook) => hook.body)].flatMap(requestedBy));
    for (const name of names) {
      const fixture = visible.find((hook) => hook.fact.fixture === name);
      if (!fixture) continue;
      hooks.add(fixture);
      for (const needed of requestedBy(fixture.body)) names.add(needed);
    }
    return unique(hooks);
  };
}
