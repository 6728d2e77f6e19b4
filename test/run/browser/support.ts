import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findBrowser } from '../../../src/run/browser/find-browser.ts';
import { folderOf } from '../../code/tree/project.ts';

export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** Each page is HTML or a handler. Any other path is not found. */
export async function siteOf(pages) {
  const { url } = await serve((request, response) => {
    const page = new Map(Object.entries(pages)).get(request.url);
    if (typeof page === 'function') page(request, response);
    else response.writeHead(page === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(page ?? 'No');
  });
  return url;
}

/** A folder of shell scripts that can be run. */
export function programsOf(scripts) {
  const folder = folderOf(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

/** The real browser, behind a proxy that records and refuses whatever is not for loopback. */
export async function watchedBrowser() {
  const sentAway = [];
  const { server, url } = await serve((request, response) =>
    response.writeHead(502).end(`${sentAway.push(request.url)}`),
  );
  server.on('connect', (request, socket) => {
    sentAway.push(request.url);
    socket.destroy();
  });
  const script = `echo "$TMPDIR" > "$0.folder"; exec '${findBrowser(process)}' --proxy-server=${url} "$@"`;
  const program = join(programsOf({ browser: script }), 'browser');
  const folder = () => readFileSync(`${program}.folder`, 'utf8').trim();
  return {
    machine: { platform: process.platform, env: { SPECPROOF_BROWSER: program } },
    sentAway,
    folder,
    processes: () =>
      spawnSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' })
        .stdout.split('\n')
        .filter((line) => line.includes(folder())),
  };
}
