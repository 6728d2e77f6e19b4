import { firstLine } from '../../input/values.ts';
import { keepLine, noOutput } from '../go-output.ts';

/** A `<failure>` or one of its kin. */
export interface Fault {
  message: string;
  type: string;
  /** The start of it. */
  text: string;
}

const GO_MESSAGE = /^(?:Failed|Build error|Runtime error|No test result found)$/;
/** pytest's for any file that does not load, and older Playwright's, which only repeats the test's place and title. */
const EMPTY_MESSAGE = /^collection failure$|^[^\s:]+:\d+:\d+ /;

function goError(text: string): string | undefined {
  const output = noOutput();
  for (const line of text.split('\n')) keepLine(output, line);
  return output.lines.join('\n') || (text.includes('[build failed]') ? 'it does not build.' : undefined);
}

function thrownIn(text: string): string | undefined {
  const lines = text.split('\n');
  const marked = lines.findLast((line) => line.startsWith('E   '))?.slice(4);
  return firstLine(marked ?? lines.find((line) => /^\s*\w*Error: /.test(line)) ?? text);
}

/** The first line of the error, from wherever this writer put it. */
export function errorOf({ message, type, text }: Fault): string | undefined {
  if (GO_MESSAGE.test(message)) return goError(text) ?? message;
  if (EMPTY_MESSAGE.test(message)) return thrownIn(text) ?? firstLine(message);
  // For an error in a hook, jest-junit writes the whole error as JSON.
  const stack = text.startsWith('{"message":') ? /"stack":"([^"\\]+)/.exec(text)?.[1] : undefined;
  const body = text.replace(/^.*Test suite failed to run.*$/m, '');
  return firstLine(message) ?? firstLine(stack ?? body) ?? firstLine(type);
}
