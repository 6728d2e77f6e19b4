/** What a trial is, and the parts that trials are made of. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import type { Run } from './capped.ts';

/** Throws if the answer is not true. */
export type Expectation = (run: Run) => void;

/** A host on loopback. `PULL` in a command line stands for its pull request. */
export interface Host {
  pull: string;
  env: Record<string, string>;
  close(): unknown;
}

export interface Trial {
  name: string;
  files(): Record<string, string | Uint8Array>;
  prepare?(root: string, cache: string): unknown;
  startHost?(root: string): Promise<Host>;
  /** Each command line, with what it must answer. They share a cache. */
  runs: Record<string, Expectation>;
}

export const MEGABYTE = 2 ** 20;

export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

export function lines(count: number, make: (at: number) => string): string {
  return `${times(count, make).join('\n')}\n`;
}

/** A made-up word for each number, since digits are no part of a name's words. */
export function wordFor(number: number): string {
  const syllable = (digit) => 'bdfgklmnpr'[digit % 10] + 'aou'[digit % 3];
  return `${[...String(number).padStart(3, '0')].map(Number).map(syllable).join('')}x`;
}

export function all(...expectations: Expectation[]): Expectation {
  return (run) => {
    for (const expectation of expectations) expectation(run);
  };
}

export function says(wanted: RegExp): Expectation {
  return ({ stdout, stderr }) => assert.ok(wanted.test(stdout), `no ${wanted} in: ${stderr}${stdout.slice(0, 600)}`);
}

export function stops(wanted: RegExp): Expectation {
  return ({ status, stderr }) => assert.ok(status === 2 && wanted.test(stderr), `exit code ${status}: ${stderr}`);
}

export function json(check: (result) => void): Expectation {
  return ({ status, stdout, stderr }) => {
    assert.notEqual(status, 2, stderr);
    check(JSON.parse(stdout));
  };
}

export function commitAll(root: string, branch: string): void {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.org', ...args], { cwd: root });
  git('init', '-q');
  git('checkout', '-qb', branch);
  git('add', '.');
  git('commit', '-qm', branch);
}
