/** Which functions a scenario initializer calls, among the files that deal with godog. */
import { addTo, perObject } from '../../../../base/collections.ts';
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';

export function outermostFunction({ within }: Pick<Call, 'within'>): Declaration | undefined {
  let outer = within;
  // A function that is written in a suite's fields is an initializer of its own.
  while (outer?.parent && !isInitializer(outer)) outer = outer.parent;
  return outer;
}

function isInitializer({ parameters }: Declaration): boolean {
  return parameters.some(({ types }) => types.includes('ScenarioContext'));
}

const graphOf = perObject((files: readonly CodeFile[]) => {
  const [calls, named] = [new Map<Declaration | undefined, Call[]>(), new Map<string, Declaration[]>()];
  const inner = new Map<Declaration | undefined, Declaration[]>();
  for (const code of files) {
    for (const call of code.calls) addTo(calls, call.within, call);
    for (const one of code.declarations.filter(({ role }) => role === 'function')) {
      addTo(named, one.name, one);
      addTo(inner, one.parent, one);
    }
  }
  return { calls, named, inner };
});

/** A step's own function registers nothing, so calls are not followed from inside one. */
export function reachedFrom(initializer: Declaration, files: readonly CodeFile[]): Set<Declaration> {
  const { calls, named, inner } = graphOf(files);
  const reached = new Set([initializer]);
  for (const current of reached) {
    for (const nested of inner.get(current) ?? [])
      if (!/^(?:Step|Given|When|Then)$/.test(nested.passedTo?.name ?? '')) reached.add(nested);
    for (const call of calls.get(current) ?? []) {
      const namesakes = call.name ? (named.get(call.name) ?? []) : [];
      const target = namesakes.length > 1 ? call.target() : undefined;
      for (const callee of target?.kind === 'declared' ? [target.declaration] : namesakes) reached.add(callee);
    }
  }
  return reached;
}
