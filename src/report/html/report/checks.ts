/** What a criterion expects, beside what was found and its code. */
import { unique } from '../../../base/collections.ts';
import { distinctPlaces, overlaps, type Span } from '../../../base/span.ts';
import type { Check } from '../../../judge/judgement.ts';
import { isReviewed } from '../../judgements.ts';
import { badge, type Look } from '../badges.ts';
import { type Content, type Html, html, joined } from '../markup.ts';
import type { Context, Criterion } from './context.ts';
import { capitalised, type Fact, lines, prose } from './parts.ts';

const MOST_EXCERPTS = 2;

const OUTCOME_LOOKS: Readonly<Record<Check['outcome'], Look>> = {
  contradicted: { word: 'Differs', tone: 'bad', shape: 'unequal' },
  absent: { word: 'Absent', tone: 'bad', shape: 'cross' },
  open: { word: 'Open', tone: 'open', shape: 'question' },
  confirmed: { word: 'Agrees', tone: 'good', shape: 'tick' },
};
const ORDER = Object.keys(OUTCOME_LOOKS);

/** The first places with their code, and the names of the rest. */
function evidenceOf(spans: readonly Span[], most: number, { snippets }: Criterion, { code }: Context): Content {
  const places = distinctPlaces(spans);
  const rest = places.slice(most).map(code.place);
  return [
    places.slice(0, most).map((span) => code.excerpt(span, { snippets })),
    rest.length > 0 && html`<p class="muted">${most > 0 ? 'Also' : 'At'} ${joined(rest, ', ')}</p>`,
  ];
}

function comparison(check: Check, criterion: Criterion, context: Context, mostExcerpts: number): Html {
  const { clause, expected, found, note, outcome, evidence, sought = [] } = check;
  const look = OUTCOME_LOOKS[outcome];
  const safe = (text: string): Content => prose(context.code.withoutSecrets(text, evidence));
  const remark = sought.length > 0 ? `Searched for ${sought.join(', ')}.` : note && safe(capitalised(note));
  const quote =
    clause !== expected && !isWhole(clause, criterion) && html`<p class="muted"><q>${prose(clause)}</q></p>`;
  return html`<div class="check ${look.tone}">
<div><small>Expected</small><p class="value">${prose(expected)}</p>${quote}</div>
<div class="stack tight"><div><small>Found</small><p class="value row">${badge(look)}${found && html`<span>${safe(found)}</span>`}</p>${remark && html`<p class="muted">${remark}</p>`}</div>${evidenceOf(evidence, mostExcerpts, criterion, context)}</div></div>`;
}

/** But for its full stop. */
function isWhole(clause: string, { text }: Criterion): boolean {
  return text.startsWith(clause) && text.length <= clause.length + 1;
}

/** It says only that the wording must be read, so there is nothing to set side by side. */
function isBare({ outcome, found, evidence, kind }: Check): boolean {
  return outcome === 'open' && kind === 'logic' && !found && evidence.length === 0;
}

/** A part that agrees gets no green box in a criterion that is not met, which would make it look met. */
function isSetAside({ outcome }: Check, { verdict }: Criterion): boolean {
  return outcome === 'confirmed' && verdict !== 'met';
}

/** The worst first. A reader's verdict has no checks of its own: it rests on the lines that were quoted. */
export function comparisons(criterion: Criterion, context: Context): Content {
  const { checks, evidence } = criterion;
  const telling = checks
    .filter((check) => !isBare(check) && !isSetAside(check, criterion))
    .sort((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome));
  const shown = telling.map((check, at) => {
    const [first] = check.evidence;
    const isSeen = first && telling.slice(0, at).some(({ evidence: [earlier] }) => earlier && overlaps(earlier, first));
    return comparison(check, criterion, context, check.outcome === 'contradicted' ? MOST_EXCERPTS : isSeen ? 0 : 1);
  });
  const cited = () => evidenceOf(evidence, MOST_EXCERPTS, criterion, context);
  if (!isReviewed(criterion)) return [shown, checks.every((check) => check.evidence.length === 0) && cited()];
  return [
    cited(),
    shown.length > 0 &&
      html`<details><summary>What facts alone show</summary><div class="stack">${shown}</div></details>`,
  ];
}

/** The checks that `comparisons` leaves out. */
export function otherChecks(criterion: Criterion, { code }: Context): Fact[] {
  const { checks, verdict } = criterion;
  const inPlace = checks
    .filter((check) => isSetAside(check, criterion))
    .map(({ expected, evidence: [first] }) => html`${prose(expected)} <small>${first && code.place(first)}</small>`);
  const unread =
    verdict === 'undetermined' ? checks.filter((check) => isBare(check) && !isWhole(check.clause, criterion)) : [];
  return [
    ['In place', lines(inPlace)],
    ['Not checked', lines(unique(unread.map(({ clause }) => clause)).map(prose))],
  ];
}
