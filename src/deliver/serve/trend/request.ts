/** What an address asks for. A value that cannot be meant is refused by name, and never taken for another. */
import { type Days, PERIODS } from '../../history/trends/period.ts';

const PAGE_SIZE = 25;
const MOST_PAGE_SIZE = 100;
const MOST_SEARCH_CHARACTERS = 200;
export const USUAL_DAYS: Days = 30;

export class Refusal extends Error {
  constructor(
    readonly status: 400 | 404,
    message: string,
  ) {
    super(message);
  }
}

export interface Asked {
  /** Of the page, even where its JSON is asked for. */
  path: string;
  query: URLSearchParams;
  /** The part of the path that names a ticket or a run. */
  id: string;
}

export function wholeNumber(text: string): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}

export function numberIn({ query }: Asked, name: string): number | undefined {
  const text = query.get(name);
  if (!text) return undefined;
  const value = wholeNumber(text);
  if (value === undefined) throw new Refusal(400, `"${name}" must be a whole number, from 1 up.`);
  return value;
}

export function choiceIn<Choice extends string | number>(
  { query }: Asked,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = query.get(name);
  const choice = choices.find((one) => String(one) === text);
  if (text && choice === undefined) throw new Refusal(400, `"${name}" must be one of ${choices.join(', ')}.`);
  return choice;
}

export function daysIn(asked: Asked): Days {
  return choiceIn(asked, 'days', PERIODS) ?? USUAL_DAYS;
}

export function sizeIn(asked: Asked): number {
  const size = numberIn(asked, 'size') ?? PAGE_SIZE;
  if (size > MOST_PAGE_SIZE) throw new Refusal(400, `"size" must be at most ${MOST_PAGE_SIZE}.`);
  return size;
}

export function searchIn({ query }: Asked): string {
  const search = query.get('q')?.trim() ?? '';
  if (search.length > MOST_SEARCH_CHARACTERS)
    throw new Refusal(400, `"q" must be at most ${MOST_SEARCH_CHARACTERS} characters.`);
  return search;
}
