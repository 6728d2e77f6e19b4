import { type Block, completed, isCaption, lastLineOf } from '../outline/block.ts';
import { isLocalId } from '../wording/ids.ts';
import { roleOfTitle } from '../wording/sections.ts';
import { isBehaviour, isEmptyOfDemand, isObligation, isStory, isTitle } from '../wording/statements.ts';
import { inlineScenario, isScenarioTitle, stepOf } from '../wording/steps.ts';
import { caseDrafts } from './cases.ts';
import { enter, entryOf, withFields } from './enter.ts';
import { scenarioDrafts, stepsAt, stepsUnder } from './scenarios.ts';
import { type Draft, draftsOf, kindOfId, type Scope, TAKES, type Takes } from './scope.ts';
import { continuedDrafts, statementDrafts } from './statements.ts';
import { subListOf } from './sub-lists.ts';
import { tableDrafts } from './tables.ts';

/** The criteria in a run of blocks. `takes` is how plain one must be where no heading says what stands under it. */
export function gather(blocks: Block[], takes: Takes): Draft[] {
  return readAll(blocks, { takes, headings: [], kind: 'requirement', isPlanned: false, isAcceptance: false });
}

function readAll(blocks: Block[], scope: Scope): Draft[] {
  const drafts: Draft[][] = [];
  for (let at = 0; at < blocks.length; ) {
    const steps = scope.takes >= TAKES.formal ? stepsAt(blocks, at) : [];
    const block = blocks[at];
    if (steps.length > 0) drafts.push(scenarioDrafts(steps, scope));
    else if (block && !block.isStruck) drafts.push(readBlock(block, scope));
    at += steps.length || 1;
  }
  return drafts.flat();
}

function readBlock(block: Block, scope: Scope): Draft[] {
  if (block.kind === 'table') return tableDrafts(block, scope);
  if (block.field?.value && block.kind !== 'heading' && (block.kind !== 'item' || isAboutEntry(block, scope))) {
    return readField(block, scope);
  }
  const isStated = isObligation(block.text) || isStory(block.text) || inlineScenario(block.text);
  if (
    isCaption(block) &&
    (!isStated || isScenarioTitle(block.text) || block.children.some(isCaption) || entryOf(block))
  ) {
    return readTitled(block, scope);
  }
  const hasParts = block.children.some(({ field, text }) => field?.role === 'then' || stepOf(text));
  if (hasParts && !isStated) return readTitled(block, scope);
  return readStatement(block, scope);
}

/** In a list, `Priority: High` is about its entry, but `Title: at most 80 characters` is about the product. */
function isAboutEntry({ field }: Block, scope: Scope): boolean {
  if (field?.role === 'remark' || field?.role === 'criteria' || field?.role === 'story') return true;
  return scope.entry !== undefined && !scope.isAcceptance && field?.role !== 'detail';
}

function readField(block: Block, scope: Scope): Draft[] {
  const { role, value = '' } = block.field ?? {};
  const stated = { ...block, text: value, wrapped: block.wrapped.slice(-value.length), field: undefined };
  if (role === 'criteria') return readBlock(stated, { ...scope, takes: TAKES.items, isAcceptance: true });
  if (role === 'story' || role === 'statement' || role === 'description') return readBlock(stated, scope);
  return role === 'detail' || role === 'then' ? readStatement(block, scope) : [];
}

/** The one story among a title's blocks, alone or under a caption such as `Story`. */
function storyAmong(blocks: Block[]): { block: Block; story: Block; text: string } | undefined {
  const stories = blocks.flatMap((block) => {
    const isCaptioned = block.field?.value === '' && ['story', 'description'].includes(block.field.role);
    const story = (isCaptioned && block.children[0]) || block;
    const text = story.field?.value ?? story.text;
    return isStory(text) && story.kind !== 'heading' && !story.id ? [{ block, story, text }] : [];
  });
  return stories.length === 1 ? stories[0] : undefined;
}

/** The paragraph that states an entry: its description, or the first thing under its title. */
function leadAmong(blocks: Block[]): Block | undefined {
  const described = blocks.find(({ field }) => field?.role === 'statement' || field?.role === 'description');
  if (described)
    return described.field?.value ? described : described.children.find(({ kind }) => kind === 'paragraph');
  const first = blocks.find(({ field }) => !field);
  return first?.kind === 'paragraph' && !first.id && !stepOf(first.text) ? first : undefined;
}

