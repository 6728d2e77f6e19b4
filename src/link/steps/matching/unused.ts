import { addTo } from '../../../base/collections.ts';
import type { Place } from '../../../code/steps/code-file.ts';
import { isInstalled, type Sources } from '../../../code/steps/sources.ts';
import { HOLE } from '../../../code/steps/value.ts';
import type { Feature } from '../../../spec/gherkin/feature.ts';
import type { Definition, Suite } from '../frameworks/framework.ts';
import type { FrameworkMatches } from './match-framework.ts';
import { stepWords } from './nearest.ts';

export interface Unused {
  definitions: Definition[];
  /** Why others that no step matches are not among them. */
  notes: string[];
}

function definitionsOf(suites: readonly Suite[]): Set<Definition> {
  const sets = new Set(
    suites.flatMap(({ definitions, possible }) => (possible ? [definitions, possible] : [definitions])),
  );
  return new Set([...sets].flatMap((set) => [...set]));
}

/** One place may stand for several patterns, as a call in a loop does. */
function placeOf({ file, line }: Place): string {
  return `${file}:${line}`;
}

export function withheldNote(withheld: readonly Place[], reason: string): string {
  const [first, ...rest] = withheld.map(placeOf);
  const which =
    rest.length > 0
      ? `${rest.length + 1} definitions, such as that at ${first}. They are`
      : `the definition at ${first}. It is`;
  return `No checked step matches ${which} not reported as unused, because ${reason}.`;
}

/** Those in a suite that no step matches or may match. A definition in reach of a step that was not read is none. */
export async function unusedDefinitions(
  { reading, claims }: FrameworkMatches,
  all: readonly FrameworkMatches[],
  sources: Sources,
  features: readonly Feature[],
): Promise<Unused> {
  const whole = new Set(
    features.filter(({ scenarios }) => scenarios.every(({ omitted }) => !omitted)).map(({ file }) => file),
  );
  const unread = sources.files.filter((file) => /\.feature(?:\.md)?$/.test(file) && !whole.has(file));
  const inReach = definitionsOf((await Promise.all(unread.map((file) => reading.suitesOf(file)))).flat());
  const suites = [...claims.values()].flatMap((claim) => claim.suites);
  const loaded = definitionsOf(suites.filter(({ isGuessed }) => !isGuessed));
  // Two runners may load one definition.
  const matched = all.flatMap((one) => [...one.claims.values()].flatMap((claim) => [...claim.used]));
  const used = [...matched, ...all.flatMap(({ called }) => called)];
  const usedFiles = new Set(used.map(({ file }) => file));
  const inSuites = definitionsOf(suites);
  for (const one of inSuites) if (usedFiles.has(one.file)) loaded.add(one);
  const [matchedAt, usedAt] = [new Set(matched.map(placeOf)), new Set(used.map(placeOf))];
  const hasOpenCall = reading.called?.some((text) => text.includes(HOLE) && stepWords(text).length === 0);

  const definitions: Definition[] = [];
  const withheld = new Map<string, Definition[]>();
  for (const one of reading.definitions) {
    if (!inSuites.has(one) || one.fault || isInstalled(one.file) || matchedAt.has(placeOf(one))) continue;
    if (usedAt.has(placeOf(one))) {
      if (hasOpenCall) addTo(withheld, 'code calls a step whose text is not resolved', one);
    } else if (inReach.has(one)) addTo(withheld, 'some feature file was not checked in full', one);
    else if (!loaded.has(one)) addTo(withheld, 'no configuration says which features run with that code', one);
    else definitions.push(one);
  }
  return { definitions, notes: [...withheld].map(([reason, some]) => withheldNote(some, reason)) };
}
