/**
 * jest-cucumber and vitest-cucumber, in which a test file loads a feature and spells out each scenario's steps.
 * https://github.com/bencompton/jest-cucumber, https://vitest-cucumber.miceli.click
 */
import { addTo, memoized } from '../../../base/collections.ts';
import type { Call, CodeFile, Declaration } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import { entryOf, HOLE, spell, type Value } from '../../../code/steps/value.ts';
import type { StepPattern } from '../patterns/pattern.ts';
import { patternsOf } from './common/patterns.ts';
import { chooseFirst, featureMatcher, folderOf, pathMatcher } from './common/places.ts';
import { expressionFor, keywordFor, quote, regexFor } from './common/snippets.ts';
import { tagFilter } from './common/tags.ts';
import type { Definition, Reading, Run, StepFramework, Suite } from './framework.ts';
import { packageOfScript } from './javascript/runners.ts';

interface Dialect {
  /** In the text of a file that loads a feature. */
  hint: RegExp;
  step: RegExp;
  scenario: RegExp;
  textPattern(text: string): StepPattern;
}

const JEST: Dialect = {
  hint: /\b(?:defineFeature|autoBindSteps)\s*[(<]/,
  step: /^(?:given|when|then|and|but|defineStep)$/,
  scenario: /^(?:test|it|scenario)(?:\.(?:only|skip|concurrent))?$/,
  textPattern: (text) => ({ syntax: 'literal', text, ignoresCase: true }),
};

const NUMBER = /^\{(?:int|float|number)\}$/;

const VITEST: Dialect = {
  hint: /\b(?:describeFeature|defineSteps)\s*[(<]/,
  step: /^(?:Given|When|Then|And|But)$/,
  scenario: /(?:^|\.)(?:Rule)?Scenario(?:Outline)?(?:\.(?:only|skip))?$/,
  // An outline's steps keep their `<placeholders>`.
  textPattern(text) {
    const source = text.replace(/\{\w+\}|<[^<>]+>|[\\^$.*+?()[\]{}|]/g, (piece) => {
      if (piece.length === 1) return `\\${piece}`;
      return NUMBER.test(piece) ? '-?[\\d.]+' : piece === '{string}' ? `["'].*["']` : '.*';
    });
    return { syntax: 'regex', anchor: 'both', source, flags: '', dialect: 'javascript' };
  },
};

function functionsAround({ within }: Call): Declaration[] {
  const all: Declaration[] = [];
  for (let around = within; around; around = around.parent) all.push(around);
  return all;
}

/** The file, and those that it imports, directly or not, which may hold shared steps. */
async function withHelpers(sources: Sources, code: CodeFile, dialect: Dialect): Promise<CodeFile[]> {
  const mayHold = new RegExp(`\\b${dialect.step.source.slice(1, -1)}\\s*\\(|^export .* from `, 'm');
  const files = new Set([code]);
  for (const { imports } of files) {
    for (const path of imports.flatMap((one) => one.files())) {
      const helper = mayHold.test(sources.text(path) ?? '') ? await sources.codeAt(path) : undefined;
      if (helper) files.add(helper);
    }
  }
  return [...files];
}

/** The arguments of each `loadFeature` whose result a file uses. Failing those, it is taken to load its namesake. */
function loadsOf({ calls }: CodeFile): (Value | undefined)[][] {
  const own = calls.filter(({ name }) => /^loadFeatures?$/.test(name));
  if (own.length > 0) return own.flatMap((call) => call.each((one) => [one.argument(0), one.argument(1)]));
  const features = calls
    .filter(({ name }) => /^(?:defineFeature|describeFeature|autoBindSteps)$/.test(name))
    .map((call) => call.argument(0));
  return features.map((value) =>
    value?.kind === 'call' && /loadFeatures?$/.test(value.callee.path) ? [...value.args] : [],
  );
}

/** Whether a feature file is at the path, which starts at the package, the root or the test file. */
function loadedBy(path: string, file: string, sources: Sources): (feature: string) => boolean {
  const home = packageOfScript(sources)(file);
  const [exact] = [home, folderOf(file), ''].flatMap((base) => featureMatcher(sources, base, [path]) ?? []);
  if (exact) return exact;
  const ending = path.slice(path.lastIndexOf(HOLE) + 1).replace(/^(?:\.*\/)+/, '');
  const stem = file.slice(folderOf(file).length).replace(/\..*/, '');
  return pathMatcher(home, [`**/${/[\w*]\.feature/.test(ending) ? ending : `${stem}.feature`}`]);
}

function sameTitle(title: string, { scenario }: Run): boolean | undefined {
  const [head = '', ...rest] = title.toLowerCase().split(HOLE);
  const name = scenario.name.toLowerCase();
  if (rest.length === 0) return head.trim() === name;
  return name.startsWith(head) && rest.every((part) => name.includes(part)) ? undefined : false;
}

function createReader(dialect: Dialect): StepFramework['read'] {
  const scenarioOf = (call: Call): Call | undefined =>
    functionsAround(call).find(({ passedTo }) => dialect.scenario.test(passedTo?.path ?? ''))?.passedTo;
  const titlesOf = memoized((scenario: Call) => scenario.each((one) => spell(one.argument(0))));

  function patternOf(value: Value): StepPattern {
    return value.kind === 'regex'
      ? { syntax: 'regex', anchor: 'none', source: value.source, flags: value.flags, dialect: 'javascript' }
      : dialect.textPattern(spell(value));
  }

  /** The scenarios that make a call, themselves or through the functions that they call. None means that all may. */
  function scenariosOf(call: Call, callers: ReadonlyMap<string, Call[]>): Call[] {
    const calls = new Set([call]);
    for (const one of calls) {
      const names = scenarioOf(one)
        ? []
        : functionsAround(one)
            .map(({ name }) => name)
            .filter(Boolean);
      for (const caller of names.flatMap((name) => callers.get(name) ?? [])) calls.add(caller);
    }
    return [...calls].flatMap((one) => scenarioOf(one) ?? []);
  }

  const definitionsAt = memoized((call: Call) =>
    call
      .each((one) => {
        const value = one.argument(0);
        // A promise's `then` takes functions.
        if (
          !value ||
          value.kind === 'declared' ||
          (call.name === 'then' && call.path !== 'then' && value.kind !== 'text' && value.kind !== 'regex')
        )
          return [];
        return patternsOf(value, patternOf).map((read) => ({
          file: one.file,
          line: one.line,
          ...read,
          shown: value.kind === 'text' ? value.text : undefined,
        }));
      })
      .flat(),
  );

  function definitionsOf(files: readonly CodeFile[], isAutomatic: boolean): Definition[] {
    const calls = files.flatMap((code) => code.calls);
    const callers = new Map<string, Call[]>();
    for (const call of calls) addTo(callers, call.name, call);
    const anyScenario = calls.filter(({ path }) => dialect.scenario.test(path));
    return calls
      .filter(({ name, count }) => dialect.step.test(name) && count >= 2)
      .flatMap((call) => {
        const own = scenariosOf(call, callers);
        const titles = (own.length > 0 ? own : anyScenario).flatMap(titlesOf);
        const appliesTo = (run: Run): boolean | undefined => {
          const answers = titles.map((title) => sameTitle(title, run));
          return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
        };
        return definitionsAt(call).map((definition) => (isAutomatic ? definition : { ...definition, appliesTo }));
      });
  }

  return async (sources) => {
    const tests = await sources.code('javascript', dialect.hint);
    const shared = tests.filter(
      ({ calls }) =>
        calls.some(({ path }) => path === 'defineSteps') && !calls.some(({ name }) => name === 'describeFeature'),
    );
    const bindings: { runs(feature: string): boolean; suite: Suite }[] = [];
    for (const code of tests) {
      const files = await withHelpers(sources, code, dialect);
      const isAutomatic = code.calls.some(({ name }) => name === 'autoBindSteps');
      const definitions = new Set(definitionsOf([...files, ...shared], isAutomatic));
      for (const [path, options] of loadsOf(code)) {
        const filter = entryOf(options, 'tagFilter');
        const leavesOut = tagFilter(filter ? [spell(filter)] : [], code.path);
        const suite = { definitions, leavesOut, choose: isAutomatic ? undefined : chooseFirst };
        bindings.push({ runs: loadedBy(spell(path), code.path, sources), suite });
      }
    }
    if (bindings.length === 0) return undefined;
    return {
      definitions: [...new Set(bindings.flatMap(({ suite }) => [...suite.definitions]))],
      suitesOf: (file) => bindings.filter(({ runs }) => runs(file)).map(({ suite }) => suite),
    } satisfies Reading;
  };
}

const BODY = "{\n  throw new Error('Not implemented');\n});";

export const jestCucumber: StepFramework = {
  name: 'jest-cucumber',
  read: createReader(JEST),
  snippet(step) {
    const { pattern, parameters } = regexFor(step.text);
    const names = [
      ...parameters.map(({ name }) => name),
      ...(step.argument ? [step.argument === 'table' ? 'table' : 'docString'] : []),
    ];
    const matcher = parameters.length > 0 ? `/${pattern.replaceAll('/', '\\/')}/` : quote(step.text, "'");
    return `${keywordFor(step).toLowerCase()}(${matcher}, (${names.join(', ')}) => ${BODY}`;
  },
};

export const vitestCucumber: StepFramework = {
  name: 'vitest-cucumber',
  read: createReader(VITEST),
  snippet(step) {
    const { pattern, parameters } = expressionFor(step.text);
    const keyword = /^(?:And|But)$/.test(step.keyword) ? step.keyword : keywordFor(step);
    const names = ['context', ...parameters.map(({ name }) => name)].join(', ');
    return `${keyword}(${quote(pattern.replace(/\\(.)/g, '$1'), "'")}, (${names}) => ${BODY}`;
  },
};
