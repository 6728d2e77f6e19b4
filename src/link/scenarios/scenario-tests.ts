/** The scenarios that stand as tests of criteria: by an ID in a tag or the title, or as the criterion's own source. */
import { addTo, unique } from '../../base/collections.ts';
import type { FeatureSettings } from '../../base/config/feature-settings.ts';
import { overlaps } from '../../base/span.ts';
import type { ReadTreeOptions } from '../../code/indexing/read-tree.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { Example, Feature, Scenario } from '../../spec/gherkin/feature.ts';
import { findFeatures } from '../../spec/gherkin/find-features.ts';
import { readFeatures } from '../../spec/gherkin/read-features.ts';
import type { StepMatch, StepMatches } from '../steps/step-match.ts';
import { createIdFinder, type IdFinder, keyOfId, type Spelling } from '../tests/cited-ids.ts';
import { tellingTerms } from '../tests/terms.ts';
import { automationOf } from './automation.ts';
import type { ScenarioTest, ScenarioTests } from './scenario-test.ts';

export interface ScenarioOptions extends ReadTreeOptions {
  features?: FeatureSettings | undefined;
}

interface Citation {
  criterion: Criterion;
  feature: Feature;
  /** With only the Examples rows that cite it. */
  scenario: Scenario;
}

const SET_ASIDE = /^@(skip(ped)?|ignored?|disabled|pending|manual|fixme)$/i;
/** Of the criteria that one ID can mean, the best must share this many words with the scenario. */
const FEWEST_SHARED = 2;

/** `@ac-1` and `@req-2` are IDs, though the same words in prose are not. */
const asId = (tag: string): string => (/[A-Z]/.test(tag) ? tag : tag.toUpperCase());

/** An ID that several stories or specs share goes to the scenario's own, or to none. */
function meant(spellings: readonly Spelling[], context: string): Criterion | [] {
  const keys = ` ${keyOfId(context).replaceAll('STORY', 'US')} `;
  const ofStory = spellings.filter(({ story }) => story && keys.includes(` ${story} `));
  const isOfOtherStory = ({ story }: Spelling): boolean => / US \d/.test(keys) && story?.startsWith('US') === true;
  const left = ofStory.length > 0 ? ofStory : spellings.filter((one) => !isOfOtherStory(one));
  const criteria = unique(left.map(({ criterion }) => criterion));
  if (criteria.length < 2) return criteria[0] ?? [];
  const terms = new Set(tellingTerms(context));
  const [best, next] = criteria
    .map((criterion) => {
      const own = unique(tellingTerms(`${criterion.text} ${criterion.parent?.title ?? ''} ${criterion.source.file}`));
      return { criterion, shared: own.filter((term) => terms.has(term)).length };
    })
    .sort((a, b) => b.shared - a.shared);
  return best && next && best.shared >= Math.max(FEWEST_SHARED, 2 * next.shared) ? best.criterion : [];
}

function citationsIn(feature: Feature, finder: IdFinder, own: readonly Criterion[]): Citation[] {
  return feature.scenarios.flatMap((scenario) => {
    const { name, node, examples, from, to } = scenario;
    const citedBy = (tags: readonly string[]): Criterion[] =>
      finder.citedIn([...tags.map(asId), name].join(' | ')).flatMap((spellings) => {
        const context = [...tags, name, feature.name, feature.file, ...node.steps.map(({ text }) => text)];
        return meant(spellings, context.join(' | '));
      });
    const stated = own.filter(({ source }) => overlaps(source, { file: feature.file, from, to }));
    const byTags = new Map<readonly string[], Example[]>(examples.length > 0 ? [] : [[scenario.tags, []]]);
    for (const example of examples) addTo(byTags, example.tags, example);
    const rows = new Map<Criterion, Example[]>();
    for (const [tags, same] of byTags) {
      for (const criterion of unique([...stated, ...citedBy(tags)]))
        rows.set(criterion, (rows.get(criterion) ?? []).concat(same));
    }
    return [...rows].map(([criterion, cited]) => ({ criterion, feature, scenario: { ...scenario, examples: cited } }));
  });
}

function flawOf({ feature, scenario }: Citation, matches: StepMatches): Pick<ScenarioTest, 'flaw' | 'isUnknown'> {
  const examples = scenario.examples.filter(({ tags }) => !tags.some((tag) => SET_ASIDE.test(tag)));
  if (examples.length === 0 && scenario.examples.length > 0) return { flaw: 'is skipped' };
  const { state, steps } = automationOf({ ...scenario, examples }, feature.file, matches);
  const lineOf = (status: StepMatch['status']): number | undefined =>
    steps.find(({ match }) => match.status === status)?.step.line;
  for (const status of ['undefined', 'ambiguous'] as const) {
    if (lineOf(status)) return { flaw: `has an ${status} step on line ${lineOf(status)}` };
  }
  if (state === 'excluded') return { flaw: "is left out by the runner's configuration" };
  if (state === 'unknown') return { flaw: 'has steps whose definitions could not be resolved', isUnknown: true };
  return state === 'covered' ? {} : { flaw: 'runs no step' };
}

export async function findScenarioTests(
  root: string,
  criteria: readonly Criterion[],
  { features: settings = {}, exclude, include, cacheDir }: ScenarioOptions,
): Promise<ScenarioTests> {
  const found = await findFeatures(root, { paths: settings.paths, exclude, include });
  const linked: ScenarioTests = { files: found.files.length, tests: [] };
  if (criteria.length === 0) return linked;
  const finder = createIdFinder(criteria);
  const bySource = new Map<string, Criterion[]>();
  for (const criterion of criteria) addTo(bySource, criterion.source.file, criterion);
  const { features } = readFeatures(root, found, settings.language);
  const citations = features.flatMap((feature) => citationsIn(feature, finder, bySource.get(feature.file) ?? []));
  if (citations.length === 0) return linked;
  const { matchSteps } = await import('../steps/match-steps.ts');
  const matches = await matchSteps(root, unique(citations.map(({ feature }) => feature)), {
    exclude,
    include,
    cacheDir,
  });
  const tests = citations.map((citation): ScenarioTest => {
    const { criterion, feature, scenario } = citation;
    const { name, line } = scenario;
    return {
      criterion: criterion.key,
      feature: feature.name,
      name,
      file: feature.file,
      line,
      ...flawOf(citation, matches),
    };
  });
  return { ...linked, tests };
}
