/** Whether a number in the code measures what a claim does, and whether the two agree. */
import { BYTES_IN, SECONDS_IN } from '../../base/units.ts';
import { splitWords, termsOf } from '../../base/words.ts';
import { flatten } from '../../code/expression.ts';
import type { QuantityClaim } from '../../spec/claims/claim.ts';
import type { Limit } from './numbers.ts';

const TIMING =
  /\b(?:ttl|setex|auto close|stale time|timeout|expir\w*|exp|ex|age|duration|delay|interval|window|period|lifetime|debounce|throttle|sleep|cooldown|lockout|until|retention)\b/;
const SIZING = /\b(?:size|bytes?|upload)\b/;
const SHARES = /percent|pct|rat(?:e|io)|threshold|progress|discount|tax|share|usage/i;
const AMOUNTS =
  /amount|price|fee|cost|cent|fine|balance|total|pay|charge|budget|shipping|deposit|salary|income|limit|min|max/i;
const LENGTH = /\b(?:length|len|strlen|chars?|characters?|size|count|rune|digits?|maxlength|minlength)\b/;
const COUNTS_EVENTS = /\b(?:requests|attempts|tries|retries|failures)\b/;
const OF_ONE = /\b(\w+) size\b|\bper (\w+)/;
/** The first plural among the two words after a number. */
const COUNTED = /^ (?:(?!per )[a-z]+ )??([a-z]+s)\b/i;
const ABBREVIATED_UNIT = /^(?:[a-z]|min|day|month|year|week|hour)$/;
const EVERY_TIME_UNIT = [0.001, 1, 60, 3600, 86_400];
const EVERY_SIZE_UNIT = [1, 2 ** 10, 2 ** 20];
const REQUEST_VALUE = /^(?:req|request|body|dto|payload|input|form|data)\b/i;

function wordsOf({ name, via }: Limit): string[] {
  return splitWords([name, ...via.map((step) => step.name)].join(' '));
}

/** The unit in the name that holds the final value. `MINUTES * 60` is not in minutes, so inner names do not count. */
function namedUnit({ name, via, isScaled }: Limit, units: ReadonlyMap<string, number>): number | undefined {
  const holder = isScaled ? undefined : via[0]?.name;
  const words = splitWords(`${holder ?? ''} ${name}`).filter((word) => !ABBREVIATED_UNIT.test(word));
  return units.get(words.findLast((word) => units.has(word)) ?? '');
}

export function measuresTheSame({ dimension }: QuantityClaim, limit: Limit): boolean {
  const words = wordsOf(limit).join(' ');
  const isTime =
    /\b(?:seconds|minutes|hours|days)\b/.test(words) ||
    limit.unit === 'seconds' ||
    limit.isPeriod === true ||
    TIMING.test(words) ||
    namedUnit(limit, SECONDS_IN) !== undefined;
  const isSize = limit.unit === 'bytes' || namedUnit(limit, BYTES_IN) !== undefined;
  if (dimension === 'seconds') return isTime || (limit.use === 'constraint' && limit.constraint?.measure === 'value');
  if (dimension === 'bytes') return !isTime && (isSize || SIZING.test(words));
  if (isTime || isSize) return dimension === 'number' && limit.unit === undefined;
  const measure = limit.constraint?.measure;
  if (dimension === 'percent') return SHARES.test(`${words} ${limit.beside}`) || limit.value < 1;
  if (dimension === 'money' && !AMOUNTS.test(`${words} ${limit.beside}`)) return false;
  if (dimension === 'count' && limit.constraint?.by === 'html' && measure === 'length') return false;
  if (dimension === 'length' && COUNTS_EVENTS.test(words)) return false;
  if (dimension === 'length')
    return measure !== 'value' && (LENGTH.test(words) || limit.use === 'constraint' || limit.role === 'max');
  return dimension === 'count' || dimension === 'number' || !/\b(?:length|len)\b/.test(words);
}

/** The word for what one of the measured things is: a page in `PAGE_SIZE` and `perPage`, a tag in `tag.length`. */
function oneThingOf(limit: Limit): string | undefined {
  const [, sized, each] = OF_ONE.exec(wordsOf(limit).join(' ')) ?? [];
  const [thing, measure = ''] = limit.comparison ? splitWords(limit.name).slice(-2) : [];
  return sized ?? each ?? (measure.startsWith('len') ? thing : undefined);
}

