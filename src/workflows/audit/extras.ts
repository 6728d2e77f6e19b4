/** Endpoints and screens that no criterion is seen to ask for. They lower no score. */
import { addTo, perObject } from '../../base/collections.ts';
import { overlaps, type Span } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import { type CodeIndex, spanOfDefinition } from '../../code/code-index.ts';
import { fixedSegments } from '../../judge/http/endpoint.ts';
import { screensOf } from '../../judge/screens/index.ts';
import { withoutFiller } from '../../judge/vocabulary.ts';
import { createSynonyms } from '../../link/synonyms.ts';
import type { AuditedCriterion } from './result.ts';

export interface Extra {
  name: string;
  span: Span;
  /** The key of a criterion that does not name it, but has its words or their synonyms, and leads to its code. */
  mayServe?: string | undefined;
}

export interface Extras {
  endpoints: Extra[];
  screens: Extra[];
}

interface Candidate extends Extra {
  /** The code that belongs to it. */
  spans: Span[];
  words: string;
}

type Cited = Map<string, { span: Span; criterion: AuditedCriterion }[]>;

const LEADS_HEEDED = 10;

function citedBy(criteria: readonly AuditedCriterion[], spansOf: (criterion: AuditedCriterion) => Span[]): Cited {
  const cited: Cited = new Map();
  for (const criterion of criteria) for (const span of spansOf(criterion)) addTo(cited, span.file, { span, criterion });
  return cited;
}

function citing({ spans }: Candidate, cited: Cited): AuditedCriterion[] {
  return spans.flatMap((own) =>
    (cited.get(own.file) ?? []).flatMap(({ span, criterion }) => (overlaps(span, own) ? criterion : [])),
  );
}

function endpointsIn(index: CodeIndex): Candidate[] {
  return index.endpoints.flatMap(({ method, path, spans: [span], handlers, owner }) => {
    if (!span || index.liveness(owner) === 'dead') return [];
    const words = fixedSegments(path).at(-1) ?? '';
    return { name: `${method} ${path}`, span, spans: [span, ...handlers.map(spanOfDefinition)], words };
  });
}

const wordingOf = perObject(({ text, parent }: AuditedCriterion) =>
  termsOf(`${text} ${parent?.title ?? ''}`).join(' '),
);

const holds = (criterion: AuditedCriterion, stems: string[]): boolean =>
  ` ${wordingOf(criterion)} `.includes(` ${stems.join(' ')} `);

export function extrasOf(criteria: readonly AuditedCriterion[], index: CodeIndex): Extras {
  const synonyms = createSynonyms();
  const asked = citedBy(criteria, ({ evidence, demands }) => [...evidence, ...demands.flatMap((one) => one.evidence)]);
  const near = citedBy(criteria, ({ leads }) => leads.slice(0, LEADS_HEEDED));

  function extrasAmong(candidates: readonly Candidate[]): Extra[] {
    return candidates
      .filter((candidate) => citing(candidate, asked).length === 0)
      .map((candidate) => {
        const wanted = withoutFiller(termsOf(candidate.words));
        const nearby = citing(candidate, near);
        const served =
          nearby.find((one) => wanted.some((term) => holds(one, [term]))) ??
          synonyms.alternativesOf(wanted).flatMap((stems) => nearby.filter((one) => holds(one, stems)))[0];
        return { name: candidate.name, span: candidate.span, mayServe: served?.key };
      });
  }

  return {
    endpoints: extrasAmong(endpointsIn(index)),
    screens: extrasAmong(screensOf(index).map(({ name, span }) => ({ name, span, spans: [span], words: name }))),
  };
}
