/** What a Python project's files say of a runner: its settings, and the release that is used. */
import { parseToml } from '../../../../code/resources/keyed/toml.ts';
import type { Sources } from '../../../../code/steps/sources.ts';

/** The lines of a value in an INI file, which goes on for as long as they are indented. */
function iniValue(text: string, sections: readonly string[], key: string): string[] {
  const section = text.split(/^\[/m).find((part) => sections.some((name) => part.startsWith(`${name}]`)));
  const value = new RegExp(String.raw`^${key}[ \t]*[=:](.*(?:\n[ \t]+.*)*)`, 'm').exec(section ?? '')?.[1] ?? '';
  return value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /^[^#;]/.test(line));
}

/** A setting's lines or items, from an INI or a TOML file. `sections` are named as each of those would. */
export async function settingOf(
  sources: Sources,
  file: string,
  sections: readonly string[],
  key: string,
): Promise<string[]> {
  const text = sources.text(file) ?? '';
  if (!text.includes(key)) return [];
  if (!file.endsWith('.toml')) return iniValue(text, sections, key);
  const paths = sections.map((section) => `${section}.${key}`);
  const { leaves } = await parseToml(text);
  return leaves
    .filter(({ keys }) => paths.includes(keys.filter((one) => typeof one === 'string').join('.')))
    .map(({ value }) => String(value));
}

const LOCKS = /^(?:poetry|uv|pdm|Pipfile)\.lock$/;
const REQUIREMENTS =
  /^(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|Pipfile)$|(?:requirements|constraints).*\.(?:txt|in)$/;

function compare(version: string, release: string): number {
  const [own, other] = [version, release].map((one) => one.split('.').map((part) => Number.parseInt(part, 10) || 0));
  return [0, 1, 2].map((at) => (own?.[at] ?? 0) - (other?.[at] ?? 0)).find(Boolean) ?? 0;
}

/** Whether the project's copy of a package is older than a release. Undefined if it may be either. */
export function isOlderThan(sources: Sources, name: string, release: string): boolean | undefined {
  const spelt = name.replace('-', '[-_]');
  const texts = (files: RegExp) => sources.named(files).map((file) => sources.text(file) ?? '');
  const locked = new RegExp(
    String.raw`name = "${spelt}"\s+version = "([\d.]+)|"${spelt}": \{[^}]*"version": "==([\d.]+)`,
  );
  const required = new RegExp(
    String.raw`(?<![\w#-])${spelt}(?:\[\w+\])? *(?:= *["'])?(==|~=|<=|>=|[<>^~]|(?<=["'])) *(\d[\d.]*)`,
    'g',
  );
  const locks = texts(LOCKS).flatMap((text) => locked.exec(text)?.slice(1).find(Boolean) ?? []);
  const bounds =
    locks.length > 0
      ? locks.map((version) => ['==', version])
      : texts(REQUIREMENTS).flatMap((text) => [...text.matchAll(required)].map((found) => found.slice(1)));
  const answers = bounds.flatMap(([operator = '', version = '']) => {
    const order = compare(version, release);
    if (operator.startsWith('<')) return order < 0 || (order === 0 && operator === '<') ? [true] : [];
    if (order >= 0) return [false];
    const isCapped = /^[\^~]/.test(operator) && Number.parseInt(version, 10) < Number.parseInt(release, 10);
    return isCapped || operator === '==' || operator === '' ? [true] : [];
  });
  return answers.every((answer) => answer === answers[0]) ? answers[0] : undefined;
}
