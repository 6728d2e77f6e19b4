/** Karate defines its own steps: a keyword with an expression, or a statement of JavaScript. */
import type { Feature, Step } from '../../../spec/gherkin/feature.ts';
import { folderOf, foldersAbove } from './common/places.ts';
import type { StepFramework, Suite } from './framework.ts';

const KEYWORD =
  /^(?:assert|await|bytes|call|callonce|compareImage|configure|const|cookies?|copy|csv|def|delete|doc|driver|eval|for|form fields?|function|headers?|if|json|let|listen|match|method|multipart (?:entity|fields?|files?)|new|params?|path|print|remove|replace|request|retry until|robot|set|soap action|status|string|table|text|try|url|var|while|xml|xmlstring|yaml)(?:\s|$)/;
const STATEMENT = /^[\w$]+(?:[.[(]|\s*[-+]?=|\+\+|--)|^[([]/;
/** What no sentence looks like. */
const UNMISTAKABLE =
  /^(?:(?:def|configure|header|param|json|text) [\w-]+ =|match (?:each )?\S+ (?:[=!]=|!?contains)|method (?:get|post|put|patch|delete)$|status \d{3}$|(?:url|path|print|driver) ['"]|call(?:once)? read ?\(|karate\.\w+)/i;

const SUITE: Suite = { definitions: new Set(), defines: ({ text }) => KEYWORD.test(text) || STATEMENT.test(text) };

function stepsOf({ scenarios }: Feature): Step[] {
  return scenarios.flatMap(({ examples }) => examples[0]?.steps ?? []);
}

/** In a Karate project most of a file's steps being Karate's is enough. Elsewhere one must be beyond doubt too. */
function isKarate(feature: Feature, isInProject: boolean): boolean {
  const first = feature.scenarios[0]?.examples[0]?.steps[0];
  if (!isInProject && first && !SUITE.defines?.(first)) return false;
  const steps = stepsOf(feature);
  const isCertain = steps.some(({ text }) => UNMISTAKABLE.test(text));
  if (isInProject && (isCertain || steps.length === 0)) return true;
  return (isInProject || isCertain) && steps.filter((step) => SUITE.defines?.(step)).length * 2 > steps.length;
}

export const karate: StepFramework = {
  name: 'Karate',
  async read(sources, features) {
    const builds = sources
      .named(/^(?:pom\.xml|build\.gradle(?:\.kts)?|package\.json)$/)
      .filter((file) => /karatelabs|intuit\.karate/.test(sources.text(file) ?? ''));
    const projects = new Set([...builds, ...sources.named(/^karate-(?:config|base)[\w-]*\.js$/)].map(folderOf));
    const own = features.filter((feature) =>
      isKarate(feature, projects.size > 0 && foldersAbove(feature.file).some((folder) => projects.has(folder))),
    );
    const files = new Set(own.map(({ file }) => file));
    return files.size > 0 ? { definitions: [], suitesOf: (file) => (files.has(file) ? [SUITE] : []) } : undefined;
  },
};
