/** behave has a parser of its own, which takes a step's keyword in any case, and doc strings between `'''`. */
import { lazy } from '../../base/collections.ts';
import { join } from '../../base/paths.ts';
import { readSettings } from '../../code/tree/disk.ts';
import { dialectCodeOf, dialectOf, ENGLISH, stepKeywordsOf } from './dialects.ts';

/** Tells whether a feature file lies below a folder with behave's `steps`. `files` are all of the project's. */
export function behaveFinder(root: string, files: readonly string[]): (feature: string) => boolean {
  const bases = lazy(() => {
    const found = new Set<string>();
    for (const file of files) {
      const base = /^((?:.*\/)?)(?:steps\/[^/]+|environment)\.py$/.exec(file)?.[1];
      if (base === undefined || found.has(base)) continue;
      if (/^\s*(?:from|import) +behave|^def \w+\(context\b/m.test(readSettings(join(root, file)))) found.add(base);
    }
    return [...found];
  });
  return (feature) => bases().some((base) => feature.startsWith(base));
}

/** Spells the keywords of steps as Gherkin does. Doc strings and the feature's description stay as they are. */
export function withGherkinCase(text: string, language: string = ENGLISH): string {
  const dialect = dialectOf(dialectCodeOf(/^\s*#\s*language\s*:\s*(\S+)/.exec(text)?.[1] ?? '') ?? language);
  const keywords = stepKeywordsOf(dialect);
  const titles = [...dialect.background, ...dialect.scenario, ...dialect.scenarioOutline];
  let hasSteps = false;
  let fence: string | undefined;
  return text.replace(/\S.*/g, (line) => {
    const mark = /^(?:"""|```)/.exec(line)?.[0];
    if (mark && (!fence || fence === mark)) fence = fence ? undefined : mark;
    hasSteps ||= titles.some((title) => line.startsWith(`${title}:`));
    if (fence || !hasSteps || keywords.some((keyword) => line.startsWith(keyword))) return line;
    const keyword = keywords.find((one) => line.slice(0, one.length).toLowerCase() === one.toLowerCase());
    return keyword ? keyword + line.slice(keyword.length) : line;
  });
}

/** Gives doc strings between `'''` Gherkin's marks, and escapes those marks inside them. */
export function withGherkinMarks(text: string): string {
  let fence: string | undefined;
  return text.replace(/(?=['"`])(?<=^[ \t]*)(?:'''|"""|```)/gm, (mark) => {
    if (fence && fence !== mark) return fence === "'''" && mark === '"""' ? '\\"\\"\\"' : mark;
    fence = fence ? undefined : mark;
    return mark === "'''" ? '"""' : mark;
  });
}
