/** A criterion, divided as the readers of rules need it. */
import type { Clause } from '../claims/claim.ts';
import { clausesOf } from '../claims/index.ts';
import { QUOTED } from '../claims/texts.ts';
import { REFUSING } from '../claims/verbs.ts';
import type { Criterion } from '../criterion.ts';

export interface Passage {
  criterion: Criterion;
  /** It tells of one run through the product, so its values may be sample data. */
  isScenario: boolean;
  /** False only where it surely has none. */
  hasNumbers: boolean;
  /** A few words with no ID, as in a list whose lead-in says what they are about. */
  isFragment: boolean;
  title: string;
  triggers: Clause[];
  outcomes: Clause[];
  /** What becomes of the case that its triggers describe, if it says. */
  result: 'accepted' | 'refused' | undefined;
}

const MAY_HOLD_A_NUMBER =
  /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|\w+ty|hundred|an? (?:minute|hour|day|week|month|year))\b/i;
const REFUSED =
  /\b(?:errors?|invalid|fails?|failed|declined|locked|expired|expires|disabled|4[0-2]\d|validation message|not (?:be )?(?:saved|created|submitted))\b/i;
const ACCEPTED =
  /\b(?:accept(?:s|ed)?|succeeds?|success\w*|20[014]|(?:is|are|be|gets?) (?:\w+ly |still )?(?:saved|created|submitted|allowed|approved|uploaded|registered|placed|completed|processed|set|updated|deleted|valid|(?:logged|signed) in))\b/i;
const NO_ERROR = /\b(?:no|without(?: an?y?)?) (?:validation )?(?:errors?|warnings?)\b/gi;
/** What goes through after being cut down or put right was not accepted as it came. */
const ADJUSTED =
  /\b(?:not|no|never|only|but|first|truncat|trim|cut|cap|clamp|ignor|compress|resiz|convert|split|round|reduc|default|draft|pending|approval|review|prompt|ask)(?:\b|(?<=\w{3})(?:e|ed|es|s|ped|med|ion)\b)|n['’]t\b/i;

const SAYS_NO_MORE =
  /\b(?:errors?|messages?|validation|invalid|reject\w*|refus\w*|not|no|accepted|allowed|short|large|big|small|high|low|required|mandatory|empty|blank|missing|without|above|below)\b/gi;

const VERB =
  /\b(?:shall|must|should|will|can|cannot|may|is|are|has|have|expires?|contains?|accepts?|allows?|lasts?|supports?|requires?|defaults?)\b/i;
const GOES_ON = new RegExp(`^(?:it\\b|they\\b|be\\b|${VERB.source})`, 'i');

export function withoutQuotes(text: string): string {
  return text.replace(QUOTED, ' ');
}

/** The words of a scenario that may say why it is refused. */
export function reasonOfRefusal({ title, outcomes, result }: Passage): string | undefined {
  const said = `${title} ${outcomes[0]?.text}`;
  return result === 'refused' ? said.replace(SAYS_NO_MORE, ' ') : undefined;
}

function resultOf(outcomes: Clause[]): Passage['result'] {
  const said = outcomes.map(({ text }) => text).join('. ');
  const plain = withoutQuotes(said).replace(NO_ERROR, 'success');
  const isRefused = REFUSING.test(plain) || REFUSED.test(plain);
  if (ACCEPTED.test(plain)) return isRefused || ADJUSTED.test(plain) ? refusedOnly(plain) : 'accepted';
  return isRefused && !/\bnot (?:be )?(?:reject|refus|block|den|lock|expir|show|display)/i.test(plain)
    ? 'refused'
    : undefined;
}

/** "Is not accepted" holds a word of success too. */
function refusedOnly(plain: string): Passage['result'] {
  return ACCEPTED.test(plain.replace(/\bnot (?:be )?\w+/gi, '')) || !/\bnot\b/i.test(plain) ? undefined : 'refused';
}

/** It is numbered by its place in a file, or under its story. */
function hasNoIdOfItsOwn({ id, parent }: Criterion): boolean {
  return id.includes('/') || (parent?.id !== undefined && id.startsWith(`${parent.id}.`));
}

export function passageOf(criterion: Criterion): Passage {
  const clauses = clausesOf(criterion);
  const having = (wanted: Clause['role']): Clause[] => clauses.filter(({ role }) => role === wanted);
  const [triggers, outcomes] = [having('trigger'), having('outcome')];
  return {
    criterion,
    isScenario: criterion.parts.some(({ role }) => role === 'then') || /(?:^|: )given\b/i.test(criterion.text),
    hasNumbers: MAY_HOLD_A_NUMBER.test(criterion.text),
    isFragment: hasNoIdOfItsOwn(criterion) && triggers.length === 0 && !VERB.test(withoutQuotes(criterion.text)),
    title: having('title')[0]?.text ?? '',
    triggers,
    outcomes,
    result: resultOf(outcomes),
  };
}

/** An outcome's text. One that goes on from another ("and expires after…") gets that one's subject. */
export function sentenceOf({ outcomes }: Passage, outcome: Clause): string {
  if (!GOES_ON.test(outcome.text)) return outcome.text;
  const lead = outcomes.slice(0, outcomes.indexOf(outcome)).findLast(({ text }) => !GOES_ON.test(text))?.text ?? '';
  return lead.slice(0, VERB.exec(lead)?.index ?? 0) + outcome.text;
}
