import { type Block, completed, joinPieces, lastLineOf } from '../outline/block.ts';
import { isLocalId } from '../wording/ids.ts';
import { roleOfTitle } from '../wording/sections.ts';
import { isBehaviour, isEmptyOfDemand, isLeadIn, isObligation, isStory } from '../wording/statements.ts';
import { inlineScenario, isScenarioTitle, stepOf } from '../wording/steps.ts';
import { casesUnder } from './cases.ts';
import { endpointDrafts } from './endpoints.ts';
import { enter, entryOf } from './enter.ts';
import { scenarioDrafts, stepsUnder } from './scenarios.ts';
import { type Draft, draftsOf, type Entry, type Scope, TAKES } from './scope.ts';

type ReadAll = (blocks: Block[], scope: Scope) => Draft[];

/** The paragraph that tells what a title is about. `holder` is that paragraph, or the caption over it. */
interface Lead {
  holder: Block;
  paragraph: Block;
  text: string;
}

function asLead(holder: Block): Lead[] {
  const { field, kind, children } = holder;
  const isNamed = field && ['story', 'description', 'statement'].includes(field.role);
  const paragraph = isNamed && !field.value ? children[0] : holder;
  if (!paragraph || paragraph.id || (field && !isNamed) || (paragraph.kind === 'heading' && !paragraph.field))
    return [];
  const text = paragraph.field?.value ?? paragraph.text;
  const isProse = kind === 'paragraph' || (isNamed && (field.value || paragraph.kind === 'paragraph'));
  return (isProse || isStory(text)) && !isEmptyOfDemand(text) ? [{ holder, paragraph, text }] : [];
}

/** An entry's description, or else the first thing under its title. */
function leadAmong(blocks: Block[]): Lead | undefined {
  const first = blocks.find(({ field }) => !field);
  const leads = blocks.filter((block) => block.field || block === first).flatMap(asLead);
  const lead = leads.find(({ holder }) => holder.field) ?? leads[0];
  return lead && !(stepOf(lead.text) && !isObligation(lead.text)) && !inlineScenario(lead.text) ? lead : undefined;
}

function storyAmong(blocks: Block[]): Lead | undefined {
  const stories = blocks.flatMap(asLead).filter(({ text }) => isStory(text));
  return stories.length === 1 ? stories[0] : undefined;
}

/** A story's criteria stand for it. Only a story with none is a criterion itself. */
function readStory(title: Block, story: Lead, scope: Scope, entry: Entry | undefined, readAll: ReadAll): Draft[] {
  const parent = { ...(entry?.parent ?? { title: title.text }), text: story.text };
  const inStory: Scope = { ...scope, kind: 'story', entry: { ...entry, parent } };
  const isNarration = ({ kind, field, id, text, children }: Block): boolean =>
    kind === 'paragraph' && !field && !id && children.length === 0 && !isObligation(text) && !stepOf(text);
  const others = title.children.filter((child) => child !== story.holder && !isNarration(child));
  const besideStory =
    story.holder === story.paragraph ? [] : story.holder.children.slice(1).filter((child) => !isNarration(child));
  const criteria = [
    ...readAll(story.paragraph.children, { ...inStory, takes: TAKES.items }),
    ...readAll([...besideStory, ...others], inStory),
  ];
  if (criteria.length > 0) return criteria;
  const { from, to } = story.paragraph;
  return entry
    ? draftsOf({ text: story.text, from: title.from, to, isEntry: true }, inStory)
    : draftsOf({ text: story.text, from, to }, { ...scope, kind: 'story' });
}

/** A numbered requirement is stated by its lead, by its only criterion or by its title. Those start at the title. */
function readEntry(title: Block, entry: Entry, scope: Scope, readAll: ReadAll): Draft[] {
  const lead = leadAmong(title.children);
  const drafts = readAll(title.children, scope);
  const isOfLead = ({ from }: Draft): boolean => !!lead && from >= lead.paragraph.from && from <= lead.paragraph.to;
  const [ofLead, others] = [drafts.filter(isOfLead), drafts.filter((draft) => !isOfLead(draft))];
  const name = entry.parent.title;
  const asEntry = (text: string, to: number): Draft[] => draftsOf({ text, from: title.from, to, isEntry: true }, scope);
  if (isObligation(name)) return [...asEntry(name, title.to), ...drafts];
  if (lead && isLeadIn(lead.text) && drafts.length > 1 && ofLead.length === 0) return drafts;
  if (lead) {
    const isCompleted = ofLead.some(({ to }) => to > lead.paragraph.to) || (isLeadIn(lead.text) && others.length === 0);
    const text = isCompleted ? completed(lead.text, lead.paragraph.children) : lead.text;
    const to = isCompleted ? lastLineOf(lead.paragraph) : lead.paragraph.to;
    return [...asEntry(isObligation(text) ? text : joinPieces([name, text], ':'), to), ...others];
  }
  const [only] = drafts;
  if (!only) return entry.id || isBehaviour(name) ? asEntry(name, title.to) : [];
  const isWhole =
    drafts.length === 1 && !only.id && only.scope.entry === entry && !only.scope.isAcceptance && !only.header;
  return isWhole && entry.id ? [{ ...only, from: title.from, isEntry: true }] : drafts;
}

/** `AC1` as a heading is one of its story's, and takes the story's ID before its own. */
function within(story: Entry | undefined, entry: Entry | undefined): Entry | undefined {
  if (!entry?.id || !isLocalId(entry.id) || !/^\p{L}/u.test(story?.parent.id ?? '')) return entry;
  const id = `${story?.parent.id}-${entry.id}`;
  return { id, parent: { ...story?.parent, ...entry.parent, id } };
}

/** The criteria under a heading, a label or a list item that only names a topic. */
export function readTitled(title: Block, outer: Scope, readAll: ReadAll): Draft[] {
  const entry = within(outer.entry, entryOf(title));
  const scope = enter(title, outer, entry);
  if (!scope) return [];
  if (scope.takes < TAKES.formal) return readAll(title.children, scope);
  const isSection = !entry && !isScenarioTitle(title.text) && roleOfTitle(title.text) !== undefined;
  const cases = casesUnder(title, scope, entry, isSection);
  if (cases) return [...cases.drafts, ...readAll(cases.rest, scope)];
  const story = storyAmong(title.children);
  const steps = isSection || story ? [] : stepsUnder(title);
  if (steps.length > 0) {
    const scenarios = scenarioDrafts(steps, entry?.position ? scope : { ...scope, entry: outer.entry }, title);
    return scenarios.map((draft) => ({ ...draft, id: entry?.id, isEntry: entry?.position !== undefined }));
  }
  const told =
    story ?? (entry && scope.kind === 'story' && outer.kind !== 'story' ? leadAmong(title.children) : undefined);
  if (told) return readStory(title, told, scope, entry, readAll);
  if (entry) return readEntry(title, entry, scope, readAll);
  return endpointDrafts(title, scope) ?? readAll(title.children, scope);
}
