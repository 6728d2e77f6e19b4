const PREFIXED_ID = /\b([A-Z]{1,6}(?:[-_][A-Z]{1,12}){0,2})[-_]?(\d{1,4}(?:\.\d{1,3}){0,2})\b/g;
const NUMBERED_LIST =
  /\b(?:req(?:uirement)?s?|criteri(?:on|a))[\s.:#]{1,3}((?:\d{1,3}\.\d{1,3}(?:, ?| and )?){1,12})/gi;

/** The requirement IDs in a text, spelled so that `FR-007`, `FR_7` and `FR7` are one, and `Req 1.5` is `1.5`. */
export function citedIds(text: string): string[] {
  if (!/\d/.test(text)) return [];
  const prefixed = [...text.matchAll(PREFIXED_ID)].map(
    ([, prefix = '', number = '']) => `${prefix.replaceAll('_', '-')}-${number.replace(/^0+(?=\d)/, '')}`,
  );
  const numbered = [...text.matchAll(NUMBERED_LIST)].flatMap(([, list = '']) => list.match(/\d+\.\d+/g) ?? []);
  return [...new Set([...prefixed, ...numbered])];
}
