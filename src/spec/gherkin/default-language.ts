/** The dialect that a project's runner takes for files without a language header. */
import { memoized } from '../../base/collections.ts';
import { join, posix } from '../../base/paths.ts';
import { readSettings } from '../../code/tree/disk.ts';
import { dialectCodeOf } from './dialects.ts';

const SETTINGS: readonly (readonly [file: RegExp, language: RegExp])[] = [
  [/^\.?cucumber\.([cm]?[jt]s|json|ya?ml)$/, /(?:\blanguage["']?\s*:\s*|--language[ =]+)["'`]?([\w-]+)/],
  [/^package\.json$/, /cucumber-js\b[^\n]{0,500}--language[ =]+([\w-]+)/],
  [
    /^playwright\b.*\.config\.[cm]?[jt]s$|^playwright\.config\./,
    /defineBdd\w+\([^)]{0,2000}?\blanguage\s*:\s*["'`]([\w-]+)/,
  ],
  [
    /^(behave\.ini|\.behaverc|setup\.cfg|tox\.ini|pyproject\.toml)$/,
    /^\[(?:tool\.)?behave\]\n(?:(?!\[).*\n)*?lang[ \t]*[=:][ \t]*["']?([\w-]+)/m,
  ],
  [/^(reqnroll|specflow)\.json$/i, /"language"\s*:\s*\{[^}]{0,500}?"feature"\s*:\s*"([\w-]+)"/i],
  [/^app\.config$/i, /<language\s[^>]{0,200}?feature="([\w-]+)"/],
];

const COMMENT = /^[ \t]*(#|;|\/\/|<!--).*\n/gm;

/** Gives, for a feature file, what the nearest configuration above it says. `files` are all of the project's. */
export function runnerLanguages(root: string, files: readonly string[]): (feature: string) => string | undefined {
  const stated = new Map<string, string>();
  for (const file of files) {
    const name = file.slice(file.lastIndexOf('/') + 1);
    const pattern = SETTINGS.find(([names]) => names.test(name))?.[1];
    const written = pattern?.exec(readSettings(join(root, file)).replace(COMMENT, ''))?.[1];
    const code = written && dialectCodeOf(written);
    if (code) stated.set(posix.dirname(file), code);
  }
  const inFolder = memoized((folder: string): string | undefined => {
    const above = posix.dirname(folder);
    return stated.get(folder) ?? (above === folder ? undefined : inFolder(above));
  });
  return (feature) => (stated.size > 0 ? inFolder(posix.dirname(feature)) : undefined);
}
