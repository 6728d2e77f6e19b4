/** Go's `testing`, testify's suites and Ginkgo. */
import type { DefinitionFact } from '../../facts.ts';
import type { CallExpression } from '../expressions.ts';
import type { HookFact } from '../test-facts.ts';
import { type Declaration, declareBlocks } from './blocks.ts';
import { describingComments, type TestFramework, type TestSource } from './framework.ts';

const TEST = /^(Test|Fuzz|Example)(?![a-z])/;
const SUITE_HOOK = /^(?:(Setup|Before)|TearDown|After)(Test|SubTest|Suite)$/;
const GINKGO = /^(?:ginkgo\.)?([FXP]?)(It|Specify|Describe|Context|When|DescribeTable)$/;
const GINKGO_HOOK = /^(?:ginkgo\.)?(?:Just)?(Before|After)(Each|All|Suite)$/;

function isTest({ name, receiver, parameters = [] }: DefinitionFact): boolean {
  const kind = TEST.exec(name)?.[1];
  if (receiver) return kind === 'Test' && parameters.length <= 1;
  if (kind === 'Example') return parameters.length === 0;
  return kind !== undefined && parameters.length === 1 && /^[TF]$/.test(parameters[0]?.types?.[0] ?? '');
}

function hookOf({ name, receiver }: DefinitionFact): Pick<HookFact, 'when' | 'isEach'> | undefined {
  if (!receiver) return name === 'TestMain' || name === 'init' ? { when: 'around', isEach: false } : undefined;
  const [found, isBefore, extent] = SUITE_HOOK.exec(name) ?? [];
  return found ? { when: isBefore ? 'before' : 'after', isEach: extent !== 'Suite' } : undefined;
}

function ginkgoDeclaration({ path, args }: CallExpression): Declaration | undefined {
  const [hook, side, extent] = GINKGO_HOOK.exec(path) ?? [];
  if (hook) return { role: 'hook', when: side === 'Before' ? 'before' : 'after', isEach: extent === 'Each' };
  const [found, prefix, noun = ''] = GINKGO.exec(path) ?? [];
  if (!found) return undefined;
  const decorators = args.flatMap((arg) => (arg.kind === 'name' ? [arg.path] : []));
  const isFocused = prefix === 'F' || decorators.includes('Focus');
  const isPending = prefix || decorators.includes('Pending');
  return {
    role: /^(?:It|Specify|DescribeTable)$/.test(noun) ? 'test' : 'suite',
    spelling: path,
    state: isFocused ? 'focused' : isPending ? 'skipped' : undefined,
    inputs: noun === 'DescribeTable' ? 'table' : undefined,
  };
}

function declare(source: TestSource): void {
  if (!source.path.endsWith('_test.go')) return;
  const { outline, testing } = source;
  const suitesOf = new Map<number, { suites: string[] }>();
  const benchmarks = outline.definitions.filter(({ name }) => name.startsWith('Benchmark'));
  for (const [body, definition] of outline.definitions.entries()) {
    if (definition.kind !== 'function' || definition.parent !== 0) continue;
    const { name: title, receiver, from, to } = definition;
    const hook = hookOf(definition);
    if (hook) testing.hooks.push({ ...hook, body, scope: 0 });
    const suites = receiver ? [receiver] : [];
    suitesOf.set(body, { suites: [...suites, title] });
    if (hook || !isTest(definition)) continue;
    const tags = describingComments(source, definition);
    const inputs = title.startsWith('Fuzz') ? 'generated' : undefined;
    const isExempt = !title.startsWith('Test') || undefined;
    testing.tests.push({
      from,
      to,
      line: from,
      title,
      suites,
      scope: 0,
      body,
      inputs,
      isExempt,
      tags: tags.length > 0 ? tags : undefined,
    });
  }
  const usesGinkgo = outline.imports.some(({ module }) => module.includes('onsi/ginkgo'));
  declareBlocks(
    source,
    (call) => {
      const [, run] = call.args;
      if (!call.path.endsWith('.Run') || call.args.length !== 2)
        return usesGinkgo ? ginkgoDeclaration(call) : undefined;
      const line = call.line ?? 0;
      if (run?.kind !== 'function' || benchmarks.some(({ from, to }) => from <= line && line <= to)) return undefined;
      const { parameters = [] } = outline.definitions[run.definition] ?? {};
      const isSubtest = parameters.length === 0 ? call.path === 'this.Run' : parameters[0]?.types?.[0] === 'T';
      return isSubtest ? { role: 'test', spelling: call.path } : undefined;
    },
    (owner) => suitesOf.get(owner),
  );
}

export const goTesting: TestFramework = { name: 'go', languages: ['go'], declare };
