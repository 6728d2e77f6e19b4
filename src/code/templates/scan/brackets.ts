/** The position after the bracket that closes the one at a position, or -1. Strings and comments are passed over. */
export type BracketMatcher = (opening: number) => number;

const TOKEN = /[()[\]{}]|"(?:[^"\\\n]|\\.){0,2000}"|(?<![A-Za-z])'(?:[^'\\\n]|\\.){0,2000}'|(?<![:\\])\/\/.*/g;
const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);
/** Each bracket that is never closed costs a search to the end, so only so many are tried. */
const MOST_FAILURES = 20;

export function createBracketMatcher(text: string): BracketMatcher {
  let failures = 0;
  return (opening) => {
    const opener = text.charAt(opening);
    const closer = CLOSERS.get(opener);
    if (!closer || failures >= MOST_FAILURES) return -1;
    let depth = 0;
    TOKEN.lastIndex = opening;
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
      if (token[0] === opener) depth++;
      else if (token[0] === closer && --depth === 0) return TOKEN.lastIndex;
    }
    failures++;
    return -1;
  };
}
