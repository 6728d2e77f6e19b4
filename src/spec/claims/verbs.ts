import { termsOf } from '../../base/words.ts';

const VERBS = `accept add allow apply assign block calculate cancel cap capture change check clear close compute confirm
contain convert create decrement delete deny disable discard display enable enforce ensure exclude expire fetch flag
generate grant hide highlight include increment indicate inform invalidate issue keep leave load lock log maintain mark move
navigate notify offer open persist populate present preserve prevent proceed prompt provide publish recalculate receive
record redirect reflect refresh refuse reject reload remain remove render replace report request require reset respond
restore retain retry return revoke save see send set show sign specify start stop store submit suggest support take
trigger update use validate verify warn write`;

export const VERB_TERMS: ReadonlySet<string> = new Set(termsOf(VERBS));

/** The verbs with which a requirement starts another obligation, in either form: a pattern's source. */
export const ACTION_VERB = `(?:${VERBS.split(/\s+/)
  .map((verb) => (/[^aeiou]y$/.test(verb) ? `${verb.slice(0, -1)}(?:y|ies)` : `${verb}(?:e?s)?`))
  .join('|')})`;

/** Words that turn a stated case into one to be refused. */
export const REFUSING =
  /\b(?:reject|refus|den(?:y|ies|ied)|prevent|block(?:s|ed)?\b|disallow|forbid|prohibit|not (?:allow|accept|permit|be (?:allowed|accepted|able))|fails? validation|^cannot\b)/i;

/** Words after which a value is the one to be done away with. */
export const WAS_BEFORE =
  /\b(?:instead of|rather than|previously|formerly|replac(?:e|es|ing)|(?:in|de)creased from|reduced from)(?: [\w-]+){0,2}[ `]*$/i;
