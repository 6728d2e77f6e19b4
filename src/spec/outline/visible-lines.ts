const FENCE = /^[ \t>]*(?:[-*] )?(`{3,}(?!`)|~{3,}(?!~))([^`]*)$/;
const SCENARIO_LANGUAGE = /^(gherkin|cucumber|feature|bdd|ears)\b/i;
const PROSE_LANGUAGE = /^(te?xt|plain(text)?|markdown|md)?$/i;

const REQUIREMENT_LINE =
  /^(?:[-*] |\d{1,3}\. )?(?:(?:N?FR|REQ|BR|AC|US)[-_]?\d[\w.-]{0,12}:? \S|As an? .{1,120} I want |given .{1,300} then )|^[^#/]{0,200} shall /i;

/** A fence that holds scenarios, a story or mostly requirements is part of the spec. Any other is an example. */
function isSpecText(language: string, body: string[]): boolean {
  if (SCENARIO_LANGUAGE.test(language)) return true;
  const starts = (pattern: RegExp): boolean => body.some((line) => pattern.test(line.trimStart()));
  const filled = body.map((line) => line.trim()).filter(Boolean);
  const isOfRequirements = filled.filter((line) => REQUIREMENT_LINE.test(line)).length * 2 > filled.length;
  return (
    PROSE_LANGUAGE.test(language) &&
    (isOfRequirements || starts(/^(Then|THEN) /) || (starts(/^As an? /i) && starts(/^I want /i)))
  );
}

function closingOf(lines: string[], opening: number, fence: string): number {
  for (let at = opening + 1; at < lines.length; at++) {
    const [, marks = '', rest = ''] = FENCE.exec(lines[at] ?? '') ?? [];
    if (marks.startsWith(fence) && rest.trim() === '') return at;
  }
  return lines.length;
}

/** Blanks a fence, or just its marks and comments if it holds spec text. Gives its last line. */
function blankFence(lines: string[], opening: number, fence: string, language: string): number {
  const isWholeDocument = opening === 0 && /^(markdown|md)$/i.test(language);
  const closing = isWholeDocument ? opening : closingOf(lines, opening, fence);
  const isKept = isSpecText(language, lines.slice(opening + 1, closing));
  for (let at = opening; at <= closing && at < lines.length; at++) {
    if (!isKept || at === opening || at === closing || /^[#@]/.test(lines[at]?.trimStart() ?? '')) lines[at] = '';
  }
  return closing;
}

/** Blanks the HTML comments that open on a line. Gives the line on which the last of them closes. */
function blankComments(lines: string[], opening: number): number {
  const line = lines[opening] ?? '';
  const pieces = line.split('<!--');
  if (pieces[0]?.endsWith('`')) return opening;
  const after = (text: string): string => (text.includes('-->') ? text.slice(text.indexOf('-->') + 3) : '');
  lines[opening] = pieces.map((piece, at) => (at === 0 ? piece : after(piece))).join('');
  let [at, last] = [opening, pieces.at(-1) ?? ''];
  while (!last.includes('-->') && at + 1 < lines.length) {
    last = lines[++at] ?? '';
    lines[at] = after(last);
  }
  return at;
}

function blankFrontMatter(lines: string[]): void {
  if (lines[0]?.trim() !== '---' || !/^[\w-]+:/.test(lines[1] ?? '')) return;
  lines.fill('', 0, lines.findIndex((line, at) => at > 0 && line.trim() === '---') + 1);
}

/** A document's lines, with front matter, comments, link definitions and code left blank so that the numbering holds. */
export function visibleLines(text: string): string[] {
  const lines = text.split('\n');
  blankFrontMatter(lines);
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const [, fence, language = ''] = FENCE.exec(line) ?? [];
    const isUnderline = fence?.startsWith('~') && fence.length > 4 && !language && lines[at - 1]?.trim();
    if (fence && !isUnderline) at = blankFence(lines, at, fence, language.trim());
    else if (line.includes('<!--')) at = blankComments(lines, at);
    else if (/^\[[^[\]]+\]: (?:<|#|https?:|\.{0,2}\/)/.test(line)) lines[at] = '';
  }
  return lines;
}
