/** https://docs.behat.org */
import type { Step } from '../../../spec/gherkin/feature.ts';
import { type Loaded, openContexts } from './behat/contexts.ts';
import { contextSteps, STEP_HINT } from './behat/definitions.ts';
import { readSettings, settingsFiles } from './behat/settings.ts';
import { inLanguage, suiteReader } from './behat/suites.ts';
import { foldersAbove, packageFinder } from './common/places.ts';
import { camelCase, generalise, keywordFor, nameWords, quote, regexFor } from './common/snippets.ts';
import type { Definition, StepFramework, Suite } from './framework.ts';

const HINT = new RegExp(String.raw`${STEP_HINT.source}|Behat\\MinkExtension\\Context`, 'i');
const ARGUMENTS = { table: 'TableNode $table', 'doc-string': 'PyStringNode $docString' };

/** Those in docblocks, so that a snippet can be written in their style. */
const inDocblocks = new WeakSet<Definition>();

function snippet(step: Step, beside: Definition | undefined): string {
  // Turnip has no escape for a colon or a bracket.
  const isRegex = /[()/]|:\w/.test(step.text.replace(/"[^"]*"/g, ''));
  const { pattern, parameters } = isRegex
    ? regexFor(step.text)
    : generalise(
        step.text,
        (words) => words,
        ({ name }) => `:${name}`,
      );
  const written = isRegex ? `/${pattern.replaceAll('/', '\\/')}/` : pattern;
  const mark =
    beside && inDocblocks.has(beside)
      ? `/** @${keywordFor(step)} ${written} */`
      : `#[${keywordFor(step)}(${quote(written, "'")})]`;
  const list = [
    ...parameters.map(({ type, name }) => `${type} $${name}`),
    ...(step.argument ? [ARGUMENTS[step.argument]] : []),
  ];
  return `${mark}\npublic function ${camelCase(nameWords(step.text))}(${list.join(', ')}): void\n{\n    throw new PendingException();\n}`;
}

export const behat: StepFramework = {
  name: 'Behat',
  snippet,
  async read(sources, features) {
    const configured = settingsFiles(sources);
    const files = await sources.code('php', HINT);
    if (files.length === 0 && configured.length === 0) return undefined;
    const definitions = files.flatMap(contextSteps);
    for (const one of definitions)
      if (!one.method.annotations.some(({ line }) => line === one.line)) inDocblocks.add(one);
    const contexts = openContexts(sources, files, definitions);
    const all = await Promise.all(configured.map((file) => readSettings(sources, file)));
    const packageOf = packageFinder(sources, /^composer\.json$/);
    const byFile = new Map(features.map((feature) => [feature.file, feature]));

    /** For want of a suite: the contexts of the nearest package that has any. */
    function guessed(file: string): Promise<Loaded> {
      const packages = foldersAbove(file).filter((folder) => folder === packageOf(folder));
      return contexts.below(packages.find((folder) => files.some(({ path }) => path.startsWith(folder))) ?? '');
    }

    const readers = all.map((settings) => suiteReader(settings, contexts, guessed));

    async function suitesOf(file: string): Promise<Suite[]> {
      const stated = (await Promise.all(readers.map((read) => read(file, byFile.get(file))))).flat();
      if (stated.length > 0) return stated;
      const near = foldersAbove(file).flatMap((folder) => all.filter((settings) => settings.folder === folder))[0];
      if (near && !near.suites)
        return [{ ...(await guessed(file)), gap: `${near.file}, or a file that it imports, could not be read` }];
      const usual = foldersAbove(file)
        .map((folder) => `${folder}bootstrap/FeatureContext.php`)
        .find(sources.has);
      const loaded = (usual && (await contexts.named(['FeatureContext'], usual))) || (await guessed(file));
      if (loaded.definitions.size === 0 && !loaded.gap && !loaded.defines) return [];
      const suite = inLanguage(loaded, byFile.get(file));
      return [
        near && !usual ? { ...suite, leavesOut: () => `it is outside the paths of the suites in ${near.file}` } : suite,
      ];
    }

    return { definitions, suitesOf, settings: all.flatMap((settings) => settings.files) };
  },
};
