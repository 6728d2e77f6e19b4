/** Finds `given`, `when`, `then` and `step`, and tells whose they are. */
import type { Call, CodeFile } from '../../../../code/steps/code-file.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import type { StepType } from '../../../../spec/gherkin/feature.ts';

export type PythonRunner = 'behave' | 'pytest_bdd';

export interface StepCall {
  call: Call;
  types?: StepType[];
}

export const DECORATOR_HINT = /@[\w.]*\b(?:given|when|then|step) *\(/i;
const OTHER_RUNNERS = /^\s*(?:from|import) +(?:radish|lettuce|aloe|hypothesis)\b/m;

/** The runner that a name which no import spells out belongs to. behave gives its step files theirs unasked. */
function impliedRunner(code: CodeFile, sources: Sources): PythonRunner | undefined {
  const files = [code.path, ...code.imports.flatMap((one) => one.files())];
  if (files.some((file) => /^\s*from +pytest_bdd\b/m.test(sources.text(file) ?? ''))) return 'pytest_bdd';
  return OTHER_RUNNERS.test(sources.text(code.path) ?? '') ? undefined : 'behave';
}

/** The calls of one of a runner's functions, each with that function's own name. */
export function runnerCalls(code: CodeFile, sources: Sources, runner: PythonRunner, wanted: RegExp): [Call, string][] {
  const aliases = new Set(
    code.imports.flatMap(({ names }) => names.filter(({ name }) => wanted.test(name)).map(({ alias }) => alias)),
  );
  const fromRunner = code.imports.filter(({ module }) => module === runner).flatMap(({ names }) => names);
  return code.calls.flatMap((call): [Call, string][] => {
    if (!wanted.test(call.name) && !aliases.has(call.name)) return [];
    // The runner's own source may be among the project's files, and is not to be followed.
    const imported = fromRunner.find(({ alias }) => alias === call.path);
    if (imported) return [[call, imported.name]];
    const target = call.target();
    if (target.kind === 'library' && target.module) {
      return target.module.split('.')[0] === runner ? [[call, target.path.split('.').at(-1) ?? '']] : [];
    }
    const isImplied = (target.kind === 'library' || target.kind === 'unknown') && call.path === call.name;
    return isImplied && impliedRunner(code, sources) === runner ? [[call, call.name]] : [];
  });
}

export function stepCalls(code: CodeFile, sources: Sources, runner: PythonRunner): StepCall[] {
  return runnerCalls(code, sources, runner, /^(?:given|when|then|step)$/i).map(([call, name]) => {
    const type = name.toLowerCase();
    return type === 'step' ? { call } : { call, types: [type as StepType] };
  });
}
