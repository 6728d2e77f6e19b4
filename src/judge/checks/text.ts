import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import type { TextClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { readsAsEnglish } from '../language.ts';
import { bestOf, doubtAbout, guardsOf, isDead, termsAround } from '../places.ts';
import { refusalsNear } from '../refusals/nearby.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { termsOfRefusal } from '../refusals/refusals.ts';
import { likenessOf, matchOf, type Shown, shownIn } from '../shown.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';

const TEXT_WORDS =
  termSet(`display show see read say label labelled labeled text message error button link heading title
  page screen view appear visible present render tap click press select choose toast banner notice proceed exact include contain`);
const SHOWS =
  /\b(?:display|show|reads?\b|says?\b|label+ed|titled|sees?\b|text\b|message|placeholder|tooltip|caption|prompt)/i;
const ALIKE = 0.6;
const NEAR_THE_LEADS = 0.4;

function isControl({ element }: TextClaim): boolean {
  return element === 'button' || element === 'link' || element === 'heading';
}

function shownNear(terms: string[], { files, filesWith, index }: Checking): Shown[] {
  const holding = unique([...filesWith(terms.slice(0, 4)), ...filesWith(terms.slice(-2)).slice(0, 10)]);
  const keys = holding.filter(({ outline }) => outline.kind !== 'template').flatMap((file) => shownIn(file, index));
  const users = keys
    .filter(({ owner, text }) => owner.fact.kind === 'variable' && likenessOf(text, terms.join(' ')) >= ALIKE)
    .flatMap(({ owner }) => index.usedBy(owner).map(({ file }) => file));
  return unique([...files(), ...holding, ...users]).flatMap((file) => shownIn(file, index));
}

function termsOfShown(shown: Shown): string[] {
  const guards = guardsOf(shown)
    .slice(0, 1)
    .map(({ test }) => wordingOf(test));
  return [...termsOf(`${shown.slot} ${shown.text} ${guards}`), ...termsAround(shown.owner)];
}

function findingOf({ text }: TextClaim, shown: Shown): Omit<Finding, 'outcome'> {
  return {
    expected: `"${text}"`,
    found: `"${shown.text}"`,
    evidence: shown.spans,
    owner: shown.owner,
    terms: [...termsOfShown(shown), ...TEXT_WORDS],
  };
}

/** A criterion that names a case and its message is about the message of the check for that case. */
function checkMessage(claim: TextClaim, matches: Shown[], checking: Checking): Finding | undefined {
  const saysIt = ({ messages }: Refusal): boolean => messages.some(({ text }) => matchOf(claim.text, text));
  // A whole sentence leads to its check more surely than a case does.
  const saying =
    claim.text.split(' ').length > 2 && !isControl(claim) && !checking.refusals.some(saysIt)
      ? refusalsNear(checking).filter(saysIt)
      : [];
  const refusals = saying.length > 0 ? saying : checking.refusals;
  const expected = `"${claim.text}"`;
  const worded = refusals.filter(({ messages }) => messages.length > 0);
  for (const refusal of worded) {
    const message = refusal.messages.find(({ text }) => matchOf(claim.text, text));
    const terms = [...termsOfRefusal(refusal), ...TEXT_WORDS];
    if (message)
      return agreed(
        {
          expected,
          found: `"${message.text}"`,
          evidence: [message.span],
          owner: refusal.owner,
          terms,
          refusals: worded.filter(saysIt),
        },
        refusal.doubt,
      );
  }
  const [first] = worded;
  // A screen may put its own words on a server's error.
  const isWordedElsewhere = matches.some(({ owner }) => !worded.some((refusal) => refusal.owner.file === owner.file));
  if (!first || isWordedElsewhere || claim.mayBeExample || claim.element !== 'message' || first.doubt) return undefined;
  const messages = worded.flatMap((refusal) => refusal.messages);
  const [nearest] = bestOf(messages, ({ text }) => likenessOf(claim.text, text));
  return {
    outcome: 'contradicted',
    expected,
    found: `"${nearest?.text}"`,
    evidence: [...(nearest ? [nearest.span] : []), ...first.evidence],
    owner: first.owner,
  };
}

/** The text that stands where the quoted one should: one much like it, or the one whose key and element say so. */
function standIn(claim: TextClaim, near: Shown[], { closenessOf, index, vocabulary }: Checking): Shown | undefined {
  const live = near.filter((one) => (one.element || /\s/.test(one.text)) && !isDead(one, index));
  const relevance = (one: Shown): number => closenessOf(one.owner) + vocabulary.overlap(termsAround(one.owner)) / 4;
  const nearest = Math.max(0, ...live.map(({ owner }) => closenessOf(owner)));
  const alike = live.filter(
    (one) =>
      closenessOf(one.owner) >= nearest - NEAR_THE_LEADS &&
      likenessOf(claim.text, one.text) >= ALIKE &&
      closenessOf(one.owner) >= NEAR_THE_LEADS / 2,
  );
  const [similar] = bestOf(alike, (one) => 2 * likenessOf(claim.text, one.text) + relevance(one));
  const wanted = withoutFiller([...claim.subject, ...termsOf(claim.text)]).filter((term) => !TEXT_WORDS.has(term));
  const sharedWith = (one: Shown): number =>
    wanted.filter((term) => holds(termsOf(one.slot), term) && !holds(termsAround(one.owner).slice(-2), term)).length;
  const slots = live.filter(
    (one) =>
      one.element && one.element === claim.element && sharedWith(one) > 0 && closenessOf(one.owner) >= NEAR_THE_LEADS,
  );
  const [slot, ...others] = bestOf(slots, sharedWith);
  return slot && others.every((other) => other.site === slot.site) ? slot : similar;
}

function checkAbsent(claim: TextClaim, near: Shown[], checking: Checking): Finding {
  const { clause, isFullyRead, search, index, sharesLanguage } = checking;
  const expected = `"${claim.text}"`;
  const terms = termsOf(claim.text);
  // Lower-case words in quotes are more often a term than a label.
  const isWording =
    (clause.role === 'outcome' || isControl(claim)) &&
    /^[\p{Lu}\d]/u.test(claim.text) &&
    !claim.mayBeExample &&
    (claim.element !== undefined || SHOWS.test(clause.text));
  // Markup can split a sentence into several strings.
  const isSpelledOut = (): boolean =>
    search.passagesWith(terms).some(({ definition }) => {
      const texts = shownIn(definition.file, index).filter(({ owner }) => owner === definition);
      return index.liveness(definition) !== 'dead' && matchOf(claim.text, texts.map(({ text }) => text).join(' '));
    });
  const isTranslated = (): boolean =>
    !readsAsEnglish(
      near
        .flatMap(({ element, text, spans }) => (element && spans[0]?.file === spans[1]?.file ? [text] : []))
        .join(' '),
    );
  if (!isWording || !isFullyRead || !sharesLanguage || isTranslated() || terms.length === 0 || isSpelledOut())
    return leftOpen(expected, 'the text was not found as written');
  const other = standIn(claim, near, checking);
  if (other) return { ...findingOf(claim, other), outcome: 'contradicted' };
  const isDistinctive = claim.text.includes(' ') && clause.role === 'outcome';
  return isDistinctive
    ? { outcome: 'absent', expected, found: 'no such text', evidence: [] }
    : leftOpen(expected, 'the text was not found as written');
}

export const checkText: Checker<'text'> = (claim, checking) => {
  const { index, vocabulary, closenessOf } = checking;
  const near = shownNear(termsOf(claim.text), checking);
  const matches = near.filter((one) => matchOf(claim.text, one.text) && !isDead(one, index));
  const message = checking.clause.role === 'outcome' ? checkMessage(claim, matches, checking) : undefined;
  if (message) return message;
  const isSame = (one: Shown): boolean => matchOf(claim.text, one.text) === 'same' || claim.text.split(' ').length > 3;
  const fit = (one: Shown): number =>
    4 * Number(isSame(one)) +
    Number(one.element !== undefined) +
    Number(one.element === claim.element) +
    closenessOf(one.owner) +
    vocabulary.overlap(termsOfShown(one)) / 4;
  const [best] = bestOf(matches, fit);
  if (!best) return checkAbsent(claim, near, checking);
  const isUsed =
    best.element !== undefined || (!best.isLogged && !isControl(claim) && best.owner.fact.kind !== 'variable');
  const doubt =
    doubtAbout(best, index) ??
    (!isSame(best)
      ? 'it is only part of a longer text'
      : !isUsed
        ? 'the text is not seen to be shown'
        : checking.refusals.length > 0 && !best.element
          ? 'it is not the message of the check for this case'
          : undefined);
  return agreed(findingOf(claim, best), doubt);
};
