import { capitalised } from '../../base/text.ts';
import type { CriterionPart } from '../criterion.ts';
import { type Block, completed, joinPieces, lastLineOf } from '../outline/block.ts';
import { inlineScenario, isScenarioTitle, stepOf, stepsIn, withoutScenarioKeyword } from '../wording/steps.ts';
import { type Draft, draftsOf, type Scope } from './scope.ts';

/** A step and the steps nested under it. Any other sub-list completes the step. */
function stepTexts(block: Block): string[] {
  const isStep = (child: Block): boolean => stepOf(child.text) !== undefined;
  const details = block.children.filter((child) => !isStep(child));
  const keyword = /^(\p{L}+):?$/u.exec(block.text)?.[1];
  if (keyword && details.length > 0)
    return details.map((step, at) => `${at === 0 ? keyword : 'And'} ${completed(step.text, step.children)}`);
  return [completed(block.text, details), ...block.children.filter(isStep).flatMap(stepTexts)];
}

function roleOfStep(block: Block | undefined): ReturnType<typeof stepOf> {
  return block && block.kind !== 'heading' ? stepOf(`${block.text} `) : undefined;
}

/** The steps of one scenario that starts at `start`, or none. The next `Given`, or a whole scenario, ends it. */
export function stepsAt(blocks: Block[], start: number): Block[] {
  const first = blocks[start];
  const opening = roleOfStep(first);
  if (!first || (opening !== 'given' && opening !== 'when')) return [];
  let hasOutcome = inlineScenario(stepTexts(first).join(' ')) !== undefined;
  let end = start + 1;
  for (let role = roleOfStep(blocks[end]); role; role = roleOfStep(blocks[++end])) {
    const text = blocks[end]?.text ?? '';
    const isOpening = role === 'given' || role === 'when';
    if (isOpening && (hasOutcome || end - start > 8 || /\bSHALL\b/.test(text))) break;
    hasOutcome ||= role === 'then' || inlineScenario(text) !== undefined;
  }
  return hasOutcome ? blocks.slice(start, end) : [];
}

function partsOf(steps: Block[]): CriterionPart[] {
  const parts: CriterionPart[] = [];
  for (const text of steps.flatMap(stepTexts)) {
    const previous = parts.at(-1)?.role ?? 'statement';
    const found = stepOf(text) ? stepsIn(capitalised(text), previous) : [{ role: previous, text }];
    for (const part of found) parts.push(part);
  }
  return parts;
}

/** One scenario, from its title if it has one. */
export function scenarioDrafts(steps: Block[], scope: Scope, caption?: Block): Draft[] {
  const [first, last] = [caption ?? steps[0], steps.at(-1)];
  if (!first || !last) return [];
  const title = withoutScenarioKeyword(caption?.text ?? '');
  const text = joinPieces([title, steps.flatMap(stepTexts).filter(Boolean).join(' ')], ':');
  const parts = partsOf(steps).filter((part) => part.text);
  if (title) parts.unshift({ role: 'title', text: title.replace(/:$/, '') });
  const number = steps.length === 1 || caption?.kind === 'item' ? first.number : undefined;
  return draftsOf(
    { id: first.id, number, text, lead: first.text, parts, from: first.from, to: lastLineOf(last) },
    scope,
  );
}

/** The steps under a title, if it is the title of one scenario. One called `Scenario:` is, whatever stands under it. */
export function stepsUnder(caption: Block): Block[] {
  const body = caption.children.filter(
    ({ kind, field, text }) => kind !== 'heading' && !field && !/^(?:Examples|Scenarios):/.test(text),
  );
  const isGroup = caption.children.some(({ kind }) => kind === 'heading') && !body.some(roleOfStep);
  if (isScenarioTitle(caption.text)) return isGroup || body.some(({ id }) => id) ? [] : body;
  const start = body[0]?.kind === 'paragraph' && !roleOfStep(body[0]) && caption.id ? 1 : 0;
  const steps = stepsAt(body, start);
  const hasMore = caption.children.some(({ kind, field }) => kind === 'heading' || field?.role === 'criteria');
  return steps.length > 0 && start + steps.length === body.length && !hasMore ? body : [];
}
