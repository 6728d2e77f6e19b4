import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { inPackage } from '../../src/base/paths.ts';
import { findSuites } from '../../src/run/find-suites.ts';
import { type RunOptions, runTests } from '../../src/run/run-tests.ts';
import type { SuiteRun } from '../../src/run/test-run.ts';
import { openWorkspace } from '../../src/run/workspace.ts';

/** An object is written as JSON. */
export type Files = Record<string, string | object>;

export function write(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content, undefined, 2);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

/** Its name has a space, as many a user's folder does. */
export function project(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'a project-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  write(root, files);
  return root;
}

/** A project that borrows the packages of this one. */
export function nodeProject(files: Files): string {
  const root = project(files);
  symlinkSync(inPackage('node_modules'), join(root, 'node_modules'));
  return root;
}

export function setEnv(name: string, value: string | undefined): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

function contentsOf(folder: string, path = ''): string[] {
  return readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) => {
    const inner = join(path, entry.name);
    if (entry.isDirectory()) return [inner, ...contentsOf(folder, inner)];
    return entry.isFile() ? `${inner}: ${readFileSync(join(folder, inner), 'utf8')}` : inner;
  });
}

/** Runs the tests, and checks that every file and folder of the project is as it was. */
export async function runUntouched(root: string, options?: RunOptions) {
  const before = contentsOf(root);
  const run = await runTests(root, options);
  expect(contentsOf(root)).toEqual(before);
  return run;
}

export async function runOnly(root: string, options?: RunOptions): Promise<SuiteRun> {
  const { suites } = await runUntouched(root, options);
  expect(suites).toHaveLength(1);
  return suites[0];
}

export function outcomesOf({ tests }: SuiteRun): string[] {
  return tests.map(({ name, outcome }) => `${outcome}: ${name}`).sort();
}

export function detect(files: Files, settings?: RunOptions['suites']) {
  return findSuites(openWorkspace(project(files)), settings);
}

export async function namesFound(files: Files, settings?: RunOptions['suites']): Promise<string[]> {
  return (await detect(files, settings)).map(({ name, framework }) => (framework === 'unknown' ? `${name}?` : name));
}

/** A process that has been killed stays listed, as a zombie, until something collects it. */
export function isRunning(pid: number): boolean {
  const states = execFileSync('sh', ['-c', `ps -o stat= -p ${pid} || true`], { encoding: 'utf8' });
  return /^\s*[^Z\s]/.test(states);
}
