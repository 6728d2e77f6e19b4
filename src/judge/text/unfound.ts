/** What it means that a quoted text is nowhere in the code. */
import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { isInBrokenFile } from '../absence/traces.ts';
import { type Checking, type Finding, leftOpen } from '../finding.ts';
import { readsAsEnglish } from '../language.ts';
import { bestOf, isDead, isSampleData, termsAround } from '../places.ts';
import { partsOfScreens, placementOf, screensNamedFor } from '../screens/placement.ts';
import { holds, withoutFiller } from '../vocabulary.ts';
import { ALIKE } from './match.ts';
import { type Shown, shownIn } from './shown.ts';
import { endsIt, findingOf, isControl, type Quoted, TEXT_WORDS } from './wording.ts';

const SHOWS =
  /\b(?:display|show|labels?\b|reads?\b|says?\b|label+ed|titled|sees?\b|text\b|message|placeholder|tooltip|caption|prompt)/i;
const IS_SQL = /^\s*(?:SELECT|INSERT|UPDATE|DELETE)\s/;
/** A library that reads the command line words such errors itself. */
const NAMES_A_FLAG = /\bflag --?\w|--[\w-]+ is required/;
const LOGS_IT = /\b(?:log|print|consol|output)\b/;
const SHORTEST_SENTENCE = 4;
const MOST_PLACES = 40;
const NEAR_THE_LEADS = 0.4;
/** A text this much like a missing one may be what was written in its place, which its reader can tell at once. */
const WORTH_SHOWING = 0.3;

/** Lower-case words in quotes are more often a term than a label. */
function isWording(quoted: Quoted, { clause }: Checking): boolean {
  const isAskedFor =
    clause.role === 'outcome' ? quoted.element !== undefined || SHOWS.test(clause.text) : isControl(quoted);
  const isSentence =
    quoted.element === 'message' &&
    quoted.text.split(' ').length >= SHORTEST_SENTENCE &&
    !NAMES_A_FLAG.test(quoted.text);
  return isAskedFor && !quoted.mayBeExample && (isSentence || /^[\p{Lu}\d]/u.test(quoted.text));
}

/** Markup can split a sentence into several strings. */
function isInPieces(quoted: Quoted, { search, index }: Checking): boolean {
  // Styles may stand between the pieces, so only the first words are sure to be in a row.
  const terms = termsOf(quoted.text);
  const holding = [terms, terms.slice(0, 2)].flatMap((words) => search.passagesWith(words).slice(0, MOST_PLACES));
  return unique(holding.map(({ definition }) => definition)).some((definition) => {
    const texts = shownIn(definition.file, index).filter(
      ({ owner, element, text }) => owner === definition && (element || /\s/.test(text)),
    );
    return index.liveness(definition) !== 'dead' && quoted.match(texts.map(({ text }) => text).join(' '));
  });
}

/** The label whose key, id or handler is named for the quoted one, if there is only one. */
function inItsSlot(quoted: Quoted, near: Shown[]): Shown | undefined {
  const wanted = withoutFiller([...quoted.subject, ...termsOf(quoted.text)]).filter((term) => !TEXT_WORDS.has(term));
  const sharedWith = ({ slot, owner }: Shown): number =>
    wanted.filter((term) => holds(termsOf(slot), term) && !holds(termsAround(owner).slice(-2), term)).length;
  const alike = near.filter((one) => one.element && one.element === quoted.element && sharedWith(one) > 0);
  const [slot, ...others] = bestOf(alike, sharedWith);
  return others.every(({ site }) => site === slot?.site) ? slot : undefined;
}

/** One word in common is enough only between two controls: most texts of a screen share its subject. */
function couldStandFor(quoted: Quoted, { text, element, isLogged, owner }: Shown): boolean {
  if (isControl(quoted) && !element && owner.file.details().responses.length > 0) return false;
  const shared = unique(termsOf(text)).filter((term) => termsOf(quoted.text).includes(term));
  const isSameKind = isControl(quoted) && element === quoted.element;
  const isSentence =
    isControl(quoted) &&
    (text.split(' ').length > 2 * quoted.text.split(' ').length || (!isSameKind && /\w[.!]$/.test(text)));
  if (isSentence || (element === 'field' && (quoted.element === 'message' || isControl(quoted)))) return false;
  const isShort = termsOf(quoted.text).length === 1;
  return (
    quoted.likeness(text) >= ALIKE &&
    (shared.length > 1 || isSameKind || isShort) &&
    (!isLogged || LOGS_IT.test(quoted.subject.join(' ')))
  );
}

