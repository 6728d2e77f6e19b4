/** Matches the steps of the feature files that one framework claims. */
import { perObject } from '../../../base/collections.ts';
import type { Feature, Step } from '../../../spec/gherkin/feature.ts';
import type { Definition, Reading, Run, StepFramework, Suite } from '../frameworks/framework.ts';
import { calledDefinitions, sampleTexts } from './called.ts';
import { bestOf, type Decision, decide, hitsInScope, takesType, worstOf } from './decide.ts';
import { type Hit, matchTexts } from './match-texts.ts';

interface Outcome {
  decision: Decision;
  /** Why no suite runs the step. */
  leftOut?: string;
}

export interface Claim {
  framework: StepFramework;
  reading: Reading;
  file: string;
  /** The definitions that match a step's text, in any scope. */
  hitsOf(step: Step): readonly Hit[];
  suites: readonly Suite[];
  outcomes: Map<Step, Outcome>;
  /** How many of the file's steps have a definition, run or not. */
  matched: number;
  /** Those that a step matches or may match. */
  used: Set<Definition>;
}

export interface FrameworkMatches {
  framework: StepFramework;
  reading: Reading;
  claims: Map<Feature, Claim>;
  called: readonly Definition[];
}

const NO_HITS: readonly Hit[] = [];

const definedBy = perObject(
  (definition: Definition): Outcome => ({ decision: { status: 'defined', definitions: [definition] } }),
);

/** Nearly every step has one plain match in one suite, and so needs no decision of its own. */
function plainMatch(hits: readonly Hit[], suites: readonly Suite[], step: Step): Definition | undefined {
  const [hit, suite] = [hits[0], suites[0]];
  if (!hit || !suite || hits.length > 1 || suites.length > 1 || hit.doubt || suite.doubts) return undefined;
  const { definition } = hit;
  return suite.definitions.has(definition) && !definition.appliesTo && takesType(definition, step)
    ? definition
    : undefined;
}

function outcomeOf(step: Step, run: Run, claim: Claim, running: readonly Suite[], leftOut?: string): Outcome {
  const hits = claim.hitsOf(step);
  const plain = plainMatch(hits, running, step);
  if (plain) {
    claim.used.add(plain);
    return definedBy(plain);
  }
  const decisions = (leftOut === undefined ? running : claim.suites).map((suite) => {
    const inScope = hitsInScope(hits, suite, run, step);
    for (const { definition } of inScope) claim.used.add(definition);
    return decide(inScope, suite, run, step);
  });
  return { decision: leftOut === undefined ? worstOf(decisions) : bestOf(decisions), leftOut };
}

function matchFeature(feature: Feature, claim: Claim): void {
  for (const scenario of feature.scenarios) {
    for (const example of scenario.examples) {
      const run = { feature, scenario, example };
      const reasons = claim.suites.map((suite) => suite.leavesOut?.(run));
      const running = claim.suites.filter((_, at) => reasons[at] === undefined);
      const leftOut = running.length > 0 ? undefined : reasons[0];
      for (const step of example.steps) {
        const outcome = outcomeOf(step, run, claim, running, leftOut);
        if ('definitions' in outcome.decision) claim.matched++;
        claim.outcomes.set(step, outcome);
      }
    }
  }
}

export async function matchFramework(
  framework: StepFramework,
  reading: Reading,
  features: readonly Feature[],
): Promise<FrameworkMatches> {
  const { called = [], definitions, textOf = ({ text }: Step) => text } = reading;
  const claimed = new Map<Feature, readonly Suite[]>();
  const texts = new Set(sampleTexts(called));
  for (const feature of features) {
    const suites = await reading.suitesOf(feature.file);
    if (suites.length === 0) continue;
    claimed.set(feature, suites);
    for (const { examples } of feature.scenarios)
      for (const { steps } of examples) for (const step of steps) texts.add(textOf(step));
  }
  const hits = matchTexts(definitions, claimed.size > 0 ? texts : []);
  const hitsOf = (step: Step): readonly Hit[] => hits.get(textOf(step)) ?? NO_HITS;
  const claims = new Map<Feature, Claim>();
  for (const [feature, suites] of claimed) {
    const claim: Claim = {
      framework,
      reading,
      file: feature.file,
      hitsOf,
      suites,
      outcomes: new Map(),
      matched: 0,
      used: new Set(),
    };
    matchFeature(feature, claim);
    claims.set(feature, claim);
  }
  return { framework, reading, claims, called: calledDefinitions(called, definitions, hits) };
}
