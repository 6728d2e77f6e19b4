import type { Definition } from '../../code-index.ts';
import { type Expression, lastName } from '../../expression.ts';
import { hasModifier, isType } from '../definitions.ts';
import type { PathResolver } from '../paths.ts';

/** Something gives the field another value than the constructor's parameter of the same name. */
function isAltered(field: string, { file }: Definition): boolean {
  return file
    .details()
    .bindings.some(
      ({ how, name, value }) =>
        how === 'assignment' && lastName(name) === field && (value.kind !== 'name' || value.path !== field),
    );
}

/** What a variable's constructor is given for a field: 50 for `seats`, in `PAID(50)` or `Plan(seats: 50)`. */
export function argumentFor(field: string, variable: Definition, paths: PathResolver): Expression | undefined {
  const { kind, value } = variable.fact;
  if (kind !== 'variable' || value?.kind !== 'call' || value.of) return undefined;
  const { steps, rest } = paths.follow(value.path, variable);
  const [type, ...others] = steps.at(-1) ?? [];
  if (!type || others.length > 0 || rest.length > 0 || !isType(type) || isAltered(field, type)) return undefined;
  const named = value.args.find((arg) => arg.kind === 'pair' && arg.name === field);
  if (named?.kind === 'pair') return named.value;
  const constructors = [type, ...type.children.filter((one) => hasModifier(one, 'constructor'))].filter(
    ({ fact }) => fact.parameters,
  );
  const position =
    constructors.length === 1 ? constructors[0]?.fact.parameters?.findIndex(({ name }) => name === field) : undefined;
  return value.args.filter((arg) => arg.kind !== 'pair')[position ?? -1];
}
