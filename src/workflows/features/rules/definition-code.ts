/** The source of a step's definition, for the rules whose phrases it can show to be harmless. */
import { memoized } from '../../../base/collections.ts';
import { join } from '../../../base/paths.ts';
import { readSettings } from '../../../code/tree/disk.ts';
import type { StepDefinition, StepMatches } from '../../../link/steps/step-match.ts';
import type { Step } from '../../../spec/gherkin/feature.ts';

const MOST_LINES = 30;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;

/** Gives the lines up to the next definition, without comments. It is empty where no one definition matches. */
export function definitionCode(root: string, matches: StepMatches): (step: Step) => string {
  const linesOf = memoized((file: string) => readSettings(join(root, file)).split(/\r?\n/));
  const codeOf = memoized(({ file, line }: StepDefinition) => {
    const end = matches.definitions
      .filter((other) => other.file === file && other.line > line)
      .reduce((first, other) => Math.min(first, other.line), line + MOST_LINES);
    return linesOf(file)
      .slice(line - 1, end - 1)
      .filter((text) => !COMMENT.test(text))
      .join('\n');
  });
  return (step) => {
    const match = matches.of(step);
    return match.status === 'defined' && match.definition ? codeOf(match.definition) : '';
  };
}
