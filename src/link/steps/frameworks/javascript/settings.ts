/** Reads a JavaScript tool's configuration, be it data or code. Code is never run. */
import { familyOfPath } from '../../../../code/steps/families.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { entryOf, itemsOf, spell, textOf, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import { wordsOf } from '../common/launches.ts';

export const SCRIPT = '[cm]?[jt]s';

/** What a function gives, and the options inside `defineConfig(…)`. */
function unwrapped(value: Value | undefined): Value | undefined {
  const result = value?.kind === 'declared' ? value.call([UNKNOWN, UNKNOWN]) : value;
  return result?.kind === 'call' && result.callee.path.endsWith('defineConfig') ? result.args[0] : result;
}

/** A data file's content, or a module's exports as a record, with its default export as `default`. */
export async function exportsOf(sources: Sources, file: string): Promise<Value> {
  if (!familyOfPath(file)) return sources.data(file);
  const code = await sources.codeAt(file);
  if (!code) return UNKNOWN;
  const names = code.declarations
    .filter(({ parent, modifiers }) => !parent && modifiers.includes('export'))
    .map(({ name, modifiers }) => (modifiers.includes('default') ? 'default' : name));
  return { kind: 'record', entries: new Map(names.map((name) => [name, unwrapped(code.valueAt(name)) ?? UNKNOWN])) };
}

/** The one object that a file gives, however it is exported. */
export async function settingsOf(sources: Sources, file: string): Promise<Value> {
  const all = await exportsOf(sources, file);
  // A project's own `defineConfig` merges in ways that cannot be followed, and keeps what it is given.
  const given = (await sources.codeAt(file))?.calls.find(({ name }) => name === 'defineConfig')?.argument(0);
  if (given?.kind === 'record') return given;
  return (all.kind === 'record' && all.entries.get('default')) || all;
}

/** A setting that is a text or a list of texts, with `HOLE` for what is not known. */
export function spelledAt(settings: Value | undefined, ...keys: string[]): string[] {
  return itemsOf(entryOf(settings, ...keys)).map(spell);
}

/** The arguments of each command in a manifest's scripts that starts the program. */
export function scriptArguments(manifest: Value, program: RegExp): string[][] {
  const scripts = entryOf(manifest, 'scripts');
  const lines = scripts?.kind === 'record' ? [...scripts.entries.values()].flatMap((line) => textOf(line) ?? []) : [];
  return lines.flatMap(wordsOf).flatMap((words) => {
    const at = words.findIndex((word) => program.test(word));
    // `npm run cucumber` starts another script.
    return at < 0 || /^(?:run|run-[sp]|npm-run-all)$/.test(words[at - 1] ?? '') ? [] : [words.slice(at + 1)];
  });
}
