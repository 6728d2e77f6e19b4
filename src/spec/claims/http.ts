import { endOf, matchesIn, type Reading, take, takeMatch, textAfter, textBefore } from './reading.ts';

const PATH = String.raw`\/[\w\-./{}:<>\[\]*~%]*(?:\?[^\s\`"]*)?`;
const WITH_METHOD = new RegExp(
  String.raw`\`?\b(GET|POST|PUT|PATCH|DELETE)\b\`?(?: request| call)?(?: (?:is (?:sent|made|received) )?(?:to|on|at|for))? [\`"]?(${PATH})[\`"]?`,
  'g',
);
const BARE_PATH = new RegExp(String.raw`(?<=^|[\s(])[\`"']?(?=\/[a-z])(${PATH})[\`"']?`, 'gi');
const MOVES_TO = /\b(?:redirect|navigat|taken|link)\w* (?:\w+ ){0,3}?to $/i;
const FILE_PATH = /\.[a-z]{1,5}$|^\/(?:etc|var|usr|tmp|home|opt|src|lib|dev|proc|sys|run|docs)\//i;

const REASONS = new Map(
  Object.entries({
    ok: 200,
    created: 201,
    accepted: 202,
    'no content': 204,
    'moved permanently': 301,
    found: 302,
    'bad request': 400,
    unauthorized: 401,
    unauthorised: 401,
    forbidden: 403,
    'not found': 404,
    'method not allowed': 405,
    conflict: 409,
    gone: 410,
    'payload too large': 413,
    'unsupported media type': 415,
    'unprocessable entity': 422,
    locked: 423,
    'precondition failed': 412,
    'too many requests': 429,
    'internal server error': 500,
    'bad gateway': 502,
    'service unavailable': 503,
  }),
);
const REASON = [...REASONS.keys()].map((reason) => reason.replaceAll(' ', '[ _-]?')).join('|');
const CODE = '(?:20[0-46]|30[1-478]|40[0-9]|41[0235]|42[2-489]|50[0-4])';
const ONE_STATUS = `\`?${CODE}(?: \\(?(?:${REASON})\\)?(?![a-z]))?\`?`;
const STATUSES = new RegExp(`(?<![\\w$.,-])${ONE_STATUS}(?:(?: or | ?/ ?)${ONE_STATUS})*(?![\\w%-]|[.,]\\d)`, 'gi');
const STATUS_BEFORE =
  /\b(?:http|status|code|returns?|returning|responds?|response|receives?|gets?|expects?|yields?|gives?|fails?|rejected|answers?)(?: (?:with|is|of|be|an?|code|status))*[ :]*$/i;
const STATUS_AFTER = /^ ?(?:(?:validation|client|server) )?(?:error|status|response|redirect|code|reject\w+)\b/i;
const RULED_OUT = /(?:(?:\band|\bbut|,|\() ?(?:not|never)|\brather than|\binstead of) (?:an? |HTTP )?$/i;
const ABOUT_FAILURE = /\b(?:errors?|unauthori[sz]ed|forbidden|requests?) \($|\b(?:errors|failures|timeouts) to $/i;
const OPENS_A_RESULT = /^(?:$|[,;:(]| (?:["`“(+-]|with\b|for\b|on\b|and\b))/;
const NAMED_STATUS =
  /(?<![\w-])(bad[ -]request|unauthori[sz]ed|forbidden|not[ -]found|conflict|too[ -]many[ -]requests) (?:error|response|status)\b/gi;

export function readRoutes(reading: Reading): void {
  for (const match of matchesIn(reading, WITH_METHOD)) {
    const path = (match[2] ?? '').replace(/[.:]$/, '');
    reading.claims.push({ kind: 'route', method: match[1], path, wording: takeMatch(reading, match) });
  }
  for (const match of matchesIn(reading, BARE_PATH)) {
    const path = (match[1] ?? '').replace(/[.:]$/, '');
    if (FILE_PATH.test(path)) continue;
    const move = reading.role === 'outcome' ? MOVES_TO.exec(textBefore(reading, match.index))?.[0] : undefined;
    const wording = take(reading, match.index - (move?.length ?? 0), endOf(match));
    reading.claims.push(
      move ? { kind: 'navigation', screen: [], path, to: path, wording } : { kind: 'route', path, wording },
    );
  }
}

function isStatus(reading: Reading, match: RegExpExecArray): boolean {
  const [before, after] = [textBefore(reading, match.index), textAfter(reading, endOf(match))];
  const ending = reading.text.slice(endOf(match));
  if (/[a-z]{2}/i.test(match[0].replaceAll(' or ', '')) || STATUS_AFTER.test(after)) return true;
  if (STATUS_BEFORE.test(before)) return /http|status|code/i.test(before.slice(-20)) || !/^ [a-z]+s\b/.test(after);
  if (/^ for [a-z]/.test(after) && /\b(?:codes?|status(?:es)?)\b/i.test(reading.text) && /^[45]/.test(match[0]))
    return true;
  if (/^`?[45]/.test(match[0]) && ABOUT_FAILURE.test(before) && !/^ [a-z]+s\b/.test(after)) return true;
  if (/^`?4/.test(match[0]) && /\b(?:response|success|returns?)\b.* or $/i.test(before) && ending === '') return true;
  if (
    /^`?[45]/.test(match[0]) &&
    /\b(?:errors?|status)\b[^,(]{0,12}\((?:[45]\d\d, )*$/i.test(reading.text.slice(0, match.index)) &&
    /^[,)]/.test(ending)
  )
    return true;
  // A test case's expected result may be no more than the number.
  const followsAnother = reading.claims.some(({ kind }) => kind === 'status') && /, $/.test(before);
  return reading.role === 'outcome' && (before.trim() === '' || followsAnother) && OPENS_A_RESULT.test(ending);
}

export function readStatuses(reading: Reading): void {
  for (const match of matchesIn(reading, STATUSES)) {
    if (!isStatus(reading, match)) continue;
    const codes = [...match[0].matchAll(/\d{3}/g)].map(([code]) => Number(code));
    const isRuledOut = RULED_OUT.test(textBefore(reading, match.index));
    const wording = takeMatch(reading, match);
    if (!isRuledOut) reading.claims.push({ kind: 'status', codes, wording });
  }
  for (const match of matchesIn(reading, NAMED_STATUS)) {
    const reason = match[1] ?? '';
    const code = REASONS.get(reason.toLowerCase().replaceAll('-', ' '));
    const wording = take(reading, match.index, match.index + reason.length);
    if (code) reading.claims.push({ kind: 'status', codes: [code], wording, isNamed: true });
  }
}