function readTitled(block: Block, outer: Scope): Draft[] {
  const entry = entryOf(block);
  const scope = enter(block, outer, entry);
  if (!scope) return [];
  const isOpen = scope.takes >= TAKES.formal;
  const isSection =
    !entry && (block.field?.role === 'criteria' || (!isScenarioTitle(block.text) && roleOfTitle(block.text)));
  const steps = isOpen && !isSection ? stepsUnder(block) : [];
  const own = { ...scope, entry: outer.entry };
  if (steps.length > 0) return scenarioDrafts(steps, own, block);
  const asCase = isOpen && !isSection && caseDrafts(block, entry?.parent.title ?? block.text, scope);
  if (asCase) return asCase.map((draft) => ({ ...draft, isEntry: entry !== undefined }));

  const told = isOpen ? storyAmong(block.children) : undefined;
  if (told) {
    const parent = { ...(entry?.parent ?? { title: block.text }), text: told.text };
    const inStory: Scope = { ...scope, kind: 'story', entry: { ...entry, parent } };
    const others = block.children.filter(
      (child) =>
        child !== told.block &&
        (child.kind !== 'paragraph' ||
          child.field ||
          child.id ||
          isObligation(child.text) ||
          stepOf(child.text) ||
          child.children.length > 0),
    );
    const criteria = [...readAll(told.story.children, { ...inStory, takes: TAKES.items }), ...readAll(others, inStory)];
    if (criteria.length > 0) return criteria;
    const from = entry ? block.from : told.story.from;
    return draftsOf(
      { text: told.text, from, to: told.story.to, isEntry: !!entry },
      entry ? inStory : { ...scope, kind: 'story' },
    );
  }
  if (!entry || !isOpen) return readAll(block.children, scope);

  const lead = leadAmong(block.children);
  const drafts = readAll(block.children, scope);
  const stated =
    drafts.find(({ from, id }) => from === lead?.from && !id) ??
    (drafts.length === 1 && !drafts[0]?.id && drafts[0]?.scope.entry === entry && !drafts[0].scope.isAcceptance
      ? drafts[0]
      : undefined);
  if (stated) return drafts.map((draft) => (draft === stated ? { ...draft, from: block.from, isEntry: true } : draft));
  const isTitleStated = isObligation(entry.parent.title) && !isEmptyOfDemand(entry.parent.title);
  if (drafts.length > 0 && !isTitleStated) return drafts;
  const body = lead ? (lead.field?.value ?? lead.text) : '';
  const text = body ? completed(entry.parent.title, [{ ...block, text: body, children: [] }]) : entry.parent.title;
  if (!body && !entry.id && !isBehaviour(text)) return drafts;
  return [
    ...draftsOf({ text, from: block.from, to: lead ? lastLineOf(lead) : block.to, isEntry: true }, scope),
    ...drafts,
  ];
}

function readStatement(block: Block, outer: Scope): Draft[] {
  if (block.children.length === 0)
    return /[:：]$/.test(block.text) && !isObligation(block.text) ? [] : statementDrafts(block, [], outer);
  const isLeadIn = /[:：]$/.test(block.text);
  const isOwnField = ({ field, kind }: Block): boolean =>
    field !== undefined && (kind !== 'item' || !isLeadIn || field.role === 'criteria');
  const [fields, list] = [block.children.filter(isOwnField), block.children.filter((child) => !isOwnField(child))];
  const scope = withFields(
    outer,
    fields.flatMap(({ field }) => field ?? []),
  );
  if (!scope) return [];
  const id = block.id && !isLocalId(block.id) ? block.id : undefined;
  const entry = { id, parent: { ...(id && { id }), title: block.text } };
  if (isStory(block.text)) {
    const criteria =
      scope.takes < TAKES.formal
        ? []
        : readAll(block.children, {
            ...scope,
            takes: TAKES.items,
            kind: 'story',
            entry: { ...entry, parent: { ...entry.parent, text: block.text } },
          });
    return criteria.length > 0 ? criteria : statementDrafts(block, [], scope);
  }
  const subList = subListOf(block, list, scope);
  if (subList !== 'completes' && isTitle(block.text)) return readTitled(block, outer);
  const inner: Scope = id ? { ...scope, entry, kind: kindOfId(id) ?? scope.kind } : scope;
  const underFields = readAll(fields, inner);
  if (subList === 'continues') return [...continuedDrafts(block, list, scope), ...underFields];
  if (subList === 'completes') return [...statementDrafts(block, list, scope), ...underFields];
  return [...(isLeadIn && list.length > 0 ? [] : statementDrafts(block, [], scope)), ...readAll(block.children, inner)];
}
