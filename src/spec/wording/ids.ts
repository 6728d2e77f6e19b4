const ID =
  /^(?:[A-Z][A-Z\d]{0,11}(?:[-_.][A-Z][A-Za-z\d]{0,15}){0,4}[-_. ]?#?(?<![\d.]\d)\d{1,5}|Req(?:uirement)?[-_. ]?\d{1,5})(?:[-_.][A-Z]{1,12}[-_]?\d{1,4}|[-_.]\d{1,4}){0,5}(?:\.?[a-z]|-?[A-Z])?(?![\w%])/;
const SEPARATOR = /^(?:[\])`] ?[-–—:.：]?|[.:：)](?!\d)| ?[–—:|·]| -{1,2}(?= )|$)\s*/;

/** Prefixes that mean a requirement, a story or a test case wherever they stand. */
const REQUIREMENT_SERIES =
  /^(?:N?FRS?|N?FREQ|REQ(?:UIREMENT)?|Req(?:uirement)?|BRD?|BRQ|SRS|[SU]R|AC|SC|US|UC|TC|RN?F|RN|HU|CA|CU|CT|CP|EC|VR)(?![A-Za-z])/;
/** Tasks, risks, questions, decisions, goals and the like. */
const OTHER_SERIES =
  /^(?:T(?=\d{3})|TASK|TODO|CHK|RISK|RSK|RK|ASM|ASS|OQ|Q|DEC|ADR|BO|OBJ|GOAL|BG|NG|KPI|BUG|GAP|DEF|ISSUE|DEP|OOS|EPIC|EP|STK|SH|PHASE|STEP)[-_ ]?\d/;
/** Standards, products and priorities that are spelled like IDs. */
const NO_ID =
  /^(?:UTF|SHA|AES|RSA|ISO|RFC|IEEE|HTTPS?|TLS|SSL|WCAG|MD|ES|HS|RS|EC(?=2)|S(?=3$)|H(?=2$)|GPT|COVID|HTML|CSS|IPV|OAUTH|P(?=\d$)|V(?=\d))[-_ ]?\d/;

export function isRequirementId(id: string): boolean {
  return REQUIREMENT_SERIES.test(id);
}

export function isOtherId(id: string): boolean {
  return OTHER_SERIES.test(id);
}

/** An acceptance criterion's number starts again in each story. */
export function isLocalId(id: string): boolean {
  return /^(?:AC|CA)[-_ #]?\d{1,3}(?:\.?[a-z])?$/.test(id);
}

/** `FR-PAY-01` gives `FR`. */
export function seriesOf(id: string): string {
  return /^[A-Za-z]*/.exec(id)?.[0] ?? '';
}

/**
 * Takes an ID off the start of a text. An unknown prefix counts only where punctuation sets it off, or markup does
 * (`isMarked`), so that `ISO 8601 dates` and `B2 storage` keep their first word.
 */
export function splitId(text: string, isMarked: boolean): { id?: string; rest: string } {
  const bracket = /^[[(`]?/.exec(text)?.[0] ?? '';
  const id = ID.exec(text.slice(bracket.length, 80))?.[0];
  if (!id || NO_ID.test(id)) return { rest: text };
  const after = text.slice(bracket.length + id.length);
  const separator = SEPARATOR.exec(after)?.[0];
  const isKnown = isRequirementId(id);
  if (id.includes(' ') && !isKnown) return { rest: text };
  if (separator === undefined) {
    const isSetOff =
      /^\s/.test(after) &&
      !bracket &&
      (isMarked || (/[-_]/.test(id) && !/^\s\p{Ll}/u.test(after)) || (isKnown && !/^\s\p{Ll}/u.test(after)));
    if (!isSetOff) return { rest: text };
  }
  return { id: id.replace(/ ?#| /, '-'), rest: after.slice(separator?.length ?? 1) };
}

const LONGEST_WITH_ASIDE = 200;

/** The ID that is all of a text, such as a table's cell. */
export function wholeId(text: string): string | undefined {
  if (text.length > LONGEST_WITH_ASIDE) return undefined;
  const { id, rest } = splitId(text, true);
  return /^(\([^()]*\))?[^\p{L}\d]*$/u.test(rest) ? id : undefined;
}
