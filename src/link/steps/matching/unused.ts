import type { Sources } from '../../../code/steps/sources.ts';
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
  { reading, claims, called }: FrameworkMatches,
  sources: Sources,
  features: readonly Feature[],
): Promise<Definition[]> {
  const whole = new Set(
    features.filter(({ scenarios }) => scenarios.every(({ omitted }) => !omitted)).map(({ file }) => file),
  );
  const unread = sources.files.filter((file) => /\.feature(?:\.md)?$/.test(file) && !whole.has(file));
  const inReach = definitionsOf((await Promise.all(unread.map((file) => reading.suitesOf(file)))).flat());
  const loaded = definitionsOf([...claims.values()].flatMap(({ suites }) => suites));
  const used = new Set([...called, ...[...claims.values()].flatMap((claim) => [...claim.used])]);
  // One place may stand for several patterns, as a call in a loop does.
  const places = new Set([...used].map(({ file, line }) => `${line} ${file}`));
  return reading.definitions.filter(
    (one) => loaded.has(one) && !inReach.has(one) && !one.fault && !places.has(`${one.line} ${one.file}`),
  );
}
