import { type Dialect, dialects } from '@cucumber/gherkin';

export const ENGLISH = 'en';

const CODES = new Map(Object.keys(dialects).map((code) => [code.toLowerCase(), code]));
/** Cultures whose language Gherkin knows under another code. */
const ALIASES: Readonly<Record<string, string>> = {
  nb: 'no',
  nn: 'no',
  zh: 'zh-CN',
  'zh-hant': 'zh-TW',
  'zh-hk': 'zh-TW',
  sr: 'sr-Cyrl',
  mk: 'mk-Cyrl',
  cy: 'cy-GB',
};

/** The dialect that a code means. Reqnroll and SpecFlow take cultures, such as `nl-NL`. */
export function dialectCodeOf(written: string): string | undefined {
  const parts = written.toLowerCase().split(/[-_]/);
  for (let length = parts.length; length > 0; length--) {
    const code = parts.slice(0, length).join('-');
    const known = CODES.get(code) ?? (Object.hasOwn(ALIASES, code) ? ALIASES[code] : undefined);
    if (known) return known;
  }
  return undefined;
}

export function dialectOf(code: string): Dialect {
  return dialects[code] ?? (dialects[ENGLISH] as Dialect);
}

export function stepKeywordsOf({ given, when, then, and, but }: Dialect): string[] {
  return [...given, ...when, ...then, ...and, ...but];
}

/** Each stands before a colon. */
export function titleKeywordsOf(dialect: Dialect): string[] {
  const { feature, rule, background, scenario, scenarioOutline, examples } = dialect;
  return [...feature, ...rule, ...background, ...scenario, ...scenarioOutline, ...examples];
}

/** The dialect with a keyword for a feature in these lines, and with keywords at the start of the most of them. */
export function guessDialect(lines: readonly string[]): string | undefined {
  const starts = lines.map((line) => line.replace(/^[\s#*+-]+/, ''));
  const scored = Object.entries(dialects)
    .filter(([, { feature }]) => starts.some((line) => feature.some((keyword) => line.startsWith(`${keyword}:`))))
    .map(([code, dialect]) => {
      const keywords = [...stepKeywordsOf(dialect), ...titleKeywordsOf(dialect).map((keyword) => `${keyword}:`)];
      const hits = starts.filter((line) => keywords.some((keyword) => line.startsWith(keyword))).length;
      return { code, score: hits + (code === ENGLISH ? 0.5 : 0) };
    });
  return scored.sort((a, b) => b.score - a.score)[0]?.code;
}
