import { agreed, type Checking, type Finding } from '../finding.ts';
import { bestOf } from '../places.ts';
import { refusalsNear } from '../refusals/nearby.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { termsOfRefusal } from '../refusals/refusals.ts';
import { placementOf, screensNamedFor } from '../screens/placement.ts';
import { UNSURE } from '../unsure.ts';
import type { Shown } from './shown.ts';
import { endsIt, isControl, type Quoted, TEXT_WORDS } from './wording.ts';

/** A criterion that names a case and its message is about the message of the check for that case. */
export function checkMessage(quoted: Quoted, matches: Shown[], checking: Checking): Finding | undefined {
  const { expected, text, element, mayBeExample } = quoted;
  // A field's label is also the first word of its errors.
  const isLabel = /^["”'] (?:field|input)\b/.test(checking.clause.text.split(text)[1] ?? '');
  const messageOf = ({ messages }: Refusal): Refusal['messages'][number] | undefined =>
    messages.find((one) => (isLabel ? quoted.match(one.text) === 'same' : quoted.match(one.text)));
  // A whole sentence leads to its check more surely than a case does.
  const isSentence = text.split(' ').length > 2 && !isControl(quoted) && matches.length > 0;
  const saying = [checking.refusals, ...(isSentence ? [refusalsNear(checking)] : [])].map((some) =>
    some.filter(messageOf),
  );
  const refusals = saying.find((some) => some.length > 0) ?? [];
  const [refusal] = refusals;
  const message = refusal && messageOf(refusal);
  if (refusal && message) {
    const onScreen = placementOf(refusal, screensNamedFor(false, checking), checking.index);
    const terms = [...termsOfRefusal(refusal), ...TEXT_WORDS, ...onScreen.terms, 'form'];
    const isWhole =
      quoted.match(message.text) === 'same' || /\b(?:includ|contain|mention)|\(/i.test(checking.clause.text);
    return agreed(
      { expected, found: `"${message.text}"`, evidence: [message.span], owner: refusal.owner, terms, refusals },
      refusal.doubt ?? (isWhole ? undefined : UNSURE.partOfMessage),
    );
  }

  const worded = checking.refusals.filter(({ messages }) => messages.length > 0);
  const [first] = worded;
  const [nearest] = bestOf(
    worded.flatMap(({ messages }) => messages),
    (one) => quoted.likeness(one.text),
  );
  // A screen may put its own words on a server's error.
  const isWordedElsewhere = matches.some(
    ({ owner, element: shownAs }) =>
      (shownAs ||
        owner.fact.kind === 'variable' ||
        !checking.request()?.isNamed ||
        checking.request()?.reach.has(owner)) &&
      !worded.some((one) => one.owner.file === owner.file),
  );
  if (
    !first ||
    !nearest ||
    first.doubt ||
    isWordedElsewhere ||
    endsIt(quoted, nearest.text) ||
    mayBeExample ||
    element !== 'message' ||
    /^[a-z_-]+$/.test(text)
  )
    return undefined;
  return {
    outcome: 'contradicted',
    expected,
    found: `"${nearest.text}"`,
    evidence: [nearest.span, ...first.evidence],
    owner: first.owner,
  };
}
