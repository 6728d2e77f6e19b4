import { type Finding, fails, partOf } from '../../base/finding.ts';
import type { Results } from '../results.ts';
import type { View } from '../view.ts';

const MOST_STEPS = 3;
/** Fewer errors than this are sooner fixed than accepted. */
const MANY_ERRORS = 10;
/** Such a suite cannot tell a mutant from the code. */
const UNUSABLE_SUITE = ['tests/suite-not-run', 'tests/failing-suite'];

export type Step = [purpose: string, command: string];

function toSee({ rule, criterion }: Finding, view: View): Step {
  const part = partOf(rule);
  if (part === 'audit' && criterion) return ['See why', view.command('explain', criterion.id)];
  return ['See the details', view.command(part, ...(part === 'tests' ? ['--static'] : []))];
}

/** The most useful first. */
export function nextSteps(results: Results, view: View, isShortened: boolean): Step[] {
  const { findings, baseline, audit, tests, prove, skipped } = results;
  const errors = findings.filter(fails);
  const worst = errors[0] ?? findings.find(({ level, isKnown }) => level === 'warning' && !isKnown);
  const isOfRun = worst && partOf(worst.rule) === 'tests' && tests?.execution;
  const lacksRunner = tests?.inventory.lacksRunner;
  const toRun: Step = lacksRunner
    ? ['Add your test results', view.command('check', '--results', 'junit.xml')]
    : ['Run the tests too', view.command('check', '--run')];
  const canProve = tests && !lacksRunner && !prove && !findings.some(({ rule }) => UNUSABLE_SUITE.includes(rule));
  const steps: (Step | false | null | undefined)[] = [
    worst && (isOfRun ? ['See the details', view.command('tests')] : toSee(worst, view)),
    !baseline && errors.length >= MANY_ERRORS && ['Fail only on new ones', view.command('check', '--update-baseline')],
    audit && audit.counts.undetermined > 0 && ['Settle what is open', view.command('review')],
    skipped.some(({ part, reason }) => part === 'audit' && !reason.includes('"skip"')) && [
      'Name your specs',
      view.command('init'),
    ],
    tests && !tests.execution && !prove && toRun,
    canProve && audit && audit.counts.met > 0 && ['See if tests notice', view.command('check', '--prove')],
  ];
  const chosen = steps.filter((step) => Array.isArray(step)).slice(0, MOST_STEPS);
  if (!isShortened || view.savesPage) return chosen;
  const asRun = [...(tests?.execution ? ['--run'] : []), ...(prove ? ['--prove'] : [])];
  return [...chosen, ['Browse it all', view.command('check', ...asRun, '--report', 'report.html')]];
}
