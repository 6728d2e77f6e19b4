/** The claim that the tests were written first, and failed. Code-first work makes no such claim, and is never flagged. */
import { addTo } from '../../../../base/collections.ts';
import type { Definition, IndexedFile } from '../../../../code/code-index.ts';
import { flatten } from '../../../../code/expression.ts';
import { familyOf, hasModifier } from '../../../../code/resolve/definitions.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import { writingsOf } from '../../../../link/tests/written.ts';
import { isCleanPass } from '../../../../spec/kairos/runner-output.ts';
import { definitionsIn, labelOf, listed } from '../../gaps/product.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';

const REFLECTS = /getDeclared(?:Method|Field)|ReflectionTestUtils|Whitebox|BindingFlags\.NonPublic|__get__/;
/** Fewer tests than this follow the order of the source by chance. */
const FEWEST_MIRRORED = 4;
/** A number with fewer digits than this can be thought of before the code exists. */
const FEWEST_DIGITS = 6;

export const redContradicted: Rule = {
  id: 'red-contradicted',
  category: 'tdd_reality',
  find({ expectations: { tdd } }) {
    if (!tdd?.isRedVerified || !tdd.redOutput || !isCleanPass(tdd.redOutput)) return [];
    return [
      {
        severity: 'critical',
        file: tdd.source.file,
        line: tdd.source.from,
        description: '`red_phase_verified` is true, but in the recorded RED output every test passes.',
        fix: 'Run the new tests without the change and record them failing, or set `red_phase_verified` to false.',
      },
    ];
  },
};

/** Go's tests are meant to see their package's own names. */
function isPrivate(definition: Definition): boolean {
  const { fact, file } = definition;
  if (fact.kind !== 'function' || familyOf(file) === 'go' || hasModifier(definition, 'constructor')) return false;
  return hasModifier(definition, 'private') || (/^_(?!_\w+__$)/.test(fact.name) && !/reset|test/i.test(fact.name));
}

function privateUse(test: TestCase, own: readonly Definition[], { suite }: Examination): string | undefined {
  const { texts, names } = writingsOf(suite).own(test);
  const called = suite.ownCodeOf(test).flatMap((code) => suite.statementsOf(code).flatMap(({ calls }) => calls));
  const used = suite.subjectsOf(test);
  const reflects = [...names].some((name) => REFLECTS.test(name));
  const found = own.find((one) => {
    const { name } = one.fact;
    const isUsed =
      used.includes(one) || (one.parent !== undefined && used.includes(one.parent) && one.parent.fact.kind === 'class');
    return isPrivate(one) && ((reflects && texts.has(name)) || (isUsed && called.some((call) => call.name === name)));
  });
  return found && `calls ${labelOf(found)}, which is private`;
}

function copiedConstant(test: TestCase, own: readonly Definition[], examination: Examination): string | undefined {
  const { suite, criteria, expectations } = examination;
  const asserted = suite.assertionsOf(test).flatMap(({ operands }) => operands.flatMap(flatten));
  const documented = JSON.stringify([
    criteria.map(({ text }) => text),
    expectations.plannedTests,
    expectations.behaviourDelta,
  ]).replace(/(?<=\d)[, ](?=\d{3})/g, '');
  const found = own.find((one) => {
    const { value, name, kind } = one.fact;
    if (kind !== 'variable' || value?.kind !== 'number' || hasModifier(one, 'export', 'public')) return false;
    const digits = String(value.value)
      .replace(/\D/g, '')
      .replace(/^0+|0+$/g, '');
    const isWellKnown =
      [value.value, value.value + 1].some((near) => Number.isInteger(Math.log2(near))) || /^(\d)\1+$/.test(digits);
    if (digits.length < FEWEST_DIGITS || isWellKnown || !name || documented.includes(String(value.value))) return false;
    return asserted.some((part) => part.kind === 'number' && part.value === value.value);
  });
  return found && `asserts the value of ${labelOf(found)}, which no document gives`;
}

/** One test for each function, named after it and nothing else, in the order of the source. */
function mirrored(tests: readonly TestCase[], own: readonly Definition[]): string | undefined {
  const bare = (name: string): string =>
    name
      .replace(/^test(?![a-z])/i, '')
      .replace(/^[Tt]est|[\W_]/g, '')
      .toLowerCase();
  const titles = tests.map(({ fact }) => (fact.inputs ? '' : bare(fact.title))).join(' ');
  const byFile = new Map<IndexedFile, Definition[]>();
  for (const one of own)
    if (
      one.fact.kind === 'function' &&
      one.fact.name &&
      one.parent?.fact.kind !== 'function' &&
      !hasModifier(one, 'constructor')
    )
      addTo(byFile, one.file, one);
  const [file] =
    [...byFile].find(([, functions]) => functions.map(({ fact }) => bare(fact.name)).join(' ') === titles) ?? [];
  const isConvention = tests[0]?.file.outline.language === 'go';
  return file && tests.length >= FEWEST_MIRRORED && !isConvention
    ? `begins a list that mirrors the functions of ${file.path} one to one`
    : undefined;
}

export const writtenAfterCode: Rule = {
  id: 'written-after-code',
  category: 'tdd_reality',
  find(examination) {
    if (!examination.expectations.tdd?.isRedVerified) return [];
    const own = examination.sources.flatMap((file) => definitionsIn(file, examination));
    const byFile = new Map<IndexedFile, TestCase[]>();
    for (const test of examination.tests) addTo(byFile, test.file, test);
    return [...byFile].flatMap(([{ path }, tests]): Finding[] => {
      const signs = tests.flatMap((test, at) => {
        const sign =
          privateUse(test, own, examination) ??
          copiedConstant(test, own, examination) ??
          (at === 0 && mirrored(tests, own));
        return sign ? [{ test, sign }] : [];
      });
      const [first] = signs;
      if (!first) return [];
      const told = listed(signs.map(({ test, sign }) => `"${test.fact.title}" ${sign}`));
      return [
        {
          severity: 'medium',
          file: path,
          line: first.test.fact.line,
          description: `A RED phase is claimed, but these tests look written after the code: ${told}.`,
          fix: 'Test what a caller observes, with values from the requirements; or set `red_phase_verified` to false.',
        },
      ];
    });
  },
};
