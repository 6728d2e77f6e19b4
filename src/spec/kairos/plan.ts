/** What the plan and the architecture ask of the tests. */
import type { DeltaRow, PlannedTest } from './expectations.ts';
import type { Ledger } from './ledger.ts';
import { type Page, sectionOf, spanAt } from './page.ts';
import { entriesWith } from './table.ts';

const NAME = /^(?:name|test(?: name| case)?$|title)/;
const FLOW = /^flow/;

function unquoted(text: string): string {
  return /^(["'`“])[^`]*["'`”]$/.test(text) ? text.slice(1, -1) : text;
}

export function plannedTestsIn(plan: Page | undefined): PlannedTest[] | undefined {
  if (!plan) return undefined;
  const tests = entriesWith(NAME, sectionOf(plan, /^test cases/i)?.lines).flatMap(({ text, line }) => {
    const [name, type, intent] = [unquoted(text(NAME)), unquoted(text(/^type/)), text(/^intent/)];
    return name ? [{ name, ...(type && { type }), ...(intent && { intent }), source: spanAt(plan, line) }] : [];
  });
  return tests.length > 0 ? tests : undefined;
}

/** Empty where the section says `N/A`. */
export function behaviourDeltaIn(architecture: Page | undefined, { constraints }: Ledger): DeltaRow[] | undefined {
  const section = sectionOf(architecture, /^behaviou?r(?:al)? delta/i);
  if (!architecture || !section) return undefined;
  return entriesWith(FLOW, section.lines).flatMap(({ text, line }) => {
    const [flow, after, failure] = [text(FLOW), text(/^after/), text(/failure|user sees/)];
    if (!flow || /^\W{0,4}N\/A\b/i.test(flow)) return [];
    const cited = new Set(`${flow} ${after} ${failure}`.match(/\bC\d+\b/g));
    const limits = constraints.flatMap(({ id, text, status }) => (cited.has(id) && status !== 'dropped' ? [text] : []));
    const onFailure = /^(?:N\/A|none|unchanged|no new failure)\b/i.test(failure) ? '' : failure;
    return [{ flow, after, onFailure, limits, source: spanAt(architecture, line) }];
  });
}

export function risksIn(page: Page | undefined): string[] {
  const description = /^(?:description|risk$)/;
  return entriesWith(description, sectionOf(page, /^risks?\b/i)?.lines)
    .map(({ text }) => `${text(description)} ${text(/^mitigation/)}`.trim())
    .filter(Boolean);
}
