/** Which classes make a method a binding, and the `[Scope]`s that they and the method give it. */
import { addTo, memoized } from '../../../../base/collections.ts';
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { HOLE, spell } from '../../../../code/steps/value.ts';
import type { Run } from '../framework.ts';

export type Scope = Partial<Record<'Tag' | 'Feature' | 'Scenario', string>>;

export interface Owner {
  file: string;
  /** A binding applies where any one of them holds. One without a condition always does. */
  scopes: Scope[];
}

export function attributeName({ name }: Call): string {
  return name.replace(/Attribute$/, '');
}

function scopesOf(annotations: readonly Call[]): Scope[] {
  return annotations
    .filter((one) => attributeName(one) === 'Scope')
    .map((one) => Object.fromEntries(one.names.map((name) => [name, spell(one.named(name))])));
}

/** How many conditions the narrowest scope that holds has: -1 if none holds, and undefined if that is not known. */
export function scopeRank(scopes: readonly Scope[], { feature, scenario, example }: Run): number | undefined {
  const isTitle = (stated: string | undefined, name: string) =>
    stated === undefined || stated.toLowerCase() === name.toLowerCase();
  const holding = scopes.filter(
    ({ Tag, Feature, Scenario }) =>
      (Tag === undefined || example.tags.includes(Tag.replace(/^@?/, '@'))) &&
      isTitle(Feature, feature.name) &&
      isTitle(Scenario, scenario.name),
  );
  if (holding.length === 0 && scopes.some((scope) => Object.values(scope).join().includes(HOLE))) return undefined;
  return Math.max(-1, ...holding.map((scope) => Object.keys(scope).length));
}

/** Gives the `[Binding]` classes that declare or inherit a method. */
export function ownerFinder(
  files: readonly CodeFile[],
  projectOf: (file: string) => string,
): (method: Declaration) => Owner[] {
  const classes = files.flatMap(({ declarations }) => declarations.filter(({ role }) => role === 'class'));
  const byName = new Map<string, Declaration[]>();
  const heirs = new Map<Declaration, Declaration[]>();
  for (const one of classes) addTo(byName, one.name, one);

  function partsOf(type: Declaration): Declaration[] {
    const isPart = ({ modifiers, file }: Declaration) =>
      modifiers.includes('partial') && projectOf(file) === projectOf(type.file);
    return isPart(type) ? (byName.get(type.name) ?? []).filter(isPart) : [type];
  }

  /** The class in all its parts, then its bases. */
  const lineageOf = memoized((type: Declaration): Declaration[] => {
    const lineage = new Set(partsOf(type));
    for (const { bases, file } of lineage) {
      const all = bases.flatMap((base) => byName.get(base) ?? []);
      const near = all.filter((one) => projectOf(one.file) === projectOf(file));
      for (const base of near.length > 0 ? near : all) lineage.add(base);
    }
    return [...lineage];
  });

  for (const type of classes) {
    const isBinding = lineageOf(type).some(({ annotations }) =>
      annotations.some((one) => attributeName(one) === 'Binding'),
    );
    if (isBinding && partsOf(type)[0] === type) for (const base of lineageOf(type)) addTo(heirs, base, type);
  }

  return (method) =>
    ((method.parent && heirs.get(method.parent)) ?? []).map((type) => {
      const scopes = scopesOf([...lineageOf(type), method].flatMap(({ annotations }) => annotations));
      return { file: type.file, scopes: scopes.length > 0 ? scopes : [{}] };
    });
}
