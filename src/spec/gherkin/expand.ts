/** Turns what is written into what a runner meets: Backgrounds put in front, and one run for each Examples row. */
import type {
  Background,
  Feature as FeatureNode,
  Scenario as ScenarioNode,
  Step as StepNode,
  TableRow,
  Tag,
} from '@cucumber/messages';
import { LIMITS } from '../../base/limits.ts';
import type { Example, Scenario, Step, StepType } from './feature.ts';

const TYPES: Readonly<Record<string, StepType>> = { Context: 'given', Action: 'when', Outcome: 'then' };

export function typeOf({ keywordType, keyword }: StepNode, before: StepType): StepType {
  return TYPES[keywordType ?? ''] ?? (keywordType === 'Conjunction' || keyword.trim() === '*' ? before : 'any');
}

function stepsOf(nodes: readonly StepNode[]): Step[] {
  let type: StepType = 'any';
  return nodes.map((node) => {
    type = typeOf(node, type);
    const step: Step = { text: node.text, keyword: node.keyword.trim(), type, line: node.location.line };
    if (node.dataTable || node.docString) step.argument = node.dataTable ? 'table' : 'doc-string';
    return step;
  });
}

/** Column by column, as Cucumber does, so a value may hold a later column's placeholder. Undefined past the limit. */
export function filledIn(text: string, header: TableRow, row: TableRow): string | undefined {
  let filled = text;
  for (const [at, { value: name }] of header.cells.entries()) {
    if (!filled.includes('<')) break;
    const parts = filled.split(`<${name}>`);
    if (parts.length === 1) continue;
    const value = row.cells[at]?.value ?? '';
    if (filled.length + (parts.length - 1) * value.length > LIMITS.stepCharacters) return undefined;
    filled = parts.join(value);
  }
  return filled;
}

function namesOf(tags: readonly Tag[]): string[] {
  return tags.map(({ name }) => name);
}

export function lastLineOf({
  location,
  steps,
  examples,
}: Pick<ScenarioNode, 'location' | 'steps' | 'examples'>): number {
  const [block, step] = [examples.at(-1), steps.at(-1)];
  if (block) return (block.tableBody.at(-1) ?? block.tableHeader ?? block).location.line;
  if (!step) return location.line;
  const { docString, dataTable } = step;
  const textLines = docString?.content ? docString.content.split('\n').length : 0;
  const textEnd = docString ? docString.location.line + textLines + 1 : 0;
  return Math.max(textEnd, (dataTable?.rows.at(-1) ?? step).location.line);
}

/** `budget` holds the steps that the file may still expand to. */
function scenarioOf(
  node: ScenarioNode,
  inherited: string[],
  backgrounds: Background[],
  budget: { steps: number },
): Scenario {
  const tags = [...inherited, ...namesOf(node.tags)];
  const { line } = node.location;
  // A runner leaves the Background out of a scenario that has no steps.
  const before = node.steps.length > 0 ? backgrounds.map(({ steps }) => steps) : [];
  const inherits = before.reduce((sum, { length }) => sum + length, 0);
  const examples: Example[] = [];
  const size = inherits + node.steps.length;
  const hasRoom = (): boolean => examples.length < LIMITS.exampleRows && budget.steps >= size;
  const written = hasRoom() ? stepsOf([...before, node.steps].flat()) : [];
  let runs = 0;

  function add(example: Example): void {
    budget.steps -= size;
    examples.push(example);
  }

  if (node.examples.length === 0) {
    runs = 1;
    if (hasRoom()) add({ tags, steps: written });
  }
  for (const { tableHeader, tableBody, tags: own } of node.examples) {
    if (!tableHeader) continue;
    runs += tableBody.length;
    const rowTags = [...tags, ...namesOf(own)];
    for (const row of tableBody) {
      if (!hasRoom()) break;
      const steps = written.flatMap((step, at) => {
        const text = at < inherits ? step.text : filledIn(step.text, tableHeader, row);
        return text === undefined ? [] : { ...step, text };
      });
      if (steps.length === size) add({ tags: rowTags, steps, row: row.location.line });
      else budget.steps -= size;
    }
  }
  const [from, to] = [node.tags[0]?.location.line ?? line, lastLineOf(node)];
  return { name: node.name, line, from, to, tags, examples, omitted: runs - examples.length, node, backgrounds };
}

export function scenariosOf(feature: FeatureNode): Scenario[] {
  const budget = { steps: LIMITS.featureSteps };

  function within(children: FeatureNode['children'], tags: string[], outer: Background[]): Scenario[] {
    const backgrounds = [...outer, ...children.flatMap(({ background }) => background ?? [])];
    return children.flatMap(({ scenario, rule }) => {
      if (rule) return within(rule.children, [...tags, ...namesOf(rule.tags)], backgrounds);
      return scenario ? scenarioOf(scenario, tags, backgrounds, budget) : [];
    });
  }

  return within(feature.children, namesOf(feature.tags), []);
}
