/** The titled parts of a feature file. */
import type { Background, Examples, Feature as FeatureNode, Rule, Scenario } from '@cucumber/messages';
import { perObject } from '../../../base/collections.ts';
import type { LineRange } from '../../../base/span.ts';
import { lastLineOf } from '../../../spec/gherkin/expand.ts';
import type { Feature } from '../../../spec/gherkin/feature.ts';

/** It starts at its first tag. `line` is that of its keyword. */
export interface Block extends LineRange {
  node: FeatureNode | Rule | Background | Scenario | Examples;
  line: number;
  holdsSteps: boolean;
}

function blockOf(node: Block['node'], to: number): Block {
  const { line } = node.location;
  const from = ('tags' in node ? node.tags[0]?.location.line : undefined) ?? line;
  return { node, line, from, to, holdsSteps: 'steps' in node };
}

function withChildren(node: FeatureNode | Rule): Block[] {
  const inner = (node.children as FeatureNode['children']).flatMap(({ rule, background, scenario }) => {
    if (rule) return withChildren(rule);
    if (background) return blockOf(background, lastLineOf({ ...background, examples: [] }));
    if (!scenario) return [];
    const tables = scenario.examples.map((one) => blockOf(one, lastLineOf({ ...scenario, examples: [one] })));
    return [blockOf(scenario, lastLineOf(scenario)), ...tables];
  });
  return [blockOf(node, inner.at(-1)?.to ?? node.location.line), ...inner];
}

/** In the order in which they are written. */
export const blocksOf: (feature: Feature) => Block[] = perObject(({ document }: Feature) =>
  document.feature ? withChildren(document.feature) : [],
);
