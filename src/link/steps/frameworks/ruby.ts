/** https://github.com/cucumber/cucumber-ruby */
import { unique } from '../../../base/collections.ts';
import type { Call, CodeFile } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { HOLE, spell, textOf, UNKNOWN, type Value } from '../../../code/steps/value.ts';
import { dialectOf, stepKeywordsOf } from '../../../spec/gherkin/dialects.ts';
import type { Feature } from '../../../spec/gherkin/feature.ts';
import type { ParameterType, StepPattern } from '../patterns/pattern.ts';
import { launchSuites } from './common/launches.ts';
import { createLoading, cucumberLoad } from './common/loading.ts';
import { mayNotRun, missingType, patternsOf, regexesOf, regexOrExpression } from './common/patterns.ts';
import { chooseFirst, packageFinder } from './common/places.ts';
import { expressionFor, keywordFor, quote } from './common/snippets.ts';
import type { Definition, Reading, StepFramework } from './framework.ts';
import { mayDefineSteps } from './ruby/gems.ts';
import { rubyLaunches } from './ruby/profiles.ts';

/** Every language's keywords are methods, without their spaces and apostrophes. */
function keywordsOf(features: readonly Feature[]): string[] {
  const foreign = features.filter(({ language }) => language !== 'en').map(({ language }) => language);
  const own = unique(foreign)
    .map(dialectOf)
    .flatMap(stepKeywordsOf)
    .map((keyword) => keyword.replace(/[\s',!]/g, ''));
  return unique(['Given', 'When', 'Then', 'And', 'But', ...own.filter((keyword) => /^\p{L}/u.test(keyword))]);
}

function libraryOf({ imports }: CodeFile): string | undefined {
  return imports.find(({ module, files }) => mayDefineSteps(module) && files().length === 0)?.module;
}

function typesIn({ calls }: CodeFile): ParameterType[] {
  return calls
    .filter(({ name }) => name === 'ParameterType')
    .flatMap((call) =>
      call.each((one) => ({
        name: textOf(one.named('name')) ?? HOLE,
        regexes: regexesOf(one.named('regexp'), 'ruby'),
      })),
    );
}

/** Before version 3 a string was plain text, with `$name` for any value. */
function oldPattern(text: string): StepPattern {
  const source = text.replace(/\$\w+|[\\^$.*+?()[\]{}|]/g, (piece) => (piece.length > 1 ? '(.*)' : `\\${piece}`));
  return { syntax: 'regex', anchor: 'both', source, flags: '', dialect: 'ruby' };
}

/** `step 'text'`, and `steps` with lines of Gherkin. */
function calledBy(call: Call, keywords: readonly string[]): string[] {
  if (!/^steps?$/.test(call.path) || call.count === 0) return [];
  const texts = call.each((one) => spell(one.argument(0)));
  if (call.name === 'step') return texts;
  const keyword = new RegExp(`^\\s*(?:${keywords.join('|')}|\\*)\\s*`);
  return texts
    .flatMap((text) => text.split('\n'))
    .flatMap((line) => (keyword.test(line) || line === HOLE ? line.replace(keyword, '').trim() : []));
}

async function read(sources: Sources, features: readonly Feature[]): Promise<Reading | undefined> {
  if (!sources.files.some((file) => file.endsWith('.rb'))) return undefined;
  const keywords = keywordsOf(features);
  const files = await sources.code(
    'ruby',
    new RegExp(
      `^[^#\\n]*?(?:(?<![\\w'"])(?:${keywords.join('|')}|ParameterType)(?: *[(/'"%]| [A-Za-z_:]+ *(?:do\\b|[{,])))|^\\s*steps?[ (]+['"%<]`,
      'm',
    ),
  );
  const packageOf = packageFinder(sources, /^Gemfile$|\.gemspec$/);
  const types = files.flatMap(typesIn);
  const libraries = await sources.code('ruby', /^\s*require\b.*(?:step|cucumber|spreewald)/m);
  const mayLackTypes = types.some(({ name }) => name === HOLE) || libraries.some(libraryOf);

  function definitionsAt(call: Call): Definition[] {
    // The second argument is the block, or the name of a method.
    if (!keywords.includes(call.path) || call.count < 2) return [];
    const version = /^ {4}cucumber \((\d+)/m.exec(sources.text(`${packageOf(call.file)}Gemfile.lock`) ?? '')?.[1];
    const patternOf = (value: Value): StepPattern =>
      value.kind === 'text' && (version ? Number(version) < 3 : /\$[a-z]/.test(value.text))
        ? oldPattern(value.text)
        : regexOrExpression(value, 'ruby', types);
    return call
      .each((one) =>
        patternsOf(one.argument(0) ?? UNKNOWN, patternOf).map((read) => {
          const missing = mayLackTypes ? undefined : missingType(read.pattern);
          return {
            file: one.file,
            line: one.line,
            ...read,
            isConditional: mayNotRun(one),
            fault: missing && `the parameter type {${missing}} is not defined`,
          };
        }),
      )
      .flat();
  }

  const definitions = files.flatMap(({ calls }) => calls.flatMap(definitionsAt));
  if (definitions.length === 0 && !libraries.some(libraryOf)) return undefined;
  const { launches, guesses } = await rubyLaunches(sources);
  const loading = createLoading({
    sources,
    family: 'ruby',
    definitions,
    packageOf,
    libraryOf,
    libraryHint: /require\b.*(?:step|cucumber|spreewald)/,
    loaders: /^(?:require|require_relative|require_all|load)$/,
  });
  const suitesOf = launchSuites(sources, launches, packageOf, cucumberLoad(loading));
  return {
    definitions,
    suitesOf: async (file) =>
      (await suitesOf(file)).map((suite) => (guesses ? { ...suite, choose: chooseFirst } : suite)),
    called: files.flatMap(({ calls }) => calls.flatMap((call) => calledBy(call, keywords))),
    settings: unique(launches.map(({ file }) => file)),
  };
}

export const rubyCucumber: StepFramework = {
  name: 'Cucumber for Ruby',
  read,
  snippet(step) {
    const { pattern, parameters } = expressionFor(step.text);
    const names = [...parameters.map(({ name }) => name), ...(step.argument ? [step.argument.replace('-', '_')] : [])];
    return `${keywordFor(step)}(${quote(pattern, "'")}) do${names.length > 0 ? ` |${names.join(', ')}|` : ''}\n  pending\nend`;
  },
};
