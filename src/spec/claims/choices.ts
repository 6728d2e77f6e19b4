/** A value picked from a fixed set, and the set itself. */
import { termsOf } from '../../base/words.ts';
import { endOf, matchesIn, type Reading, take, takeMatch, textAfter, textBefore } from './reading.ts';

const FIELD = '(?:status|state|role|type|mode|priority|visibility|category|level|tier|plan|kind)';
const QUOTED_VALUE = String.raw`["'“\`](?<value>[A-Za-z][\w-]{1,30}(?: [\w-]{1,20})?)["'”\`]`;
const CAPITALS = String.raw`(?<value>[A-Z][A-Z_\d]{2,40})\b`;
const CAPITALISED = String.raw`(?<value>[A-Z][a-z]{2,20})\b(?! [A-Z])`;
const NAMED_FIELD = String.raw`(?<!['’])\b(?<field>(?:[a-z]+ )?\`?(?:[a-z]+_)?(?:${FIELD}|[a-z]+(?:Status|State|Role|Type)))\`?`;
const LINK =
  ' (?:is|to|of|as|set|changes?|changed|updated|becomes?|be|should|shall|must|SHALL|MUST|remains?|defaults?)';
const FIELD_AFTER = String.raw` (?<field>(?:(?!an? |the )[a-z]+ )?${FIELD})\b`;

const CHOICES = [
  `${NAMED_FIELD}(?:${LINK})*(?: ?[=:])? ${QUOTED_VALUE}`,
  `${NAMED_FIELD}(?:${LINK})*(?: ?[=:])? ${CAPITALS}`,
  `${NAMED_FIELD}(?:${LINK})+ ${CAPITALISED}`,
  `${NAMED_FIELD}(?:${LINK})* to (?<value>[a-z]+ed|pending|active|inactive|draft|done|paid)\\b(?= (?:and|when|if|after|once)\\b|[.,;]|$)`,
  `(?<!(?:shows?|displays?|sees?) (?:an? |the )?)(?<=[a-z] )${QUOTED_VALUE}${FIELD_AFTER}`,
  `(?<=[a-z] )${CAPITALS}${FIELD_AFTER}`,
  `(?<=(?:the|in|an?) )${CAPITALISED} (?<field>role|status|state|priority)\\b`,
].map((source) => new RegExp(source, 'gd'));
const FLAG =
  /\b(?<field>`?[\w]+`?)(?: (?:status|flag|field))?(?: (?:is|to|set|defaults?|now|be))+ `?(?<value>true|false)\b`?/gi;
