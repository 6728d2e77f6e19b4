const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function spelledAs(sizes: [number, string][]): ReadonlyMap<string, number> {
  return new Map(sizes.flatMap(([size, names]) => names.split(' ').map((name): [string, number] => [name, size])));
}

/** The seconds in each unit of time, by its lower-case names. */
export const SECONDS_IN = spelledAs([
  [0.001, 'ms milli millis millisecond milliseconds msec'],
  [1, 's sec secs second seconds'],
  [MINUTE, 'm min mins minute minutes'],
  [HOUR, 'h hr hrs hour hours'],
  [DAY, 'd day days'],
  [7 * DAY, 'w week weeks'],
  [30 * DAY, 'month months'],
  [365 * DAY, 'y year years'],
]);

/** The bytes in each unit of size, counting in 1024s. */
export const BYTES_IN = spelledAs([
  [1, 'b byte bytes'],
  [2 ** 10, 'kb kib kilobyte kilobytes'],
  [2 ** 20, 'mb mib megabyte megabytes'],
  [2 ** 30, 'gb gib gigabyte gigabytes'],
]);

export interface Measure {
  value: number;
  unit: 'seconds' | 'bytes';
}

export function measureOf(amount: number, unitName: string): Measure | undefined {
  const name = unitName.toLowerCase();
  const [seconds, bytes] = [SECONDS_IN.get(name), BYTES_IN.get(name)];
  if (seconds !== undefined) return { value: amount * seconds, unit: 'seconds' };
  return bytes === undefined ? undefined : { value: amount * bytes, unit: 'bytes' };
}

/** Reads the short forms that libraries take: `15m`, `7 days`, `10MB`, `PT30S`, `+1 hour`. */
export function parseMeasure(text: string): Measure | undefined {
  const parts = /^(?:PT?|\+)?(\d{1,12}(?:\.\d{1,6})?) ?([a-z]{1,12})$/i.exec(text.trim());
  return parts?.[1] && parts[2] ? measureOf(Number(parts[1]), parts[2]) : undefined;
}
