import { measureOf } from '../../base/units.ts';
import { termsOf } from '../../base/words.ts';
import { type Amount, findAmounts, inUnitOf } from './amounts.ts';
import type { QuantityClaim } from './claim.ts';
import {
  endOf,
  leadingPhrase,
  matchesIn,
  type Reading,
  subjectBefore,
  take,
  textAfter,
  textBefore,
} from './reading.ts';
import { REFUSING, WAS_BEFORE } from './verbs.ts';

type Bound = Pick<QuantityClaim, 'bound' | 'isExclusive'>;
export type Relation = 'at-most' | 'at-least' | 'above' | 'below' | 'limit' | 'floor' | 'default' | 'exact';

const MORE = '(?:more|greater|longer|larger|bigger|higher|older|later)';
const LESS = '(?:less|fewer|shorter|smaller|lower)';
const NOT = "(?:no|not|never|cannot|can't)(?: \\w+){0,2}";
const FEW_WORDS = "(?:[\\p{L}'’_`-]+ ){0,5}?";

function ending(source: string): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${source})[ :(\`]*(?:an? |the )?$`, 'iu');
}

/** The first that matches the words before a number says how it bounds. */
const RELATIONS: [RegExp, Relation][] = [
  [ending(`${NOT} (?:${MORE} than|exceed(?:s|ing)?|above|over)`), 'limit'],
  [ending(`${NOT} (?:${LESS} than|below|under)`), 'floor'],
  [ending(`at most|up to|${LESS} than or equal to|≤|<=`), 'at-most'],
  [ending(`at least|${MORE} than or equal to|≥|>=|reach(?:es|ed)?`), 'at-least'],
  [ending(`${MORE} than|exceed(?:s|ing|ed)?|beyond|above|over|>`), 'above'],
  [ending(`${LESS} than|below|under|<`), 'below'],
  [ending(`default(?:s|ing)?(?: ${FEW_WORDS}(?:to|of|is|be|=))?`), 'default'],
  [
    ending(
      `(?<!rate )(?:maximum|max\\.?|limit(?:ed|s)?|cap(?:ped|s)?|truncate[ds]?|restrict(?:ed|s)?)(?: ${FEW_WORDS}(?:to|of|at|is|be|=))?`,
    ),
    'limit',
  ],
  [ending(`(?:minimum|min\\.?)(?: ${FEW_WORDS}(?:to|of|is|be|=))?`), 'floor'],
];
const RELATIONS_AFTER: [RegExp, Relation][] = [
  [/^ (?:\w+ )?or (?:less|fewer|shorter|smaller|under)\b/i, 'at-most'],
  [/^ (?:\w+ )?or (?:more|longer|greater|older|above)\b|^\+/i, 'at-least'],
  [/^ (?:\w+ )?\(?(?:max(?:imum)?\b(?! *:? *\d)|limit\b)/i, 'limit'],
  [/^ (?:\w+ )?\(?min(?:imum)?\b(?! *:? *\d)/i, 'floor'],
  [/^ (?:\w+ )?(?:by default|\(default\))/i, 'default'],
];
const ERROR_FOR = /\b(?:error|4\d\d)\b[^,;.]{0,20} for /i;
const IS_REFUSED =
  /^(?:[^,;.]{0,40}?\b(?:are|is|be|gets?)|[^;.]{0,80}? all) (?:rejected|refused|denied|blocked|invalid|not (?:allowed|accepted))\b/i;
const ABOUT_SPEED =
  /\b(?:performan\w+|latency|throughput|lag|noticeabl[ey]|concurrent users|load time|response time|uptime)\b/i;
/** In "must finish within 30 seconds for files up to 25 MB", the size is a load, and limits nothing. */
const SETS_A_PACE =
  /\b(?:complet|finish|load|respon[ds]|return|render|open|process)\w* (?:[\w-]+ ){0,4}(?:within|in under|in less than) [\d.]+ ?(?:ms|s|(?:milli)?seconds?)\b/i;
const SPANS = /\b(?:runs?|go(?:es)?|var(?:y|ies)) (?:from|between) $/i;
const RANGE_JOINT = /^ ?(?:-|–|—|\.\.|to|through) ?$/;
const DEADLINE = /\b(?:within|in under|in less than) $/i;
const SETS_A_PERIOD = /expir|valid\b|attempts|requests|window|lock|last\b|past\b|next\b|ttl|time ?out/i;
const CHANGES_BY =
  /\b((?:in|de)cre(?:ment|as)|extend|reduc|advanc|rais|lower|shorten|lengthen|postpon)\w* (?:[\w'’-]+ ){0,6}by (?:exactly )?$/i;
const STEP_NAMES = 'step delta increment decrement extension';
const INTERVAL_NAMES = 'interval every tick poll refresh rate frequency period delay schedule sleep';
const SIGN =
  /\b(?:be|(?<=\b(?:validate|ensure|verify|check)s? that .{1,60} )is) (?:an? )?(positive|non-negative)(?: (?:number|integer|value|amount))?/gi;
const NOT_NEGATIVE =
  /\b(?:cannot|not|never) be negative\b|(?<=\b(?:reject|refuse)s? (?:an? )?)negative(?= (?!or\b|and\b)[a-z])/gi;
const LABELS_A_FIELD = /["“]([^"”]{2,30})["”] (?:text )?(?:field|input) \([^()]{0,60}$/;
const STARTS_ANOTHER_THING = /(?:,| and| or) (?:an?|the|its|their) ((?:[a-z]+ ){0,2})$/i;

/** A trigger, or the object of "reject", states what is beyond the limit; any other clause, what is inside it. */
function boundOf(relation: Relation, statesExcess: boolean): Bound {
  switch (relation) {
    case 'limit':
    case 'floor':
      return { bound: relation === 'limit' ? 'max' : 'min', isExclusive: false };
    case 'at-most':
      return statesExcess ? { bound: 'min', isExclusive: true } : { bound: 'max', isExclusive: false };
    case 'at-least':
      return statesExcess ? { bound: 'max', isExclusive: true } : { bound: 'min', isExclusive: false };
    case 'above':
      return statesExcess ? { bound: 'max', isExclusive: false } : { bound: 'min', isExclusive: true };
    case 'below':
      return statesExcess ? { bound: 'min', isExclusive: false } : { bound: 'max', isExclusive: true };
    default:
      return { bound: relation, isExclusive: false };
  }
}

function relationOf(
  reading: Pick<Reading, 'left'>,
  { start, end }: Amount,
): { relation: Relation; start: number; end: number } {
  const before = textBefore(reading, start);
  for (const [pattern, relation] of RELATIONS) {
    const match = pattern.exec(before);
    // The words inside "limit the title to" are the subject, and stay.
    if (match) return { relation, start: /limit|floor|default/.test(relation) ? start : start - match[0].length, end };
  }
  const after = textAfter(reading, end);
  const relation = RELATIONS_AFTER.find(([pattern]) => pattern.test(after))?.[1];
  return { relation: relation ?? 'exact', start, end };
}

/** How the words around an amount bound it. */
export function relationIn(text: string, amount: Amount): Relation {
  return relationOf({ left: text }, amount).relation;
}

/** `letterSpacing 1.5` and "a quantity of 1" say what the number is called. */
function settingBefore(reading: Reading, start: number): string[] | undefined {
  const [, identifier, noun] =
    /\b([a-z]+(?:[A-Z][a-z]+)+|[a-z]+(?:_[a-z]+)+)`? $|\ban? ([a-z]+) of $/.exec(textBefore(reading, start)) ?? [];
  const name = identifier ?? noun;
  return name ? termsOf(name) : undefined;
}

/** "In the last 7 days" and "after 30 minutes of inactivity" are the rule; "created 8 days ago" is a sample. */
function statesAPeriod(reading: Reading, start: number, end: number): boolean {
  return (
    /\b(?:last|past|next|within|every|full) $/i.test(textBefore(reading, start)) ||
    /^ of inactivity/i.test(textAfter(reading, end))
  );
}

/** "Support lists with 50+ rows" says how much must be coped with, and sets no limit. */
function statesALoad({ text }: Reading, end: number): boolean {
  return text[end] === '+' && /\b(?:support|handl|scal)/i.test(text);
}

function repeatsTheTrigger({ role, triggerText }: Reading, { amount }: Amount): boolean {
  return role === 'outcome' && new RegExp(`(?<![\\d.])${String(amount).replace('.', '\\.')}(?!\\d)`).test(triggerText);
}

function paceOf(reading: Reading, start: number, end: number): QuantityClaim['pace'] {
  const [before, after] = [reading.text.slice(Math.max(0, start - 100), start), textAfter(reading, end)];
  const [, verb] = CHANGES_BY.exec(before) ?? [];
  if (verb) return { is: 'step', named: termsOf(`${STEP_NAMES} ${verb}`) };
  const isInterval = /\b(?:every|intervals? of) $/i.test(before) || /^ intervals?\b/i.test(after);
  return isInterval ? { is: 'interval', named: termsOf(INTERVAL_NAMES) } : undefined;
}

/** In "the title and a unique 8-character ID", the number says nothing of the title. */
function subjectOf(reading: Reading, start: number, end: number): string[] {
  const [, label] = LABELS_A_FIELD.exec(reading.text.slice(0, start)) ?? [];
  if (label) return termsOf(label);
  const isAdjective = /\d-\p{L}/u.test(reading.text.slice(start, end));
  const own = isAdjective ? STARTS_ANOTHER_THING.exec(textBefore(reading, start))?.[1] : undefined;
  return own === undefined ? subjectBefore(reading, start) : termsOf(own);
}

function state(reading: Reading, amount: Amount, bound: Bound, [start, end]: [number, number]): void {
  const noun = termsOf(
    leadingPhrase(
      textAfter(reading, end)
        .replace(/^[+`]|^-| of(?= )| per(?= )/, ' ')
        .replace(/^ +/, ' '),
    ),
  );
  const [, purpose] = /^ for ((?:[a-z]+ ?){1,3})/.exec(textAfter(reading, end)) ?? [];
  const dimension = amount.dimension ?? (noun.length > 0 ? 'count' : 'number');
  // A bare number in a scenario's steps is an ID or an input.
  const isId = dimension === 'number' || /[`"']$/.test(textBefore(reading, amount.start));
  if (reading.isScenario && reading.role !== 'outcome' && bound.bound === 'exact' && isId) return;
  const setting = bound.bound === 'exact' && dimension === 'number' ? settingBefore(reading, start) : undefined;
  const isSetting =
    dimension === 'seconds' ||
    dimension === 'bytes' ||
    dimension === 'length' ||
    (setting !== undefined && !/\d/.test(reading.triggerText));
  const isSample =
    reading.isScenario &&
    ((bound.bound === 'exact' && ((reading.role !== 'outcome' && !statesAPeriod(reading, start, end)) || !isSetting)) ||
      repeatsTheTrigger(reading, amount) ||
      (reading.role === 'trigger' && reading.isAccepting === true));
  reading.claims.push({
    kind: 'quantity',
    wording: reading.text.slice(start, end).trim(),
    value: amount.value,
    amount: amount.amount,
    dimension,
    ...bound,
    subject:
      purpose && amount.dimension && reading.claims.some(({ kind }) => kind === 'quantity')
        ? []
        : subjectOf(reading, start, end),
    noun: purpose && amount.dimension ? termsOf(leadingPhrase(purpose)) : noun,
    setting,
    pace: paceOf(reading, start, end),
    mayBeExample: isSample || statesALoad(reading, end) || WAS_BEFORE.test(textBefore(reading, start)) || undefined,
  });
}

function readRange(reading: Reading, low: Amount, high: Amount): boolean {
  const joint = reading.left.slice(low.end, high.start);
  const isChange = joint === ' to ' && reading.isScenario && /from $/i.test(textBefore(reading, low.start));
  const isRange =
    (RANGE_JOINT.test(joint) && !isChange) ||
    (joint === ', ' && /\bin \[$/.test(textBefore(reading, low.start)) && reading.left[high.end] === ']') ||
    (joint === ' and ' && /between $/i.test(textBefore(reading, low.start)));
  const least = inUnitOf(low, high);
  if (!isRange || least.value >= high.value) return false;
  // In "runs from 0 to 100" the verb belongs to the range, and does not say what is measured.
  const start = low.start - (SPANS.exec(textBefore(reading, low.start))?.[0].length ?? 0);
  state(reading, least, { bound: 'min', isExclusive: false }, [start, high.end]);
  state(reading, high, { bound: 'max', isExclusive: false }, [start, high.end]);
  take(reading, start - (/between $/i.test(textBefore(reading, start)) ? 'between '.length : 0), high.end);
  return true;
}

function readAmount(reading: Reading, amount: Amount): void {
  const { relation, start, end } = relationOf(reading, amount);
  // How fast something happens is measured, not written in the code.
  const before = textBefore(reading, amount.start);
  const isSpeed = DEADLINE.test(before) || (amount.dimension === 'seconds' && relation === 'below');
  if (
    isSpeed &&
    (!SETS_A_PERIOD.test(reading.text) ||
      /\b(?:complet|finish|load|respon[ds])\w* .{0,40}$/i.test(before) ||
      /^ of /.test(textAfter(reading, end)))
  )
    return;
  if (amount.isSpelledOut && !amount.dimension && (relation === 'exact' || amount.amount === 1)) return;
  // In "defaults to 25 for work, 5 for breaks", the word carries on through the list.
  const last = reading.claims.at(-1);
  const carriesOn =
    relation === 'exact' && last?.kind === 'quantity' && last.bound === 'default' && /(?:,| and) $/.test(before);
  // `MAX(0, x)` is a formula.
  if (/\b(?:max|min)\($/i.test(before)) return;
  const statesExcess =
    reading.role === 'outcome'
      ? REFUSING.test(before) ||
        ERROR_FOR.test(reading.text.slice(0, start).slice(-80)) ||
        IS_REFUSED.test(textAfter(reading, end))
      : !reading.isAccepting;
  state(reading, amount, boundOf(carriesOn ? 'default' : relation, statesExcess), [start, end]);
  take(reading, start, end);
}

function readSigns(reading: Reading): void {
  for (const match of [SIGN, NOT_NEGATIVE].flatMap((pattern) => [...matchesIn(reading, pattern)])) {
    const [start, end] = [match.index, endOf(match)];
    const zero: Amount = { start, end, amount: 0, value: 0, dimension: 'number', isSpelledOut: true };
    state(reading, zero, { bound: 'min', isExclusive: match[1]?.toLowerCase() === 'positive' }, [start, end]);
    take(reading, start, end);
  }
}

/** "100 requests per minute" also states a period. */
function readWindows(reading: Reading): void {
  const isRate = /\b(?:requests|attempts|calls)\b/i.test(reading.text) && /\blimit|\bthrottl/i.test(reading.text);
  if (!isRate || !reading.claims.some(({ kind }) => kind === 'quantity')) return;
  for (const match of matchesIn(reading, /\bper (second|minute|hour|day)\b/gi)) {
    const [start, end] = [match.index, endOf(match)];
    const { value = 1 } = measureOf(1, match[1] ?? '') ?? {};
    const period: Amount = { start, end, amount: 1, value, dimension: 'seconds', isSpelledOut: true };
    state(reading, period, { bound: 'exact', isExclusive: false }, [start, end]);
    take(reading, start, end);
  }
}

export function readQuantities(reading: Reading): void {
  const amounts = ABOUT_SPEED.test(reading.text) || SETS_A_PACE.test(reading.text) ? [] : findAmounts(reading.left);
  for (let at = 0; at < amounts.length; at++) {
    const [amount, next] = [amounts[at], amounts[at + 1]];
    if (amount && next && readRange(reading, amount, next)) at++;
    else if (amount) readAmount(reading, amount);
  }
  readSigns(reading);
  readWindows(reading);
  // A row of numbers is a menu or a table, and no one place holds any of them.
  const exact = reading.claims.filter((claim) => claim.kind === 'quantity').filter(({ bound }) => bound === 'exact');
  for (const claim of exact)
    if (exact.filter(({ dimension }) => dimension === claim.dimension).length > 2) claim.mayBeExample = true;
}
