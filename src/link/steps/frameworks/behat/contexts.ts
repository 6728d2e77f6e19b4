/** The definitions that a suite's contexts give it. */
import { addTo, memoized } from '../../../../base/collections.ts';
import type { CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { isInstalled, type Sources } from '../../../../code/steps/sources.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import { libraryGap } from '../common/loading.ts';
import { chooseNearest } from '../common/places.ts';
import type { Suite } from '../framework.ts';
import { type Lineage, openClasses } from './classes.ts';
import type { ContextStep } from './definitions.ts';
import { hasNoSteps, LIBRARY_STEPS, MINK_CONTEXT } from './libraries.ts';
import { registeredIn } from './registered.ts';
import { serviceFinder } from './services.ts';

export interface Loaded extends Omit<Suite, 'leavesOut'> {
  isTranslated: boolean;
}

export interface Contexts {
  /** `from` is the configuration that names them. Undefined if a name could not be resolved. */
  named(names: readonly string[], from: string): Promise<Loaded | undefined>;
  /** Every context below a folder, for want of a configuration. */
  below(folder: string): Promise<Loaded>;
}

const MOST_ALIASES = 5;

/** Contexts that no suite is known to share may well repeat one another. */
const chooseOne: Suite['choose'] = (matches, run) => chooseNearest(matches, run).slice(0, 1);

export function openContexts(sources: Sources, files: readonly CodeFile[], steps: readonly ContextStep[]): Contexts {
  const classes = openClasses(sources, files);
  const classOfService = memoized(serviceFinder(sources));
  const stepsByClass = new Map<Declaration | undefined, ContextStep[]>();
  for (const step of steps) addTo(stepsByClass, step.method.parent, step);

  /** A method that overrides another keeps its patterns, and may state them again. */
  const stepsOf = memoized((lineage: Lineage): ContextStep[] => {
    const all = lineage.classes.flatMap((type) => stepsByClass.get(type) ?? []);
    if (lineage.classes.length === 1) return all;
    return all.filter(
      (step, at) =>
        all.findIndex(({ method, shown }) => method.name === step.method.name && shown === step.shown) === at,
    );
  });

  async function lineageNamed(written: string, from: string): Promise<Lineage> {
    let name = written.replace(/^\\/, '');
    for (let hops = 0; hops < MOST_ALIASES; hops++) {
      const type = await classes.find(name, from);
      if (type) return classes.lineageOf(type);
      const next = await classOfService(name);
      if (!next || next === name) break;
      name = next;
    }
    return { classes: [], missing: [name], isTranslated: false };
  }

  const registeredBy = memoized(async (file: string): Promise<string[]> => {
    const code = sources.text(file)?.includes('registerContext') ? await sources.codeAt(file) : undefined;
    return code ? registeredIn(code) : [];
  });

  /** With the contexts that those register. Undefined if one is not resolved. */
  async function lineagesOf(names: readonly string[], from: string): Promise<Lineage[] | undefined> {
    const [all, lineages] = [new Set(names), [] as Lineage[]];
    for (const name of all) {
      if (name.includes(HOLE) || name.includes('%')) return undefined;
      const lineage = await lineageNamed(name, from);
      lineages.push(lineage);
      for (const { file } of lineage.classes) for (const added of await registeredBy(file)) all.add(added);
    }
    return lineages;
  }

  function loadedBy(lineages: readonly Lineage[]): Loaded {
    const missing = lineages.flatMap((lineage) => lineage.missing);
    const unseen = missing.find((name) => !LIBRARY_STEPS.has(name) && !hasNoSteps(name));
    const known = missing.flatMap((name) => LIBRARY_STEPS.get(name) ?? []);
    const hasMink = missing.includes(MINK_CONTEXT);
    return {
      definitions: new Set(lineages.flatMap(stepsOf)),
      gap: unseen && libraryGap(unseen),
      defines: known.length > 0 ? ({ text }) => known.some((steps) => steps().test(text)) : undefined,
      isTranslated: hasMink || lineages.some(({ isTranslated }) => isTranslated),
    };
  }

  return {
    async named(names, from) {
      const lineages = await lineagesOf(names, from);
      if (!lineages) return undefined;
      const isGuess = names.join() === 'FeatureContext' && lineages[0]?.classes.length === 0;
      // Behat 2 adds contexts from code.
      const isOld = lineages.some((lineage) =>
        lineage.classes.some(({ file }) => sources.text(file)?.includes('useContext(')),
      );
      return isGuess || isOld ? undefined : loadedBy(lineages);
    },
    below: memoized(async (folder: string) => {
      const types = files
        .filter(({ path }) => path.startsWith(folder) && !isInstalled(path))
        .flatMap(({ declarations }) =>
          declarations.filter(
            (type) => stepsByClass.has(type) || (type.role === 'class' && type.name.endsWith('Context')),
          ),
        );
      return { ...loadedBy(await Promise.all(types.map(classes.lineageOf))), choose: chooseOne };
    }),
  };
}
