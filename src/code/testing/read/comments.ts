import type { FileFacts } from '../../facts.ts';
import type { TextRange } from '../../syntax.ts';
import type { CommentFact, SuppressionFact } from '../test-facts.ts';

const LONGEST_COMMENT = 800;
const DIRECTIVE = /^[\s/*#!<{"'-]*specproof-ignore(-file)?(?![\w-])([^:]*)(?::(.*))?$/;
const COMMENT_START = /^\s*(?:\/\/|\/\*|\*|#|$)/;

function withLines(text: string, ranges: readonly TextRange[]): CommentFact[] {
  let [line, next] = [1, text.indexOf('\n')];
  function lineAt(offset: number): number {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  }
  return ranges.map(({ start, end }) => ({ from: lineAt(start), to: lineAt(end - 1), text: text.slice(start, end) }));
}

export function commentsOf(text: string, ranges: readonly TextRange[]): CommentFact[] {
  return withLines(text, ranges).map((comment) => ({ ...comment, text: comment.text.slice(0, LONGEST_COMMENT) }));
}

function withoutCloser(line: string): string {
  return line.trimEnd().replace(/(?:\*\/\}?|-->|"""|''')$/, '');
}

/** What one line of a comment suppresses, if it is a directive. */
export function directiveIn(line: string): Omit<SuppressionFact, 'line' | 'target'> | undefined {
  const [directive, fileWide, rules = '', reason = ''] = DIRECTIVE.exec(withoutCloser(line)) ?? [];
  if (directive === undefined) return undefined;
  return {
    rules: rules.split(/[\s,]+/).filter(Boolean),
    reason: reason.trim().slice(0, LONGEST_COMMENT),
    isFileWide: fileWide ? true : undefined,
  };
}

function suppressionsIn({ from, to, text }: CommentFact, lines: readonly string[]): SuppressionFact[] {
  return text.split('\n').flatMap((written, offset) => {
    const directive = directiveIn(written);
    if (!directive) return [];
    const standsAlone = (lines[from - 1] ?? '').trimStart().startsWith(text.slice(0, 2));
    let target = standsAlone ? to + 1 : from;
    while (standsAlone && target < lines.length && COMMENT_START.test(lines[target - 1] ?? '')) target++;
    return { line: from + offset, target, ...directive };
  });
}

export function noteSuppressions({ outline }: FileFacts, text: string, ranges: readonly TextRange[]): void {
  if (!text.includes('specproof-ignore')) return;
  const lines = text.split('\n');
  outline.suppressions = withLines(text, ranges).flatMap((comment) => suppressionsIn(comment, lines));
}
