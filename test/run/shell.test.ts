import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { commandLine, optionValue, splitCommands, withoutOptions } from '../../src/run/shell.ts';

const SIGNS = fc.string({ unit: fc.constantFrom(...'a -\'"\\$`;&|<>()*?#~!{}\n%é') });
const textsOf = (line: string) => splitCommands(line).map((words) => words.map(({ text }) => text));

it.each([
  ['a  b && c || d; e | f', [['a', 'b'], ['c'], ['d'], ['e'], ['f']]],
  [`A="x && y" run 'it is' a\\ b`, [['A=x && y', 'run', 'it is', 'a b']]],
  ['run > log 2>&1 --flag', [['run', '--flag']]],
  ['run $(ls a | sort) b', [['run', '$(ls a | sort)', 'b']]],
  ['set A=1&& run', [['set', 'A=1'], ['run']]],
  ['run "unclosed', [['run', '"unclosed']]],
])('splits %s', (line, commands) => {
  expect(textsOf(line)).toEqual(commands);
});

it('reads back any words that it quotes', () => {
  const property = fc.property(fc.array(SIGNS, { minLength: 1 }), (words) => {
    expect(textsOf(commandLine(words))).toEqual([words]);
  });
  fc.assert(property, { seed: 5 });
});

it('quotes any word so that the shell passes it on as it is', () => {
  const words = fc.sample(SIGNS, { seed: 7, numRuns: 300 });
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${commandLine(words)}`], { encoding: 'utf8' });
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
});

it('leaves out options with their values, and finds the last value of one', () => {
  const [words] = splitCommands('--watch false a --out x b --out=y c --list p q --keep d --watch e');
  const kept = withoutOptions(words, { flags: /^--watch$/, valued: /^--out$/, lists: /^--list$/ });
  expect(kept.map(({ text }) => text)).toEqual(['a', 'b', 'c', '--keep', 'd', 'e']);
  expect([/^--out$/, /^--keep$/, /^--none$/].map((name) => optionValue(words, name))).toEqual(['y', 'd', undefined]);
});
