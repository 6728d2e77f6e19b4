import type { CriterionPart } from '../criterion.ts';
import { withoutQuotations } from '../outline/inline.ts';

type StepRole = 'given' | 'when' | 'then' | 'and';

const KEYWORDS = new Map(
  Object.entries({
    given: 'Given Dado Dada Dados Angenommen 假设 假設',
    when: 'When Cuando Quando Quand Wenn 当 當',
    // biome-ignore lint/suspicious/noThenProperty: the name of a step
    then: 'Then Entonces Então Alors Dann 则 則 那么',
    and: 'And But',
  }).flatMap(([role, words]) => words.split(' ').map((word) => [word.toLowerCase(), role as StepRole] as const)),
);
const WORDS = [...KEYWORDS.keys()];
const OPENING = new RegExp(`^(${WORDS.join('|')})[:,]? `, 'i');
const ANY_CASE = new RegExp(`(?<![^ ])(${WORDS.join('|')})[:,]? `, 'gi');
const SCENARIO =
  /^(?:Scenario(?: Outline| Template)?|Escenario|Cenário|Scénario|Szenario|场景|場景|シナリオ|시나리오)(?: ?#?[\dA-Z][\w.]{0,6})? ?[:：–—-] ?/i;

export function isScenarioTitle(text: string): boolean {
  return SCENARIO.test(text);
}

export function withoutScenarioKeyword(title: string): string {
  return title.replace(SCENARIO, '');
}

/** The role of the step that a text starts with. */
export function stepOf(text: string): StepRole | undefined {
  return KEYWORDS.get(OPENING.exec(text)?.[1]?.toLowerCase() ?? '');
}

interface Keyword {
  role: StepRole;
  start: number;
  end: number;
}

/** A keyword in lower case counts only as the next step in `Given a, when b, then c`. */
function keywordsIn(text: string): Keyword[] {
  const all = [...withoutQuotations(text).matchAll(ANY_CASE)].map(({ 0: written, 1: word = '', index }) => ({
    role: KEYWORDS.get(word.toLowerCase()) ?? 'and',
    start: index,
    end: index + written.length,
    isCapital: !/^\p{Ll}/u.test(word),
  }));
  const capitals = all.filter(({ isCapital }) => isCapital);
  if (capitals.some(({ role }) => role === 'then') || all[0]?.role !== 'given' || all[0].start > 0) return capitals;
  const then = all.find(({ role }) => role === 'then');
  const when = all.findLast(({ role, start }) => role === 'when' && start < (then?.start ?? 0));
  return [all[0], when, then].filter((keyword) => keyword !== undefined);
}

/** Where the first step with a role starts, in steps written as one text. */
export function startOfStep(text: string, role: StepRole): number | undefined {
  return keywordsIn(text).find((keyword) => keyword.role === role)?.start;
}

/** The parts of steps written as one text. What stands before the first keyword is a title. */
export function stepsIn(text: string, previous: CriterionPart['role'] = 'given'): CriterionPart[] {
  const keywords = keywordsIn(text);
  let role = previous;
  const parts = keywords.map((keyword, at): CriterionPart => {
    if (keyword.role !== 'and') role = keyword.role;
    return { role, text: text.slice(keyword.end, keywords[at + 1]?.start).replace(/[,;]? ?$/, '') };
  });
  const title = withoutScenarioKeyword(text.slice(0, keywords[0]?.start)).replace(/ ?[:.–—-]? ?$/, '');
  return title ? [{ role: 'title', text: title }, ...parts] : parts;
}

/** The parts of a whole scenario in one text. `WHEN … THEN the system SHALL …` is a statement, and has none. */
export function inlineScenario(text: string): CriterionPart[] | undefined {
  if (!/then|entonces|então|alors|dann|则|則|那么/i.test(text)) return undefined;
  const parts = stepsIn(text);
  const has = (role: CriterionPart['role']): boolean => parts.some((part) => part.role === role);
  return has('then') && (has('given') || (has('when') && !/\bSHALL\b/.test(text))) ? parts : undefined;
}
