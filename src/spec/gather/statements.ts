import { type Block, completed, joinPieces, lastLineOf } from '../outline/block.ts';
import { isOtherId, isRequirementId } from '../wording/ids.ts';
import { isBehaviour, isFormal, isObligation, isStory } from '../wording/statements.ts';
import { inlineScenario } from '../wording/steps.ts';
import { type Draft, draftsOf, kindOfId, type Scope, TAKES, type Takes } from './scope.ts';
import { demandsIn } from './sentences.ts';

/** The strictest place in which a block would be taken, if any. */
function plainnessOf({ id, kind }: Block, text: string, scope: Scope): Takes | undefined {
  if (id && isOtherId(id)) return undefined;
  if (id && isRequirementId(id)) return TAKES.identified;
  if (id || isFormal(text) || isStory(text) || inlineScenario(text)) return TAKES.formal;
  if (kind === 'item' ? isBehaviour(text) : isObligation(text)) return TAKES.obligations;
  return kind === 'item' || scope.isAcceptance || isBehaviour(text) ? TAKES.items : undefined;
}

/** The criteria that a block states itself, with the blocks that only complete it. */
export function statementDrafts(block: Block, completing: Block[], scope: Scope): Draft[] {
  const { id, number, from } = block;
  const text = completed(block.text, completing);
  const plainness = plainnessOf(block, text, scope);
  if (plainness === undefined || plainness > scope.takes) return [];
  const parts = inlineScenario(text);
  const kind = isStory(text) ? 'story' : (kindOfId(id) ?? scope.kind);
  const last = completing.at(-1);
  if (block.kind === 'paragraph' && !id && !parts && !last && !isStory(text) && !scope.entry) {
    const isDemand = scope.takes === TAKES.items ? isBehaviour : scope.takes === TAKES.formal ? isFormal : isObligation;
    const demands = demandsIn(block, isDemand);
    if (demands.length > 0) return demands.flatMap((demand) => draftsOf(demand, scope));
  }
  return draftsOf({ id, number, text, parts, from, to: last ? lastLineOf(last) : block.to }, { ...scope, kind });
}

/** One criterion for each item that finishes the sentence which `lead` begins. */
export function continuedDrafts(lead: Block, items: Block[], scope: Scope): Draft[] {
  const opening =
    lead.text
      .split(/(?<=\.) /)
      .at(-1)
      ?.slice(0, -1) ?? '';
  return items.flatMap((item) => {
    const text = joinPieces([opening, item.text.replace(/^[A-Z](?=[a-z]+ )/, (letter) => letter.toLowerCase())], '');
    return statementDrafts({ ...item, text }, item.children, scope);
  });
}
