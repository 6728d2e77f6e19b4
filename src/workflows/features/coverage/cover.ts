/** Counts scenarios and steps by how they are automated. */
import { addTo } from '../../../base/collections.ts';
import { automationOf, type MatchedStep } from '../../../link/scenarios/automation.ts';
import type { NamedTests } from '../../../link/scenarios/named-tests.ts';
import type { StepMatches } from '../../../link/steps/step-match.ts';
import type { Feature, Scenario } from '../../../spec/gherkin/feature.ts';
import type { Finding } from '../issue.ts';
import type { Coverage, FeaturesResult, FileCoverage, ScenarioCoverage, Unchecked } from '../result.ts';
import { scenarioFinding, stepFinding } from './findings.ts';

export type Covered = Pick<FeaturesResult, 'coverage' | 'steps' | 'unchecked'> & { findings: Finding[] };

export function tally(scenarios: readonly ScenarioCoverage[]): Coverage {
  const counts = { total_scenarios: 0, covered: 0, uncovered: 0, partial: 0, unknown: 0, excluded: 0 };
  for (const { state } of scenarios) counts[state]++;
  counts.total_scenarios = counts.covered + counts.partial + counts.uncovered;
  return counts;
}

/** One for each written step and status, however many scenarios and rows run it. `seen` lasts for the file. */
function stepFindings(file: string, scenario: Scenario, steps: readonly MatchedStep[], seen: Set<string>): Finding[] {
  const faulty = new Map<string, MatchedStep[]>();
  for (const one of steps) {
    const { status } = one.match;
    if (status === 'undefined' || status === 'ambiguous') addTo(faulty, `${one.step.line} ${status}`, one);
  }
  return [...faulty].flatMap(([key, same]) => {
    if (seen.has(key)) return [];
    seen.add(key);
    return stepFinding(file, scenario, same) ?? [];
  });
}

export async function cover(features: readonly Feature[], matches: StepMatches, tests: NamedTests): Promise<Covered> {
  const counts = { defined: 0, undefined: 0, ambiguous: 0, unknown: 0, excluded: 0 };
  const unchecked = new Map<string, Unchecked>();
  const findings: Finding[] = [];
  const files: FileCoverage[] = [];

  function count(file: string, { step, match }: MatchedStep): void {
    counts[match.status]++;
    if (match.status !== 'unknown' && match.status !== 'excluded') return;
    const key = `${match.status} ${match.reason}`;
    const entry = unchecked.get(key) ?? { status: match.status, reason: match.reason, steps: 0, file, line: step.line };
    entry.steps++;
    unchecked.set(key, entry);
  }

  for (const feature of features) {
    const { file } = feature;
    const scenarios: ScenarioCoverage[] = [];
    const seen = new Set<string>();
    for (const scenario of feature.scenarios) {
      const { name, line } = scenario;
      const automation = automationOf(scenario, file, matches);
      for (const one of automation.steps) count(file, one);
      const test = automation.state === 'covered' ? undefined : (await tests.of(feature)).get(scenario);
      scenarios.push(test ? { name, line, state: 'covered', test } : { name, line, state: automation.state });
      if (test) continue;
      const own = scenarioFinding(file, scenario, automation);
      for (const one of [own ?? [], stepFindings(file, scenario, automation.steps, seen)].flat()) findings.push(one);
    }
    files.push({ file, ...tally(scenarios), frameworks: matches.frameworksOf(file), scenarios });
  }
  return {
    coverage: { ...tally(files.flatMap(({ scenarios }) => scenarios)), files },
    steps: counts,
    unchecked: [...unchecked.values()].sort((a, b) => b.steps - a.steps),
    findings,
  };
}
