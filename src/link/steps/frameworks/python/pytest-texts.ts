/** Before release 8, pytest-bdd had a parser of its own. It cut off ` # …`, and joined the lines below a step to it. */
import type { Feature, Step } from '../../../../spec/gherkin/feature.ts';

/** The doc string or the table of each step that has one, by the step's line. */
function argumentsOf({ scenarios, text }: Feature): Map<number, string> {
  const lines = text.split('\n');
  const written = scenarios.flatMap(({ backgrounds, node }) => [...backgrounds, node]).flatMap(({ steps }) => steps);
  return new Map(
    written.flatMap(({ location, docString, dataTable }) => {
      const content =
        docString?.content ?? dataTable?.rows.map((row) => lines[row.location.line - 1]?.trim()).join('\n');
      return content ? [[location.line, content] as const] : [];
    }),
  );
}

export function olderTexts(features: readonly Feature[]): (step: Step) => string {
  const below = new Map<Step, string | undefined>();
  for (const feature of features) {
    const contents = argumentsOf(feature);
    const steps = feature.scenarios.flatMap(({ examples }) => examples).flatMap((example) => example.steps);
    for (const step of steps) if (step.argument) below.set(step, contents.get(step.line));
  }
  return (step) => [step.text.replace(/\s#.*/s, '').trimEnd(), below.get(step)].filter(Boolean).join('\n');
}
