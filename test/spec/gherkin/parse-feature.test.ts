import { AstBuilder, compile, dialects, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/base/limits.ts';
import { parseFeature } from '../../../src/spec/gherkin/parse-feature.ts';

const parsed = (text, language) => parseFeature('a.feature', text.replaceAll(' // ', '\n'), language);
const runsOf = ({ scenarios }) => scenarios.flatMap(({ examples }) => examples);

it('expands Backgrounds, Rules and Examples, with their tags', () => {
  const feature = parsed(`@f // Feature: F // Background: // Given a // @r // Rule: R // Background: // And b // @s
    Scenario Outline: S // * c <n> // When d // """ // text // """ // But e // @e // Examples: // | n | // | $& |`);
  expect(feature.scenarios).toMatchObject([{ name: 'S', from: 9, line: 10, to: 20, tags: ['@f', '@r', '@s'] }]);
  expect(runsOf(feature)).toEqual([
    {
      row: 20,
      tags: ['@f', '@r', '@s', '@e'],
      steps: [
        { text: 'a', keyword: 'Given', type: 'given', line: 4 },
        { text: 'b', keyword: 'And', type: 'given', line: 8 },
        { text: 'c $&', keyword: '*', type: 'given', line: 11 },
        { text: 'd', keyword: 'When', type: 'when', line: 12, argument: 'doc-string' },
        { text: 'e', keyword: 'But', type: 'when', line: 16 },
      ],
    },
  ]);
});

it('reads every dialect, by its header and as the default', () => {
  for (const [code, { feature, scenario, given }] of Object.entries(dialects)) {
    const text = `${feature[0]}: F\n${scenario[0]}: S\n${given.at(-1)}x`;
    for (const read of [parsed(`# language: ${code}\n${text}`), parsed(text, code)])
      expect([read.language, runsOf(read)[0].steps[0].text]).toEqual([code, 'x']);
  }
});

it.each([
  ['nl-NL', 'nl'],
  ['pt_BR', 'pt'],
  ['nb-NO', 'no'],
  ['zh-cn', 'zh-CN'],
  ['sr-Latn-RS', 'sr-Latn'],
])('takes the culture %s for %s', (culture, code) => {
  expect(parsed(`# a note\n#language:${culture}\n${dialects[code].feature[0]}: F`).language).toBe(code);
});

it('reads Markdown', () => {
  const text =
    '# Feature: F\n\nProse.\n\n`@a`\n## Scenario Outline: S\n* Given <n> pens\n### Examples:\n  | n |\n  | - |\n  | 2 |\n';
  expect(runsOf(parseFeature('a.feature.md', text))).toMatchObject([
    { tags: ['@a'], steps: [{ text: '2 pens', line: 7 }] },
  ]);
  expect(parseFeature('a.feature.md', '# Fonctionnalité: F\n## Scénario: S\n* Soit x').cause).toMatch(/French/);
});

describe('a file that does not parse', () => {
  const START = 'Feature: F // Scenario: S // Given a';

  it.each([
    ['Fonctionnalité: F // Scénario: S // Soit x', 1, /French, and the language header is missing/, /# language: fr/],
    ['Функция: F // Сценарий: S // Дано x', 1, /Russian/, /# language: ru/],
    ['# language: de // Feature: F', 2, /English, and its header says German/, /# language: en/],
    ['# language: xx // Fonctionnalité: F', 1, /no language "xx"/, /# language: fr/],
    ['# Language: fr // Fonctionnalité: F', 2, /header is misspelt/, /# language: fr/],
    ['Given a // Feature: F', 1, /a step stands before/, /Feature:/],
    ['Scenario: S // Given a', 1, /before any "Feature:"/, /Feature:/],
    [`${START} // Feature: G`, 4, /second feature/, /own file/],
    [`${START} // Background:`, 4, /Background follows/, /above the first/],
    [`${START} // Scenario : T`, 4, /"Scenario:" is misspelt/, /colon/],
    [`${START} // and b`, 4, /no English keyword/, /step keyword/],
    [`${START} // | a | // | b | c |`, 5, /number of cells/, /same cells/],
    [`${START} // """ // text`, 4, /never closed/, /Close/],
    [`${START} // @tag`, 4, /tags that belong to nothing/, /Remove/],
    [`${START} // @tag // When b`, 5, /tags above/, /only above/],
    [`${START} // Examples: // | a | // When b`, 6, /outside any scenario/, /above the Examples/],
    ['@a b // Feature: F', 1, /tag holds a space/, /Join/],
  ])('%s', (text, line, cause, fix) => {
    expect(parsed(text)).toEqual({
      file: 'a.feature',
      line,
      cause: expect.stringMatching(cause),
      fix: expect.stringMatching(fix),
    });
  });
});

describe('limits', () => {
  const outline = (steps, rows) => parsed(`Feature: F\nScenario Outline: S\n${steps}\nExamples:\n${rows}`).scenarios[0];

  it('expands only so many rows, and so many steps', () => {
    const rows = `| n |\n${'| 1 |\n'.repeat(LIMITS.exampleRows + 7)}`;
    expect(outline('* <n>', rows).omitted).toBe(7);
    expect(outline('* <n>\n'.repeat(100), rows).examples).toHaveLength(LIMITS.featureSteps / 100);
  });

  it('stops values that multiply one another', () => {
    const names = Array.from({ length: 40 }, (_, at) => `c${at}`);
    const rows = `| ${names.join(' | ')} |\n| ${names.map((_, at) => `<c${at + 1}>`.repeat(9)).join(' | ')} |`;
    expect(outline('* <c0>', rows)).toMatchObject({ examples: [], omitted: 1 });
  });
});

describe('any lines', () => {
  const line = fc.constantFrom(
    ...['Background:', 'Rule: R', 'Scenario: S', 'Scenario Outline: O', 'Examples:', '@t', '# c', '', 'prose', '"""'],
    ...[
      'Given a <x>',
      'When b <y> <x>',
      'Then c',
      'And d',
      '* e',
      '| x | y |',
      '| <y> | 2 |',
      'Examples:\n| x | y |\n| <y> | 2 |',
    ],
  );
  const text = fc.array(line, { maxLength: 14 }).map((lines) => ['Feature: F', ...lines].join('\n'));

  it("give the steps and tags of Cucumber's own compiler, or a failure on one of them", () => {
    const agrees = fc.property(text, (source) => {
      const feature = parseFeature('a.feature', source);
      if (feature.cause) return void expect(source.split('\n')[feature.line - 1]).toBeDefined();
      const document = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher()).parse(source);
      const theirs = compile(document, '', () => '').map(({ steps, tags }) => [
        steps.map((one) => one.text),
        tags.map(({ name }) => name),
      ]);
      expect(runsOf(feature).map(({ steps, tags }) => [steps.map((one) => one.text), tags])).toEqual(theirs);
    });
    fc.assert(agrees, { seed: 4, numRuns: 1500 });
  });
});

it("splits any row into the cells of Cucumber's own matcher", () => {
  const row = fc.array(fc.constantFrom('|', ' ', '\t', 'a', 'n', '\\', '\u00a0', '\u0085', '\u3000'), {
    maxLength: 12,
  });
  const cellsOf = ({ feature }) =>
    feature.children[0].scenario.steps[0].dataTable.rows[0].cells.map(({ value }) => value);
  const agrees = fc.property(row, (characters) => {
    const source = `Feature: F\nScenario: S\n* a\n |${characters.join('')}`;
    const theirs = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher()).parse(source);
    expect(cellsOf(parseFeature('a.feature', source).document)).toEqual(cellsOf(theirs));
  });
  fc.assert(agrees, { seed: 4, numRuns: 1000 });
});
