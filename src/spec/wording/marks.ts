const LEVEL = 'P[0-4]|(?:must|should|could)(?:[ -]have)?|nice[ -]to[ -]have|critical|high|medium|low';
const PRIORITY = new RegExp(`\\s?[([](?:priority ?[:：]? ?([^()[\\]]{1,30})|(${LEVEL})(?: priority)?)[)\\]]:?`, 'i');
const PRIORITY_TITLE =
  /^(?:(P[0-4])\b|((?:must|should|could)[ -]have|nice[ -]to[ -]have)|(high|medium|low)[ -]priority)/i;

const LATER = `future(?: (?:work|scope|enhancement|feature|release|version|phase|requirement|consideration)s?)?|later|planned|deferred|post[ -]mvp|coming soon|stretch(?: goal)?`;
const PLANNED_MARK = new RegExp(
  `^(?:${LATER})(?: ?\\([^()]{0,40}\\))?(?::| [–—-] )|^[([](?:${LATER})[)\\]]|^[^.:]{0,40}\\((?:${LATER})\\):|[([](?:${LATER})(?:(?:[:,;]| [–—-] | (?:to|for|until|in) )[^()[\\]]{0,60})?[)\\]][.:]?$|[–—] ?(?:${LATER})\\.?$`,
  'i',
);
const PLANNED_VALUE = new RegExp(`^[^a-z]{0,4}(?:${LATER}|next release)(?![a-z])`, 'i');
const DROPPED =
  "removed|deprecated|withdrawn|obsolete|superseded|dropped|descoped|out of scope|won['’]?t(?:[ -](?:have|do|fix))?";
const DROPPED_MARK = new RegExp(
  `^[([]?(?:${DROPPED})(?:[)\\]:.]| [–—(-]| by | in v?\\d|$)|[([](?:${DROPPED})[)\\]]\\.?$`,
  'i',
);

/** Takes a mark such as `(Priority: P1)` or `[Must]` out of a text. */
export function splitPriority(text: string): { priority?: string; rest: string } {
  const leading = /^(P[0-4]): /.exec(text);
  if (leading?.[1]) return { priority: leading[1], rest: text.slice(leading[0].length) };
  const found = /[([]/.test(text) ? PRIORITY.exec(text) : null;
  const isAtAnEnd = found && (found[1] || found.index === 0 || text.length - found.index - found[0].length < 8);
  if (!found || !isAtAnEnd) return { rest: text };
  return { priority: (found[1] ?? found[2] ?? '').trim(), rest: text.replace(found[0], '').replace(/^ ?[:–—-]? /, '') };
}

/** The priority that a heading such as `Must have` gives to all under it. */
export function priorityOfTitle(title: string): string | undefined {
  return PRIORITY_TITLE.exec(title)?.slice(1).find(Boolean);
}

/** `Future: …`, `… (later)` and the like. */
export function isMarkedPlanned(text: string): boolean {
  return PLANNED_MARK.test(text);
}

/** Whether a priority, phase or status puts the work off. */
export function isPlannedValue(value: string): boolean {
  return PLANNED_VALUE.test(value);
}

/** Whether a text, a priority or a status says that the requirement no longer holds. */
export function isMarkedDropped(text: string): boolean {
  return DROPPED_MARK.test(text);
}
