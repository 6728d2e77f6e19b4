/** Values that a criterion spells as code does: in code spans, in capitals, or in a shape of their own. */
import { termsOf } from '../../base/words.ts';
import type { Claim, LiteralClaim } from './claim.ts';
import { endOf, matchesIn, type Reading, subjectBefore, take, takeMatch, textAfter, textBefore } from './reading.ts';

import { FRAMEWORKS_SAY } from './texts.ts';
import { WAS_BEFORE } from './verbs.ts';

const CODE_SPAN = /`([^`]{1,600})`/g;
const CODE_OR_BODY = new RegExp(`${CODE_SPAN.source}|\\{ ?"\\w+": ?[^{}\\x60]{1,300}\\}`, 'g');
const JSON_MESSAGE = /["']?\b(?:detail|message|error|msg|title)["']?: ?"([^"<.][^"<]*)"/g;
/** Other values in a body are samples. */
const FIXED_ENTRY = /\b(status|state)["']?: ?"(?!string")([a-z_]+)"/gi;
const SETTING = /^["']?([A-Za-z_][\w.-]{0,60})["']? ?(?:=|:|==) ?["']?([\w.#-]{0,60})["']?$/;
const PLAIN_VALUE = /^(?:[<>≤≥=$ ]*[\d.,]+ ?[A-Za-z% ]{0,24}|"[^"]+")$/;
const EXCEPTION = /\b(?:[A-Z][A-Za-z]{2,60}(?:Exception|Error)|Err[A-Z][A-Za-z]{2,60})\b/g;
const SHAPES: [RegExp, LiteralClaim['shape']][] = [
  [/\bhttps?:\/\/[^\s`"')<>]{3,200}(?<![.,])/g, 'url'],
  [/(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d]|\.\d)/g, 'address'],
  [/#(?:[\da-f]{8}|[\da-f]{6})\b/gi, 'colour'],
];
const SAMPLE_HOST = /example\.|<|\{|localhost|\.\.\./;
/** Has a mark that no identifier has, so code can only hold it as a string. */
const TOKEN = /^(?:_\w+\.[\w.]+|(?:application|text|image|audio|video|multipart)\/[\w.+-]+)$/;
const NAMES_AN_EVENT = /^(?!status|state|role|type)[a-z]+:(?!true|false)[a-z][a-z_-]*$/;
const LIST_OF_TEXTS = /^\[ ?['"][\w-]+['"](?:, ?['"][\w-]+['"])+ ?\]$/;
const IS_AMONG = /\b(?:not in|one of|other than|outside(?: of)?|be in):? $/i;
const NAMED_VALUE = /\b(?:named?|called|key|topic|channel|queue|header|cookie|prefix) $/i;

function settingClaim(reading: Reading, name: string, value: string, offset: number): Claim | undefined {
  const [wording, field] = [`${name}=${value}`, termsOf(name)];
  const mayBeExample =
    (reading.isScenario &&
      (reading.role !== 'outcome' || (/^\d/.test(value) && /\d|\btimes\b/.test(reading.triggerText)))) ||
    undefined;
  if (reading.isScenario && reading.role !== 'outcome' && value && !/^(?:true|false|[A-Z_]+)$/i.test(value))
    return undefined;
  if (value === '') return { kind: 'condition', type: 'blank', subject: field, names: [], wording: `${name}=""` };
  if (/^(?:true|false)$/i.test(value)) return { kind: 'choice', value: /^t/i.test(value), field, wording };
  if (value.startsWith('#')) return { kind: 'literal', shape: 'colour', value, subject: field, wording };
  if (!/^\d+(?:\.\d+)?$/.test(value)) return { kind: 'choice', value, field, wording, mayBeExample };
  const amount = Number(value);
  const subject = [...subjectBefore(reading, offset), ...field];
  const bound = { bound: 'exact', isExclusive: false } as const;
  return {
    kind: 'quantity',
    value: amount,
    amount,
    dimension: 'number',
    ...bound,
    subject,
    noun: [],
    setting: field,
    wording,
    mayBeExample,
  };
}

/** Settings such as `role=ADMIN`, messages inside a JSON body, and tokens. Other code spans are left as words. */
export function readCodeSpans(reading: Reading): void {
  for (const match of matchesIn(reading, CODE_OR_BODY)) {
    const code = (match[1] ?? match[0]).trim();
    const [, name, value = ''] = SETTING.exec(code) ?? [];
    const setting =
      name && !/^https?$/.test(name) && !NAMES_AN_EVENT.test(code)
        ? settingClaim(reading, name, value, match.index)
        : undefined;
    const isToken =
      TOKEN.test(code) ||
      NAMES_AN_EVENT.test(code) ||
      (NAMED_VALUE.test(textBefore(reading, match.index)) && /^[\w.:-]+$/.test(code));
    const values = LIST_OF_TEXTS.test(code) ? code.match(/[\w-]+/g) : null;
    if (setting) reading.claims.push(setting);
    else if (isToken) {
      const subject = subjectBefore(reading, match.index);
      const mayBeExample = (reading.isScenario && reading.role !== 'outcome') || undefined;
      reading.claims.push({ kind: 'literal', shape: 'token', value: code, subject, wording: match[0], mayBeExample });
    } else if (values && IS_AMONG.test(textBefore(reading, match.index))) {
      reading.claims.push({ kind: 'options', values, isClosed: true, wording: match[0] });
    } else if (/^[{[]/.test(code)) {
      if (reading.role === 'outcome' && !readBody(reading, code)) {
        for (const [, key = '', word = ''] of code.matchAll(FIXED_ENTRY))
          reading.claims.push({ kind: 'choice', value: word, field: termsOf(key), wording: `${key} ${word}` });
        // The body's keys stay, as words that the evidence must account for.
        reading.left = reading.left.replace(match[0], () =>
          match[0].replace(/: ?"[^"]*"|[^\p{L}_]/gu, (part) => ' '.repeat(part.length)),
        );
        continue;
      }
    } else continue;
    takeMatch(reading, match);
  }
}

function readBody(reading: Reading, body: string): boolean {
  const messages = [...body.matchAll(JSON_MESSAGE)];
  for (const [, text = ''] of messages) {
    reading.claims.push({
      kind: 'text',
      text,
      element: 'message',
      subject: [],
      wording: `"${text}"`,
      mayBeExample: FRAMEWORKS_SAY.test(text) || undefined,
    });
  }
  return messages.length > 0 && messages.length === body.match(/["']: ?|\w: /g)?.length;
}

/** `status=pending` means the same with no backticks around it. */
export function readBareSettings(reading: Reading): void {
  for (const match of matchesIn(reading, /(?<![\w`?&/])([a-z]\w{1,40})=([\w.-]{1,40})(?<!\.)/gi)) {
    const setting = /^(?:null|none|nil|today|now)$/i.test(match[2] ?? '')
      ? undefined
      : settingClaim(reading, match[1] ?? '', match[2] ?? '', match.index);
    if (!setting) continue;
    reading.claims.push(setting);
    takeMatch(reading, match);
  }
}

export function readLiterals(reading: Reading): void {
  for (const match of matchesIn(reading, EXCEPTION)) {
    reading.claims.push({ kind: 'exception', name: match[0], wording: takeMatch(reading, match) });
  }
  for (const [pattern, shape] of SHAPES) {
    for (const match of matchesIn(reading, pattern)) {
      const subject = subjectBefore(reading, match.index);
      const isSample =
        SAMPLE_HOST.test(match[0]) ||
        WAS_BEFORE.test(textBefore(reading, match.index)) ||
        (reading.isScenario && (shape !== 'colour' || reading.role !== 'outcome'));
      const [port] = (shape === 'address' && /^:\d{2,5}\b/.exec(textAfter(reading, endOf(match)))) || [''];
      const wording = take(reading, match.index, endOf(match) + port.length);
      if (isSample) continue;
      reading.claims.push({ kind: 'literal', shape, value: match[0], subject, wording });
      if (!port) continue;
      const amount = Number(port.slice(1));
      const exactly = { value: amount, amount, dimension: 'number', bound: 'exact', isExclusive: false } as const;
      reading.claims.push({
        kind: 'quantity',
        ...exactly,
        subject,
        noun: ['port'],
        setting: ['port'],
        wording: `port ${amount}`,
      });
    }
  }
}

/** What is left in code spans is names and sample data. Their numbers and quotes are not the criterion's own. */
export function blankCodeSpans(reading: Reading): void {
  reading.left = reading.left.replace(CODE_SPAN, (span, code: string) =>
    PLAIN_VALUE.test(code) ? span : span.replace(/[^\p{L}_`]/gu, (part) => ' '.repeat(part.length)),
  );
}
