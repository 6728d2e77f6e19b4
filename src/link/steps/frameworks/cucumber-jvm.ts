/** https://github.com/cucumber/cucumber-jvm */
import { memoized, unique } from '../../../base/collections.ts';
import { HOLE } from '../../../code/steps/value.ts';
import { chooseNearest } from './common/places.ts';
import { tagFilter, tagTest } from './common/tags.ts';
import type { Run, StepFramework, Suite } from './framework.ts';
import { jvmDefinitions, lambdaDefinitions } from './jvm/definitions.ts';
import { gapFinder } from './jvm/gaps.ts';
import { openModules } from './jvm/modules.ts';
import { isWithin, PROPERTIES, packageOf, type Runner, readRunners } from './jvm/runners.ts';
import { jvmSnippet } from './jvm/snippet.ts';

const HINT = /cucumber/i;

/** It runs only scenarios with some tag, rather than all but some. Such a filter is as a rule changed from run to run. */
function selects({ tags }: Runner): boolean {
  return tags.some((expression) => tagTest(expression)?.([]) === false);
}

/** The `not @wip` of `@smoke and not @wip`. */
function refusals(expression: string): string[] {
  return /\bor\b/.test(expression.replace(/\([^()]*\)/g, ''))
    ? []
    : (expression.match(/(?:\bnot\s+|~)(?:@[^\s(),]+|\([^()]*\))/g) ?? []);
}

export const cucumberJvm: StepFramework = {
  name: 'Cucumber-JVM',
  snippet: (step, beside) => jvmSnippet(step, beside, beside !== undefined && lambdaDefinitions.has(beside)),
  async read(sources) {
    const files = await sources.code('java', HINT);
    if (files.length === 0) return undefined;
    const modules = openModules(sources);
    const definitions = await jvmDefinitions(sources, files, (file) => modules.cucumberRelease(modules.of(file)));
    const runners = readRunners(sources, files, modules);
    const packageAt = memoized((file: string) => packageOf(sources.text(file) ?? ''));
    const gapOf = gapFinder(sources, modules, packageAt);

    const loadedBy = memoized((runner: Runner): Omit<Suite, 'leavesOut'> => {
      const isGuessed = runner.glue.some((name) => name.includes(HOLE));
      const glued = definitions.filter(
        ({ file }) =>
          isGuessed || runner.glue.length === 0 || runner.glue.some((name) => isWithin(packageAt(file), name)),
      );
      const within = (path: Set<string>) => new Set(glued.filter(({ file }) => path.has(modules.of(file))));
      const gap = gapOf(runner);
      const own = new Set(glued.filter(({ file }) => modules.sees(runner.module, file)));
      // With none on its class path, the build joins its modules in some way that is not read.
      if (own.size === 0) return { definitions: new Set(glued), gap, choose: chooseNearest };
      const possible = within(modules.possiblePath(runner.module));
      return { definitions: own, possible, gap, choose: isGuessed || !runner.file ? chooseNearest : undefined };
    });
    const suiteOf = memoized(
      (runner: Runner): Suite => ({ ...loadedBy(runner), leavesOut: tagFilter(runner.tags, runner.filterFile) }),
    );

    /** For what no class runs: with any glue that the module names. */
    const looseSuite = memoized((module: string): Suite => {
      const usual = runners.defaultOf(module);
      const all = [usual, ...runners.classes.filter((runner) => runner.module === module)];
      const isNamed = usual.glue.length > 0 && all.every(({ glue }) => glue.length > 0);
      const suite = suiteOf({
        ...usual,
        glue: isNamed ? unique(all.flatMap(({ glue }) => glue)) : [],
        tags: selects(usual) ? [] : usual.tags,
      });
      return all.length > 1 || !isNamed ? { ...suite, choose: chooseNearest } : suite;
    });

    function suitesOf(file: string): Suite[] {
      const module = modules.of(file);
      const naming = runners.classes.filter((runner) => runner.covers?.(file));
      const open = runners.classes.filter((runner) => !runner.covers && runner.module === module);
      // Of several whose features are not known, any may be the one that runs this file.
      const covering = naming.length === 0 && open.length === 1 ? open : naming;
      const suites = covering.map(suiteOf);
      const [first] = covering;
      if (first && covering.every(selects)) {
        const isPicked = (run: Run) => covering.some((runner) => !suiteOf(runner).leavesOut?.(run));
        const refusal = tagFilter(first.tags.flatMap(refusals), first.filterFile);
        suites.push({
          ...loadedBy(first),
          leavesOut: (run) => (isPicked(run) ? 'another runner runs it' : refusal(run)),
        });
      }
      return (first ? suites : [looseSuite(module)]).filter(
        (suite) => suite.definitions.size > 0 || suite.gap || first,
      );
    }

    return {
      definitions,
      suitesOf,
      settings: [...sources.named(PROPERTIES), ...runners.classes.map(({ file }) => file)],
    };
  },
};
