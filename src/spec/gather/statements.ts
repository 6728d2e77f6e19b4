import { type Block, completed, lastLineOf } from '../outline/block.ts';
import { isOtherId, isRequirementId } from '../wording/ids.ts';
import { isBehaviour, isFormal, isLeadIn, isObligation, isStory } from '../wording/statements.ts';
import { inlineScenario } from '../wording/steps.ts';
import { type Draft, draftsOf, kindOfId, type Scope, TAKES, type Takes } from './scope.ts';
import { demandsIn, linesIn } from './sentences.ts';

/** The strictest place in which a block would be taken, if any. */
function plainnessOf({ id, kind }: Block, text: string, scope: Scope): Takes | undefined {
  // `TASK-1` may be a requirement of a product that has tasks.
  if (id && isOtherId(id)) return isObligation(text) || isStory(text) ? TAKES.items : undefined;
  if (id && isRequirementId(id)) return TAKES.identified;
  if (id || isFormal(text) || isStory(text) || inlineScenario(text)) return TAKES.formal;
  if (isObligation(text)) return TAKES.obligations;
  return kind === 'item' || scope.isAcceptance || isBehaviour(text) ? TAKES.items : undefined;
}

/** A paragraph with no ID may hold several demands, among sentences that only explain. */
function paragraphDrafts(paragraph: Block, scope: Scope): Draft[] {
  const isDemand = scope.takes === TAKES.items ? isBehaviour : scope.takes === TAKES.formal ? isFormal : isObligation;
  const passages = scope.isAcceptance ? linesIn(paragraph) : demandsIn(paragraph, isDemand);
  return passages.flatMap((passage) => (isDangling(passage.text) ? [] : draftsOf(passage, scope)));
}

/** It introduces something that is not read, such as code, and says little without it. */
function isDangling(text: string): boolean {
  return isLeadIn(text) && !isObligation(text) && !/\d/.test(text);
}

/** The criteria that a block states itself, with the blocks that only complete it. */
export function statementDrafts(block: Block, completing: Block[], scope: Scope): Draft[] {
  const { id, number, from } = block;
  const text = completed(block.text, completing);
  const plainness = plainnessOf(block, text, scope);
  if (plainness === undefined || plainness > scope.takes) return [];
  const parts = inlineScenario(text);
  const last = completing.at(-1);
  if (block.kind === 'paragraph' && !id && !parts && !last && !isStory(text)) return paragraphDrafts(block, scope);
  if (!id && isDangling(text)) return [];
  const kind = isStory(text) ? 'story' : (kindOfId(id) ?? scope.kind);
  const content = { id, number, text, lead: block.text, parts, from, to: last ? lastLineOf(last) : block.to };
  return draftsOf(content, { ...scope, kind });
}

/** One criterion for each item that finishes the sentence which `lead` begins. */
export function continuedDrafts(lead: Block, items: Block[], scope: Scope): Draft[] {
  const opening = lead.text
    .slice(lead.text.lastIndexOf('. ') + 1, -1)
    .trim()
    .slice(-200);
  return items.flatMap((item) => {
    if (item.kind === 'table' || item.isStruck) return [];
    const ending = item.text.replace(/^[A-Z](?=[a-z]+\b)/, (letter) => letter.toLowerCase());
    return statementDrafts({ ...item, text: `${opening} ${ending}` }, item.children, scope);
  });
}
