/** Tests that are declared by calls, nested as `describe('…', () => it('…', () => {}))`. */

import type { LineRange } from '../../../base/span.ts';
import type { Expression } from '../../expression.ts';
import { isFlag } from '../../expression.ts';
import { type CallExpression, functionsIn, option, spelled, visitParts } from '../expressions.ts';
import type { HookFact, StepFact, TestFact } from '../test-facts.ts';
import { describingComments, lineWith, type TestSource } from './framework.ts';

export type Declaration =
  | ({ role: 'hook' } & Pick<HookFact, 'when' | 'isEach'>)
  | {
      role: 'test' | 'suite';
      spelling: string;
      /** By default its first argument. */
      title?: Expression;
      state?: TestFact['state'];
      inputs?: TestFact['inputs'];
      isExempt?: boolean;
    };

interface Surroundings {
  suites: string[];
  state?: TestFact['state'];
  inputs?: TestFact['inputs'];
}

type Titled = Extract<Declaration, { spelling: string }>;
export type Recognise = (call: CallExpression, owner: number) => Declaration | undefined;

const ITERATION = /(?:^|\.)(?:forEach|map|each)$/;

function bodyOf({ args }: CallExpression): number | undefined {
  const written =
    args.findLast(({ kind }) => kind === 'function') ??
    option(args, 'fn') ??
    args.findLast(({ kind }) => kind === 'call');
  return written && (written === args[0] && written.kind === 'call' ? undefined : functionsIn(written)[0]);
}

/** `{ only: true }`, `{ skip: 'why' }` and their like. A computed value is a condition. */
function stateInOptions({ args }: CallExpression): { state?: TestFact['state']; spelling?: string; hasReason?: true } {
  if (isFlag(option(args, 'only'), true)) return { state: 'focused', spelling: 'only' };
  const skip = option(args, 'skip', 'ignore');
  if (skip?.kind === 'text') return { state: 'skipped', spelling: 'skip', hasReason: true };
  if (isFlag(skip, true)) return { state: 'skipped', spelling: option(args, 'skip') ? 'skip' : 'ignore' };
  return option(args, 'todo') ? { state: 'todo' } : {};
}

function titleOf({ outline }: TestSource, { args }: CallExpression, declared: Titled): string {
  const [first] = args;
  const written = declared.title ?? (first?.kind === 'record' ? option(args, 'name') : first);
  if (written?.kind === 'function') return outline.definitions[written.definition]?.name || '{}';
  return written ? spelled(written) : '{}';
}

function tagsIn({ args }: CallExpression): string[] {
  const tags: string[] = [];
  const labels = args.filter((arg) => arg.kind === 'call' && arg.path === 'Label');
  for (const written of [option(args, 'tag', 'tags', 'annotation') ?? [], labels].flat())
    visitParts(written, (part) => part.kind === 'text' && tags.push(part.value));
  return tags;
}

/** A statement may hold several declarations. */
function linesOf({ outline }: TestSource, call: CallExpression, step: StepFact, body: number | undefined): LineRange {
  if (step.value === call) return { from: step.from, to: step.to };
  return { from: call.line ?? step.from, to: outline.definitions[body ?? -1]?.to ?? step.to };
}

export function declareBlocks(
  source: TestSource,
  recognise: Recognise,
  outermost: (owner: number) => Surroundings | undefined = () => undefined,
): void {
  const { testing } = source;

  function isInLoop(step: StepFact): boolean {
    let at = step.block;
    while (at !== undefined && testing.blocks[at]?.kind !== 'loop') at = testing.blocks[at]?.parent;
    return at !== undefined;
  }

  function declareTitled(
    call: CallExpression,
    declared: Titled,
    step: StepFact,
    scope: number,
    around: Surroundings,
  ): void {
    const [title, body, options] = [titleOf(source, call, declared), bodyOf(call), stateInOptions(call)];
    const lines: LineRange = linesOf(source, call, step, body);
    const own = declared.state ?? options.state;
    if (own === 'focused' || own === 'skipped') {
      const spelling = options.spelling ?? declared.spelling;
      const word = /only|skip|ignore|fixme/.exec(spelling)?.[0] ?? spelling;
      const kind = own === 'focused' ? 'focus' : 'skip';
      testing.marks.push({
        kind,
        line: lineWith(source, lines, word),
        target: lines,
        title,
        spelling,
        hasReason: options.hasReason,
      });
    }
    const state = around.state === 'skipped' ? around.state : (own ?? around.state);
    const inputs = declared.inputs ?? around.inputs ?? (isInLoop(step) ? 'table' : undefined);
    if (declared.role === 'test') {
      const tags = [...tagsIn(call), ...describingComments(source, lines)];
      const { isExempt } = declared;
      testing.tests.push({
        ...lines,
        line: lines.from,
        title,
        suites: around.suites,
        scope,
        body,
        state,
        inputs,
        isExempt,
        tags: tags.length > 0 ? tags : undefined,
      });
    }
    if (body !== undefined) search(body, { suites: [...around.suites, title], state, inputs });
  }

  function searchIn(value: Expression, step: StepFact, owner: number, around: Surroundings): void {
    const declared = value.kind === 'call' ? recognise(value, owner) : undefined;
    if (value.kind === 'call' && declared) {
      const body = functionsIn({ kind: 'list', items: value.args })[0];
      if (declared.role !== 'hook') declareTitled(value, declared, step, owner, around);
      else if (body !== undefined)
        testing.hooks.push({ when: declared.when, isEach: declared.isEach, body, scope: owner });
    } else if (value.kind === 'operation') for (const part of value.operands) searchIn(part, step, owner, around);
    else if (value.kind === 'call' && value.path === 'Promise.all' && value.args[0]?.kind === 'list')
      for (const part of value.args[0].items) searchIn(part, step, owner, around);
    else {
      const repeats = isInLoop(step) || (value.kind === 'call' && ITERATION.test(value.path));
      for (const inner of functionsIn(value))
        search(inner, outermost(inner) ?? (repeats ? { ...around, inputs: 'table' } : around));
    }
  }

  function search(owner: number, around: Surroundings): void {
    for (const step of testing.steps[owner] ?? []) searchIn(step.value, step, owner, around);
  }

  search(0, { suites: [] });
}
