import type { ParameterType } from './pattern.ts';
import { readRegex } from './regex/read-regex.ts';
import { either, gap, type RegexNode } from './regex/tree.ts';

/** What a custom type matches. `flags` are those of the pattern that it stands in. */
export function readParameterType(name: string, type: ParameterType | undefined, flags: string): RegexNode {
  if (!type) return gap(`no definition of its parameter type "${name}" was found`);
  if (!type.regexes?.length) return gap(`the pattern of its parameter type "${name}" could not be worked out`);
  return either(type.regexes.map((regex) => readRegex({ ...regex, flags: regex.flags + flags })));
}
