/** Are two rules about one entity, under the same conditions? */
import { type Case, namesAThing } from './case.ts';
import type { Setting } from './setting.ts';
import { ATTRIBUTES, isNumber, PRODUCT_WIDE, wordSet, wordsOf } from './vocabulary.ts';

/** `unsure` is for a reader to settle. */
export type Sameness = 'same' | 'unsure' | 'different';

/** With more words than this unaccounted for, a pair is not even worth a question. */
const MOST_UNMET = 2;
/** A limit for each day is another than that for each transfer. */
const LIMITS_A_SUM = wordSet('daily weekly monthly yearly annual hourly');
const EXCEPTIONS = ['unless', 'except'];

const told = ({ passage }: Case): string => [passage.title, ...passage.triggers.map(({ text }) => text)].join();
const isParticular = (word: string): boolean => namesAThing(word) && !ATTRIBUTES.has(word);
const kindOf = ({ passage }: Case): string => passage.criterion.kind;

/** `a` says that it stems from `b`, or from the story that `b` is part of. */
function cites({ setting: a }: Case, { setting: b }: Case): boolean {
  return a.feature === b.feature && a.cites.some((id) => id === b.id || id === b.parentId);
}

function unmet(a: Case, b: Case): number {
  // A test case spells out steps that a story takes for granted, and its title says what it tries.
  const isSummedUp = kindOf(a) === 'test-case' && kindOf(b) !== 'test-case' && a.passage.title !== '';
  const needs = a.passage.isScenario && b.passage.isScenario && !isSummedUp ? a.needsOfScenario : a.needs;
  // What stands around both cannot say that one means what the other spells out.
  const borrows = a.setting.section !== b.setting.section;
  const lacking = needs.filter(
    (word) => !b.has.has(word) && !(borrows && namesAThing(word) && b.setting.around.has(word)),
  );
  // Having named the requirement, a test case need not say again whose "amount" it means.
  const isShortened =
    b.setting.cites.includes(a.setting.id) &&
    cites(b, a) &&
    a.rule.holds !== 'event' &&
    a.subject.at(-1) === b.subject.at(-1);
  return isShortened
    ? lacking.filter((word) => !a.subject.includes(word) || LIMITS_A_SUM.has(word)).length
    : lacking.length;
}

const isOfField = ({ rule }: Case): boolean => rule.holds === 'field' || rule.holds === 'name';
const isWithin = (some: string[], all: string[]): boolean => some.every((word) => all.includes(word));
const overlap = (a: string[], b: string[]): boolean => a.some((word) => b.includes(word));

/** A plan, platform or role that only one of them names. */
function isNarrowed(a: Case, b: Case): boolean {
  const lacks = (word: string): boolean =>
    !b.setting.variants.includes(word) && !b.setting.roles.includes(word) && !b.setting.actor.includes(word);
  const { variants, roles } = a.setting;
  const named = isOfField(a) && b.setting.roles.length === 0 ? variants : [...variants, ...roles];
  return named.some((word) => lacks(word) && !a.rule.ignores?.includes(word) && !b.rule.ignores?.includes(word));
}

function haveOtherActors({ setting: a, rule }: Case, { setting: b }: Case): boolean {
  return rule.aspect !== 'permission' && a.actor.length > 0 && b.actor.length > 0 && !overlap(a.actor, b.actor);
}

/** "Home loans" and "Car loans", or "Invoice rules: Peru" and "Invoice rules: Chile", where a field's name does not settle it. */
function areParallel(a: Setting, b: Setting, isNamed: boolean): boolean {
  const areAlike = a.topic.at(-1) === b.topic.at(-1) || (!isNamed && a.opening !== '' && a.opening === b.opening);
  return areAlike && !isWithin(a.topic, b.topic) && !isWithin(b.topic, a.topic);
}

/** Their headings may give the same words different meanings. */
function standApart(a: Case, b: Case, shared: string[]): boolean {
  const [x, y] = [a.setting, b.setting];
  if (x.section === y.section || cites(a, b) || cites(b, a)) return false;
  if (a.rule.isLocal && kindOf(a) === kindOf(b) && a.rule.holds === 'name') return true;
  const own = shared.filter(isParticular);
  const isProductWide = !a.rule.isLocal && own.some((word) => PRODUCT_WIDE.has(word));
  if (x.stages.length > 0 && y.stages.length > 0 && !overlap(x.stages, y.stages)) return true;
  // Each feature has a "search" and a "status" of its own, but the product has one "refresh token".
  const isNamedInFull = a.rule.holds === 'name' && own.length > 0 && shared.length > 1;
  if (x.feature !== y.feature && x.feature && y.feature)
    return !(isProductWide && a.rule.holds !== 'event') && !isNamedInFull;
  if (x.topic.length === 0 || y.topic.length === 0) return false;
  const [p, q] = [x, y].map(({ topic }) => topic.filter((word) => !shared.includes(word))) as [string[], string[]];
  if (areParallel(x, y, isNamedInFull) && p.length > 0 && q.length > 0 && !(isProductWide && isOfField(a))) return true;
  const isAnchored = overlap(x.topic, own) || overlap(y.topic, own) || p.length === 0 || q.length === 0;
  const areRelated = p.some((word) => y.around.has(word)) || q.some((word) => x.around.has(word));
  if (isAnchored || isProductWide) return false;
  if (areRelated) return own.length === 0 && kindOf(a) === kindOf(b);
  return own.length === 0 || kindOf(a) === kindOf(b);
}

