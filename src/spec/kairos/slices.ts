/** Which criteria belong to a slice that this run does not build. Only the documents can say so. */
import { SpecproofError } from '../../base/errors.ts';
import { criterionIdsIn } from './criterion-ids.ts';
import { type Page, sectionOf } from './page.ts';
import { entriesWith } from './table.ts';

interface Slice {
  name: string;
  criteria: string[];
  isReady: boolean;
}

export interface Slicing {
  /** The slice that this run builds; absent if the feature is not sliced. */
  built?: string;
  /** For a criterion, as `criterionIdsIn` spells it, the slice that has it. */
  later: Map<string, string>;
}

const SLICE = /^slice/;
const LATER = /\blater ?[—–:(-]{1,2} ?(?:slice )?(S\d{1,3})\b/i;

function nameOf(text: string): string {
  const number = /^`?(?:S|slice )?(\d{1,3})\b/i.exec(text)?.[1];
  return number ? `S${Number(number)}` : text;
}

function slicesIn(page: Page | undefined): Slice[] {
  return entriesWith(SLICE, sectionOf(page, /^slices?\b/i)?.lines).map(({ text }) => ({
    name: nameOf(text(SLICE)),
    criteria: criterionIdsIn(text(/criteri|^acs?\b/)),
    isReady: /^`?now\b/i.test(text(/^lands/)) || /^`?(?:nothing|none|n\/a|$)/i.test(text(/^waits/) || text(/^lands/)),
  }));
}

/** Lines such as `AC-4 to AC-6: later — S2`. */
function postponedIn(plan: Page | undefined): Slice[] {
  return (plan?.lines ?? []).flatMap(({ shown }) =>
    shown.split(/[;.] /).flatMap((statement) => {
      const match = LATER.exec(statement.replace(/[`*]/g, ''));
      const criteria = criterionIdsIn(match?.input.slice(0, match.index) ?? '');
      return match?.[1] ? [{ name: nameOf(match[1]), criteria, isReady: false }] : [];
    }),
  );
}

/** Without a name, the run builds the first slice that waits for nothing. */
export function readSlicing(requirements: Page | undefined, plan: Page | undefined, named?: string): Slicing {
  const listed = [...slicesIn(requirements), ...slicesIn(plan)];
  const postponed = postponedIn(plan);
  const open = listed.filter(({ name }) => !postponed.some((slice) => slice.name === name));
  const built = named === undefined ? (open.find(({ isReady }) => isReady) ?? open[0])?.name : nameOf(named);
  if (named !== undefined && listed.length > 0 && !listed.some(({ name }) => name === built)) {
    const names = [...new Set(listed.map(({ name }) => name))].join(', ');
    throw new SpecproofError(`The feature has no slice "${named}". Its slices are ${names}.`);
  }
  const slices = [...listed, ...postponed];
  const own = new Set(slices.flatMap(({ name, criteria }) => (name === built ? criteria : [])));
  const later = new Map(slices.flatMap(({ name, criteria }) => criteria.map((id) => [id, name] as const)));
  for (const id of own) later.delete(id);
  return { ...(built && slices.length > 0 && { built }), later };
}
