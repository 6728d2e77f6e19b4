/** What the built-in types of Python's `parse` match, as Python regexes: https://pypi.org/project/parse/ */

export interface FieldFormat {
  type: string;
  width?: string;
  grouping?: string;
  precision?: string;
}

const DAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const LONG_MONTH = '(?:January|February|March|April|May|June|July|August|September|October|November|December)';
const SHORT = String.raw`\d{1,2}`;
const ANY_MONTH = `(?:${SHORT}|${MONTH}|${LONG_MONTH})`;
const TIME = String.raw`(?:${SHORT}:${SHORT}(?::${SHORT}(?:\.\d+)?)?)`;
const ZONE = String.raw`(?:\s+[-+]\d\d?:?\d\d)`;
const HALF_AND_ZONE = String.raw`(?:\s+[AP]M)?${ZONE}?`;
const YEAR_AND_TIME = String.raw`[-/]\d{4}(?:\s+${TIME})?${HALF_AND_ZONE}`;
const NOT_FINITE = 'nan|NAN|[-+]?(?:inf|INF)';

const FIXED = new Map<string, string>([
  ['n', String.raw`\d{1,3}(?:[,.]\d{3})*`],
  ['b', '(?:0[bB])?[01]+'],
  ['o', '(?:0[oO])?[0-7]+'],
  ['%', String.raw`\d+(?:\.\d+)?%`],
  ['l', '[A-Za-z]+'],
  ...[...'xX'].map((type) => [type, '(?:0[xX])?[0-9a-fA-F]+'] as const),
  ...[...'eE'].map((type) => [type, String.raw`\d*\.\d+[eE][-+]?\d+|${NOT_FINITE}`] as const),
  ...[...'gG'].map((type) => [type, String.raw`\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|${NOT_FINITE}`] as const),
  ...[...'wWsSD'].map((type) => [type, `\\${type}+`] as const),
  ['ti', String.raw`\d{4}-\d\d-\d\d(?:(?:\s+|T)${TIME})?(?:Z|\s*[-+]\d\d:?\d\d)?`],
  ['tg', `${SHORT}[-/]${ANY_MONTH}${YEAR_AND_TIME}`],
  ['ta', `${ANY_MONTH}[-/]${SHORT}${YEAR_AND_TIME}`],
  ['te', String.raw`(?:${DAY},\s+)?${SHORT}\s+${MONTH}\s+\d{4}\s+${TIME}${ZONE}`],
  ['th', String.raw`${SHORT}[-/]${MONTH}[-/]\d{4}:${TIME}${ZONE}`],
  ['tc', String.raw`${DAY}\s+${MONTH}\s+${SHORT}\s+${TIME}\s+\d{4}`],
  ['tt', `${TIME}?${HALF_AND_ZONE}`],
  ['ts', String.raw`${MONTH}\s+\d+\s+(?:${SHORT}:${SHORT}:${SHORT})?`],
]);

/** The directives of `strftime`, by their letters. */
const DIRECTIVES: [letters: string, source: string][] = [
  ['a', DAY],
  ['A', '(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day'],
  ['b', MONTH],
  ['B', LONG_MONTH],
  ['dmHIUW', '[0-9]{1,2}'],
  ['yMS', '[0-9]{2}'],
  ['Y', '[0-9]{4}'],
  ['j', '[0-9]{1,3}'],
  ['f', '[0-9]{1,6}'],
  ['w', '[0-6]'],
  ['p', '[AP]M'],
  ['z', '[-+][0-9]{2}(?::?[0-9]{2}){0,2}'],
];

function dateSource(format: string): string | undefined {
  const source = format.replace(/%([a-zA-Z])/g, (written, letter: string) => {
    return DIRECTIVES.find(([letters]) => letters.includes(letter))?.[1] ?? written;
  });
  return source === format ? undefined : source;
}

function integerSource({ width, grouping = '' }: FieldFormat): string {
  const count = width ? `{1,${width}}` : '+';
  const bases = ['[0-9', '0[xX][0-9a-fA-F', '0[bB][01', '0[oO][0-7'];
  return bases.map((base) => `[-+ ]?${base}${grouping}]${count}`).join('|');
}

export function isNumeric(type: string): boolean {
  return /^[n%fFeEgGdobxX]$/.test(type);
}

export function builtInSource(format: FieldFormat): string | undefined {
  const { type, width, precision } = format;
  if (type === '') return `.{${width || 1},${precision ?? ''}}?`;
  if (type === 'd') return integerSource(format);
  if (type !== 'f' && type !== 'F') return FIXED.get(type) ?? dateSource(type);
  return String.raw`(?:${precision === '0' ? '' : String.raw`\d*\.`}\d+|nan|NAN|inf|INF)`;
}