const MARKED =
  /\b(?:marks?|(?<=\b(?:is|are|be|been|gets?|and|but) )marked) (?:(?:the|it|them|an?|that|all) )?(?:(?!as )[a-z]+ ){0,2}?(?:as )?["'`]?([a-z]+ed|pending|complete|done|read|paid|inactive|active)\b["'`]?/g;
const CREATED_AS = /\bcreates? an? (?:new )?(pending|draft|inactive|active)(?= [a-z])/g;
const NOT_A_VALUE =
  /^(?:MUST|SHALL|SHOULD|WHEN|THEN|AND|NOT|THE|HTTP|JSON|JWT|API|URL|MIME|CSV|PDF|UUID|CRUD|GET|POST|PUT|PATCH|DELETE|System)$/;
/** The value says who acts or why, and is not what the clause sets. */
const DESCRIBES =
  /\b(?:(?:users? with|with the|who (?:has|have)|without|lacks?|other than|not|except)(?: the| an?)? $|(?:because|since|while) )/i;

const OPTION = String.raw`["'“\`]?[A-Za-z][\w-]{0,24}(?: (?!or\b|and\b)[\w-]{1,20})?["'”\`]?`;
const OPTIONS = `(?<options>${OPTION}(?:(?:, | ?[/|] ?)${OPTION}){0,12}(?:,? (?:or|and) ${OPTION})?)`;
const OPTION_LISTS = [
  `(?:accept only|only accept|only be|be (?:one of|either)|one of|limited to|restricted to|among)(?: the following(?: \\w+)?)?:? ${OPTIONS}(?= ?(?:[.;)]|$|, with ))`,
  `(?<=\\b(?:${FIELD}|statuses|states|roles|types|priorities|levels|categories|values)) ?[(:] ?${OPTIONS}(?= ?(?:[.;)]|$))`,
].map((source) => new RegExp(source, 'g'));

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const FILE_TYPE = '\\.?(?:jpe?g|png|gif|webp|svg|heic|bmp|tiff|pdf|csv|mp4|webm)\\b';
const FILE_TYPES = new RegExp(
  `(?<![\\w/])${FILE_TYPE}(?:(?:,? (?:and|or) |, | ?/ ?)${FILE_TYPE}){1,9}(?!,? (?:and|or) [A-Z]|[,/] ?[A-Z])`,
  'gi',
);
const TAKES_FILES = /\b(?:accept|upload|allow|attach)/i;

function readFileTypes(reading: Reading): void {
  if (
    reading.role !== 'outcome' ||
    !TAKES_FILES.test(reading.text) ||
    /\b(?:export|download|convert)/i.test(reading.text)
  )
    return;
  for (const match of matchesIn(reading, FILE_TYPES)) {
    const values = match[0].replaceAll('.', '').split(/,? (?:and|or) |, | ?\/ ?/);
    const only = /\bonly $/i.exec(textBefore(reading, match.index))?.[0] ?? '';
    const wording = take(reading, match.index - only.length, endOf(match));
    reading.claims.push({ kind: 'options', values, isClosed: only !== '', wording });
  }
}

export function readOptions(reading: Reading): void {
  readFileTypes(reading);
  for (const match of reading.role === 'outcome' ? OPTION_LISTS.flatMap((list) => [...matchesIn(reading, list)]) : []) {
    const values = (match.groups?.options ?? '')
      .split(/,? (?:or|and) |, | ?[/|] ?/)
      .map((one) => one.replace(/["'“”`]/g, ''));
    if (values.length < 2 || values.some((value) => termsOf(value).length === 0 || /^(?:the|an?|e\.?g) /i.test(value)))
      continue;
    const counted = new RegExp(
      `\\b(?:${values.length}|${SMALL_NUMBERS[values.length]})(?= (?:\\w+ ){0,2}\\w+ ?$)`,
    ).exec(reading.left.slice(0, match.index));
    if (counted) takeMatch(reading, counted);
    reading.claims.push({
      kind: 'options',
      values,
      isClosed: counted !== null || /only|one of|limited|restricted/.test(match[0]),
      wording: takeMatch(reading, match),
    });
  }
}

function isInPredicate({ text, role }: Reading, offset: number): boolean {
  const modal = /\b(?:shall|must|should|will|can)\b/i.exec(text);
  return role !== 'outcome' || !modal || modal.index < offset;
}

function readNamedChoices(reading: Reading): void {
  for (const pattern of CHOICES) {
    for (const match of matchesIn(reading, pattern)) {
      const { field = '', value = '' } = match.groups ?? {};
      const [start = 0, end = 0] = match.indices?.groups?.value ?? [];
      // One of a list of values says nothing of which is chosen.
      const isListed =
        /^["'”`]?(?:,| or| and|\/) ?["'“`]?[A-Z"'`]/.test(textAfter(reading, end)) ||
        /["'”`A-Z](?:,| or| and) ["'“`]?$/.test(textBefore(reading, start));
      const describes =
        reading.role === 'outcome' &&
        ((/^whose /.test(field) && /\b(?:caller|user)s? $/.test(textBefore(reading, match.index))) ||
          !isInPredicate(reading, start) ||
          (DESCRIBES.test(textBefore(reading, match.index)) && !/\b(?:creat|regist)/.test(reading.text)));
      if (NOT_A_VALUE.test(value) || isListed || describes) continue;
      reading.claims.push({
        kind: 'choice',
        value,
        field: termsOf(field),
        mayBeExample: (reading.role === 'outcome' && reading.triggerText.includes(value)) || undefined,
        wording: `${field.replace(/^(?:with|the|an?|its|and) /, '')} ${value}`,
      });
      const qualifier = match[0].startsWith(field) ? field.indexOf(' ') + 1 : 0;
      take(reading, match.index + qualifier, endOf(match));
    }
  }
}

export function readChoices(reading: Reading): void {
  readNamedChoices(reading);
  for (const match of matchesIn(reading, FLAG)) {
    const { field = '', value = '' } = match.groups ?? {};
    reading.claims.push({
      kind: 'choice',
      value: /^t/i.test(value),
      field: termsOf(field),
      wording: takeMatch(reading, match),
    });
  }
  for (const match of reading.role === 'outcome' && !/\bstatus\b/.test(reading.text)
    ? [...matchesIn(reading, MARKED), ...matchesIn(reading, CREATED_AS)]
    : []) {
    const value = match[1] ?? '';
    reading.claims.push({ kind: 'choice', value, field: [], wording: `status ${value}` });
    take(reading, match.index + match[0].lastIndexOf(value), endOf(match));
  }
}
