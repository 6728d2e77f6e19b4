/** A hand-written fake that records what it is given, and that several tests hand to the code. */
import type { Definition } from '../../../../code/code-index.ts';
import { chainOf, firstName, somePart } from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding } from '../../rule.ts';
import { about, titleOf } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';
import type { Variable } from '../test-code/variables.ts';

function addsTo(field: string, { target, value, calls }: Statement): boolean {
  const path = `this.${field}`;
  const buildsOnIt = somePart(value, (part) => chainOf(part) === path);
  const isAssigned = target ? chainOf(target) === path : value.kind === 'operation' && value.operator === '++';
  return (
    (isAssigned && buildsOnIt) ||
    calls.some((call) => ['push', 'append', 'add'].some((verb) => call.path === `${path}.${verb}`))
  );
}

export function sharedRecorders(examination: Examination): Finding[] {
  const { suite } = examination;
  const survey = surveyOf(examination);

  function methodsOf({ scope, writes: [write, ...others] }: Variable): Definition[] {
    if (scope.parent || !write || others.length > 0 || write.value.kind !== 'call') return [];
    const type = write.value.path;
    const isMethod = ({ fact, parent }: Definition): boolean =>
      fact.kind === 'function' && (fact.receiver ?? parent?.fact.name) === type;
    return scope.children.flatMap((one) => [one, ...one.children]).filter(isMethod);
  }

  const mentions = (test: TestCase, name: string): boolean =>
    survey.statementsIn(test).some(({ value }) => somePart(value, (part) => firstName(chainOf(part)) === name));
  const seen = new Set<Variable>();

  function findingOn(test: TestCase, path: string, line: number): Finding[] {
    const [name = '', field] = path.split('.');
    const variable = field && test.body && survey.variable(name, test.body);
    if (!variable || seen.has(variable)) return [];
    if (!methodsOf(variable).some((method) => suite.statementsOf(method).some((one) => addsTo(field, one)))) return [];
    seen.add(variable);
    const other = survey.running.find((one) => one.file === test.file && one !== test && mentions(one, name));
    const resets = new RegExp(`^${name.replace(/\W/g, '.')}\\.\\S*(?:[rR]eset|[cC]lear|splice|=)`, 'm');
    if (!other || survey.isAround(test, resets) || survey.isAround(other, resets)) return [];
    return [
      about(test, {
        severity: 'medium',
        at: { file: test.file.path, line },
        says: `asserts on \`${name}.${field}\`, which also gathers what ${titleOf(other)} does, so the order of the tests matters`,
        fix: `Create \`${name}\` inside each test, or reset it before each one.`,
      }),
    ];
  }

  return survey.running.flatMap((test) =>
    survey
      .writtenIn(test)
      .flatMap(suite.assertionsIn)
      .flatMap(({ operands, span }) =>
        operands.flatMap((one) => (one.kind === 'name' ? findingOn(test, one.path, span.from) : [])),
      ),
  );
}
