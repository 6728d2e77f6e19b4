/** The value of a field or a parameter that a framework fills in. */
import type { Definition, Program, Value } from '../../code-index.ts';
import type { ParameterFact } from '../../facts.ts';
import { familyOf, isType } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { findBoundClasses, SETTINGS_SUFFIX } from './bound-classes.ts';
import { agreed, annotatedWith, type Evaluate } from './evaluation.ts';
import type { Settings } from './settings.ts';

export interface Configured {
  /** Whether a framework fills in this member of a type, or this parameter of a function. */
  isFilled(member: ParameterFact, holder: Definition): boolean;
  /** `initial` gives what the code itself says, which holds where the configuration is silent. */
  valueFor(member: ParameterFact, holder: Definition, initial: () => Value | undefined): Value | undefined;
}

export function createConfigured(
  resolved: Resolved,
  settings: Settings,
  evaluate: Evaluate,
  liveness: Program['liveness'],
): Configured {
  const { table, keys } = resolved;
  const bound = findBoundClasses(resolved, settings, evaluate, liveness);

  function variableOf({ name }: ParameterFact, holder: Definition): string | undefined {
    const [field] = familyOf(holder.file) === 'python' ? table.childrenNamed(holder, name) : [];
    return field && bound.variableOf(field);
  }

  /** The keys that a class would be filled from if it were bound in a way that is not seen, going by its name. */
  function likelyKeys({ name }: ParameterFact, holder: Definition): string[] {
    if (!isType(holder) || !/^(?:java|csharp)$/.test(familyOf(holder.file)) || !SETTINGS_SUFFIX.test(holder.fact.name))
      return [];
    const sections = [holder.fact.name, holder.fact.name.replace(SETTINGS_SUFFIX, '')];
    return sections.map((section) => `${section}.${name}`).filter((key) => keys(key).length > 0);
  }

  function fromEnvironment(name: string, holder: Definition, initial: () => Value | undefined): Value | undefined {
    const file = bound.optionOf(holder, 'env_file');
    const isLoaded = file && keys(name).some((one) => `/${one.file.path}`.endsWith(`/${file}`));
    const value = isLoaded ? settings.variable(name, holder) : initial();
    return value && { ...value, override: name };
  }

  return {
    isFilled: (member, holder) =>
      annotatedWith(member.annotations, 'Value') !== undefined ||
      variableOf(member, holder) !== undefined ||
      (isType(holder) && bound.sectionsOf(holder).length + likelyKeys(member, holder).length > 0),
    valueFor(member, holder, initial) {
      const injected = annotatedWith(member.annotations, 'Value');
      if (injected) return injected.kind === 'text' ? settings.placeholder(injected.value, holder) : undefined;
      const variable = variableOf(member, holder);
      if (variable) return fromEnvironment(variable, holder, initial);
      const stated = annotatedWith(member.annotations, 'DefaultValue');
      const otherwise = stated?.kind === 'text' ? () => settings.placeholder(stated.value, holder) : initial;
      const sections = bound.sectionsOf(holder);
      if (sections.length > 0)
        return agreed(sections, (section) =>
          section === undefined ? undefined : settings.setting(`${section}.${member.name}`, holder, otherwise),
        );
      const likely = likelyKeys(member, holder).map((key) => () => settings.setting(key, holder, otherwise));
      return agreed([otherwise, ...likely], (compute) => compute());
    },
  };
}
