/** pytest and unittest. */
import { posix } from '../../../base/paths.ts';
import { isFlag, lastName, wordingOf } from '../../expression.ts';
import type { DefinitionFact } from '../../facts.ts';
import { type CallExpression, option, spelled, visitParts } from '../expressions.ts';
import type { HookFact, TestFact } from '../test-facts.ts';
import {
  annotationsOf,
  describingComments,
  holdersOf,
  lineWith,
  type TestFramework,
  type TestSource,
} from './framework.ts';

const COLLECTED = /^tests?(?:_.*)?\.py$|^test.*\.py$|_tests?\.py$/;
const HOOK = /^(?:async)?(?:(set_?up)|tear_?down)_?(method|function|class|module|TestData)?$/i;

function hookOf(definition: DefinitionFact, isMethod: boolean): Omit<HookFact, 'body' | 'scope'> | undefined {
  const fixture = annotationsOf(definition).find(({ path }) => /^(?:yield_)?fixture$/.test(lastName(path)));
  if (fixture) {
    const [name, lifetime] = [option(fixture.args, 'name'), option(fixture.args, 'scope')];
    return {
      when: 'around',
      isEach: !lifetime || spelled(lifetime) === 'function',
      fixture: isFlag(option(fixture.args, 'autouse'), true) ? undefined : name ? spelled(name) : definition.name,
    };
  }
  const [found, isBefore, extent] = HOOK.exec(definition.name) ?? [];
  if (!found || (!isMethod && !extent)) return undefined;
  return { when: isBefore ? 'before' : 'after', isEach: !extent || /^(?:method|function)$/.test(extent) };
}

function isSkip({ path, args }: CallExpression): boolean {
  return lastName(path) === 'skip' || (/^skipif$/i.test(lastName(path)) && isFlag(args[0], true));
}

function hasReason({ args }: CallExpression): boolean {
  return args.some((arg) => arg.kind !== 'flag' && spelled(arg.kind === 'pair' ? arg.value : arg).trim() !== '');
}

/** The marks in `pytestmark = …`, with or without brackets. */
function marksOfModule({ outline }: TestSource): { marks: CallExpression[]; holder?: DefinitionFact } {
  const holder = outline.definitions.find(({ name, parent }) => name === 'pytestmark' && parent === 0);
  const marks: CallExpression[] = [];
  if (holder?.value)
    visitParts(holder.value, (part) => {
      if ((part.kind === 'call' || part.kind === 'name') && part.path.includes('mark.'))
        marks.push({ args: [], ...part, kind: 'call' });
    });
  return { marks, holder };
}

function inputsOf(names: readonly string[]): TestFact['inputs'] {
  if (names.includes('given')) return 'generated';
  return names.some((name) => /^(?:parametrize|expand|parameterized|data|parameters)$/.test(name))
    ? 'table'
    : undefined;
}

/** pytest-bdd's decorator, under its own name or another. */
function bindsScenario({ path, args: [first] }: CallExpression): boolean {
  if (path.includes('mark.')) return false;
  return lastName(path) === 'scenario' || (first?.kind === 'text' && first.value.endsWith('.feature'));
}

function declare(source: TestSource): void {
  const { outline, testing, path } = source;
  const isCollected = COLLECTED.test(posix.basename(path));
  const isInTestFolder = /(?:^|\/)tests?\//.test(path);
  const module = marksOfModule(source);
  function markSkips(marks: CallExpression[], at: DefinitionFact, title: string): void {
    for (const mark of marks.filter(isSkip)) {
      const [line, spelling] = [lineWith(source, at, mark.path), `@${mark.path}`];
      testing.marks.push({
        kind: 'skip',
        line,
        target: { from: at.from, to: at.to },
        title,
        spelling,
        hasReason: hasReason(mark),
      });
    }
  }
  if (module.holder) markSkips(module.marks, module.holder, posix.basename(path));
  for (const [body, definition] of outline.definitions.entries()) {
    const { kind, name: title, from, to, parent: scope = 0 } = definition;
    if (kind !== 'function' && kind !== 'class') continue;
    const holders = holdersOf(outline, definition);
    if (holders.some((holder) => holder.kind !== 'class')) continue;
    const hook = kind === 'function' ? hookOf(definition, holders.length > 0) : undefined;
    if (hook) testing.hooks.push({ ...hook, body, scope });
    if (hook || !isCollected) continue;
    markSkips(annotationsOf(definition), definition, title);
    const isInTestClass = holders.every(({ name, bases }) => /Test|Mixin/.test(`${name} ${bases?.join()}`));
    // Only unittest looks in a file such as testapp.py, and it runs no plain functions.
    if (holders.length === 0 && /^test[a-z]{2}.*(?<!_test)\.py$/.test(posix.basename(path)) && !isInTestFolder)
      continue;
    if (kind === 'class' || !title.startsWith('test') || !isInTestClass || definition.modifiers?.includes('abstract'))
      continue;
    const marks = [...module.marks, ...[...holders, definition].flatMap(annotationsOf)];
    const names = marks.map((mark) => lastName(mark.path));
    const labels = marks.filter((mark) => !/^(?:parametrize|given|patch|object|skipif)$/.test(lastName(mark.path)));
    const tags = [...labels.map(wordingOf), ...describingComments(source, definition, body)];
    const isBenchmark = definition.parameters?.some(({ name }) => name === 'benchmark') || names.includes('benchmark');
    const isBinding = annotationsOf(definition).some(bindsScenario) || undefined;
    testing.tests.push({
      from,
      to,
      line: lineWith(source, definition, `def ${title}`),
      title,
      suites: holders.map(({ name }) => name),
      scope,
      body,
      tags: tags.length > 0 ? tags : undefined,
      state: marks.some(isSkip) ? 'skipped' : undefined,
      inputs: inputsOf(names),
      isExempt: isBenchmark || names.some((name) => /^(?:xfail|expectedFailure|given)$/.test(name)) || isBinding,
      isBinding,
    });
  }
}

export const pythonRunners: TestFramework = { name: 'python', languages: ['python'], declare };
