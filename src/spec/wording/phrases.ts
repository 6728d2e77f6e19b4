/** Longer text is no heading or field name, so no vocabulary is tried on it. */
const LONGEST_NAME = 120;

function alternatives(phrases: string): string {
  return phrases
    .trim()
    .split(/, |\n\s*/)
    .join('|');
}

/** Matches text that is one of the phrases. They are regular expressions, parted by `, ` or line ends. */
export function oneOf(phrases: string): RegExp {
  return new RegExp(`^(?:${alternatives(phrases)})$`);
}

/** Matches text that holds one of the phrases as whole words. */
export function anyOf(phrases: string, flags = ''): RegExp {
  return new RegExp(`(?<![a-z])(?:${alternatives(phrases)})(?![a-z])`, flags);
}

/** Matches what any of the patterns does, in any letter case. */
export function either(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

const MOST_REMEMBERED = 2000;

/** Documents repeat their headings and field names, so what a vocabulary makes of each is kept for a while. */
export function remembering<Result>(
  lookUp: (name: string) => Result | undefined,
): (name: string) => Result | undefined {
  const results = new Map<string, Result | undefined>();
  return (name) => {
    if (name.length > LONGEST_NAME) return undefined;
    if (results.size > MOST_REMEMBERED) results.clear();
    if (!results.has(name)) results.set(name, lookUp(name));
    return results.get(name);
  };
}

/** A heading or a field's name as the vocabularies spell it: in lower case, without accents, asides or punctuation. */
export function normalName(name: string): string {
  if (name.length > LONGEST_NAME) return '';
  if (/^[A-Za-z]+(?: [A-Za-z]+)*$/.test(name)) return name.toLowerCase();
  const lower = name
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]|['’]/g, '')
    .replaceAll('&', ' and ');
  if (!/[\u0080-\uffff]/.test(lower)) return lower.replace(/[^a-z\d#]+/g, ' ').trim();
  return lower
    .replace(/[\u00c0-\u017f]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
}