/** How much one page holds is not how many there are in "15 pages", and `tags.length` is not the length of a tag. */
export function confusesOneWithMany({ dimension, wording }: QuantityClaim, limit: Limit, clause: string): boolean {
  if (dimension === 'length') {
    const [list = '', measure = ''] = limit.comparison ? splitWords(limit.name).slice(-2) : [];
    return (
      /^(?:length|len|size|count)$/.test(measure) &&
      list.endsWith('s') &&
      splitWords(clause).includes(list.slice(0, -1))
    );
  }
  const thing = dimension === 'count' ? oneThingOf(limit) : undefined;
  const counted = COUNTED.exec(clause.slice(clause.indexOf(wording) + wording.length))?.[1];
  if (!thing || !counted || thing === counted.toLowerCase()) return false;
  return termsOf(counted).join() === termsOf(thing).join();
}

export function playsTheSameRole({ bound, dimension, setting }: QuantityClaim, { role, use }: Limit): boolean {
  if (setting) return use !== 'comparison' && (role === 'exact' || role === 'default' || setting.includes(role));
  if (role === bound) return true;
  if (bound === 'exact') return dimension === 'count' || dimension === 'length' || role !== 'min';
  if (bound === 'default') return role === 'exact';
  // "Expires within an hour" is kept by any shorter lifetime, whatever the option is called.
  return role === 'boundary' || role === 'exact' || (dimension === 'seconds' && role !== 'min' && bound === 'min');
}

function isPassedOn({ use, via }: Limit): boolean {
  return use === 'option' && via.length === 0;
}

/** The unit in which a well-known option is given. */
function unitTakenBy({ name, owner, use }: Limit): number | undefined {
  const option = use === 'option' ? name.trim().split(' ').at(-1) : undefined;
  const isExpress = owner.file.outline.imports.some(({ module }) => /^(?:express|cookie-session)/.test(module));
  if (option === 'setTimeout' || option === 'setInterval' || (option === 'maxAge' && isExpress)) return 0.001;
  return option === 'expiresIn' || option === 'max_age' ? 1 : undefined;
}

/** What the number may mean in the claim's unit. Code seldom states its units, so there can be several readings. */
function readingsOf(
  { dimension, value, amount }: QuantityClaim,
  limit: Limit,
): { likely: number[]; possible: number[] } {
  const times = (factors: number[]): number[] => factors.map((factor) => limit.value * factor);
  const only = (factors: number[]): { likely: number[]; possible: number[] } => ({
    likely: times(factors),
    possible: times(factors),
  });
  // A megabyte is a million bytes to some and 2^20 to others.
  const decimal = [1, 1.024, 1.024 ** 2, 1.024 ** 3].filter(
    (_, power) => power === 0 || value / amount === 1024 ** power,
  );
  if (dimension === 'percent') return only([1, 100]);
  if (dimension === 'money') return only([1, 0.01]);
  if (dimension !== 'seconds' && dimension !== 'bytes') return only([1]);
  const units = dimension === 'seconds' ? SECONDS_IN : BYTES_IN;
  const stated = limit.unit ? 1 : namedUnit(limit, units);
  if (dimension === 'bytes') {
    const likely = stated ? [stated] : [1, ...(isPassedOn(limit) ? [] : [value / amount])];
    return {
      likely: times(likely.flatMap((one) => decimal.map((scale) => one * scale))),
      possible: times([...likely, ...EVERY_SIZE_UNIT]),
    };
  }
  if (limit.unit) return only([1]);
  // A name in seconds may have been multiplied into milliseconds on the way.
  if (stated) return { likely: times([stated]), possible: times(limit.via.length > 0 ? [stated, 0.001] : [stated]) };
  const taken = unitTakenBy(limit);
  if (taken) return only([taken]);
  // A library counts in seconds or milliseconds; the project's own setting may count as the spec does.
  return {
    likely: times([0.001, 1, ...(isPassedOn(limit) ? [] : [value / amount])]),
    possible: times(EVERY_TIME_UNIT),
  };
}

/** The number in the claim's unit, where the code leaves no doubt of it or one reading agrees. */
export function convertedFor(claim: QuantityClaim, limit: Limit): number | undefined {
  const { likely } = readingsOf(claim, limit);
  const isPlainBytes = claim.dimension === 'bytes' && limit.value % 1024 === 0;
  return (
    likely.find((one) => isClose(one, claim.value)) ?? (likely.length === 1 || isPlainBytes ? likely[0] : undefined)
  );
}

