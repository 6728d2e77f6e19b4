/** What the clients of the two hosts have in common. */
import { z } from 'zod';
import type { Client, Reply } from '../http/client.ts';
import type { Connection } from '../http/connection.ts';
import { isFailure } from '../http/service-error.ts';

export interface Api {
  name: string;
  site: string;
  client: Client;
  connection: Connection;
  hasCredential: boolean;
  /** The variables that would give it one. */
  credentialVariables: string;
  /** The login under which the credential writes. Undefined if there is no credential. */
  identity(): Promise<string | undefined>;
}

export const objectId = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected the ID of a git object');

const PAGE_SIZE = 100;

export function isSameLogin(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && a.toLowerCase() === b?.toLowerCase();
}

/** Remembers the answer, but not a failure. */
export function once<Result>(ask: () => Promise<Result>): () => Promise<Result> {
  let answer: Promise<Result> | undefined;
  return () => {
    answer ??= ask().catch((error: unknown) => {
      answer = undefined;
      throw error;
    });
    return answer;
  };
}

export async function ifFound<Result>(answer: Promise<Result>): Promise<Result | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (isFailure(error, 'not-found')) return undefined;
    throw error;
  }
}

export function needCredential({ client, hasCredential, name, credentialVariables }: Api, purpose: string): void {
  if (!hasCredential) throw client.failure('credential', `To ${purpose} on ${name}, set ${credentialVariables}.`);
}

/** Both hosts answer 404 for what the credential may not see. */
export async function mustExist<Result>(api: Api, what: string, answer: Promise<Result>): Promise<Result> {
  const found = await ifFound(answer);
  if (found !== undefined) return found;
  const { client, site, hasCredential, credentialVariables } = api;
  throw hasCredential
    ? client.failure('not-found', `${site} has no ${what}, or the token may not see it.`, 404)
    : client.failure('credential', `${site} shows no ${what}. If it is private, set ${credentialVariables}.`, 404);
}

/** Only the link's query is used: behind a proxy, its host is not the configured one. */
function nextQuery({ headers }: Reply, query: URLSearchParams): URLSearchParams | undefined {
  const link = /<[^>?]*\?([^>]*)>\s*;\s*rel="next"/.exec(headers.get('link') ?? '')?.[1];
  if (link) return new URLSearchParams(link);
  const page = headers.get('x-next-page');
  return page ? new URLSearchParams({ ...Object.fromEntries(query), page }) : undefined;
}

export async function readPages<Item>(
  client: Client,
  path: string,
  item: z.ZodType<Item>,
  mostPages: number,
): Promise<{ items: Item[]; isWhole: boolean }> {
  const [route, written] = path.split('?');
  const schema = z.array(item);
  const items: Item[] = [];
  let query: URLSearchParams | undefined = new URLSearchParams(written);
  query.set('per_page', String(PAGE_SIZE));
  for (let pages = 0; query && pages < mostPages; pages++) {
    const reply = await client.send({ path: `${route}?${query}` });
    for (const one of client.parse(reply, schema)) items.push(one);
    // An empty page need not be the last: GitLab takes hidden notes out after paging.
    query = nextQuery(reply, query);
  }
  return { items, isWhole: !query };
}

const MOST_PAGES = 100;

/** For a list of which a part would mislead. */
export async function readAll<Item>(client: Client, path: string, item: z.ZodType<Item>): Promise<Item[]> {
  const { items, isWhole } = await readPages(client, path, item, MOST_PAGES);
  if (!isWhole) throw client.failure('invalid', `${path.split('?')[0]} lists over ${MOST_PAGES * PAGE_SIZE} items.`);
  return items;
}
