/** Requests to one service: timeouts, retries, size caps, and a token that goes nowhere else. */
import type { z } from 'zod';
import { attempt, messageOf } from '../../base/errors.ts';
import { type Connection, wait } from './connection.ts';
import { type FailureKind, ServiceError } from './service-error.ts';

const ATTEMPTS = 4;
const REPLY_MILLISECONDS = 30_000;
const LONGEST_WAIT_MILLISECONDS = 120_000;
const MOST_REPLY_BYTES = 64 * 1024 * 1024;
const MOST_REDIRECTS = 3;
const MOST_QUOTED = 200;
/** A connection that timed out, or whose certificate was refused. */
const UNSENT_CODES = /^UND_ERR_CONNECT_TIMEOUT$|CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;
/** In the default mode Node sends `Sec-Fetch-Mode: cors`, for which GitLab refuses an archive as a hotlink. */
const FETCHING = { redirect: 'manual', mode: 'same-origin' } as const;

export interface Reply {
  status: number;
  headers: Headers;
  bytes: Buffer;
}

export interface Service {
  name: string;
  /** Every path is relative to this. */
  base: string;
  /** They are sent to the origin of `base` only. */
  headers(): Promise<Record<string, string>> | Record<string, string>;
  /** What no message may show. */
  secrets(): readonly (string | undefined)[];
  /** What to check when the token is refused, such as the variable that holds it. */
  credentialAdvice: string;
  /** The milliseconds to wait, if the reply is a rate limit in another form than 429 with `Retry-After`. */
  rateLimit?(reply: Reply): number | undefined;
}

export interface Request {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With its query, or an address that the service gave, such as the next page. */
  path: string;
  json?: unknown;
  headers?: Record<string, string>;
  /** For a POST that does no harm twice. Any other is repeated only after a rate limit, or if it was never sent. */
  isRepeatable?: boolean;
  /** Statuses besides 2xx that the caller reads itself. */
  accepts?: readonly number[];
  /** For `send`: a longer reply is read only until it has passed this many bytes, and is no error. */
  cutAfter?: number;
}

export interface Client {
  /** Throws a `ServiceError`. */
  send(request: Request): Promise<Reply>;
  parse<Value>(reply: Reply, schema: z.ZodType<Value>): Value;
  json<Value>(request: Request, schema: z.ZodType<Value>): Promise<Value>;
  /** A reply that is not held in memory. The caller bounds what it reads. */
  stream(request: Request, milliseconds: number): Promise<AsyncIterable<Uint8Array>>;
  /** An error whose message is free of the service's secrets. */
  failure(kind: FailureKind, message: string, status?: number): ServiceError;
}

const KINDS: Readonly<Record<number, FailureKind>> = {
  401: 'credential',
  403: 'forbidden',
  404: 'not-found',
  410: 'not-found',
};

function retryAfter({ headers }: Reply): number | undefined {
  const value = headers.get('retry-after');
  const milliseconds = value && (/^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now());
  return typeof milliseconds === 'number' && !Number.isNaN(milliseconds) ? Math.max(milliseconds, 0) : undefined;
}

/** Not `AbortSignal.timeout`: inside `any`, Node 20 may collect it as garbage, and it never fires. */
async function within(
  milliseconds: number,
  signal: AbortSignal | undefined,
  ask: (deadline: AbortSignal) => Promise<Response>,
): Promise<Response> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error('no answer in time')), milliseconds);
  try {
    return await ask(signal ? AbortSignal.any([late.signal, signal]) : late.signal);
  } finally {
    // No sooner: Node 20 loses its first request if the server hangs up at once, and would exit with nothing said.
    timer.unref();
  }
}

function causeOf(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error) || 'the connection failed';
}

/** No connection was made. With several addresses, Node reports one error for each. */
function isUnsent(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.every(isUnsent);
  if (!(error instanceof Error)) return false;
  const { syscall, code = '', cause }: NodeJS.ErrnoException = error;
  return syscall === 'connect' || syscall === 'getaddrinfo' || UNSENT_CODES.test(code) || isUnsent(cause);
}

