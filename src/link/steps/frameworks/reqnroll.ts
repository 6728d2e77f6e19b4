/** Reqnroll (https://docs.reqnroll.net), and SpecFlow, from which it was forked. */
import { memoized } from '../../../base/collections.ts';
import type { CodeFile } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { spell } from '../../../code/steps/value.ts';
import type { Step } from '../../../spec/gherkin/feature.ts';
import { chooseNearest } from './common/places.ts';
import { camelCase, expressionFor, keywordFor, nameWords, quote, regexFor } from './common/snippets.ts';
import { chooseBindings, doubtAbout } from './dotnet/choose.ts';
import { attributeName } from './dotnet/classes.ts';
import { type Binding, readBindings } from './dotnet/definitions.ts';
import { type DotnetRunner, openProjects, SETTINGS } from './dotnet/projects.ts';
import type { Definition, Reading, StepFramework, Suite } from './framework.ts';

const HINT =
  /[[,]\s*(?:[\w.]+\.)?(?:Binding|Given|When|Then|StepDefinition|StepArgumentTransformation|Scope)(?:Attribute)?\s*[\](,]|Reqnroll;|SpecFlow;/;
const TYPES = { string: 'string', int: 'int', float: 'decimal' };

function snippetOf(runner: DotnetRunner, step: Step): string {
  const isRegex = runner === 'SpecFlow' || /^\^|\$$|\.\*|[*+]\)/.test(step.text);
  const { pattern, parameters } = isRegex ? regexFor(step.text) : expressionFor(step.text);
  const written = isRegex
    ? `@"${(runner === 'SpecFlow' ? pattern.slice(1, -1) : pattern).replaceAll('"', '""')}"`
    : quote(pattern);
  const table = runner === 'SpecFlow' ? 'Table table' : 'DataTable table';
  const argument = step.argument ? [step.argument === 'table' ? table : 'string docString'] : [];
  const list = [...parameters.map(({ type, name }) => `${TYPES[type]} ${name}`), ...argument].join(', ');
  const name = camelCase([keywordFor(step), ...nameWords(step.text)]);
  return `[${keywordFor(step)}(${written})]\npublic void ${name}(${list})\n{\n    throw new PendingStepException();\n}`;
}

const leavesOut: Suite['leavesOut'] = ({ example }) =>
  example.tags.some((tag) => tag.toLowerCase() === '@ignore') ? 'the runner skips what is tagged @ignore' : undefined;

async function read(runner: DotnetRunner, sources: Sources): Promise<Reading | undefined> {
  if (sources.named(/\.(?:cs|vbproj|fsproj)$/).length === 0) return undefined;
  const projects = openProjects(sources);
  const hinted = await sources.code('csharp', HINT);
  const usesSpecFlow = memoized((folder: string) =>
    hinted.some(
      ({ path }) => projects.folderOf(path) === folder && /using\s+TechTalk\.SpecFlow\b/.test(sources.text(path) ?? ''),
    ),
  );
  const isOwn = (folder: string) =>
    (projects.at(folder).runner ?? (usesSpecFlow(folder) ? 'SpecFlow' : 'Reqnroll')) === runner;
  const files = hinted.filter(({ path }) => isOwn(projects.folderOf(path)));
  const all = readBindings(files, projects, runner);
  // Other runners have a [Given] too, and no [Binding].
  const isInUse = ({ file, owners }: Binding) =>
    owners.length > 0 ||
    projects.at(projects.folderOf(file)).runner ||
    /Reqnroll|SpecFlow/.test(sources.text(file) ?? '');
  const definitions = all.filter(isInUse);
  const calls = files.flatMap((code: CodeFile) => code.calls);
  const converted = new Set(
    calls
      .filter((call) => attributeName(call) === 'StepArgumentTransformation')
      .flatMap(({ annotates }) => annotates?.types ?? []),
  );
  const bindings = new Map<Definition, Binding>(definitions.map((one) => [one, one]));
  const asBindings = (matches: readonly Definition[]) => matches.flatMap((one) => bindings.get(one) ?? []);
  const choose: NonNullable<Suite['choose']> = (matches, run, step) =>
    chooseBindings(asBindings(matches), run, step, converted);
  const rules: Partial<Suite> = {
    leavesOut,
    choose,
    doubts: (chosen, _, step) => doubtAbout(asBindings(chosen), step, converted),
  };

  const suitesIn = memoized((folder: string): Suite[] => {
    const project = projects.at(folder);
    const isSeen = (file: string) => [folder, ...project.assemblies].some((one) => projects.at(one).holds(file));
    const own = definitions.filter(({ file, owners }) =>
      owners.length > 0 ? owners.some((owner) => isSeen(owner.file)) : isSeen(file),
    );
    if (own.length > 0 || project.runner === runner) return [{ ...rules, definitions: new Set(own), gap: project.gap }];
    if (project.runner || definitions.length === 0) return [];
    // A file outside the projects may be linked into any of them.
    const gap = definitions.map(({ file }) => projects.at(projects.folderOf(file)).gap).find(Boolean);
    return [
      {
        ...rules,
        definitions: new Set(definitions),
        gap,
        choose: (matches, run, step) => choose(chooseNearest(matches, run), run, step).slice(0, 1),
      },
    ];
  });

  const called = calls.filter(
    ({ name, annotates, count }) => !annotates && count > 0 && /^(?:Given|When|Then|And|But)$/.test(name),
  );
  return {
    definitions,
    suitesOf(file) {
      const folder = projects.folderOf(file);
      const reason = projects.at(folder).leavesOut(file);
      return suitesIn(folder).map((suite) => (reason ? { ...suite, leavesOut: () => reason } : suite));
    },
    called: called.map((call) => spell(call.argument(0))),
    settings: sources.named(SETTINGS),
  };
}

function frameworkOf(runner: DotnetRunner): StepFramework {
  return { name: runner, read: (sources) => read(runner, sources), snippet: (step) => snippetOf(runner, step) };
}

export const reqnroll = frameworkOf('Reqnroll');
export const specFlow = frameworkOf('SpecFlow');
