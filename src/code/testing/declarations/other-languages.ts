/** Dart's test and flutter_test; RSpec and Minitest; PHPUnit and Pest; XCTest, Swift Testing and Quick. */
import { lastName } from '../../expression.ts';
import { type CallExpression, spelled } from '../expressions.ts';
import { type Declaration, declareBlocks } from './blocks.ts';
import { annotationsOf, describingComments, holdersOf, type TestFramework, type TestSource } from './framework.ts';

const OPENER = /^(?:RSpec\.)?(x?)(?:(it|test|specify|scenario|testWidgets|blocTest)|describe|context|group|feature)$/;
const HOOK = /^(?:(setUp|setup|before)|tearDown|teardown|after)(All|Each)?$/;

function recognise({ path, args }: CallExpression): Declaration | undefined {
  const [hook, isBefore, extent] = HOOK.exec(path) ?? [];
  if (hook) return { role: 'hook', when: isBefore ? 'before' : 'after', isEach: extent !== 'All' };
  const [opener, off, leaf] = OPENER.exec(path) ?? [];
  if (!opener || args.length < 2) return undefined;
  return { role: leaf ? 'test' : 'suite', spelling: path, state: off ? 'skipped' : undefined };
}

function declareMethods(source: TestSource): void {
  const { outline, testing } = source;
  for (const [body, definition] of outline.definitions.entries()) {
    const { kind, name, from, to, parent: scope = 0, modifiers } = definition;
    const holders = holdersOf(outline, definition);
    if (kind !== 'function' || modifiers?.includes('private')) continue;
    const tags = describingComments(source, definition);
    const mark = annotationsOf(definition).find(({ path }) => lastName(path) === 'Test');
    const isMethod = holders.at(-1)?.kind === 'class';
    if (!mark && !(isMethod && (name.startsWith('test') || tags.some((text) => /@test\b/.test(text))))) continue;
    const title = mark?.args[0]?.kind === 'text' ? spelled(mark.args[0]) : name;
    testing.tests.push({ from, to, line: from, title, suites: holders.map((one) => one.name), scope, body, tags });
  }
}

export const otherLanguages: TestFramework = {
  name: 'other-languages',
  languages: ['dart', 'ruby', 'php', 'swift'],
  declare(source) {
    declareBlocks(source, recognise);
    declareMethods(source);
  },
};
