const ID =
  /\bAC[-_ ]?(\d{1,5})(\.\d{1,3}|[a-z]\b)?(?: ?(?:to|through|\.{2,3}|…|–|-) ?(?:AC[-_ ]?(?=\d)|(?<=[–.…]))(\d{1,5}))?/g;
const LONGEST_RANGE = 1000;

/** The criteria that a text names, with `AC-2 to AC-4` spelled out and `AC-07` as `AC-7`. */
export function criterionIdsIn(text: string): string[] {
  return [...text.replaceAll('`', '').matchAll(ID)].flatMap(([, first, suffix = '', last]) => {
    const [from, to] = [Number(first), Number(last ?? first)];
    if (suffix || to < from || to - from > LONGEST_RANGE) return [`AC-${from}${suffix}`];
    return Array.from({ length: to - from + 1 }, (_, step) => `AC-${from + step}`);
  });
}
