import { isInstalled, type Sources } from '../../../code/steps/sources.ts';
import type { Feature } from '../../../spec/gherkin/feature.ts';
import type { Definition, Suite } from '../frameworks/framework.ts';
import type { FrameworkMatches } from './match-framework.ts';

function definitionsOf(suites: readonly Suite[]): Set<Definition> {
  const sets = new Set(
    suites.flatMap(({ definitions, possible }) => (possible ? [definitions, possible] : [definitions])),
  );
  return new Set([...sets].flatMap((set) => [...set]));
}

/** Those in a suite that no step matches or may match. A definition in reach of a step that was not read is none. */
export async function unusedDefinitions(
  { reading, claims }: FrameworkMatches,
  all: readonly FrameworkMatches[],
  sources: Sources,
  features: readonly Feature[],
): Promise<Definition[]> {
  const whole = new Set(
    features.filter(({ scenarios }) => scenarios.every(({ omitted }) => !omitted)).map(({ file }) => file),
  );
  const unread = sources.files.filter((file) => /\.feature(?:\.md)?$/.test(file) && !whole.has(file));
  const inReach = definitionsOf((await Promise.all(unread.map((file) => reading.suitesOf(file)))).flat());
  const suites = [...claims.values()].flatMap((claim) => claim.suites);
  const loaded = definitionsOf(suites.filter(({ isGuessed }) => !isGuessed));
  // Two runners may load one definition.
  const used = new Set(
    all.flatMap((one) => [...one.called, ...[...one.claims.values()].flatMap((claim) => [...claim.used])]),
  );
  const usedFiles = new Set([...used].map(({ file }) => file));
  for (const one of definitionsOf(suites)) if (usedFiles.has(one.file)) loaded.add(one);
  // One place may stand for several patterns, as a call in a loop does.
  const places = new Set([...used].map(({ file, line }) => `${line} ${file}`));
  return reading.definitions.filter(
    (one) =>
      loaded.has(one) &&
      !inReach.has(one) &&
      !one.fault &&
      !isInstalled(one.file) &&
      !places.has(`${one.line} ${one.file}`),
  );
}
