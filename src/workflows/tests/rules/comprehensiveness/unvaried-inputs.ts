import type { Definition, IndexedFile } from '../../../../code/code-index.ts';
import { flatten, lastName } from '../../../../code/expression.ts';
import { hasModifier, withContents } from '../../../../code/resolve/definitions.ts';
import type { TestIndex } from '../../../../code/testing/test-index.ts';
import { definitionsIn, isPublicFunction, labelOf, listed, productOf } from '../../gaps/product.ts';
import { testersIn } from '../../gaps/testers.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';

const HAS_A_DOMAIN =
  /^(?:parse|validate|is_?valid|calc(?:ulate)?|compute|convert|decode|encode|normali[sz]e|format|escape|unescape)/i;
const IMPURE =
  /^(?:this|self|fs|os|process|window|document|http|requests|db|fetch|open|localStorage)\b|\b(?:now|today|random|Now)\b/;
const A_HANDFUL = 3;
const FEWEST_BRANCHES = 2;

function isPure(definition: Definition): boolean {
  const { fact, parent } = definition;
  const isFree = (!parent?.parent && !fact.receiver) || hasModifier(definition, 'static');
  if (!isFree || !fact.parameters || hasModifier(definition, 'async', 'suspend')) return false;
  return withContents(definition).every(
    ({ fact: { references = [] } }) => !references.some((path) => IMPURE.test(path)),
  );
}

/** How many inputs the tests give it, if each is written out in its call. */
function examplesFor(definition: Definition, suite: TestIndex): number | undefined {
  const { tests, isDirect } = testersIn(suite)(definition);
  if (!isDirect || tests.length === 0 || tests.some(({ fact }) => fact.inputs)) return undefined;
  const calls = suite.index
    .usedBy(definition)
    .filter(({ file }) => suite.isTestFile(file))
    .flatMap(({ file, position }) =>
      file.details().calls.filter(({ owner, path }) => owner === position && lastName(path) === definition.fact.name),
    );
  const isWrittenOut = calls.every(({ args }) =>
    args.flatMap(flatten).every(({ kind }) => kind !== 'name' && kind !== 'call' && kind !== 'opaque'),
  );
  return isWrittenOut && calls.length > 0 ? calls.length : undefined;
}

function findingsIn(file: IndexedFile, examination: Examination): Finding[] {
  const found = definitionsIn(file, examination).flatMap((definition) => {
    if (!HAS_A_DOMAIN.test(definition.fact.name) || !isPublicFunction(definition) || !isPure(definition)) return [];
    const branches = file
      .details()
      .guards.filter(({ owner, isNegated }) => owner === definition.position && !isNegated);
    const examples = branches.length >= FEWEST_BRANCHES ? examplesFor(definition, examination.suite) : undefined;
    return examples !== undefined && examples <= A_HANDFUL ? [{ definition, examples }] : [];
  });
  const first = found[0]?.definition;
  if (!first) return [];
  const names = listed(found.map(({ definition, examples }) => `${labelOf(definition)} (${examples})`));
  return [
    {
      severity: 'low',
      file: file.path,
      line: first.fact.from,
      description: `The tests give only a few hand-picked inputs to ${names}.`,
      fix: `Test ${labelOf(first)} over a table that varies each argument, or state a property of it and generate the inputs.`,
    },
  ];
}

export const unvariedInputs: Rule = {
  id: 'unvaried-inputs',
  category: 'comprehensiveness',
  find: (examination) =>
    examination.expectations.mode === 'full'
      ? productOf(examination).flatMap((file) => findingsIn(file, examination))
      : [],
};
