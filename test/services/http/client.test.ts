import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { createClient } from '../../../src/services/http/client.ts';
import { addressIn, type Connection } from '../../../src/services/http/connection.ts';
import { type Fault, startServer } from '../../support/fakes/hosts/server.ts';

const TOKEN = 'tok.en-1';

function clientOf(base: string, given: Partial<Connection> = {}, token = TOKEN) {
  const waits: number[] = [];
  const service = { name: 'Shop', base, credentialAdvice: 'Check SHOP_TOKEN.' };
  const client = createClient(
    { ...service, headers: () => ({ 'x-token': token }), secrets: () => [token] },
    { env: {}, sleep: async (milliseconds) => void waits.push(milliseconds), ...given },
  );
  return { client, waits };
}

async function serve(...faults: Fault[]) {
  const server = await startServer(
    () => ({ status: 200, body: { id: 1 } }),
    (seconds) => ({ status: 429, headers: { 'retry-after': String(seconds) } }),
  );
  onTestFinished(server.close);
  for (const fault of faults) server.fail(fault);
  return { ...server, ...clientOf(`${server.url}/api`) };
}

it.each([
  ['GET', { status: 401 }, 'credential', 1],
  ['GET', { status: 403 }, 'forbidden', 1],
  ['GET', { status: 410 }, 'not-found', 1],
  ['GET', { status: 422 }, 'invalid', 1],
  ['GET', { status: 503 }, 'unavailable', 4],
  ['GET', { drop: 'midway' }, 'unavailable', 4],
  ['PUT', { drop: 'after' }, 'unavailable', 4],
  ['POST', { status: 503 }, 'uncertain', 1],
  ['POST', { drop: 'before' }, 'uncertain', 1],
  ['POST', { drop: 'after' }, 'uncertain', 1],
  ['POST', { rateLimitSeconds: 1 }, 'rate-limit', 4],
  ['GET', { rateLimitSeconds: 121 }, 'rate-limit', 1],
] as const)('a %s that always meets %j fails as %s after %i requests', async (method, fault, kind, count) => {
  const { client, requests } = await serve({ ...fault, times: 9 });
  await expect(client.send({ method, path: '/x' })).rejects.toMatchObject({ kind });
  expect(requests).toHaveLength(count);
});

it('takes a POST whose connection is refused for unsent, and sends it once the server is back', async () => {
  let arrived = 0;
  const server = createServer((_, response) => response.end(String(++arrived)));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  const base = `http://127.0.0.1:${port}`;
  const request = { method: 'POST', path: '/x' } as const;
  const { client, waits } = clientOf(base);
  const refused = { kind: 'unavailable', message: expect.stringContaining('ECONNREFUSED') };
  await expect(client.send(request)).rejects.toMatchObject(refused);
  expect(waits).toEqual([1000, 2000, 4000]);
  const sleep = async () => void (await once(server.listen(port, '127.0.0.1'), 'listening'));
  await clientOf(base, { sleep }).client.send(request);
  expect(arrived).toBe(1);
});

it('keeps the process alive until a request is answered, and no longer', async () => {
  const { client } = await serve();
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const send = globalThis.fetch;
  const isHeld = () => timers.mock.results[timers.mock.calls.findIndex(([, wait]) => wait === 30_000)].value.hasRef();
  const held: boolean[] = [];
  const fetching = vi.spyOn(globalThis, 'fetch').mockImplementation((...args) => {
    held.push(isHeld());
    return send(...args);
  });
  onTestFinished(() => {
    timers.mockRestore();
    fetching.mockRestore();
  });
  await client.send({ path: '/x' });
  expect([...held, isHeld()]).toEqual([true, false]);
});

