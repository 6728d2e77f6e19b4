/** Holds every written step against the rules for wording. */
import type { Step, TableRow } from '@cucumber/messages';
import { addTo, lazy, memoized } from '../../../../base/collections.ts';
import type { FeatureRuleId } from '../../../../base/config/feature-settings.ts';
import { typeOf } from '../../../../spec/gherkin/expand.ts';
import type { Feature, Step as RunStep, Scenario, StepType } from '../../../../spec/gherkin/feature.ts';
import { codeDetail } from './code.ts';
import { dataLayout } from './data.ts';
import { fixedEnvironment } from './environment.ts';
import { scenarioOrder, unboundedChance, uncontrolledConcurrency } from './order.ts';
import type { Hit, Reading, Setting, WordingRule } from './rule.ts';
import { uiInternals } from './screen.ts';
import { performanceBound } from './speed.ts';
import { technologyName } from './technology.ts';
import { fixedSleep, unpinnedClock } from './time.ts';
import { MOST_CHARACTERS, valuesOf, wordingOf } from './wording.ts';

const RULES: readonly WordingRule[] = [
  fixedSleep,
  unpinnedClock,
  scenarioOrder,
  fixedEnvironment,
  unboundedChance,
  uncontrolledConcurrency,
  technologyName,
  codeDetail,
  uiInternals,
  performanceBound,
  dataLayout,
];
/** Of each outline. Further rows seldom change what kind of value a step holds. */
const MOST_ROWS = 50;

type RuleHit = Hit & { rule: FeatureRuleId };
type Row = readonly [header: TableRow, row: TableRow];
type CodeOf = (step: RunStep) => string;
type Read = { reading: Reading; hits: RuleHit[] };

export type Flagged = RuleHit & { file: string; step: Step };

function typedSteps({ backgrounds, node }: Scenario): { step: Step; type: StepType }[] {
  const typed: { step: Step; type: StepType }[] = [];
  for (const { steps } of [...backgrounds, node]) {
    for (const step of steps) typed.push({ step, type: typeOf(step, typed.at(-1)?.type ?? 'any') });
  }
  return typed;
}

function settingOf(feature: Feature, scenario: Scenario, codeOf?: CodeOf): Setting {
  const steps = typedSteps(scenario);
  const linesOf = (some: typeof steps): string =>
    some.map(({ step }) => step.text.slice(0, MOST_CHARACTERS)).join('\n');
  const name = feature.file.replace(/^.*\/|\.feature(\.md)?$/g, '').replace(/([a-z])([A-Z])/g, '$1 $2');
  const topic = [name, feature.name, ...scenario.tags].join(' ').replace(/[-_.:]/g, ' ');
  return {
    feature,
    scenario,
    topic,
    steps: linesOf(steps),
    setUp: linesOf(steps.filter(({ type }) => type !== 'then')),
    codeOf({ location }) {
      const step = scenario.examples[0]?.steps.find(({ line }) => line === location.line);
      return (step && codeOf?.(step)) ?? '';
    },
  };
}

function rowsOf({ node, examples }: Scenario): Row[] {
  return node.examples
    .flatMap(({ tableHeader, tableBody }) =>
      tableHeader ? tableBody.slice(0, MOST_ROWS).map((row): Row => [tableHeader, row]) : [],
    )
    .slice(0, Math.min(MOST_ROWS, examples.length));
}

function hitsBy(read: (rule: WordingRule) => Hit | undefined): RuleHit[] {
  const hits: RuleHit[] = [];
  for (const rule of RULES) {
    const hit = read(rule);
    if (hit) hits.push({ ...hit, rule: rule.id });
  }
  return hits;
}

/** `masked` hides the phrases that the user allows. */
export function scanWording(
  features: readonly Feature[],
  masked: (text: string) => string,
  codeOf?: CodeOf,
): Flagged[] {
  const known: (type: StepType) => Map<string, Read> = memoized(() => new Map());

  function read(text: string, type: StepType, [header, row]: Row | [] = []): Read {
    const values = header?.cells.flatMap(({ value }, at) =>
      text.includes(`<${value}>`) ? `${value}\n${row?.cells[at]?.value}` : [],
    );
    const key = values ? [text, ...values].join('\n') : text;
    let entry = known(type).get(key);
    if (!entry) {
      const wording = wordingOf(masked(text), header, row);
      const reading = { ...wording, type, values: valuesOf(wording) };
      entry = { reading, hits: hitsBy((rule) => rule.read(reading)) };
      known(type).set(key, entry);
    }
    return entry;
  }

  function hitsOf(step: Step, type: StepType, rows: readonly Row[]): RuleHit[] {
    const { reading, hits } = read(step.text, type);
    const inRows =
      rows.length > 0 && step.text.includes('<') ? rows.flatMap((row) => read(step.text, type, row).hits) : [];
    const inArgument = step.dataTable || step.docString ? hitsBy((rule) => rule.readArgument?.(step, reading)) : [];
    return inRows.length + inArgument.length > 0 ? [...hits, ...inRows, ...inArgument] : hits;
  }

  return features.flatMap((feature) => {
    // A Background's step is flagged once, if any scenario leaves it without an excuse.
    const flagged = new Map<Step, Flagged[]>();
    for (const scenario of feature.scenarios) {
      const setting = lazy(() => settingOf(feature, scenario, codeOf));
      const rows = rowsOf(scenario);
      for (const { step, type } of typedSteps(scenario)) {
        for (const hit of hitsOf(step, type, rows)) {
          const isKnown = flagged.get(step)?.some(({ rule }) => rule === hit.rule);
          if (isKnown || masked(hit.phrase) !== hit.phrase || hit.isExcused?.(setting(), step)) continue;
          addTo(flagged, step, { ...hit, file: feature.file, step });
        }
      }
    }
    return [...flagged.values()].flat();
  });
}
