/** What a KAIROS orchestrator, or a person in its place, can state about one verification. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SpecproofError } from '../../base/errors.ts';

export interface KairosFlags {
  /** `true` where the option is given with no name. */
  feature?: string | true;
  effort?: string;
  slice?: string;
  orchestrated?: boolean;
  reviewWave?: boolean;
  finalPass?: boolean;
  recheck?: boolean;
  testFile?: string[];
  sourceFile?: string[];
}

function given(text: string): string {
  if (text.trim() === '' || text.startsWith('--')) throw new InvalidArgumentError('Give a value.');
  return text;
}

function repeated(flags: string, help: string): Option {
  return new Option(flags, help).argParser((path, earlier: string[] = []) => [...earlier, given(path)]);
}

function featureOptions(): Option[] {
  return [
    new Option('--effort <effort>', 'simple_fix (Lean), medium (Trimmed) or any other (Full)').argParser(given),
    new Option('--slice <name>', 'the slice that this run builds').argParser(given),
    repeated('--test-file <path>', 'a test file or folder of the feature; repeat it for more'),
    repeated('--source-file <path>', 'a source file or folder of the feature; repeat it for more'),
    new Option('--orchestrated', 'an orchestrator holds the gate: no prompt and no editor'),
    new Option('--review-wave', 'orchestrated, with ledger changes in the report instead of the ledger'),
    new Option('--final-pass', 'run the whole suite, also in a review loop'),
    new Option('--recheck', 'follows a fix pass: write 05-test-verification-recheck.md'),
  ];
}

export function declareKairosOptions(command: Command): Command {
  const feature = new Option(
    '--feature [name]',
    'verify the feature in .kairos/NAME, and write its report and ledger',
  ).conflicts('since');
  for (const option of [feature, ...featureOptions()]) command.addOption(option.helpGroup('KAIROS options:'));
  return command.hook('preAction', () => {
    if (command.getOptionValue('feature') !== undefined) return;
    const stray = featureOptions().find((option) => command.getOptionValue(option.attributeName()) !== undefined);
    if (stray) throw new SpecproofError(`${stray.long} applies to a KAIROS feature. Add --feature NAME.`);
  });
}
