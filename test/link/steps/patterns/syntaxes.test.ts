import { describe, expect, it } from 'vitest';
import { compilePattern } from '../../../../src/link/steps/patterns/compile.ts';

const r = String.raw;
const type = (name, dialect, ...sources) => ({
  name,
  regexes: sources.map((source) => ({ source, flags: '', dialect })),
});

function expectExactly(pattern, matched, rejected) {
  const { regex, isExact } = compilePattern(pattern);
  expect(isExact).toBe(true);
  expect([...matched, ...rejected].filter((text) => regex.test(text))).toEqual(matched);
}

describe('literals', () => {
  it('have no syntax', () => {
    expectExactly({ syntax: 'literal', text: 'a.b (c) {d}' }, ['a.b (c) {d}'], ['axb (c) {d}', 'A.b (c) {d}']);
    expectExactly({ syntax: 'literal', text: 'Été', ignoresCase: true }, ['éTÉ'], ['Étés']);
  });
});

describe('Cucumber expressions', () => {
  it.each([
    [
      'javascript',
      '{int} cuke(s) in/on it',
      ['1 cuke in it', '-2 cukes on it'],
      ['many cukes in it', '1.5 cukes in it'],
    ],
    ['javascript', 'a {string}', ['a ""', "a 'b'", r`a "b\"c"`], ['a b', 'a "b"c"']],
    ['javascript', '{word} and {}', ['a-b and c d', 'a and '], ['a b and c']],
    ['javascript', '{float}', ['1', '-.5', '1.5E3'], ['1,5', '']],
    ['javascript', r`a \(b) \{c} d\/e $1.`, ['a (b) {c} d/e $1.'], ['a b {c} d $1.']],
    ['java', '{double}', ['1,000.5', '1,5'], ['one']],
    ['dotnet', '{decimal} {Int32} {DateTime}', ['1.5 2 next week'], ['1.5 two next week']],
  ])('%s: %s', (dialect, text, matched, rejected) => {
    expectExactly({ syntax: 'expression', text, types: [], dialect }, matched, rejected);
  });

  it('reads parentheses as older releases did, only when told to', () => {
    const pattern = { syntax: 'expression', text: '{int} (is/are) (wet|dry).', types: [], dialect: 'java' };
    expectExactly({ ...pattern, isLegacy: true }, ['2 are wet.', '1 is .'], ['2 be wet.', '2 are wet!']);
    expect(compilePattern(pattern).isExact).toBe(false);
  });

  it('keeps the inline flag of a custom type to that type', () => {
    const types = [type('time', 'java', '(?i)day|night', r`\w+fall`)];
    const pattern = { syntax: 'expression', text: 'it is {time} now', types, dialect: 'java' };
    expectExactly(pattern, ['it is DAY now', 'it is éfall now'], ['it is day NOW', 'it is éFALL now', 'night now']);
  });

  it.each([
    ['a {colour} hat', [], 'no definition of its parameter type "colour"'],
    ['a {colour} hat', [{ name: 'colour' }], 'could not be worked out'],
    ['a ({int}) hat', [], 'not a valid Cucumber expression'],
  ])('widens only the part that is not known: %s', (text, types, reason) => {
    const compiled = compilePattern({ syntax: 'expression', text, types, dialect: 'javascript' });
    expect(compiled).toMatchObject({ isExact: false, reason: expect.stringContaining(reason) });
    expect(['a red hat', 'a red coat'].filter((one) => compiled.regex.test(one))).toEqual(['a red hat']);
  });
});

describe('parse and cfparse', () => {
  const types = [type('Yes', 'python', 'yes|no')];

  it.each([
    ['parse', 'pump "{name}" is on', ['pump "A" is on', 'PUMP "a b" is on'], ['pump "" is on']],
    ['parse', '{n:d} items', ['2 items', '-0x1F items'], ['two items', '2.5 items']],
    ['parse', '{:f} {:g} {:%} {:n}', ['1.5 2 10% 1,000'], ['1 2 10% 1,000']],
    ['parse', 'call run() {{a}} {b c}', ['call run() {a} {b c}'], ['call run a b']],
    ['parse', '{a:w} is {a:w}', ['é is é'], ['x is y']],
    ['parse', '[{:^}] {:2d}', ['[ a ] 12'], ['[a] 123']],
    ['parse', '{:ti} {d:%Y/%m}', ['2024-01-02T10:30 2024/1'], ['today 2024/1']],
    ['parse', 'say {x:Yes}!', ['say no!'], ['say maybe!', 'no!']],
    ['cfparse', 'say {x:Yes+}', ['say no', 'say no , yes,no'], ['say ', 'say no yes']],
    ['cfparse', 'say {x:Yes?}{y:Yes*}', ['say ', 'say nono,yes'], ['say maybe']],
  ])('%s: %s', (syntax, text, matched, rejected) => {
    expectExactly({ syntax, text, types }, matched, rejected);
  });

  it('heeds case when it is told to', () => {
    expectExactly({ syntax: 'parse', text: 'say {:Yes}', types, matchesCase: true }, ['say no'], ['Say no', 'say NO']);
  });

  it('is inexact with a type that it was not given', () => {
    expect(compilePattern({ syntax: 'parse', text: '{n:Number}', types })).toMatchObject({ isExact: false });
  });
});

describe('turnip', () => {
  it.each([
    ['I buy :item', ['I buy "a hat"', "i BUY 'a hat'", 'I buy -1.5', 'I buy café'], ['I buy a hat', 'I buy $5']],
    ['I (also) have :n hat(s)', ['I have 1 hat', 'I also have 2 hats'], ['I too have 2 hats']],
    ['it is in/on the box', ['it is in the box', 'it is on the box'], ['it is in/on the box']],
    [r`and\/or costs $1.`, ['and/or costs $1.'], ['and costs $1.', 'and/or costs $12']],
    ['a (b.) c', ['a (b.) c'], ['a c']],
  ])('%s', (text, matched, rejected) => {
    expectExactly({ syntax: 'turnip', text }, matched, rejected);
  });
});
