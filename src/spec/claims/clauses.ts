/** Divides a criterion into what sets it off and the separate things that it asks for. */
import type { Criterion } from '../criterion.ts';
import type { ClauseRole } from './claim.ts';
import { allMatches } from './reading.ts';
import { QUOTED } from './texts.ts';
import { ACTION_VERB } from './verbs.ts';

export interface ClauseText {
  role: ClauseRole;
  text: string;
}

const MODAL = '(?:shall|must|should|will|can|may)';
const ASIDE = new RegExp(`${QUOTED.source}|\`[^\`]*\`|\\([^()]*\\)|\\b(?:e\\.g|i\\.e|vs|etc|approx)\\.`, 'gu');
const SENTENCE_END = /(?<=[.!?]) +(?=[A-Z_])|;(?<!: [^:.]{0,300};) +| +[—–] +(?=\D)| +- +(?=\D)/g;
const STORY = /^as an? [^,]{1,80}?,? I (?:want|need|can|would like|should be able)(?: to)?(?: be able to)? /i;
/** A name in front of a whole sentence, as in "Deletion guard: the system must …". */
const TITLED = new RegExp(`^([A-Z][A-Za-z &/-]{2,40})(?<!${MODAL}\\b.*): ([^:]{0,60}\\b${MODAL}\\b.*)$`, 'i');
const TITLED_SCENARIO = /^([^:]{3,80}): ((?:Given|When) .*)$/;
/** BMAD cites its sources in this way. */
const CITATION = /\[(?:Source|Ref|See):[^\]]{0,300}\]/gi;
const PURPOSE = /,? (?:so that|so I can|in order to) /i;
const OPENS_WITH_TRIGGER = /^(?:when|whenever|if|while|where|given|once|upon|after|on)\b/i;
const PRODUCT = '(?:system|api|server|service|app|application|backend|ui|page|screen|form|endpoint)';
const TRIGGER_ENDS = [
  /,? +then\b,? */i,
  /,? +(?=THE [\w -]{1,40} SHALL)/,
  new RegExp(`, +(?=(?:[\\w'’-]+ ){1,5}${MODAL}\\b)`, 'i'),
  /, +(?!and\b|or\b)/,
  new RegExp(`: +(?=${ACTION_VERB}\\b|default\\b|HTTP\\b)`),
  // With no comma, the outcome starts where the product becomes the subject.
  new RegExp(`(?= )(?<=\\S \\S+) +(?=the ${PRODUCT} (?:${MODAL}|${ACTION_VERB})\\b)`, 'i'),
];
const ARROW = / *(?:→|->|=>|⇒) *(?:expect(?:ed|s)?:? +)?/i;
const TRAILING_TRIGGER = /,? +(?=(?:only )?(?:when|whenever|if|unless)\b)/i;
const NEXT_OBLIGATION = new RegExp(
  `(?<!\\b(?:can|to) (?:add|create|edit|update|view|list)),? +(?:and|but|then)(?: then| also)? +(?=(?:[\\w'’-]+ ){0,3}${MODAL}\\b|(?:does not |do not |not |never )?${ACTION_VERB}\\b(?! *(?:[,.]|$|and |or |of ))|no |it |(?:the|its|an?) (?:\\S+ ){1,2}(?:is|are|remains?|sees?) )` +
    `|, +(?=${ACTION_VERB} (?:the|a|an|it|its|them|their|all)\\b|(?:the|an?) (?:\\S+ ){1,3}(?:is|are) )`,
  'gi',
);

/** The text with quotations, code and brackets blanked, so that nothing is split inside them. */
function outline(text: string): string {
  return text.replace(ASIDE, (aside) => '_'.repeat(aside.length));
}

function splitAt(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { index, 0: matched } of allMatches(outline(text), separator)) {
    pieces.push(text.slice(start, index));
    start = index + matched.length;
  }
  return [...pieces, text.slice(start)];
}

function splitOnce(text: string, separator: RegExp): [string, string] | undefined {
  const match = separator.exec(outline(text));
  return match?.index ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : undefined;
}

function outcomesOf(text: string): ClauseText[] {
  return splitAt(text, NEXT_OBLIGATION).flatMap((obligation): ClauseText[] => {
    const [outcome, trigger] = splitOnce(obligation, TRAILING_TRIGGER) ?? [obligation];
    return [{ role: 'outcome', text: outcome }, ...(trigger ? [{ role: 'trigger' as const, text: trigger }] : [])];
  });
}

function sentenceClauses(sentence: string): ClauseText[] {
  const ends = OPENS_WITH_TRIGGER.test(sentence) ? [ARROW, ...TRIGGER_ENDS] : [ARROW];
  const [trigger, outcome] = ends.map((end) => splitOnce(sentence, end)).find(Boolean) ?? [];
  if (trigger === undefined || outcome === undefined) return outcomesOf(sentence);
  return [{ role: 'trigger', text: trigger }, ...outcomesOf(outcome)];
}

function statementClauses(statement: string): ClauseText[] {
  const [, title, body] = TITLED.exec(statement) ?? TITLED_SCENARIO.exec(statement) ?? [];
  if (title && body) return [{ role: 'title', text: title }, ...statementClauses(body)];
  const [wish] = splitOnce(statement, PURPOSE) ?? [statement];
  const text = STORY.test(wish) ? wish.replace(STORY, 'can ') : statement;
  return splitAt(text, SENTENCE_END).flatMap(sentenceClauses);
}

export function splitClauses({ parts }: Pick<Criterion, 'parts'>): ClauseText[] {
  // A scenario may be one sentence, as in "When the cart is empty, a notice is shown".
  const isOneSentence = parts.every(({ role }) => role === 'title' || role === 'when') && parts.length <= 2;
  return parts
    .map(({ role, text }) => ({ role, text: text.replace(CITATION, '').replace(/\s+/g, ' ') }))
    .flatMap(({ role, text }): ClauseText[] => {
      if (role === 'title') return [{ role, text }];
      if (isOneSentence) return statementClauses(`When ${text}`);
      return role === 'given' || role === 'when' ? [{ role: 'trigger', text }] : statementClauses(text);
    })
    .map(({ role, text }) => ({ role, text: text.trim() }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
