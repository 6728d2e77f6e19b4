/** Finds the calls of `Given`, `When` and `Then` in JavaScript and TypeScript, for all the runners that share them. */
import { memoized, perObject } from '../../../../base/collections.ts';
import type { Call, CodeFile } from '../../../../code/steps/code-file.ts';
import { isInstalled, type Sources, sharedDepth } from '../../../../code/steps/sources.ts';
import { entryOf, HOLE, itemsOf, textOf, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import type { ParameterType } from '../../patterns/pattern.ts';
import { mayNotRun, missingType, patternsOf, regexesOf, regexOrExpression } from '../common/patterns.ts';
import type { Definition } from '../framework.ts';
import { type Runner, runnerOfModule, runnerOfPackage, stepLibraryOf } from './runners.ts';

export interface ScriptDefinition extends Definition {
  runner: Runner;
  /** The name of the library's function: `Given`, or `defineStep`. */
  keyword: string;
  /** playwright-bdd's tag expressions, of the step and of its `createBdd` or `@Fixture`. */
  tags: Value[];
}

export interface ScriptSteps {
  files: readonly CodeFile[];
  definitions: readonly ScriptDefinition[];
}

const HINT = /\b(?:Given|When|Then|And|But|Step|defineStep|(?:define)?ParameterType)\s*[(<]|cucumber|playwright-bdd/;
const KEYWORD = /^(?:Given|When|Then|And|But|Step|defineStep)$/;
/** cucumber-tsflow's decorators. */
const DECORATOR = /^(?:given|when|then)$/;

function libraryName(target: Value): string | undefined {
  return target.kind === 'library' ? target.path.slice(target.path.lastIndexOf('.') + 1) : undefined;
}

/** Nothing is defined while a step runs, so its body's calls are not followed into other files. */
function isInStep({ within }: Call): boolean {
  for (let around = within; around; around = around.parent) {
    if (KEYWORD.test(around.passedTo?.name ?? '') || around.annotations.some(({ name }) => KEYWORD.test(name)))
      return true;
  }
  return false;
}

interface Registration {
  call: Call;
  keyword: string;
  module?: string;
  /** It is taken by its name alone, since what it calls is the project's own or not known. */
  isByName: boolean;
}

function registrationOf(call: Call, code: CodeFile): Registration | undefined {
  if (call.count < 1 || isInStep(call)) return undefined;
  // With one argument it is a decorator, or a wrapper that passes on all that it is given.
  if (call.count < 2 && !call.annotates && !KEYWORD.test(call.name)) return undefined;
  const target = call.target();
  const name = libraryName(target) ?? call.name;
  const module = target.kind === 'library' ? target.module : undefined;
  const runner = runnerOfModule(module);
  if (!KEYWORD.test(name) && !(call.annotates && DECORATOR.test(name) && runner)) return undefined;
  // Many libraries have a `Step` or an `And`, and a scenario's own callbacks are jest-cucumber's.
  const isBound =
    target.kind === 'unknown' &&
    (/Scenario|Background|defineSteps/.test(call.within?.passedTo?.path ?? '') ||
      code.imports.some((one) => runnerOfModule(one.module) === 'bound'));
  if (!runner && (isBound || /^(?:Step|And|But)$/.test(name) || (call.count < 2 && !call.annotates))) return undefined;
  // In the Cypress preprocessor, `Step(this, text)` calls a step.
  if (name === 'Step' && runner !== 'playwright') return undefined;
  return { call, keyword: name, module, isByName: target.kind !== 'library' };
}

function parameterTypesIn(code: CodeFile): (ParameterType & { file: string })[] {
  const renamed = code.imports.flatMap(({ names }) => names.filter(({ name }) => name === 'defineParameterType'));
  const names = new Set(['defineParameterType', 'ParameterType', ...renamed.map(({ alias }) => alias)]);
  return code.calls
    .filter((call) => call.count === 1 && names.has(call.name || (libraryName(call.target()) ?? '')))
    .flatMap((call) =>
      call.each((one) => {
        const options = one.argument(0);
        // `new ParameterType(name, regexp, …)` may be passed in place of options.
        const [name, regexp] =
          options?.kind === 'call' ? options.args : [entryOf(options, 'name'), entryOf(options, 'regexp')];
        return { file: one.file, name: textOf(name) ?? HOLE, regexes: regexesOf(regexp, 'javascript') };
      }),
    );
}

/** The files with a sign of step code, then those that use a step function under a name that one of these gave it. */
async function stepFiles(sources: Sources): Promise<CodeFile[]> {
  const files = await sources.code('javascript', HINT);
  const aliases = files.flatMap((code) => {
    const variables = code.declarations.filter((one) => one.role === 'variable' && one.modifiers.includes('export'));
    const names = [
      ...variables.map(({ name }) => name),
      ...code.imports.flatMap((one) => one.names.filter(({ name }) => KEYWORD.test(name)).map(({ alias }) => alias)),
    ];
    return names.filter(
      (name) =>
        /^\w+$/.test(name) && !KEYWORD.test(name) && KEYWORD.test(libraryName(code.valueAt(name) ?? UNKNOWN) ?? ''),
    );
  });
  if (aliases.length === 0) return files;
  const further = await sources.code('javascript', new RegExp(`\\b(?:${aliases.join('|')})\\(`));
  return [...new Set([...files, ...further])];
}

function tagsOf(call: Call): Value[] {
  const target = call.target();
  const shared = target.kind === 'library' ? entryOf(target.madeBy?.args[1], 'tags') : undefined;
  const own = call.count > (call.annotates ? 1 : 2) ? entryOf(call.argument(1), 'tags') : undefined;
  const fixture = call.annotates?.parent?.annotations.find(({ name }) => name === 'Fixture')?.argument(0);
  return [shared, own, fixture?.kind === 'record' ? entryOf(fixture, 'tags') : undefined].flatMap(itemsOf);
}

export const readScriptSteps: (sources: Sources) => Promise<ScriptSteps> = perObject(async (sources: Sources) => {
  const files = await stepFiles(sources);
  const allTypes = files.flatMap(parameterTypesIn);
  // Of two types with one name, a file means the nearer.
  const typesFor = memoized((file: string): ParameterType[] => {
    const sorted = allTypes.toSorted((a, b) => sharedDepth(a.file, file) - sharedDepth(b.file, file));
    return [...new Map(sorted.map((type) => [type.name, type])).values()];
  });
  const mayLackTypes =
    allTypes.some(({ name }) => name === HOLE) || files.some((code) => isInstalled(code.path) || stepLibraryOf(code));

  function definitionsOf({ call, keyword, module }: Registration): ScriptDefinition[] {
    return call
      .each((one) => {
        const { file, line } = one;
        const isDecorator = one.annotates !== undefined;
        const first = one.argument(0);
        const runner = runnerOfModule(module) ?? runnerOfPackage(sources, file);
        // In playwright-bdd a list is several patterns for one step. Elsewhere it is the arguments of a wrapper, spread.
        const values = itemsOf(first).slice(
          0,
          runner === 'playwright' && one.count + Number(isDecorator) > 1 ? undefined : 1,
        );
        // Other libraries' `Given` takes a function or options.
        if (values.some(({ kind }) => /^(?:declared|record|flag|number)$/.test(kind))) return [];
        const tags = runner === 'playwright' ? tagsOf(one) : [];
        const patternOf = (option: Value) => regexOrExpression(option, 'javascript', typesFor(file));
        return values
          .flatMap((value) => patternsOf(value, patternOf))
          .map((read) => {
            const missing = mayLackTypes ? undefined : missingType(read.pattern);
            const fault = missing && `the parameter type {${missing}} is not defined`;
            return { file, line, ...read, fault, runner, keyword, tags, isConditional: mayNotRun(one) };
          });
      })
      .flat();
  }

  const registrations = files.flatMap((code) => code.calls.flatMap((call) => registrationOf(call, code) ?? []));
  const certain = registrations.filter(({ isByName }) => !isByName).flatMap(definitionsOf);
  // A wrapper that is named `Given` has been followed from the inside already.
  const places = new Set(certain.map(({ file, line }) => `${line} ${file}`));
  const byName = registrations.filter(({ isByName, call }) => isByName && !places.has(`${call.line} ${call.file}`));
  return { files, definitions: [...certain, ...byName.flatMap(definitionsOf)] };
});
