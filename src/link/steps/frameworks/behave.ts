/** https://behave.readthedocs.io */
import { memoized, perObject } from '../../../base/collections.ts';
import type { CodeFile } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { HOLE, spell } from '../../../code/steps/value.ts';
import { dialectOf, stepKeywordsOf } from '../../../spec/gherkin/dialects.ts';
import type { Feature, Step } from '../../../spec/gherkin/feature.ts';
import { writtenText } from '../matching/compiled.ts';
import { compilePattern } from '../patterns/compile.ts';
import { libraryGap } from './common/loading.ts';
import { folderOf, foldersAbove } from './common/places.ts';
import { tagFilter } from './common/tags.ts';
import type { Definition, StepFramework, Suite } from './framework.ts';
import { behaveDefinitions } from './python/behave-definitions.ts';
import { DECORATOR_HINT } from './python/decorators.ts';
import { openModules } from './python/modules.ts';
import { isOlderThan, settingOf } from './python/project.ts';
import { behaveSnippet } from './python/snippets.ts';

const HINT = new RegExp(`behave|step_matcher|execute_steps|${DECORATOR_HINT.source}`, 'i');
const SETTINGS = ['behave.ini', '.behaverc', 'setup.cfg', 'tox.ini', 'pyproject.toml'];
const SECTIONS = ['behave', 'tool.behave'];
const LOADS_UNSEEN =
  /\b(?:import_module|__import__|walk_packages|iter_modules|load_step_modules|exec_module|exec_file|exec|__all__)\b/;
/** This release began to heed case, and to keep the colon before a table or a doc string. */
const STRICTER = '1.2.7';

/** The first match wins, those for the step's keyword before those of `@step`. A pattern that comes twice stops the run. */
const choose: Suite['choose'] = (matches) => {
  const typed = matches.filter(({ types }) => types);
  const [first, ...rest] = typed.length > 0 ? typed : matches;
  if (!first) return [];
  const repeats = ({ pattern, types, file, line }: Definition) =>
    writtenText(pattern) === writtenText(first.pattern) &&
    types?.[0] === first.types?.[0] &&
    (file !== first.file || line !== first.line);
  return [first, ...rest.filter(repeats)];
};

const heedingCase = perObject(({ pattern }: Definition) =>
  pattern.syntax === 'parse' || pattern.syntax === 'cfparse'
    ? compilePattern({ ...pattern, matchesCase: true })
    : undefined,
);

/** Where the release is not known, a colon is kept if some definition asks for it. */
function textReader(isOld: boolean | undefined, definitions: readonly Definition[]): (step: Step) => string {
  const endings = definitions
    .map(({ pattern }) => /[^\s{}()]*:(?=\$?$)/.exec(writtenText(pattern))?.[0])
    .filter((ending) => ending !== undefined);
  return ({ text, argument }) => {
    const isKept = isOld === undefined ? endings.some((ending) => text.endsWith(ending)) : !isOld;
    return argument && !isKept ? text.replace(/:$/, '') : text;
  };
}

function calledSteps(files: readonly CodeFile[], features: readonly Feature[]): string[] {
  const languages = new Set(['en', ...features.map(({ language }) => language)]);
  const keywords = [...languages].flatMap((language) => stepKeywordsOf(dialectOf(language)));
  const calls = files.flatMap((code) => code.calls).filter(({ name }) => name === 'execute_steps');
  return calls
    .flatMap((call) => spell(call.argument(0)).split('\n'))
    .map((line) => line.trim())
    .flatMap((line) => {
      const keyword = keywords.find((one) => line.toLowerCase().startsWith(one.toLowerCase()));
      return keyword ? [line.slice(keyword.length)] : line.startsWith(HOLE) ? [line] : [];
    });
}

async function settingAbove(
  sources: Sources,
  base: string,
  keys: readonly string[],
): Promise<{ file: string; values: string[] } | undefined> {
  for (const file of foldersAbove(base).flatMap((folder) => SETTINGS.map((name) => folder + name))) {
    for (const key of keys) {
      const values = await settingOf(sources, file, SECTIONS, key);
      if (values.length > 0) return { file, values };
    }
  }
  return undefined;
}

