import type { QuantityClaim } from '../../spec/claims/claim.ts';
import { convertedFor, testsTheRequest } from './compare.ts';
import type { Limit } from './numbers.ts';

const TIME_UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1, millisecond: 0.001 });
const SIZE_UNITS = Object.entries({ GB: 2 ** 30, MB: 2 ** 20, KB: 2 ** 10, byte: 1 });
/** `SECONDS_PER_MINUTE` is a factor of the number, and not its name. */
const CONVERTS = /^(?:ms|millis\w*?|sec(?:ond)?s|min(?:ute)?s|hours|bytes)_?(?:per|in)_?(?:sec|min|hour|day|[kmg]b)/i;
const UNIT_NAMES = new Map(Object.entries({ length: ' characters', percent: '%' }));

function inWholeUnits(value: number, units: [string, number][]): string {
  const [name, size] = units.find(([, one]) => Number.isInteger(value / one)) ?? units.at(-1) ?? ['', 1];
  const count = value / size;
  return `${count} ${name}${count === 1 || name.endsWith('B') ? '' : 's'}`;
}

function measured(value: number, dimension: QuantityClaim['dimension'] | undefined): string {
  if (dimension === 'seconds') return inWholeUnits(value, TIME_UNITS);
  return dimension === 'bytes' ? inWholeUnits(value, SIZE_UNITS) : `${value}${UNIT_NAMES.get(dimension ?? '') ?? ''}`;
}

function bounded(amount: string, role: Limit['role'], isExclusive: boolean): string {
  if (role === 'max') return `${isExclusive ? 'less than' : 'at most'} ${amount}`;
  if (role === 'min') return `${isExclusive ? 'more than' : 'at least'} ${amount}`;
  return role === 'default' ? `${amount} by default` : amount;
}

export function describeClaim({ value, dimension, bound, isExclusive }: QuantityClaim): string {
  return bounded(measured(value, dimension), bound, isExclusive);
}

export function describeLimit(limit: Limit, claim: QuantityClaim): string {
  const { unit, role, side, via, name } = limit;
  const converted = !unit && /^(?:seconds|bytes)$/.test(claim.dimension) ? convertedFor(claim, limit) : undefined;
  const value = converted ?? limit.value;
  const dimension = unit ?? (claim.dimension === 'length' || converted !== undefined ? claim.dimension : undefined);
  // A list that is tested before one more is added can reach the number itself.
  const isExclusive = side !== undefined && testsTheRequest(limit, claim) && (side === 'above') === (role === 'max');
  const holder = via.findLast((step) => step.name && !CONVERTS.test(step.name))?.name ?? (side ? '' : name.trim());
  const amount = bounded(measured(value, dimension), claim.bound === 'exact' && !side ? 'exact' : role, isExclusive);
  return holder ? `${amount} (${holder})` : amount;
}
