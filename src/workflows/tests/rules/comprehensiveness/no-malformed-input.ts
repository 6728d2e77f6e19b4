import { splitWords } from '../../../../base/words.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { type Expression, lastName } from '../../../../code/expression.ts';
import type { TestCase, TestIndex } from '../../../../code/testing/test-index.ts';
import { expectingsOf } from '../../../../link/tests/expected.ts';
import { isTabular, type Written, writingsOf } from '../../../../link/tests/written.ts';
import { labelOf, listed, productOf } from '../../gaps/product.ts';
import { reachOf } from '../../gaps/reach.ts';
import { testersIn } from '../../gaps/testers.ts';
import { type ValidatedField, validatedFieldsIn } from '../../gaps/validated-fields.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';

const OF_ABSENCE = /missing|empty|blank|required|without|null|none|absent|omit/;
const OF_FORMAT = /invalid|malform|format|bad(?!request)|wrong|illegal|unsupported|pattern|notan?|notvalid|weak/;
/** A value can be well-formed, and refused for these. */
const OF_OTHER_FAULTS = /duplicate|exist|taken|inuse|notfound|unregistered|verified|credential|long|exceed/;
const REFUSED_INPUT = new Set([400, 422]);

function joined(text: string): string {
  return splitWords(text).join('');
}

function valuesFor(field: ValidatedField, written: readonly Written[]): Expression[] {
  const name = joined(field.name);
  const isField = (key: string): boolean => joined(key).replace(/^(?:set|with|invalid|bad)/, '') === name;
  return written.flatMap(({ given }) => given.flatMap(([key, value]) => (isField(key) ? [value] : [])));
}

/** Of a test that expects a failure. `accepted` holds the strings that other tests give the field with success. */
function mayMalform(test: TestCase, field: ValidatedField, accepted: ReadonlySet<string>, suite: TestIndex): boolean {
  if (test.fact.inputs === 'generated') return true;
  const name = joined(field.name);
  const hasRows = isTabular(test);
  const title = joined(hasRows ? test.name : test.fact.title);
  const written = hasRows ? writingsOf(suite).all(test) : [writingsOf(suite).own(test)];
  const isTitled = joined(test.name).includes(name);
  const { statuses } = expectingsOf(suite).of(test);
  const isOfOther =
    !hasRows &&
    (OF_OTHER_FAULTS.test(title) || (statuses.length > 0 && !statuses.some((one) => REFUSED_INPUT.has(one))));
  const isOfFormat = !isOfOther && (OF_FORMAT.test(title) || (isTitled && !OF_ABSENCE.test(title)));
  const values = valuesFor(field, written);
  if (values.length > 0)
    return values.some((value) => {
      if (value.kind === 'flag') return value.value !== null;
      if (value.kind !== 'text') return value.kind === 'number' || hasRows || isOfFormat;
      return value.value.trim() !== '' && !(field.isWellFormed(value.value) ?? accepted.has(value.value));
    });
  // Arguments given by position, and bodies written as strings, do not show which field a value is for.
  const isQuoted = written.some(({ texts }) =>
    [...texts].some((text) => text !== test.fact.title && !text.startsWith('/') && joined(text).includes(name)),
  );
  const isBuilt =
    field.validator.fact.kind === 'class' &&
    written.some(({ names }) => [...names].some((one) => lastName(one) === field.validator.fact.name));
  if (isTitled || isQuoted) return isOfFormat || hasRows || (!isOfOther && !OF_ABSENCE.test(title));
  return isBuilt && (isOfFormat || hasRows);
}

function findingsIn(file: IndexedFile, { suite }: Examination): Finding[] {
  const { mayFail } = expectingsOf(suite);
  const untested = validatedFieldsIn(file, suite.index).flatMap((field) => {
    const { tests } = testersIn(suite)(field.owner);
    const good = tests
      .filter((test) => !mayFail(test))
      .flatMap((test) => valuesFor(field, writingsOf(suite).all(test)));
    const accepted = new Set(good.flatMap((value) => (value.kind === 'text' ? [value.value] : [])));
    const isMalforming = (test: TestCase): boolean => mayFail(test) && mayMalform(test, field, accepted, suite);
    if (tests.length === 0 || tests.some(isMalforming)) return [];
    return [{ field, isSure: !reachOf(suite).isDriven && !suite.tests.some(isMalforming) }];
  });
  const sure = untested.filter(({ isSure }) => isSure);
  return [sure, untested.filter(({ isSure }) => !isSure)].flatMap((group) => {
    const first = group[0]?.field;
    if (!first) return [];
    const fields = listed(group.map(({ field }) => `\`${field.name}\` of ${labelOf(field.validator)}`));
    const check = first.isOnlyRequired ? ' Only its presence is checked now.' : '';
    return {
      severity: group === sure ? 'medium' : 'low',
      file: file.path,
      line: first.line,
      description: `No test ${group === sure ? 'gives' : 'is seen to give'} a malformed value to ${fields}.`,
      fix: `Add a test in which \`${first.name}\` is present but in the wrong format, and assert that it is refused.${check}`,
    };
  });
}

export const noMalformedInput: Rule = {
  id: 'no-malformed-input',
  category: 'comprehensiveness',
  find: (examination) => productOf(examination).flatMap((file) => findingsIn(file, examination)),
};