/** behave lets a tag go without its `@`. It also has wildcards, and a filter with one is not followed. */
async function filterAbove(sources: Sources, base: string): Promise<Suite['leavesOut']> {
  const { file = '', values = [] } = (await settingAbove(sources, base, ['tags', 'default_tags'])) ?? {};
  const marked = (expression: string) => expression.replace(/(?<![^\s(])(?!(?:not|and|or)\b)(?=\w)/g, '@');
  const expressions = values
    .filter((one) => !/[*?{]/.test(one))
    .flatMap((one) => (/\b(?:not|and|or)\b/.test(one) ? marked(one) : one.split(/\s+/)));
  return tagFilter(expressions, file);
}

export const behave: StepFramework = {
  name: 'behave',
  snippet: behaveSnippet,
  async read(sources, features) {
    const python = sources.named(/\.py$/);
    // `--stage NAME` loads `NAME_steps`.
    const stepFolders = new Set(
      python.flatMap(foldersAbove).filter((folder) => /(?:^|\/)(?:\w+_)?steps\/$/.test(folder)),
    );
    if (stepFolders.size === 0) return undefined;
    const files = await sources.code('python', HINT);
    const isOld = isOlderThan(sources, 'behave', STRICTER);
    const definitions = await behaveDefinitions(sources, files, isOld === false);
    const textOf = textReader(isOld, definitions);
    const modules = openModules(sources);

    const doubts: Suite['doubts'] = ([match], _, step) => {
      const strict = match && isOld === undefined ? heedingCase(match) : undefined;
      if (!match || !strict || strict.regex.test(textOf(step))) return undefined;
      return `it differs in case from the definition at ${match.file}:${match.line}, which only behave before ${STRICTER} allows`;
    };

    const suiteOf = memoized(async (folder: string): Promise<Suite[]> => {
      const base = folderOf(folder.slice(0, -1));
      const isNested = /^(?:true|yes|on|1)$/i.test(
        (await settingAbove(sources, base, ['use_nested_step_modules']))?.values[0] ?? '',
      );
      const loaded = new Set([`${folder.slice(0, -'steps/'.length)}environment.py`].filter(sources.has));
      for (const file of python) if (isNested ? file.startsWith(folder) : folderOf(file) === folder) loaded.add(file);
      let gap: string | undefined;
      let isOpen = false;
      for (const file of loaded) {
        // The product's own code is followed only as far as it could lead to steps.
        const isSupport = file.startsWith(base) || /steps|behave/.test(sources.text(file) ?? '');
        const code = isSupport ? await sources.codeAt(file) : undefined;
        if (!code) continue;
        const library =
          file.startsWith(folder) || /environment\.py$|steps/.test(file) ? modules.stepLibraryOf(code) : undefined;
        if (library) gap ??= libraryGap(library, file);
        isOpen ||=
          (file.startsWith(folder) || file.endsWith('environment.py')) && LOADS_UNSEEN.test(code.textWithoutComments());
        for (const imported of code.imports.flatMap((one) => modules.runBy(one, file))) loaded.add(imported);
      }
      const own = definitions.filter(({ file }) => loaded.has(file) || (isOpen && file.startsWith(folder)));
      const namesBehave = [...loaded].some((file) => sources.text(file)?.includes('behav'));
      if (own.length === 0 && !(gap && namesBehave)) return [];
      const possible = isOpen ? new Set(definitions) : undefined;
      return [
        { definitions: new Set(own), possible, gap, choose, doubts, leavesOut: await filterAbove(sources, base) },
      ];
    });

    async function suitesOf(file: string): Promise<Suite[]> {
      for (const base of foldersAbove(file)) {
        const staged = [...stepFolders].filter((folder) => folderOf(folder.slice(0, -1)) === base);
        const folders = staged.includes(`${base}steps/`) ? [`${base}steps/`] : staged;
        const suites = (await Promise.all(folders.map(suiteOf))).flat();
        if (suites.length > 0) return suites;
      }
      return [];
    }

    const settings = sources.files.filter(
      (file) =>
        SETTINGS.includes(file.slice(folderOf(file).length)) &&
        /^\[(?:tool\.)?behave\]/m.test(sources.text(file) ?? ''),
    );
    return { definitions, suitesOf, textOf, called: calledSteps(files, features), settings };
  },
};
