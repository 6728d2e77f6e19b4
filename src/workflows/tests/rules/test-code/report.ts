import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Severity } from '../../issue.ts';
import type { Finding } from '../../rule.ts';

const LONGEST_TITLE = 80;

export function quoted(title: string): string {
  const line = title.replace(/\s+/g, ' ').replaceAll('{}', '…');
  return `'${line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE)}…` : line}'`;
}

/** A subtest whose title is computed is known by its parent. */
export function titleOf({ fact: { title, suites } }: TestCase): string {
  return quoted([...suites, title].findLast((part) => /\w/.test(part)) ?? title);
}

export interface Remark {
  severity: Severity;
  /** Follows "Test 'title'". */
  says: string;
  fix: string;
  /** By default the test's own. */
  at?: { file: string; line: number };
}

export function about(test: TestCase, { severity, says, fix, at }: Remark): Finding {
  const { file, line } = at ?? { file: test.file.path, line: test.fact.line };
  return { severity, file, line, description: `Test ${titleOf(test)} ${says}.`, fix };
}

/** A helper's line is reported once, however many tests reach it. */
export function oncePerLine(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter(({ file, line }) => !seen.has(`${line} ${file}`) && seen.add(`${line} ${file}`));
}

type Family = 'javascript' | 'python' | 'go' | 'jvm' | 'csharp';

export function familyOf({ file }: Pick<TestCase, 'file'>): Family {
  const { language } = file.outline;
  if (language === 'java' || language === 'kotlin') return 'jvm';
  return language === 'python' || language === 'go' || language === 'csharp' ? language : 'javascript';
}

/** The advice that suits the test's language. */
export function inLanguageOf(
  test: TestCase,
  texts: Record<Exclude<Family, 'csharp'>, string> & { csharp?: string },
): string {
  return texts[familyOf(test)] ?? texts.jvm;
}