/** An English quotation may stand for a text that the screens have in their own language. A server's messages are apart. */
function isInOneLanguage(quoted: Quoted, shown: Shown[], { request }: Checking): boolean {
  const { isNamed, reach } = request() ?? {};
  const peers =
    isNamed && quoted.element === 'message'
      ? shown.filter(({ owner }) => reach?.has(owner))
      : shown.filter(({ element, spans }) => element && spans[0]?.file === spans[1]?.file);
  return !readsAsEnglish(quoted.text) || readsAsEnglish(peers.map(({ text }) => text).join(' '));
}

export function checkUnfound(quoted: Quoted, checking: Checking): Finding {
  const { clause, isFullyRead, sharesLanguage, files, index, closenessOf } = checking;
  const { expected } = quoted;
  const open = leftOpen(expected, 'the text was not found as written');
  if (!isFullyRead || !sharesLanguage || !isWording(quoted, checking) || isInPieces(quoted, checking)) return open;
  if (isInBrokenFile(termsOf(quoted.text), checking))
    return { ...open, note: 'a file that holds its words has a syntax error' };
  const shown = files()
    .filter((file) => !isSampleData(file))
    .flatMap((file) => shownIn(file, index))
    .filter((one) => (one.element || /\s/.test(one.text)) && !isDead(one, index));
  if (!isInOneLanguage(quoted, shown, checking)) return { ...open, note: 'the screens are in another language' };

  const screens = screensNamedFor(quoted.isPressed === true, checking);
  const onScreen = unique(partsOfScreens(screens, index).map(({ file }) => file))
    .flatMap((file) => shownIn(file, index))
    .filter((one) => one.element && !isDead(one, index) && placementOf(one, screens, index).terms.length > 0);
  const possible = shown.filter((one) => !placementOf(one, screens, index).elsewhere);
  const closest = possible.reduce((most, { owner }) => Math.max(most, closenessOf(owner)), 0);
  const nearerThan = (least: number): Shown[] => possible.filter(({ owner }) => closenessOf(owner) >= least);
  const near = [...onScreen, ...nearerThan(Math.max(NEAR_THE_LEADS / 2, closest - NEAR_THE_LEADS))];
  // Words in lower case may only say which message is meant.
  const hasItsWords = ({ text }: Shown): boolean => termsOf(quoted.text).every((term) => termsOf(text).includes(term));
  if (/^\p{Ll}/u.test(quoted.text) && shown.some(hasItsWords)) return open;
  if (shown.some(({ text }) => endsIt(quoted, text))) return open;
  const [similar] = bestOf(
    near.filter((one) => couldStandFor(quoted, one)),
    ({ text, owner }) => 2 * quoted.likeness(text) + closenessOf(owner),
  );
  const other = inItsSlot(quoted, nearerThan(NEAR_THE_LEADS)) ?? similar;
  if (other) return { ...findingOf(quoted, other), outcome: 'contradicted' };
  const isDistinctive = quoted.text.includes(' ') && clause.role === 'outcome';
  if (!isDistinctive) return open;
  const unused = checking
    .filesWith(termsOf(quoted.text))
    .flatMap((file) => shownIn(file, index))
    .find(({ text }) => quoted.match(text) === 'same');
  if (unused)
    return { outcome: 'absent', expected, found: 'it only in code that nothing uses', evidence: unused.spans };
  const [nearest] = bestOf(
    near.filter(
      ({ text, isLogged }) =>
        !isLogged && text.includes(' ') && !IS_SQL.test(text) && quoted.likeness(text) >= WORTH_SHOWING,
    ),
    ({ text, owner }) => 2 * quoted.likeness(text) + closenessOf(owner),
  );
  const found = nearest ? `no such text; the nearest is "${nearest.text}"` : 'no such text';
  return { outcome: 'absent', expected, found, evidence: nearest?.spans ?? [] };
}
