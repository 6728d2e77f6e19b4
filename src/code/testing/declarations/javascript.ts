/** Jest, Vitest, node:test, Mocha, Jasmine, Playwright, Cypress, AVA, tap, Deno and Bun. */
import { type CallExpression, chainOf, firstName } from '../expressions.ts';
import type { TestFact } from '../test-facts.ts';
import { type Declaration, declareBlocks } from './blocks.ts';
import type { TestFramework, TestSource } from './framework.ts';

const RUNNER =
  /^(?:vitest|@jest\/globals|node:test|bun:test|mocha|jasmine|ava|tape?|uvu|@playwright\/|@std\/testing|jsr:|@fast-check\/)/;
const OPENER = /^([fx]?)(it|test|specify|describe|context|suite)$/;
const HOOK = /^(?:(before|after)(Each|All)?|(setup|teardown)|suite(Setup|Teardown))$/;
const MODIFIER =
  /^(?:only|skip|ignore|fixme|todo|each|for|prop|concurrent|sequential|serial|parallel|shuffle|fails?|failing|skipIf|runIf|if|todoIf|describe|suite|test|it|always|cb)$/;
const EXTENSION = /^(?:extend|extend\(\)\.extend)$/;

/** What each name in the file stands for, where that is not the runner's function of the same name. */
function aliasesOf({ outline, testing }: TestSource): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const { module, names } of outline.imports)
    for (const { name, alias } of names) {
      if (!RUNNER.test(module))
        aliases.set(
          alias,
          /^(?:it|test|describe)$/.test(name === 'default' ? alias : name) ? (name === 'default' ? alias : name) : '',
        );
      else aliases.set(alias, name === 'default' || name === '*' ? (OPENER.test(alias) ? alias : 'test') : name);
    }
  for (const { how, target, value } of testing.steps.flat()) {
    if (how !== 'declare' || target?.kind !== 'name') continue;
    const made = value.kind === 'operation' && value.operator === '?:' ? value.operands[1] : value;
    const [root = '', ...rest] = (made ? chainOf(made) : '').split('.');
    const meaning = aliases.get(root) ?? root;
    const isRunner =
      OPENER.test(meaning) && (EXTENSION.test(rest.join('.')) || rest.every((word) => MODIFIER.test(word)));
    if (isRunner && (made?.kind === 'name' || rest.length > 0)) aliases.set(target.path, meaning);
    else if (/^[fx]/.test(target.path) && OPENER.test(target.path)) aliases.set(target.path, '');
  }
  return aliases;
}

function hookOf(word: string): Declaration | undefined {
  const [found, side, extent, tdd, suite] = HOOK.exec(word) ?? [];
  if (!found) return undefined;
  const when = side === 'before' || tdd === 'setup' || suite === 'Setup' ? 'before' : 'after';
  return { role: 'hook', when, isEach: extent === 'Each' || tdd !== undefined };
}

function stateOf(prefix: string, words: readonly string[]): TestFact['state'] {
  if (prefix === 'f' || words.includes('only')) return 'focused';
  if (prefix === 'x' || words.some((word) => /^(?:skip|ignore|fixme)$/.test(word))) return 'skipped';
  return words.includes('todo') ? 'todo' : undefined;
}

/** `test.skip(isMobile, 'why')` and `test.each(rows)` declare nothing themselves. */
function declaresSomething({ args }: CallExpression, words: readonly string[], isSuite: boolean): boolean {
  const [first, ...others] = args;
  if (first?.kind === 'function') return others.length === 0 && (isSuite || words[0] === 'Deno');
  if (first?.kind === 'record') return words[0] === 'Deno';
  if (others.length === 0) return first?.kind === 'text' && words.at(-1) !== 'fail';
  return others.some(({ kind }) => kind === 'function' || kind === 'call' || kind === 'name');
}

function declare(source: TestSource): void {
  const aliases = aliasesOf(source);
  const isContext = (name: string, owner: number): boolean =>
    source.outline.definitions[owner]?.parameters?.[0]?.name === name &&
    source.testing.tests.some(({ body }) => body === owner);

  declareBlocks(source, (call, owner) => {
    const spelling = chainOf(call);
    const root = firstName(spelling);
    const isSubtest = /^\w+\.(?:test|step)$/.test(spelling) && !OPENER.test(root) && isContext(root, owner);
    if (isSubtest)
      return call.args.length > 1 ? { role: 'test', spelling, isExempt: spelling.endsWith('step') } : undefined;
    const meaning = root === 'Deno' && spelling.startsWith('Deno.test') ? 'test' : (aliases.get(root) ?? root);
    const [opener, prefix = '', noun] = OPENER.exec(meaning) ?? [];
    if (!opener) return spelling === root ? hookOf(meaning) : undefined;
    const words = spelling.replaceAll('()', '').split('.');
    const hook = words.slice(1).map(hookOf).find(Boolean);
    if (hook) return hook;
    const isSuite = [noun, ...words].some((word) => /^(?:describe|context|suite)$/.test(word ?? ''));
    if (!words.slice(1).every((word) => MODIFIER.test(word)) || !declaresSomething(call, words, isSuite))
      return undefined;
    const isPending = !isSuite && call.args.length === 1 && call.args[0]?.kind === 'text';
    const isTable = words.includes('each') || words.includes('for');
    if (isTable && !call.of) return undefined;
    return {
      role: isSuite ? 'suite' : 'test',
      spelling: words.join('.'),
      state: isPending ? 'todo' : stateOf(prefix, words.slice(1)),
      inputs: words.includes('prop') ? 'generated' : isTable ? 'table' : undefined,
      isExempt: words.some((word) => word.startsWith('fail')) || undefined,
    };
  });
}

export const javascriptRunners: TestFramework = {
  name: 'javascript',
  languages: ['javascript', 'typescript'],
  declare,
};