it('backs off, obeys Retry-After, and repeats a POST that is safe to repeat', async () => {
  const past = { 'retry-after': new Date(0).toUTCString() };
  const { client, waits } = await serve({ rateLimitSeconds: 9 }, { status: 500 }, { status: 503, headers: past });
  const request = { method: 'POST', path: '/x', isRepeatable: true } as const;
  expect(await client.json(request, z.object({ id: z.number() }))).toEqual({ id: 1 });
  expect(waits).toEqual([9000, 2000, 0]);
});

it('shows no token, query, control character or page of HTML in an error', async () => {
  const { client, url } = await serve({ status: 401, body: `Bad\x1b\n${TOKEN}` }, { status: 400, body: '\n<html>' });
  await expect(client.send({ path: '/x?key=1' })).rejects.toThrow(
    'Shop answered 401 to GET /x: Bad ***. Check SHOP_TOKEN.',
  );
  await expect(client.send({ path: '/x' })).rejects.toThrow(/^Shop answered 400 to GET \/x\.$/);
  const broken = clientOf(url, {}, 'two\nlines').client;
  await expect(broken.send({ path: '/x' })).rejects.toThrow(/^(?!.*lines)/s);
});

it('names a reply that is not JSON, or of another shape', async () => {
  const { client } = await serve({ status: 200, body: '<html>Sign in' });
  const schema = z.object({ id: z.string() });
  await expect(client.json({ path: '/x' }, schema)).rejects.toThrow('did not answer in JSON');
  await expect(client.json({ path: '/x' }, schema)).rejects.toThrow('unknown shape, at "id"');
});

it('follows a download to another origin without the token, and sends nothing else there', async () => {
  const other = await serve();
  const { client } = await serve({ status: 307, headers: { location: `${other.url}/file` }, times: 2 });
  await client.send({ path: '/x' });
  await expect(client.send({ method: 'POST', path: '/x', json: {} })).rejects.toMatchObject({ status: 307 });
  await expect(client.send({ path: `${other.url}/next` })).rejects.toThrow(`pointed to ${other.url}`);
  expect(other.requests.map(({ path, headers }) => [path, headers['x-token']])).toEqual([['/file', undefined]]);
});

it('keeps the token and the body through a redirect at home, and ends a loop', async () => {
  const { client, requests, fail } = await serve({ status: 307, headers: { location: '/moved' } });
  await client.send({ method: 'POST', path: '/x', json: { a: 1 } });
  expect(requests[1]).toMatchObject({ path: '/moved', body: { a: 1 }, headers: { 'x-token': TOKEN } });
  fail({ status: 302, headers: { location: '/again' }, times: Infinity });
  await expect(client.send({ path: '/x' })).rejects.toMatchObject({ kind: 'invalid', status: 302 });
});

it('refuses a huge reply, or cuts it on request', async () => {
  const { client } = await serve({ status: 200, body: Buffer.alloc(65 * 2 ** 20), times: 2 });
  await expect(client.send({ path: '/x' })).rejects.toThrow('sent over 64 MB');
  expect((await client.send({ path: '/x', cutAfter: 10 })).bytes.length).toBeLessThan(2 ** 24);
});

it('gives up on a server that never answers, and stops when the caller does', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  const caller = new AbortController();
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { client } = clientOf(base, { signal: caller.signal });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  server.once('request', () => vi.advanceTimersByTime(30_000));
  await expect(client.send({ method: 'POST', path: '/x' })).rejects.toThrow('no answer in time');
  server.once('request', () => caller.abort(new Error('Interrupted')));
  await expect(client.send({ path: '/x' })).rejects.toThrow(/^Interrupted$/);
});

it('takes an address without its scheme, and none with a password', () => {
  const read = (URL: string) => addressIn({ env: { URL } }, 'URL');
  expect(['shop.example/api/', ''].map(read)).toEqual(['https://shop.example/api', undefined]);
  for (const written of ['https://ana:secret@shop.example', 'ftp://shop.example', 'a b'])
    expect(() => read(written)).toThrow(/^URL must be an address(?!.*secret)/);
});