export function createClient(service: Service, connection: Connection): Client {
  const { signal, onStatus } = connection;
  const { name, base } = service;
  const { origin } = new URL(base);

  function redacted(text: string): string {
    return service.secrets().reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '***') : rest), text);
  }

  const failure: Client['failure'] = (kind, message, status) => new ServiceError(kind, redacted(message), status);

  async function open({ method = 'GET', path, json, headers }: Request, milliseconds: number): Promise<Response> {
    let url = new URL(/^https?:/.test(path) ? path : `${base}${path}`);
    if (url.origin !== origin) throw failure('invalid', `${name} pointed to ${url.origin}, which is not ${origin}.`);
    const own = { ...(await service.headers()), ...headers };
    const common = { 'user-agent': 'specproof', ...(json !== undefined && { 'content-type': 'application/json' }) };
    const body = json === undefined ? null : JSON.stringify(json);
    return within(milliseconds, signal, async (deadline) => {
      for (let redirects = 0; ; redirects++) {
        const sent = url.origin === origin ? { ...common, ...own } : common;
        const response = await fetch(url, { ...FETCHING, method, headers: sent, body, signal: deadline });
        const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
        const next = location && new URL(location, url);
        // A download may lie on another host, and goes there without the token. A write goes nowhere else.
        const isFollowed = next && (method === 'GET' || (response.status >= 307 && next.origin === origin));
        if (!isFollowed || redirects === MOST_REDIRECTS) return response;
        await response.body?.cancel();
        url = next;
      }
    });
  }

  async function replyOf({ status, headers, body }: Response, cutAfter = Infinity): Promise<Reply> {
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of body ?? []) {
      length += chunk.length;
      if (length > MOST_REPLY_BYTES) throw failure('invalid', `${name} sent over ${MOST_REPLY_BYTES / 2 ** 20} MB.`);
      chunks.push(chunk);
      if (length > cutAfter) break;
    }
    return { status, headers, bytes: Buffer.concat(chunks) };
  }

  function refusal({ method = 'GET', path }: Request, { status, bytes }: Reply, kind: FailureKind): ServiceError {
    const text = redacted(bytes.toString('utf8', 0, 100 * MOST_QUOTED)).replace(/[\s\p{Cc}]+/gu, ' ');
    const said = /^ ?(?:<|$)/.test(text) ? '' : `: ${text.slice(0, MOST_QUOTED).trim()}`;
    const advice = kind === 'credential' || kind === 'forbidden' ? ` ${service.credentialAdvice}` : '';
    return failure(kind, `${name} answered ${status} to ${method} ${path.split('?')[0]}${said}.${advice}`, status);
  }

  /** `take` gives the result for a good response, or else its reply. */
  async function persist<Result>(
    request: Request,
    milliseconds: number,
    take: (response: Response) => Promise<{ result?: Result; reply?: Reply }>,
  ): Promise<Result> {
    const lost = request.method !== 'POST' || request.isRepeatable ? 'unavailable' : 'uncertain';
    for (let tries = 1; ; tries++) {
      let error: ServiceError;
      let pause = 1000 * 2 ** (tries - 1);
      try {
        const { result, reply } = await take(await open(request, milliseconds));
        const limit = reply && (service.rateLimit?.(reply) ?? (reply.status === 429 ? pause : undefined));
        if (!reply || (result !== undefined && limit === undefined)) return result as Result;
        const kind = reply.status >= 500 ? lost : (KINDS[reply.status] ?? 'invalid');
        error = refusal(request, reply, limit === undefined ? kind : 'rate-limit');
        pause = retryAfter(reply) ?? limit ?? pause;
      } catch (thrown) {
        signal?.throwIfAborted();
        if (thrown instanceof ServiceError) throw thrown;
        const kind = isUnsent(thrown) ? 'unavailable' : lost;
        error = failure(kind, `Cannot reach ${name} at ${origin}: ${causeOf(thrown)}.`);
      }
      if (tries === ATTEMPTS || (error.kind !== 'unavailable' && error.kind !== 'rate-limit')) throw error;
      const seconds = Math.ceil(pause / 1000);
      if (pause > LONGEST_WAIT_MILLISECONDS)
        throw failure(error.kind, `${error.message} Try again in ${Math.ceil(seconds / 60)} minutes.`, error.status);
      onStatus?.(`${error.message} Trying again in ${seconds} s.`);
      await wait(connection, pause);
    }
  }

  function send(request: Request): Promise<Reply> {
    return persist<Reply>(request, REPLY_MILLISECONDS, async (response) => {
      const reply = await replyOf(response, request.cutAfter);
      return response.ok || request.accepts?.includes(reply.status) ? { result: reply, reply } : { reply };
    });
  }

  function parse<Value>({ bytes, status }: Reply, schema: z.ZodType<Value>): Value {
    const content: unknown = attempt(() => JSON.parse(bytes.toString()));
    if (content === undefined)
      throw failure('invalid', `${name} did not answer in JSON. Is ${base} its API, with no sign-on page before it?`);
    const parsed = schema.safeParse(content);
    if (parsed.success) return parsed.data;
    const [{ path = [], message = '' } = {}] = parsed.error.issues;
    throw failure('invalid', `${name} sent a reply of an unknown shape, at "${path.join('.')}": ${message}.`, status);
  }

  return {
    send,
    parse,
    failure,
    json: async (request, schema) => parse(await send(request), schema),
    stream: (request, milliseconds) =>
      persist<AsyncIterable<Uint8Array>>(request, milliseconds, async (response) =>
        response.ok && response.body ? { result: response.body } : { reply: await replyOf(response) },
      ),
  };
}
