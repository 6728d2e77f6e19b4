/** Finds the things that a criterion asks for and that the code has no trace of, or only a stub. */
import { unique } from '../../base/collections.ts';
import type { Span } from '../../base/span.ts';
import { splitWords, stem, termsOf } from '../../base/words.ts';
import { spanOfDefinition } from '../../code/code-index.ts';
import type { Clause } from '../../spec/claims/claim.ts';
import { QUOTED } from '../../spec/claims/texts.ts';
import type { Examined } from '../examine.ts';
import type { Inquiry } from '../inquiry.ts';
import { CAPABILITIES } from './capabilities.ts';
import { absentScreens } from './screens.ts';
import { stubFor } from './stubs.ts';
import { subjectOf } from './subjects.ts';
import { isInComments, type Traces, tracesOf, tracesOfTerm } from './traces.ts';

/** To remove, hide or leave out a thing is done when it is not there. An option or an example need not be there. */
const NEEDS_NO_CODE =
  /\b(?:remov(?:e|es|ed|al)|hid(?:e|es|den)|exclud\w+|omit\w*|without|instead of|rather than|no|not|never|optional(?:ly)?|future|may|could|if (?:available|supported|applicable))\b/i;
const MARKED_OPTIONAL = /\((?:optional|deferred|future)\b[^()]{0,30}\)\.?$/i;
/** Tests and documents are not read, so nothing is known to be absent from them. */
const OUTSIDE_THE_CODE = /\b(?:tests|testing|test suite|CI|pipelines?|documentation|README)\b/;
const ASIDES = new RegExp(`${QUOTED.source}|\`[^\`]*\`|\\([^()]*\\)|\\b(?:e\\.g\\.|such as|for example)[^;]*`, 'giu');

const WORDS_NOTED = 5;

function absent({ text, role }: Clause, expected: string, found: string, evidence: Span[]): Examined {
  return { kind: 'feature', role, clause: text, expected, found, outcome: 'absent', evidence };
}

function untraced(clause: Clause, expected: string, { remains }: Traces, words: string[]): Examined {
  const found = remains.length > 0 ? 'only a stub or unused code' : 'no code for it';
  return {
    ...absent(clause, expected, found, remains),
    note: `no working code names ${words.slice(0, WORDS_NOTED).join(', ')}${words.length > WORDS_NOTED ? ' or the like' : ''}`,
    sought: words,
  };
}

function wordFor(term: string, text: string): string {
  return splitWords(text).find((word) => stem(word) === term) ?? term;
}

function absentCapabilities(clause: Clause, text: string, inquiry: Inquiry): Examined[] {
  return CAPABILITIES.flatMap(({ name, named, signs, isAction }) => {
    const match = named.exec(text);
    if (
      !match ||
      /\bor (?:\S+ ){0,2}$/i.test(text.slice(0, match.index)) ||
      /^(?: \S+)?,? or\b/i.test(text.slice(match.index + match[0].length))
    )
      return [];
    const own = inquiry.extraSynonyms.filter((group) =>
      group.some((phrase) => named.test(phrase) || signs.split(', ').includes(phrase.toLowerCase())),
    );
    const traces = tracesOf(
      [...signs.split(', '), ...own.flat()].map((sign) => (/^\d+$/.test(sign) ? [sign] : termsOf(sign))),
      inquiry,
      isAction,
    );
    return traces.isLive ? [] : [untraced(clause, name, traces, [...signs.split(', '), ...own.flat()])];
  });
}

/** A word that the code has even in a comment may be the spec's name for something that is there. */
function absentSubject(clause: Clause, text: string, inquiry: Inquiry): Examined[] {
  const subject = subjectOf(text);
  if (!subject || CAPABILITIES.some(({ named }) => named.test(subject.wording))) return [];
  const { wording, modifiers, head } = subject;
  const traces = tracesOfTerm(head, inquiry);
  const phrases = inquiry.synonyms.alternativesOf([...modifiers.slice(-1), head]);
  return traces.isLive || tracesOf(phrases, inquiry).isLive || isInComments(head, inquiry)
    ? []
    : [untraced(clause, wording, traces, [wordFor(head, wording)])];
}

function absencesIn(clause: Clause, inquiry: Inquiry): Examined[] {
  if (MARKED_OPTIONAL.test(clause.text)) return [];
  const text = clause.text.replace(ASIDES, ';');
  const [wanted = ''] = text.split(NEEDS_NO_CODE);
  const things = [
    ...absentCapabilities(clause, wanted, inquiry),
    ...absentScreens(wanted, inquiry).map((name) => absent(clause, `the ${name}`, 'no screen of that name', [])),
  ];
  if (clause.role !== 'outcome') return things;
  const stub = stubFor(wanted, inquiry);
  const stubs = stub
    ? [
        absent(
          clause,
          `working code for "${clause.text.replace(/^.*?\b(?:shall|must|should|can) (?:be able to )?|\.$/gi, '')}"`,
          `only a stub, ${stub.fact.name}`,
          [spanOfDefinition(stub)],
        ),
      ]
    : [];
  return [...stubs, ...things, ...(things.length > 0 ? [] : absentSubject(clause, wanted, inquiry))];
}

export function findAbsences(inquiry: Inquiry): Examined[] {
  const { isFullyRead, sharesLanguage, clauses } = inquiry;
  const asksForSomething = clauses.some(
    ({ role, isNegated, text }) =>
      role === 'outcome' && !isNegated && !/\b(?:shall|must|should) (?:be )?remove/i.test(text),
  );
  const { text, clauses: declared } = inquiry.criterion;
  if (declared) return [];
  if (!isFullyRead || !sharesLanguage || !asksForSomething || OUTSIDE_THE_CODE.test(text) || text.endsWith('?'))
    return [];
  const found = clauses
    .filter(({ role, isNegated }) => role !== 'title' && !isNegated)
    .flatMap((clause) => absencesIn(clause, inquiry));
  return unique(found.map(({ expected }) => expected)).flatMap(
    (name) => found.find(({ expected }) => expected === name) ?? [],
  );
}
