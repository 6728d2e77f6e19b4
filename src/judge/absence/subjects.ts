/** The thing that a clause asks for: the object of its main verb. */
import { termsOf } from '../../base/words.ts';
import { leadingPhrase } from '../../spec/claims/reading.ts';
import { isFiller, termSet } from '../vocabulary.ts';

export interface Subject {
  wording: string;
  modifiers: string[];
  head: string;
}

/** Nouns for what any feature has or is like. Code need not name them. */
const ABSTRACT =
  termSet(`ability access accuracy action addition aid alternative amount appearance approach area assistance attempt
  attribute availability behavior behaviour capability capacity case change choice collection combination compatibility
  compliance component concurrency condition confirmation consistency constraint content context continuity control
  convention copy count coverage criteria criterion cue decision default degradation design difference display
  distinction duplicate effect element entity entry environment equivalent error event example existence experience
  explanation failure feature feel flag plan actual feedback flexibility flow focus form format function functionality guidance hierarchy hint
  identifier implementation indication indicator instance instruction integration integrity interaction interface
  isolation issue item kind layer layout level limit list logic loss management manner means mechanism message metadata
  method mode modification navigation need notice number object occurrence option order outcome output overview part
  pattern performance permission piece placeholder point portion position possibility practice presence preview
  problem procedure progress prompt property protection purpose quality range reason record reference relationship
  reliability representation requirement resource restriction row rule scalability scenario scope section security
  selection sequence set setting shape side solution source space standard state step strategy structure style subset
  summary taxonomy classification pair keypair term text thing time tool total transition type uniqueness update usability usage use validation variant
  version view visibility visual warning way whole word work workflow everything anything nothing something`);

const MODAL = /\b(?:shall|must|should|will|can)\b(?: (?:also|always|automatically|immediately|then))*/i;
/** "Allow a manager to", "be able to" and "provide the ability to" only lead up to the verb. */
const LEAD_IN =
  /^ (?:be able to|(?:allow|enable|permit)s? (?:[\w'’-]+ ){1,4}?to|(?:provide|offer|have) (?:an? |the )?(?:ability|option|way|means|functionality) to|lets? (?:the |an? )?[\w-]+|(?:allow|support)s?(?= \w+ing | \w+ of ))(?= )/i;
const VERB = /^ ([a-z]+)(?: (?:of|to|for))?(?: (?:an?|the|all|any|their|its|my|each|every|new|multiple))*(?= )/i;
/** What is done to the things that a product keeps. After "use", "follow" or "run" comes a way of working instead. */
const KEEPING =
  termSet(`add archive assign attach book browse calculate cancel capture create delete download earn edit enter export
  generate import issue keep list log manage order pay post print publish purchase receive record redeem register report
  request reserve save schedule search send share submit subscribe track transfer update upload view write`);
const NOT_A_NOUN =
  /\b(?:\w+(?:ly|ive|able|ible|ous|ful|ed|ing)|the|an?|it|them|same|own|that|this|spent|paid|sent|made|left|sold|held|due|won|lost)$|`/i;
const ENDS_THE_NAME =
  / (?:\w+ly|\w+ed|\w+ing|across|through(?:out)?|between|so|such|like|about|above|below|beyond|where|I|they|the|an?)\b.*$/;
/** In "list the cheapest first" or "keep drafts private", the last word says how, and names no thing. */
const SAYS_HOW =
  / (?:first|last|next|later|earlier|early|late|again|once|twice|now|today|soon|afterwards?|anytime|anywhere|everywhere|overnight|forever|together|apart|alone|aside|away|back|ahead|upfront|here|there|instead|too|fast(?:er)?|quick(?:er)?|only|even|alike|online|offline|safe|secure|secret|private|public|confidential|anonymous|intact|open|shut|clean|clear|fresh|current|short|small|low|high|simple|tidy|unique|distinct|separate|accurate|correct|consistent|constant|valid|ready|free|empty|blank|warm|awake|up-to-date)$/i;

export function isAbstract(term: string): boolean {
  return ABSTRACT.has(term) || isFiller(term);
}

export function subjectOf(text: string): Subject | undefined {
  const modal = MODAL.exec(text);
  const predicate = modal ? text.slice(modal.index + modal[0].length).replace(LEAD_IN, '') : '';
  const [lead = '', verb = ''] = VERB.exec(predicate) ?? [];
  const phrase = leadingPhrase(predicate.slice(lead.length), 5).trim().replace(ENDS_THE_NAME, '');
  // In "update to reflect it" and "update to Spanish", what follows is the result, and no thing that is kept.
  if (SAYS_HOW.test(phrase) || (lead.endsWith(' to') && !/^(?:subscribe|add)$/i.test(verb))) return undefined;
  const terms = termsOf(phrase);
  const isAboutHead = /^(?:breakdown|detail|info|data|histori|list|record|report|summari)$/.test(terms.at(-1) ?? '');
  const head = terms.at(isAboutHead ? -2 : -1);
  if (!KEEPING.has(termsOf(verb)[0] ?? '') || !head || isAbstract(head) || NOT_A_NOUN.test(phrase)) return undefined;
  return { wording: phrase, modifiers: terms.slice(0, terms.indexOf(head)).filter((term) => !isAbstract(term)), head };
}
