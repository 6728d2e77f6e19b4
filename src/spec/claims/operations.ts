/** Creating, reading, updating and deleting a kind of thing. */
import { termsOf } from '../../base/words.ts';
import type { Operation } from './claim.ts';
import { endOf, leadingPhrase, matchesIn, type Reading, take, textAfter } from './reading.ts';

const VERBS: [string, Operation][] = [
  ['creat(?:es?|ing|ion)|add(?:s|ing)?|entry', 'create'],
  ['view(?:ing)?|list(?:s|ing)?|brows(?:e|ing)|retriev(?:es?|ing)|read', 'read'],
  ['edit(?:s|ing)?|updat(?:es?|ing)|modif(?:y|ies|ying)', 'update'],
  ['delet(?:es?|ing|ion)|remov(?:es?|ing|al)', 'delete'],
];
const VERB = `(?:${VERBS.map(([verbs]) => verbs).join('|')})`;
const DETERMINERS = '(?: (?:an?|the|all|that|new|existing|list of))*(?= )';
const ABLE_TO = '\\b(?:allows?|lets?|enables?|supports?|can|able to|ability to)';
const ABILITY = new RegExp(
  `${ABLE_TO}(?: (?:[\\w-]+ ){0,3}?to)? (${VERB}(?:(?:,? and|,? or|,|/) ?${VERB}){0,4})(?: of)?${DETERMINERS}`,
  'gi',
);
const ACTION =
  /\b(?:(?:allows?|enables?) (?:[\w-]+ ){1,3}?to|can(?! be)|able to|ability to) ([a-z]+(?: (?:and|or) [a-z]+)?)(?: (?:an?|the|each|existing))*(?= )/gi;
const EFFECT = new RegExp(
  `(?<=^|¦ +|\\b(?:shall|must|should|system|server|api|service|it) )(${VERB}|returns?)${DETERMINERS}`,
  'gi',
);

const PASSIVE_EFFECT =
  /^(?:the|an?) (?:new )?(\w+) is (?:permanently )?(create|update|delete|remove)d\b(?: and returned)?/gi;

function operationsOf(verbs: string): Operation[] {
  return VERBS.filter(([forms]) => new RegExp(`\\b(?:${forms})\\b`, 'i').test(verbs)).map(([, operation]) => operation);
}

function objectAfter(reading: Reading, match: RegExpExecArray): string {
  return leadingPhrase(textAfter(reading, endOf(match)).replace(/ I\b.*/, ''));
}

export function readOperations(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  for (const match of matchesIn(reading, ABILITY)) {
    const [verbs, phrase] = [match[1] ?? '', objectAfter(reading, match)];
    const resource = termsOf(phrase);
    if (resource.length === 0) continue;
    const wording = take(reading, match.index + match[0].indexOf(verbs), endOf(match)) + phrase;
    reading.claims.push({ kind: 'operation', operations: operationsOf(verbs), resource, wording });
  }
}

/** What a request does, where the criterion is about one. */
export function readEffects(reading: Reading): void {
  const isOfRequest = reading.triggerText !== '' || reading.claims.some(({ kind }) => kind === 'route');
  if (reading.role !== 'outcome' || !isOfRequest) return;
  if (reading.claims.some(({ kind }) => kind === 'quantity' || kind === 'name' || kind === 'text')) return;
  for (const match of matchesIn(reading, PASSIVE_EFFECT)) {
    const [operation = 'update'] = operationsOf(match[2] ?? '');
    reading.claims.push({
      kind: 'effect',
      operation,
      resource: termsOf(match[1] ?? ''),
      wording: take(reading, match.index, endOf(match)),
    });
  }
  for (const match of matchesIn(reading, EFFECT)) {
    const phrase = objectAfter(reading, match);
    const [operation = 'read'] = operationsOf(match[1] ?? '');
    const resource = termsOf(phrase);
    if (resource.length === 0 || /error|message|status|response|http|^ json|^ ?$/i.test(phrase)) continue;
    reading.claims.push({
      kind: 'effect',
      operation,
      resource,
      wording: take(reading, match.index, endOf(match)) + phrase,
    });
  }
}

/** Any verb may be an action, so one is read only where the clause states nothing else. */
export function readActions(reading: Reading): void {
  const [match] = reading.role === 'outcome' && reading.claims.length === 0 ? matchesIn(reading, ACTION) : [];
  const phrase = match ? objectAfter(reading, match) : '';
  const [verbs, resource] = [termsOf(match?.[1] ?? ''), termsOf(phrase)];
  if (!match || verbs.length === 0 || resource.length === 0) return;
  const wording = take(reading, match.index + match[0].lastIndexOf(` ${match[1]}`), endOf(match)) + phrase;
  reading.claims.push({ kind: 'action', verbs, resource, wording });
}
