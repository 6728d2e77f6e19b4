/** `pr` against the fake hosts, past each limit of docs/pr-hosts.md. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { memoized } from '../../src/base/collections.ts';
import { startFakeGithub } from '../../test/support/fakes/github.ts';
import { startFakeGitlab } from '../../test/support/fakes/gitlab.ts';
import { MET, MISSING, NOT_MISSING, SMALL, SMS, verdicts } from './small-project.ts';
import { all, type Expectation, json, MEGABYTE, stops, type Trial, times } from './trial.ts';

const HOSTS = { GitHub: startFakeGithub, GitLab: startFakeGitlab };
const BOTH = Object.keys(HOSTS);

type Files = Record<string, string>;

interface Setup {
  hosts?: string[];
  /** What the change adds. */
  files?(): Files;
  commits?: number;
  /** Changes the fake host or its pull request. */
  arrange?(host, pull): unknown;
  options?: string;
}

/** Straight into git, which keeps equal files once, so that a commit of gigabytes needs no room. */
function commitInto(root: string, added: Files, commits: number): void {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const blobs: string[] = [];
  const markOf = memoized((text: string) => blobs.push(`blob\nmark :${blobs.length + 1}\n${data(text)}`));
  const commit = (branch: string, files: Files, from = '') =>
    `commit refs/heads/${branch}\ncommitter Bench <bench@example.org> 0 +0000\n${data('Change')}${from}` +
    Object.entries(files)
      .map(([path, text]) => `M 644 :${markOf(text)} ${path}\n`)
      .join('');
  const log = [
    commit('main', SMALL),
    commit('work', added, 'from refs/heads/main\n'),
    ...times(commits - 1, () => commit('work', {})),
  ];
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input: [...blobs, ...log].join('') });
}

function onHosts(name: string, setup: Setup, expectation: (run, host) => void): Trial[] {
  const { hosts = BOTH, files = () => modules(1), commits = 1, arrange, options = '--json' } = setup;
  return hosts.map((kind): Trial => {
    let host: Awaited<ReturnType<(typeof HOSTS)[keyof typeof HOSTS]>>;
    return {
      name: `${kind}, ${name}`,
      files: () => ({}),
      prepare: (root) => commitInto(root, files(), commits),
      async startHost(root) {
        host = await HOSTS[kind]({ git: root, visibility: 'public' });
        const pull = host.addPull({ branch: 'work', body: 'Closes spec.md' });
        arrange?.(host, pull);
        return { pull: pull.url, env: host.env, close: host.close };
      },
      runs: { [`pr PULL ${options}`]: (run) => expectation(run, host) },
    };
  });
}

function modules(count: number, folderOf = (_: number) => 'src/parts'): Files {
  return Object.fromEntries(times(count, (at) => [`${folderOf(at)}/m${at}.js`, `export const m${at} = ${at};\n`]));
}

function copies(count: number, path: (at: number) => string, text: string): Files {
  return Object.fromEntries(times(count, (at) => [path(at), text]));
}

/** Each request is tried four times. */
const always = (fault) => (host) => host.fail({ ...fault, times: 4 });

function readWhole(run, { requests }): void {
  verdicts(MET, MISSING)(run);
  const singly = requests.filter(({ path }) => path.includes('/blobs/')).length;
  assert.ok(singly <= 10, `${singly} files were read singly`);
}

function notSeen(wanted: RegExp): Expectation {
  return all(
    verdicts(/^(?:met|undetermined)$/, NOT_MISSING),
    json((result) => assert.match(JSON.stringify(result.notSeen.slice(-3)), wanted)),
  );
}

const HANGING_UP: Trial = {
  name: 'a host that hangs up at once',
  files: () => ({}),
  async startHost() {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const env = { GITHUB_API_URL: `${site}/api/v3`, GITHUB_TOKEN: 'token' };
    return { pull: `${site}/acme/shop/pull/1`, env, close: () => server.close() };
  },
  runs: { 'pr PULL': stops(/Cannot reach GitHub/) },
};

export const PAST_HOST_LIMITS: Trial[] = [
  ...onHosts('1,000 files', { files: () => modules(1000) }, readWhole),
  ...onHosts(
    '50 files and no token',
    { files: () => modules(50), arrange: (host) => Object.assign(host.env, host.envFor()) },
    readWhole,
  ),
  ...onHosts(
    '600 files that the archive lacks',
    {
      files: () => ({ '.gitattributes': 'src/z export-ignore\n', ...modules(600, () => 'src/z'), 'src/z/sms.js': SMS }),
    },
    notSeen(/sms\.js/),
  ),
  ...onHosts(
    'a file over 50 MB',
    { files: () => ({ 'src/sms.js': SMS + '\n'.repeat(50 * MEGABYTE) }) },
    notSeen(/sms\.js/),
  ),
  ...onHosts(
    'an archive over 2 GB',
    {
      files: () => ({
        ...copies(45, (at) => `src/j/${at}.png`, ' '.repeat(49 * MEGABYTE)),
        ...modules(600, () => 'src/z'),
        'src/z/sms.js': SMS,
      }),
    },
    notSeen(/sms\.js/),
  ),
  ...onHosts(
    'a truncated tree of 600 folders',
    {
      hosts: ['GitHub'],
      files: () => ({ ...modules(600, (at) => `src/d${at}`), 'src/z/sms.js': SMS }),
      arrange: (host) => Object.assign(host.quirks, { treeEntries: 1000 }),
    },
    notSeen(/too large to list/),
  ),
  ...onHosts(
    '200,001 files',
    { files: () => copies(200_001, (at) => `src/d${at % 100}/f${at}.js`, '') },
    stops(/200,?000 files/),
  ),
  ...onHosts(
    'a paged tree of 201,000 entries',
    {
      hosts: ['GitLab'],
      files: () => ({ ...copies(201_000, (at) => `src/j${at % 100}/${at}.png`, ''), 'src/z/sms.js': SMS }),
      arrange(host) {
        host.quirks.isOld = true;
        // The fake would ask git again for each of 2,000 pages.
        const { tree } = host.git;
        const listed = memoized((asked: string) => tree(...(JSON.parse(asked) as [string, boolean])));
        host.git.tree = (...asked) => listed(JSON.stringify(asked));
      },
    },
    notSeen(/too large to list/),
  ),
  ...onHosts(
    'a commit over 2,000 MB',
    { hosts: ['GitHub'], files: () => copies(2001, (at) => `src/m${at}.js`, '\n'.repeat(MEGABYTE)) },
    stops(/2,?000 MB/),
  ),
  ...onHosts('1,001 commits', { commits: 1001 }, verdicts(MET, MISSING)),
  ...onHosts(
    '10,001 comments',
    { arrange: (_, pull) => times(10_001, () => pull.addComment('ana', 'A remark')), options: '--post' },
    stops(/10,?000/),
  ),
  ...onHosts(
    'an answer over 64 MB',
    { arrange: always({ status: 200, body: ' '.repeat(65 * MEGABYTE) }) },
    stops(/64 MB/),
  ),
  ...onHosts(
    'a rate limit of 5 minutes',
    { arrange: always({ rateLimitSeconds: 300 }) },
    stops(/Try again in [56] minutes/),
  ),
  ...onHosts(
    'no answer in 30 seconds',
    { hosts: ['GitHub'], arrange: always({ hold: () => new Promise(() => {}) }) },
    stops(/no answer in time/),
  ),
  HANGING_UP,
];
