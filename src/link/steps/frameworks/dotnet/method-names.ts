/** The regex of a binding without a pattern, which is made from its method's name. */
import type { Declaration } from '../../../../code/steps/code-file.ts';

/** Between words anything but letters, digits and currency signs may stand, short of a number's minus. */
const JOINT = String.raw`[^\w\p{Sc}]*(?!(?<=-)\d)`;
const WORD_BREAK = /_+|(?<=[\p{L}\d])(?=\p{Lu})|(?<=\p{L})(?=\d)/u;

function withoutKeyword(name: string, keywords: readonly string[]): string {
  const prefixes = keywords.flatMap((keyword) => [keyword.trim().replaceAll(' ', '_'), keyword.replaceAll(' ', '')]);
  const prefix = prefixes.find((one) => name.toLowerCase().startsWith(one.toLowerCase()));
  return prefix ? name.slice(prefix.length).replace(/^_+/, '') : name;
}

function wordsOf(part: string): string {
  return part
    .replace(/^_+|_+$/g, '')
    .split(WORD_BREAK)
    .join(JOINT);
}

/** A parameter stands where its name does in capitals, or `P0` for the first. */
export function methodNameRegex({ name, parameters }: Declaration, keywords: readonly string[]): string {
  const text = withoutKeyword(name, keywords);
  const places = parameters
    .flatMap((parameter, at) => {
      const found = new RegExp(`_?(?:${parameter.name.toUpperCase().replace(/[^\p{L}\p{N}_]/gu, '')}|P${at})_?`).exec(
        text,
      );
      return found ? [{ start: found.index, end: found.index + found[0].length }] : [];
    })
    .sort((a, b) => a.start - b.start);
  let [source, at] = ['', 0];
  for (const { start, end } of places) {
    if (start < at) continue;
    source += `${start > at ? wordsOf(text.slice(at, start)) + JOINT : ''}(.*?)${JOINT}`;
    at = end;
  }
  return `^${source}${wordsOf(text.slice(at))}${JOINT}$`;
}
