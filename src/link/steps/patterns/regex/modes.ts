/** The flags of each dialect, on a literal or inline. */
import type { RegexDialect } from '../pattern.ts';
import type { Folding } from './tree.ts';

export interface Modes {
  ignoresCase: boolean;
  dotMatchesAll: boolean;
  isMultiline: boolean;
  /** White space and comments mean nothing. */
  isExtended: boolean;
  /** `\w`, `\d` and `\s` reach past ASCII. */
  hasUnicodeSets: boolean;
  hasUnicodeCase: boolean;
  isUngreedy: boolean;
  capturesOnlyNames: boolean;
}

type Mode = keyof Modes;

const UNICODE: Mode[] = ['hasUnicodeSets', 'hasUnicodeCase'];
const COMMON: Record<string, Mode[]> = {
  i: ['ignoresCase'],
  s: ['dotMatchesAll'],
  m: ['isMultiline'],
  x: ['isExtended'],
};

const FLAGS: Record<RegexDialect, Record<string, Mode[]>> = {
  javascript: COMMON,
  python: { ...COMMON, u: UNICODE },
  java: { ...COMMON, u: ['hasUnicodeCase'], U: UNICODE },
  dotnet: { ...COMMON, n: ['capturesOnlyNames'] },
  go: { ...COMMON, U: ['isUngreedy'] },
  ruby: { i: ['ignoresCase'], m: ['dotMatchesAll'], x: ['isExtended'] },
  pcre: { ...COMMON, u: UNICODE, U: ['isUngreedy'], n: ['capturesOnlyNames'] },
};

const DEFAULTS: Record<RegexDialect, Mode[]> = {
  javascript: ['hasUnicodeCase'],
  python: UNICODE,
  java: [],
  dotnet: UNICODE,
  go: ['hasUnicodeCase'],
  ruby: ['hasUnicodeCase', 'isMultiline'],
  pcre: [],
};

/** `flags` is such as `i`, `im-sx` or PCRE's `^i`. */
export function withFlags(modes: Modes, flags: string, dialect: RegexDialect): Modes {
  const changed = { ...modes };
  const turn = (names: Mode[] | undefined, isOn: boolean) => {
    for (const name of names ?? []) changed[name] = isOn;
  };
  let isOn = true;
  for (const flag of flags) {
    if (flag === '-') isOn = false;
    else if (flag === '^') turn(Object.values(COMMON).flat(), false);
    else if (flag === 'a' && dialect === 'python') turn(UNICODE, false);
    else turn(FLAGS[dialect][flag], isOn);
  }
  return changed;
}

export function initialModes(flags: string, dialect: RegexDialect): Modes {
  const has = (mode: Mode) => DEFAULTS[dialect].includes(mode);
  const modes: Modes = {
    ignoresCase: false,
    dotMatchesAll: false,
    isMultiline: has('isMultiline'),
    isExtended: false,
    hasUnicodeSets: has('hasUnicodeSets'),
    hasUnicodeCase: has('hasUnicodeCase'),
    isUngreedy: false,
    capturesOnlyNames: false,
  };
  return withFlags(modes, flags, dialect);
}

export function foldingOf({ ignoresCase, hasUnicodeCase }: Modes): Folding {
  if (!ignoresCase) return 'none';
  return hasUnicodeCase ? 'unicode' : 'ascii';
}
