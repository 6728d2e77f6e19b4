/** Finds tests by their text and indentation alone, so that the product has no say in where defects go. */
export type Language = 'js' | 'py' | 'go' | 'java';

export interface Host {
  language: Language;
  /** The line that names the test. */
  heading: string;
  title: string;
  /** Without their common indentation. */
  body: string[];
  /** Positions among the file's lines: of the heading, and of the line after the body. */
  start: number;
  end: number;
  indent: string;
  step: string;
}

const FILES: Record<Language, RegExp> = {
  js: /\.(?:test|spec)\.[cm]?[jt]sx?$/,
  py: /(?:^|\/)test_\w+\.py$/,
  go: /_test\.go$/,
  java: /Tests?\.java$/,
};
const HEADINGS: Record<Language, RegExp> = {
  js: /^\s*(?:it|test)\(['"]([^'"]+)['"], (?:async )?\(\) => \{$/,
  py: /^\s*def (test_\w+)\(.*\)(?: -> None)?:$/,
  go: /^func (Test\w+)\(t \*testing\.T\) \{$/,
  java: /^\s*(?:public )?void (\w+)\(\)[\w ,]*\{$/,
};
/** A test that does not run cannot show a defect. */
const SWITCHED_OFF = /describe\.skip|xdescribe|^@Disabled|^pytestmark/m;

export function languageOf(path: string): Language | undefined {
  return (Object.keys(FILES) as Language[]).find((language) => FILES[language].test(path));
}

const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? '';

export function hostsIn(lines: readonly string[], language: Language): Host[] {
  if (SWITCHED_OFF.test(lines.join('\n'))) return [];
  return lines.flatMap((heading, start) => {
    const title = HEADINGS[language].exec(heading)?.[1];
    const above = lines.slice(Math.max(0, start - 4), start).join('\n');
    if (!title || /skip|xfail|given|Disabled|fixture/.test(above) || (language === 'java' && !/@Test$/.test(above))) return [];
    const indent = indentOf(heading);
    let end = start + 1;
    while (end < lines.length && (lines[end] === '' || indentOf(lines[end] ?? '').length > indent.length)) end++;
    const isClosed = language === 'py' ? /^\s*(?:def|class|async|@|#|$)/ : /^\s*\}/;
    if (!isClosed.test(lines[end] ?? '')) return [];
    while (lines[end - 1] === '') end--;
    const inner = indentOf(lines.slice(start + 1, end).find(Boolean) ?? '');
    const body = lines.slice(start + 1, end).map((line) => line.slice(inner.length));
    const isPlain = body.length > 0 && body.length < 60 && !/t\.Skip|pytest\.skip|benchmark|^return\b/m.test(body.join('\n'));
    return isPlain ? { language, heading, title, body, start, end, indent, step: inner.slice(indent.length) } : [];
  });
}

const ASSERTIONS: Record<Language, RegExp> = {
  js: /^(\s*)expect\((.+)\)\.(?:not\.)?to\w+\(.*\);?$/,
  py: /^(\s*)assert (?:not )?(.+?)(?: (?:==|is|is not) .+)?$/,
  go: /^(\s*)(?:require|assert)\.\w+\(t, (.+)\)$/,
  java: /^(\s*)assert(?:Equals|True|False|Null|NotNull|ArrayEquals|Same)\((.+)\);$/,
};
const STILL_CHECKS = /assert|expect|require\.|raises|warn|fail|throw|raise |verify|check|\bt\b|getBy|findBy/i;
const isBalanced = (text: string): boolean => text.split(/[([{]/).length === text.split(/[)\]}]/).length;

/** The body with each assertion cut down to what it looked at; undefined if some check might remain. */
export function withoutAssertions({ language, body }: Host, helpers: ReadonlySet<string>, keepsValues: boolean): string[] | undefined {
  const kept = body.map((line, at) => {
    const [, indent, operands] = ASSERTIONS[language].exec(line) ?? [];
    if (operands === undefined || !isBalanced(operands)) return line;
    const forms = {
      js: keepsValues ? `const seen${at} = ${operands}` : `void (${operands})`,
      py: keepsValues ? `seen_${at} = ${operands}` : operands,
      go: `_ = []any{${operands}}`,
      java: keepsValues ? `final Object[] seen${at} = {${operands}};` : `java.util.Objects.hash(${operands});`,
    };
    return indent + forms[language];
  });
  const text = kept.join('\n');
  const callsHelper = [...text.matchAll(/(\w+)\(/g)].some(([, name = '']) => helpers.has(name));
  return text === body.join('\n') || STILL_CHECKS.test(text) || callsHelper ? undefined : kept;
}

/** The functions that a test file defines outside its tests, any of which may assert. */
export function helpersIn(text: string): Set<string> {
  const definitions = /^(?:def|func) (\w+)|function (\w+)|const (\w+) = (?:async )?[(<]|^ {4}(?:\w+ ){0,3}[\w<>[\]]+ (\w+)\(.*\{$/gm;
  return new Set([...text.matchAll(definitions)].flatMap((found) => found.slice(1).filter(Boolean)));
}
