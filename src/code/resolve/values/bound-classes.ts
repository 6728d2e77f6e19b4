/** Classes whose fields a framework fills from the configuration: Spring's, .NET's options, pydantic's settings. */
import { addTo, lazy } from '../../../base/collections.ts';
import type { Definition, Program } from '../../code-index.ts';
import type { Expression } from '../../expression.ts';
import type { SettingsClassFact } from '../../facts.ts';
import { familyOf, isType, withContents } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { heldType } from '../scopes.ts';
import { annotatedWith, type Evaluate, namedArgumentOf } from './evaluation.ts';
import type { Settings } from './settings.ts';

export const SETTINGS_SUFFIX = /(?:Options|Settings|Config|Configuration|Properties|Props)$/;
const DEEPEST_NESTING = 4;

export interface BoundClasses {
  /** The keys that a type's fields are read under: none if it is not bound, and `undefined` for one that is not known. */
  sectionsOf(type: Definition): (string | undefined)[];
  /** The environment variable for a field of pydantic's settings. */
  variableOf(field: Definition): string | undefined;
  /** What one of those classes is told of itself, in `model_config` or its `Config`. */
  optionOf(type: Definition, name: string): string | undefined;
}

export function findBoundClasses(
  resolved: Resolved,
  settings: Settings,
  evaluate: Evaluate,
  liveness: Program['liveness'],
): BoundClasses {
  const { files, table, paths, types } = resolved;

  const registered = lazy(() => {
    const byType = new Map<Definition, [SettingsClassFact, Definition][]>();
    for (const file of files)
      for (const fact of file.outline.settingsClasses ?? []) {
        const owner = table.at(file, fact.owner);
        for (const type of liveness(owner) === 'dead' ? [] : paths.follow(fact.type, owner).holders)
          addTo(byType, type, [fact, owner]);
      }
    return byType;
  });

  function annotatedSection(type: Definition): Expression | undefined {
    return annotatedWith(type.fact.annotations, 'ConfigurationProperties');
  }

  /** Each type that a bound class holds, with the holder and the field's name. */
  const heldBy = lazy(() => {
    const holders = new Map<Definition, [holder: Definition, field: string][]>();
    const bound = new Set([...registered().keys(), ...table.all.filter((one) => isType(one) && annotatedSection(one))]);
    for (const holder of bound) {
      const fields = holder.children.filter(({ fact }) => fact.kind === 'variable').map(({ fact }) => fact);
      for (const { name, types: declared } of [...fields, ...(holder.fact.parameters ?? [])])
        for (const type of paths.follow(heldType(declared) ?? '', holder).holders.filter(isType)) {
          addTo(holders, type, [holder, name]);
          bound.add(type);
        }
    }
    return holders;
  });

  function sectionNamed(section: Expression, scope: Definition): string | undefined {
    const local = scope.file
      .details()
      .bindings.filter(
        ({ name, owner }) => section.kind === 'name' && name === section.path && owner === scope.position,
      );
    const [named] = section.kind === 'call' && section.path === 'nameof' ? section.args : [];
    const key =
      named?.kind === 'name'
        ? named.path
        : (settings.sectionOf(local.length === 1 && local[0] ? local[0].value : section, scope) ??
          evaluate(section, scope)?.value);
    return typeof key === 'string' ? key : undefined;
  }

  function sectionsOf(type: Definition, depth: number): (string | undefined)[] {
    const family = familyOf(type.file);
    if (family !== 'java' && family !== 'csharp') return [];
    if (depth > DEEPEST_NESTING) return [undefined];
    const annotated = annotatedSection(type);
    return [
      ...(annotated ? [sectionNamed(annotated, type)] : []),
      ...(registered().get(type) ?? []).map(([{ section }, owner]) => sectionNamed(section, owner)),
      ...(heldBy().get(type) ?? []).flatMap(([holder, field]) =>
        sectionsOf(holder, depth + 1).map((outer) => outer && `${outer}.${field}`),
      ),
    ];
  }

  function optionOf(type: Definition, name: string): string | undefined {
    const options = withContents(type).flatMap(({ fact, parent }) => {
      if (fact.name === 'model_config' && fact.value?.kind === 'call') return namedArgumentOf(fact.value, name) ?? [];
      return fact.name === name && parent?.fact.name === 'Config' ? (fact.value ?? []) : [];
    });
    return options[0]?.kind === 'text' ? options[0].value : undefined;
  }

  function variableOf({ parent, fact }: Definition): string | undefined {
    if (!parent || !isType(parent) || !types.foreignBases(parent).includes('BaseSettings')) return undefined;
    const alias =
      fact.value?.kind === 'call' ? namedArgumentOf(fact.value, 'validation_alias', 'alias', 'env') : undefined;
    return alias?.kind === 'text' ? alias.value : `${optionOf(parent, 'env_prefix') ?? ''}${fact.name}`.toUpperCase();
  }

  return { sectionsOf: (type) => sectionsOf(type, 0), variableOf, optionOf };
}
