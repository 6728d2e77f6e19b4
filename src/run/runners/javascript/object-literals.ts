/** Reads numbers out of a configuration that is JSON or JavaScript, without running it. */

const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|-?[\w$.]+|\S/g;

export interface Entry {
  /** The keys of the objects around it, outermost first, and then its own. */
  keys: string[];
  /** Its first token, where that is all of it. */
  value: string | undefined;
  offset: number;
}

/** Every `key: value` in the text. A value that names a constant of the same file is that constant's number. */
export function entriesIn(text: string): Entry[] {
  const tokens = [...text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  const at = (position: number): string => tokens[position]?.[0] ?? '';
  const constants = new Map<string, string>();
  const entries: Entry[] = [];
  const open: string[][] = [];
  tokens.forEach(({ 0: token, index: offset }, position) => {
    const keyAt = (key: number): string[] => (at(key + 1) === ':' ? [at(key).replace(/^["']|["']$/g, '')] : []);
    if (token === '{') open.push([...(open.at(-1) ?? []), ...keyAt(position - 2)].slice(-8));
    else if (token === '}') open.pop();
    else if (token === 'const' && at(position + 2) === '=' && /^[\w;]/.test(at(position + 4))) {
      constants.set(at(position + 1), at(position + 3));
    } else if (/^[{,]$/.test(at(position - 1)) && at(position + 1) === ':') {
      const value = /^[,}]$/.test(at(position + 3)) ? at(position + 2) : undefined;
      entries.push({
        keys: [...(open.at(-1) ?? []), ...keyAt(position)],
        value: constants.get(value ?? '') ?? value,
        offset,
      });
    }
  });
  return entries;
}
