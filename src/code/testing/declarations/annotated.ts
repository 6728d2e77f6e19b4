/** JUnit, TestNG and kotlin.test; xUnit, NUnit and MSTest. */
import { isFlag, lastName, wordingOf } from '../../expression.ts';
import type { DefinitionFact } from '../../facts.ts';
import { type CallExpression, option, spelled } from '../expressions.ts';
import type { HookFact, TestFact } from '../test-facts.ts';
import {
  annotationsOf,
  describingComments,
  holdersOf,
  lineWith,
  type TestFramework,
  type TestSource,
} from './framework.ts';

const TEST =
  /^(?:\w*(?:Fact|Theory)|(?:Parameterized|Repeated|Retrying|Cartesian|Fuzz)?Test|Test(?:Factory|Template|Case|CaseSource)|(?:Data)?TestMethod|Property)$/;
const TABLE = /^(?:(?:Parameterized|Cartesian)Test|\w*Theory|Test(?:Case|CaseSource|Factory)|DataRow|DynamicData)$/;
const LABEL = /^(?:DisplayName|Tags?|Category|TestCategory|Trait|Description|Issue|Story|Requirement|TmsLink)$/;
const BEFORE =
  /^(?:Before(?:Each|Method|Test|(All|Class|Suite))?|(OneTime)?SetUp|(?:Test|(Class|Assembly))Initialize)$/;
const AFTER = /^(?:After(?:Each|Method|Test|(All|Class|Suite))?|(OneTime)?TearDown|(?:Test|(Class|Assembly))Cleanup)$/;

const nameOf = ({ path }: CallExpression): string => lastName(path).replace(/Attribute$/, '');

function hookOf(definition: DefinitionFact): Pick<HookFact, 'when' | 'isEach'> | undefined {
  for (const name of annotationsOf(definition).map(nameOf)) {
    const before = BEFORE.exec(name);
    const found = before ?? AFTER.exec(name);
    if (found) return { when: before ? 'before' : 'after', isEach: !found.slice(1).some(Boolean) };
  }
  if (definition.modifiers?.includes('constructor') || /^(?:setUp|InitializeAsync)$/.test(definition.name))
    return { when: 'before', isEach: true };
  return /^(?:tearDown|Dispose|DisposeAsync)$/.test(definition.name) ? { when: 'after', isEach: true } : undefined;
}

function skipOf(definition: DefinitionFact): { name: string; hasReason: boolean } | undefined {
  for (const annotation of annotationsOf(definition)) {
    const [name, { args }] = [nameOf(annotation), annotation];
    const isOff = TEST.test(name) && (option(args, 'Skip') || isFlag(option(args, 'enabled'), false));
    if (!isOff && name !== 'Disabled' && name !== 'Ignore') continue;
    const reason = isOff ? option(args, 'Skip', 'description') : args[0];
    return { name, hasReason: reason !== undefined && spelled(reason).trim() !== '' };
  }
  return undefined;
}

function isTest(definition: DefinitionFact, holder: DefinitionFact): boolean {
  if (annotationsOf(definition).some((annotation) => TEST.test(nameOf(annotation)))) return true;
  if (!definition.modifiers?.includes('public') || definition.parameters) return false;
  if (holder.bases?.includes('TestCase')) return definition.name.startsWith('test');
  // TestNG runs every public method of an annotated class.
  return !definition.annotations && annotationsOf(holder).some((annotation) => nameOf(annotation) === 'Test');
}

function inputsOf(annotations: readonly CallExpression[]): TestFact['inputs'] {
  if (annotations.some((one) => /^(?:Property|FuzzTest)$/.test(nameOf(one)))) return 'generated';
  return annotations.some((one) => TABLE.test(nameOf(one)) || option(one.args, 'dataProvider')) ? 'table' : undefined;
}

function labelsOf(annotation: CallExpression): string[] {
  const { args } = annotation;
  const written = LABEL.test(nameOf(annotation))
    ? args
    : [option(args, 'DisplayName', 'description', 'groups') ?? []].flat();
  return written.map((arg) => wordingOf(arg).trim());
}

function declare(source: TestSource): void {
  const { outline, testing } = source;
  for (const [body, definition] of outline.definitions.entries()) {
    const { kind, name: title, from, to, parent: scope = 0 } = definition;
    if (!title || (kind !== 'function' && kind !== 'class')) continue;
    const skip = skipOf(definition);
    if (skip) {
      const [line, spelling] = [
        lineWith(source, definition, skip.name),
        outline.language === 'csharp' ? `[${skip.name}]` : `@${skip.name}`,
      ];
      testing.marks.push({ kind: 'skip', line, target: { from, to }, title, spelling, hasReason: skip.hasReason });
    }
    const holders = holdersOf(outline, definition);
    const holder = holders.at(-1);
    if (kind === 'class' || holder?.kind !== 'class' || definition.modifiers?.includes('abstract')) continue;
    const hook = hookOf(definition);
    if (hook) testing.hooks.push({ ...hook, body, scope });
    if (hook || !isTest(definition, holder)) continue;
    const annotations = annotationsOf(definition);
    const tags = [
      ...[...holders.flatMap(annotationsOf), ...annotations].flatMap(labelsOf),
      ...describingComments(source, definition),
    ];
    testing.tests.push({
      from,
      to,
      line: lineWith(
        source,
        definition,
        source.lines
          .slice(from - 1, to)
          .join()
          .includes(`${title}(`)
          ? `${title}(`
          : title,
      ),
      title,
      suites: holders.map(({ name }) => name),
      scope,
      body,
      tags: tags.length > 0 ? tags : undefined,
      state: skip || holders.some(skipOf) ? 'skipped' : undefined,
      inputs: inputsOf(annotations),
      isExempt:
        annotations.some((one) => /^(?:TestFactory|Property|FuzzTest|ExpectedToFail)$/.test(nameOf(one))) || undefined,
    });
  }
}

export const annotatedTests: TestFramework = { name: 'annotated', languages: ['java', 'kotlin', 'csharp'], declare };
