/** A label often shows a variable that other code fills in: an error message, a status line. */

import type { LineRange } from '../../base/span.ts';
import { capitalised } from '../../base/text.ts';
import type { Definition, Program } from '../code-index.ts';
import { type Expression, partsOf } from '../expression.ts';
import type { Site } from '../facts.ts';
import { declares, declaringScope, scopesOf } from '../resolve/definitions.ts';

export interface GivenValue extends LineRange {
  value: Expression;
  scope: Definition;
  /** It is only the first value of a component's state. */
  isState: boolean;
}

const STATE_HOLDER = /^(?:(?:React\.)?useState|ref|signal|\$state|mutableStateOf)$/;

function isStateHolder(value: Expression): boolean {
  return value.kind === 'call' && STATE_HOLDER.test(value.path);
}

function given(value: Expression, scope: Definition, { from, to }: LineRange): GivenValue {
  const isState = isStateHolder(value);
  return { value: (isState && partsOf(value)[0]) || value, scope, from, to, isState };
}

/** What the code inside `holder` stores in a name: by assignment, a signal's `set`, or the setter of React's state. */
function storedIn(name: string, holder: Definition, program: Program): GivenValue[] {
  const { bindings, calls } = holder.file.details();
  const own = (path: string): string => path.replace(/^this\./, '');
  const setter = `set${capitalised(name)}`;
  const isState = bindings.some((one) => one.name === name && isStateHolder(one.value));
  const sites: (Site & { value?: Expression })[] = [
    ...bindings.filter(({ how, name: target, owner }) =>
      how === 'local'
        ? target === name && owner === holder.position
        : how === 'assignment' && [name, `${name}.value`].includes(own(target)),
    ),
    ...calls
      .filter(({ path }) => own(path) === `${name}.set` || (isState && path === setter))
      .map((call) => ({ ...call, value: call.args[0] })),
  ];
  return sites.flatMap((site) => {
    const scope = program.definitionAt(holder.file, site.owner);
    const meant = scopesOf(scope).find((one) => one === holder || declares(one, name));
    const runs = program.liveness(scope) !== 'dead' || program.liveness(holder) === 'dead';
    return site.value && meant === holder && runs ? [given(site.value, scope, site)] : [];
  });
}

/** Every value that a variable or field is seen to take, in the file that declares it. */
export function valuesGivenTo(path: string, scope: Definition, program: Program): GivenValue[] {
  const name = path.replace(/^this\./, '');
  if (name.includes('.')) return [];
  const holder = name === path ? declaringScope(name, scope) : undefined;
  if (holder) return storedIn(name, holder, program);
  const [variable, ...others] = program.resolve(path, scope);
  if (variable?.fact.kind !== 'variable' || !variable.parent || others.length > 0) return [];
  const initial = variable.fact.value ? [given(variable.fact.value, variable, variable.fact)] : [];
  return [...initial, ...storedIn(variable.fact.name, variable.parent, program)];
}