/** A field may be asked for when a thing is created, and not when it is edited. */
function areOtherOperations(a: Case, b: Case): boolean {
  const only = ({ has }: Case, word: string, not: string): boolean => has.has(word) && !has.has(not);
  return (
    (only(a, 'creat', 'edit') && only(b, 'edit', 'creat')) || (only(a, 'edit', 'creat') && only(b, 'creat', 'edit'))
  );
}

/** Signing in takes whatever was once registered, and need not ask as much of it. */
function isOnlySignIn({ setting: a, rule }: Case, { setting: b }: Case): boolean {
  const [x, y] = [a, b].map(({ flows }) => flows.includes('login'));
  return (
    rule.aspect.includes('length') && x !== y && a.flows.length > 0 && b.flows.length > 0 && !overlap(a.flows, b.flows)
  );
}

/** What tells two fragments apart is often in a line above them, which is no part of either. */
function lackLeadIns(a: Case, b: Case): boolean {
  const isPlain = a.rule.holds === 'name' && !a.rule.isLocal && a.subject.some((word) => PRODUCT_WIDE.has(word));
  const lacksTopicOf = (one: Case, { passage, setting }: Case): boolean =>
    passage.isFragment &&
    setting.topic.some((word) => isParticular(word) && !one.has.has(word) && !one.setting.around.has(word));
  if (isPlain) return false;
  return kindOf(a) === kindOf(b)
    ? a.passage.isFragment || b.passage.isFragment
    : lacksTopicOf(a, b) || lacksTopicOf(b, a);
}

/** Side by side, "when this, 1 hour" and "when that, 2 hours" are meant to differ. */
function areListedCases(a: Case, b: Case): boolean {
  const answers = ({ rule, passage }: Case): boolean => passage.triggers.length > 0 && (rule.isLocal || !rule.trigger);
  return (
    a.rule.holds === 'name' &&
    a.setting.section === b.setting.section &&
    answers(a) &&
    answers(b) &&
    told(a) !== told(b)
  );
}

/** Two of one kind that each say something of their own, as "create" and "delete", may do so to set a case. */
function areCounterparts(a: Case, b: Case, shared: string[]): boolean {
  if (kindOf(a) !== kindOf(b) || (a.rule.holds === 'name' && shared.some(isParticular))) return false;
  const [x, y] = [a, b].map(({ setting, rule }) =>
    setting.words.filter((word) => !isNumber(word) && !wordsOf(rule.says).includes(word)),
  ) as [string[], string[]];
  return !isWithin(x, y) && !isWithin(y, x);
}

function areSteps({ rule: { beside: a = [] } }: Case, { rule: { beside: b = [] } }: Case): boolean {
  return a.length > 0 && b.length > 0 && !a.some((value) => b.includes(value));
}

/** The scenarios of one requirement are written together, to tell its cases apart. */
function areSiblings(a: Case, b: Case): boolean {
  return a.setting.section === b.setting.section && a.passage.isScenario && b.passage.isScenario;
}

/** The same words can tell of two events: an empty title with a body, and a title with an empty body. */
function areOtherEvents(a: Case, b: Case): boolean {
  if (a.faults.length > 0 && b.faults.length > 0 && !overlap(a.faults, b.faults)) return true;
  const [x, y] = [a.setting.flows, b.setting.flows];
  if (a.rule.isLocal && x.length > 0 && y.length > 0 && !overlap(x, y)) return true;
  return areSiblings(a, b) && told(a) !== told(b);
}

export function samenessOf(a: Case, b: Case): Sameness {
  const shared = a.subject.filter((word) => b.subject.includes(word));
  if (!shared.some(namesAThing)) return 'different';
  if ((a.rule.holds === 'event' || a.rule.isLocal) && areOtherEvents(a, b)) return 'different';
  const [fromA, fromB] = [unmet(a, b), unmet(b, a)];
  if ((fromA > 0 && fromB > 0) || fromA + fromB > MOST_UNMET) return 'different';
  const [isANarrower, isBNarrower] = [isNarrowed(a, b), isNarrowed(b, a)];
  if (isANarrower && isBNarrower) return 'different';
  const isNested = a.rule.holds === 'event' || shared.length === Math.min(a.subject.length, b.subject.length);
  if (a.rule.holds === 'name' && (!isNested || a.subject.at(-1) !== b.subject.at(-1))) return 'different';
  const isDoubtful =
    fromA + fromB > 0 ||
    isANarrower ||
    isBNarrower ||
    !isNested ||
    overlap(EXCEPTIONS, [...a.needs, ...b.needs]) ||
    haveOtherActors(a, b) ||
    areSteps(a, b) ||
    lackLeadIns(a, b) ||
    isOnlySignIn(a, b) ||
    areListedCases(a, b) ||
    areCounterparts(a, b, shared) ||
    (a.rule.aspect === 'presence' && areOtherOperations(a, b)) ||
    standApart(a, b, shared);
  if (!isDoubtful) return 'same';
  return areSiblings(a, b) || (a.passage.isFragment && b.passage.isFragment) ? 'different' : 'unsure';
}
