import { LIMITS } from '../../base/limits.ts';
import { termsOf } from '../../base/words.ts';
import type { Criterion } from '../criterion.ts';
import { readNoEffects, readOrders, readRefusals } from './behaviours.ts';
import { readChoices, readOptions } from './choices.ts';
import type { Claim, Clause, ConditionClaim } from './claim.ts';
import { splitClauses } from './clauses.ts';
import { readAnyCondition, readConditions } from './conditions.ts';
import { readFields } from './fields.ts';
import { readRoutes, readStatuses } from './http.ts';
import { readNames } from './names.ts';
import { readActions, readEffects, readOperations } from './operations.ts';
import { readQuantities } from './quantities.ts';
import { type ClaimReader, matchesIn, type Reading, takeMatch } from './reading.ts';
import { addOrigins, readNavigations, readScreens } from './screens.ts';
import { readAccess, readCharacters, readHashing } from './security.ts';
import { QUOTED, readTexts } from './texts.ts';
import { blankCodeSpans, readBareSettings, readCodeSpans, readLiterals } from './values.ts';
import { REFUSING } from './verbs.ts';

const EXAMPLES = /\((?:e\.g\.?|eg|for example|such as|like|see|ex|one of the(?! following))\b[^()]*\)/gi;
const STATES_A_LIMIT = /(?:[≤≥]|at most|at least|\bmax\w*|\bmin\w*) ?\d/;
const REFERENCES = /\((?:[A-Z]{2,4}(?:-[A-Z]{1,3})?-?\d{1,4}[a-z]?(?:, ?)?){1,8}\)/g;
const ACCEPTS = /\b(?:accept(?:s|ed)?|succeeds?|20[014])\b/i;
/** These ask for the opposite of what the rest of the clause reads as. */
const TURNS_AROUND =
  /\b(?:not|never|n['’]t) (?:be )?(?:reject|refus|block|den[iy]|prevent|requir|mandatory)|\bno (?:error|validation)|^(?:nobody|no one)\b|(?:^|\b(?:must|shall|should) )(?:hide\b|drop\b|remove (?:the )? *(?:button|link|label|tab|option|support))|\bout of scope\b/i;
/** These ask for nothing, but share their stems with "description" and "customer". */
const LOOK_ALIKE_FILLER = /\b(?:descriptive|customi[sz]e)\b/gi;
/** Small words that narrow what is asked. No fact accounts for them. */
const QUALIFIERS = /\b(?:only|own|my|unless|except|(?:each|per) (?:user|account|customer|member))\b/g;
const NAME_OF_A_SCREEN = /\bMy (?:[A-Z]\w+ ){1,2}(?:[sS]creen|[pP]age)\b/g;
/** A trigger with an exception is about all the other cases, and one fact shows only one. */
const EXCEPTIONS = /\bother than\b|\bexcept\b/g;
const NEGATION =
  /\b(?:(?:must|shall|should|will|does|do|is|are|may|can) ?(?:not|never)|(?:does|is|ca|wo)n['’]t|never|no longer)\b|^no\b/i;

/** As in "`DELETE /notes` → not implemented". */
const PUT_OFF =
  /^(?:future (?:implementation|work|release)|not (?:yet )?implemented|deferred|out of (?:\w+ )?scope)\b/i;
/** What a message says is not what the clause asks: "an error indicating that it cannot be found" forbids nothing. */
const REPORTED = /\b(?:indicat|stat|say|explain)(?:ing|es|s) that\b.*/i;

function skipExamples(reading: Reading): void {
  for (const match of matchesIn(reading, EXAMPLES)) if (!STATES_A_LIMIT.test(match[0])) takeMatch(reading, match);
  for (const match of matchesIn(reading, REFERENCES)) takeMatch(reading, match);
}

/** "THE Cart_Service SHALL" only names the system, where "THE unselected options SHALL" says what is meant. */
function skipActor(reading: Reading): void {
  for (const match of matchesIn(
    reading,
    /\b(?:THE (?=[\w -]{0,30}[A-Z_][\w -]* (?:SHALL|MUST))[\w -]{1,40}|[Tt]he (?:[A-Z]\w+ ){1,3})(?=SHALL|MUST)/g,
  ))
    takeMatch(reading, match);
}

/** Each takes the words that it understands, so the more distinctive shapes come first. */
const READERS: ClaimReader[] = [
  skipExamples,
  readRoutes,
  readNames,
  readCodeSpans,
  readBareSettings,
  readOptions,
  readChoices,
  readLiterals,
  readNavigations,
  readScreens,
  blankCodeSpans,
  readTexts,
  readStatuses,
  readAccess,
  readHashing,
  readCharacters,
  readConditions,
  readQuantities,
  readOrders,
  readNoEffects,
  readRefusals,
  readFields,
  readOperations,
  readEffects,
  readActions,
  skipActor,
];

/** Of what a "must not" names, only limits and refusals are things to find. */
function holdsWhenNegated(claim: Claim, clause: string): boolean {
  if (claim.kind === 'quantity') return claim.bound === 'max' || claim.bound === 'min';
  if (claim.kind === 'status') return claim.codes.every((code) => code >= 400) && /^cannot|\(/i.test(clause);
  if (claim.kind === 'hashing') return /\bhash.*\b(?:never|not) .{0,30}(?:plain|clear)/i.test(clause);
  return claim.kind === 'condition' || claim.kind === 'refusal' || claim.kind === 'no-effect';
}

type Written = Pick<Criterion, 'text' | 'parts'> & Partial<Pick<Criterion, 'source'>>;

const MOST_PLAIN_CLAUSES = 7;
const known = new WeakMap<object, Clause[]>();

function readClauses(criterion: Written): Clause[] {
  const isScenario = criterion.parts.some(({ role }) => role === 'then') || /(?:^|: )given\b/i.test(criterion.text);
  const texts = splitClauses(criterion);
  const triggerText = texts.flatMap(({ role, text }) => (role === 'trigger' ? [text] : [])).join(' ');
  const outcomes = texts.filter(({ role }) => role === 'outcome');
  const isAccepting =
    outcomes.some(({ text }) => ACCEPTS.test(text)) &&
    !outcomes.some(({ text }) => NEGATION.test(text) || REFUSING.test(text));
  const clauses = texts.map(({ role, text }): Clause => {
    const plain = text.replace(QUOTED, '').replace(REPORTED, '');
    const turnsAround = role === 'outcome' && TURNS_AROUND.test(plain);
    const isNegated = turnsAround || (role === 'outcome' && NEGATION.test(plain));
    const reading: Reading = { role, isNegated, isScenario, text, triggerText, isAccepting, left: text, claims: [] };
    // Readers look back over the clause from each match. One that is not read stays undetermined.
    if (text.length <= LIMITS.clauseCharacters) for (const read of READERS) read(reading);
    const isUnderstood = !turnsAround && (!isNegated || reading.claims.every((claim) => holdsWhenNegated(claim, text)));
    const left = isUnderstood ? reading.left : text;
    return {
      role,
      text,
      isNegated,
      claims: isUnderstood ? reading.claims : [],
      rest: [
        ...termsOf(left.replace(LOOK_ALIKE_FILLER, '')),
        ...(left
          .replace(NAME_OF_A_SCREEN, '')
          .toLowerCase()
          .match(role === 'outcome' ? QUALIFIERS : EXCEPTIONS) ?? []),
      ],
    };
  });
  addOrigins(clauses);
  if (outcomes.some(({ text }) => PUT_OFF.test(text)))
    for (const claim of clauses.flatMap(({ claims }) => claims)) claim.mayBeExample = true;
  // A step's quotation is an argument to its code: data from a table or a background, or a label for an outcome.
  if (/\.feature(?:\.md)?$/i.test(criterion.source?.file ?? ''))
    for (const claim of clauses.flatMap(({ claims }) => claims)) if (claim.kind === 'text') claim.mayBeExample = true;
  // In a long paragraph full of numbers, most are not limits.
  const quantities = clauses.flatMap(({ claims }) => claims.filter(({ kind }) => kind === 'quantity'));
  if (clauses.length > MOST_PLAIN_CLAUSES && quantities.length > clauses.length / 2)
    for (const claim of quantities) claim.mayBeExample = true;
  return clauses;
}

export function clausesOf(criterion: Written & Pick<Criterion, 'clauses'>): Clause[] {
  const clauses = criterion.clauses ?? known.get(criterion) ?? readClauses(criterion);
  known.set(criterion, clauses);
  return clauses;
}

export function claimsOf(criterion: Pick<Criterion, 'text' | 'parts'>): Claim[] {
  return clausesOf(criterion).flatMap(({ claims }) => claims);
}

/** The cases that a short text, such as an error message, speaks of. */
export function conditionsIn(text: string): ConditionClaim[] {
  const reading: Reading = {
    role: 'trigger',
    isNegated: false,
    isScenario: false,
    text,
    triggerText: text,
    left: text,
    claims: [],
  };
  readAnyCondition(reading);
  return reading.claims.filter((claim) => claim.kind === 'condition');
}
