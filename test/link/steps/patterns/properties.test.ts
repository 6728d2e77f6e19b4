import { CucumberExpression, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compilePattern } from '../../../../src/link/steps/patterns/compile.ts';

const SETTINGS = { seed: 11, numRuns: 400 };
const DIALECTS = ['python', 'java', 'dotnet', 'go', 'ruby', 'pcre'];

const pieces = (written) => fc.constantFrom(' ', ...written.split(' '));
const joined = (piece, maxLength) => fc.array(piece, { maxLength }).map((parts) => parts.join(''));
const texts = (written) => fc.array(joined(pieces(written), 4), { minLength: 20, maxLength: 20 });
const dialects = fc.constantFrom(...DIALECTS);
const regexOf = (dialect, source, flags = '') =>
  compilePattern({ syntax: 'regex', anchor: 'both', dialect, source, flags });
const taken = (regex, all) => all.filter((text) => regex.test(text));

/** Regexes that mean the same in every dialect. */
const { common } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    pieces(String.raw`a B 1 . \. \d \w \W \s [a-b] [^B1] [\d.]`),
    tie('common').map((body) => `(${body})`),
  ),
  repeated: fc.tuple(tie('atom'), fc.constantFrom('', '', '?', '*', '+?', '{1,2}')).map((parts) => parts.join('')),
  common: fc.array(joined(tie('repeated'), 3), { minLength: 1, maxLength: 2 }).map((branches) => branches.join('|')),
}));
const commonTexts = texts('a A b B 1 .');

it('agrees with Node on what all dialects share, with either spelling of a flag', () => {
  const property = fc.property(dialects, common, commonTexts, (dialect, source, all) => {
    const native = (flags) => taken(new RegExp(`^(?:${source})$`, flags), all);
    expect(taken(regexOf(dialect, source).regex, all)).toEqual(native(''));
    expect(taken(regexOf(dialect, source, 'i').regex, all)).toEqual(native('i'));
    const scoped = regexOf(dialect, `x(?i:${source})`).regex;
    expect(all.filter((text) => scoped.test(`x${text}`))).toEqual(native('i'));
    expect(all.filter((text) => scoped.test(`X${text}`))).toEqual([]);
  });
  fc.assert(property, SETTINGS);
});

it('gives the same answers on ASCII text with its quicker regex', () => {
  const property = fc.property(common, commonTexts, (source, all) => {
    const { regex, ascii } = regexOf('python', String.raw`\w?\b${source}`);
    expect(taken(ascii, all)).toEqual(taken(regex, all));
  });
  fc.assert(property, SETTINGS);
});

it('rejects nothing for want of a translation', () => {
  const wrappers = fc.constantFrom('(?:#)', '(?!#)', '(?=#)', '(?>#)', '(?:#)*');
  const property = fc.property(common, wrappers, common, commonTexts, (before, wrapper, after, all) => {
    const around = (set) => regexOf('java', `(?:${before})${wrapper.replace('#', set)}(?:${after})`);
    const [known, widened] = [around(String.raw`\p{ASCII}`), around(String.raw`\p{InBasicLatin}`)];
    const matched = taken(known.regex, all);
    expect(widened.isExact).toBe(false);
    expect(taken(widened.regex, matched)).toEqual(matched);
  });
  fc.assert(property, SETTINGS);
});

it('agrees with the Cucumber library on every valid expression', () => {
  const registry = new ParameterTypeRegistry();
  const expressions = joined(pieces(String.raw`a b (s) a/b {int} {float} {word} {string} {} \( \/ . $`), 4);
  const property = fc.property(expressions, texts(`a b s 1 -1.5 "a" 'b' ( / . $`), (text, all) => {
    const { regex, isExact } = compilePattern({ syntax: 'expression', text, types: [], dialect: 'javascript' });
    fc.pre(isExact);
    expect(taken(regex, all)).toEqual(taken(new CucumberExpression(text, registry).regexp, all));
  });
  fc.assert(property, SETTINGS);
});

it('compiles any text, in any syntax, to a regex that keeps no state', () => {
  const noise = joined(
    pieces(String.raw`( ) (? (?< (?P [ [^ ] { } {2, \ \p \Q \k< \x{ \1 * + ? | : - && ^ $ / a é 😀 i x`),
    10,
  );
  const syntaxes = fc.constantFrom('regex', 'regex', 'regex', 'literal', 'expression', 'parse', 'cfparse', 'turnip');
  const property = fc.property(syntaxes, fc.constantFrom('javascript', ...DIALECTS), noise, (syntax, dialect, text) => {
    const compiled = compilePattern({ syntax, dialect, text, source: text, flags: 'g', anchor: 'none', types: [] });
    expect(compiled.regex.global).toBe(false);
    expect(compiled.isExact || compiled.reason.length > 0).toBe(true);
  });
  fc.assert(property, { ...SETTINGS, numRuns: 3000 });
});