/** `rooms >= 3` refuses the third room of a request, but is the right test of a list before adding to it. */
export function testsTheRequest({ comparison, owner }: Limit, { dimension }: QuantityClaim): boolean {
  if (!comparison || dimension === 'length') return true;
  const roots = flatten(comparison.subject).flatMap((part) => ('path' in part && !part.of ? [part.path] : []));
  const requests = owner.fact.parameters?.filter(({ annotations }) =>
    /Body|Query|Param/.test(JSON.stringify(annotations ?? '')),
  );
  return roots.some((path) => REQUEST_VALUE.test(path) || requests?.some(({ name }) => path.split('.')[0] === name));
}

function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));
}

/** `stricter` and `looser` are for limits; an exact value that is not the claim's `differs`. */
export type Agreement = 'agrees' | 'stricter' | 'looser' | 'differs' | 'unclear';

function compareBoundaries(claim: QuantityClaim, limit: Limit): Agreement {
  const { bound, isExclusive, value, dimension } = claim;
  const side = (bound === 'max') === isExclusive ? 'above' : 'below';
  const isWhole =
    (dimension === 'length' || dimension === 'count' || dimension === 'number') && Number.isInteger(limit.value);
  const step = isWhole ? 1 : 0;
  const [claimed, found] = [value - (side === 'above' ? step : 0), limit.value - (limit.side === 'above' ? step : 0)];
  // `count > 5` before adding one more lets a sixth in; after adding, it does not.
  const isStoredCount =
    dimension === 'count' &&
    /count\b/i.test(limit.beside) &&
    !/\.Count\b|\+/.test(limit.beside) &&
    !testsTheRequest(limit, claim);
  if (isStoredCount && bound === 'max' && limit.side === 'below' && isClose(value, limit.value)) return 'unclear';
  if (isClose(claimed, found) && (isWhole || side === limit.side || value !== 0)) return 'agrees';
  if (Math.abs(claimed - found) <= 1 && isClose(value, limit.value)) {
    if (limit.role === 'boundary') return 'unclear';
    if (!testsTheRequest(limit, claim)) return dimension === 'count' ? 'agrees' : 'unclear';
  }
  // At one number, the limit that puts it with the values above cuts lower.
  const cutsLower = found === claimed ? limit.side === 'above' : found < claimed;
  return cutsLower === (bound === 'max') ? 'stricter' : 'looser';
}

export function compare(claim: QuantityClaim, limit: Limit): Agreement {
  const { bound, value, dimension } = claim;
  const { likely, possible } = readingsOf(claim, limit);
  const isLimit = bound === 'max' || bound === 'min';
  // A decimal field says "more than zero" with its smallest step.
  if (bound === 'min' && claim.isExclusive && value === 0 && limit.value > 0 && limit.value <= 0.01) return 'agrees';
  if (isLimit && limit.side && likely.length === 1 && likely[0] === limit.value) return compareBoundaries(claim, limit);
  if (likely.some((reading) => isClose(reading, value))) return 'agrees';
  // Twelve months are a year, although months and years are each counted in round days.
  if (
    dimension === 'seconds' &&
    value >= 90 * 86_400 &&
    likely.some((reading) => isClose(reading * 365, value * 360) || isClose(reading * 360, value * 365))
  )
    return 'agrees';
  if (possible.some((reading) => isClose(reading, value))) return 'unclear';
  if (
    isLimit &&
    dimension === 'money' &&
    !Number.isInteger(value) &&
    Number.isInteger(limit.value) &&
    limit.value > 1
  ) {
    return limit.value / 100 < value === (bound === 'max') ? 'stricter' : 'looser';
  }
  // "More than zero" in cents is "at least 1".
  if (isLimit && dimension === 'money' && likely.some((reading) => Math.abs(reading - value) < 0.011)) return 'agrees';
  if (!isLimit) return 'differs';
  // With no unit in the code, the reading nearest to the claim is the likeliest.
  const [reading = limit.value] = likely.toSorted(
    (a, b) => Math.abs(Math.log(a / value)) - Math.abs(Math.log(b / value)),
  );
  const isInside = reading < value === (bound === 'max');
  // A shorter lifetime, or a costlier hash, keeps the rule.
  const isSetting = limit.role === 'exact' && limit.use !== 'comparison';
  if (isSetting && isInside && (dimension === 'seconds' || (bound === 'min' && /cost/.test(limit.name))))
    return 'agrees';
  return isInside ? 'stricter' : 'looser';
}
