/** What a folder's files tell pytest and coverage.py. */
import { posix } from '../../../base/paths.ts';
import type { Threshold } from '../../../base/threshold.ts';
import { parseToml } from '../../../code/resources/keyed/toml.ts';
import { optionValue, splitCommands, type Word } from '../../shell.ts';
import { thresholdAt } from '../../thresholds.ts';
import type { Workspace } from '../../workspace.ts';

export interface PythonSettings {
  /** The file that configures pytest, if one does. */
  pytestFile: string | undefined;
  addopts: Word[];
  testPaths: string[];
  /** Whether the project itself measures branches. */
  hasBranches: boolean;
  /** Whether the project says which files are measured. */
  hasSource: boolean;
  thresholds: Threshold[];
}

interface Setting {
  /** With its section, as in `tool.coverage.report.fail_under`. */
  key: string;
  value: string;
  /** An item of a TOML list, which is one word whatever it holds. */
  isItem: boolean;
  offset: number;
}

/** In the order in which each tool looks, with the section that it reads. */
const PYTEST_FILES = [
  ['pytest.toml', 'pytest'],
  ['.pytest.toml', 'pytest'],
  ['pytest.ini', 'pytest'],
  ['.pytest.ini', 'pytest'],
  ['pyproject.toml', 'tool.pytest.ini_options'],
  ['pyproject.toml', 'tool.pytest'],
  ['tox.ini', 'pytest'],
  ['setup.cfg', 'tool:pytest'],
] as const;
const COVERAGE_FILES = [
  ['.coveragerc', /^(coverage:)?(?=run\.|report\.)/],
  ['.coveragerc.toml', /^(tool\.coverage\.)?(?=run\.|report\.)/],
  ['setup.cfg', /^coverage:/],
  ['tox.ini', /^coverage:/],
  ['pyproject.toml', /^tool\.coverage\./],
] as const;

/** As Python's configparser reads it: an indented line goes on with the value above. */
function readIni(text: string): Setting[] {
  const settings: Setting[] = [];
  let section = '';
  for (const { 0: line, index: offset } of text.matchAll(/^(?![ \t]*[#;]).+/gm)) {
    const [heading, pair, last] = [/^\[([^\]]+)\]/.exec(line), /^([\w.-]+)[ \t]*[=:](.*)/.exec(line), settings.at(-1)];
    if (heading) section = heading[1] ?? '';
    else if (pair) settings.push({ key: `${section}.${pair[1]}`, value: pair[2]?.trim() ?? '', isItem: false, offset });
    else if (last) last.value += ` ${line.trim()}`;
  }
  return settings;
}

async function readFile(file: string, { read }: Workspace): Promise<Setting[]> {
  if (!file.endsWith('.toml') || read(file) === '') return readIni(read(file));
  return (await parseToml(read(file))).leaves.map(({ keys, value, start }) => ({
    key: keys.filter((key) => typeof key === 'string').join('.'),
    value: String(value),
    isItem: typeof keys.at(-1) === 'number',
    offset: start,
  }));
}

function wordsOf(settings: readonly Setting[], key: string): Word[] {
  return settings
    .filter((setting) => setting.key === key)
    .flatMap(({ value, isItem }) => (isItem ? [{ raw: value, text: value }] : splitCommands(value).flat()));
}

async function pytestSettings(
  folder: string,
  workspace: Workspace,
): Promise<Pick<PythonSettings, 'pytestFile' | 'addopts' | 'testPaths'>> {
  for (const [name, section] of PYTEST_FILES) {
    const file = posix.join(folder, name);
    if (!workspace.has(file) || !(name.includes('pytest') || workspace.read(file).includes(`[${section}]`))) continue;
    const settings = await readFile(file, workspace);
    const testPaths = wordsOf(settings, `${section}.testpaths`).map(({ text }) => text);
    return { pytestFile: file, addopts: wordsOf(settings, `${section}.addopts`), testPaths };
  }
  return { pytestFile: undefined, addopts: [], testPaths: [] };
}

async function coverageSettings(
  folder: string,
  workspace: Workspace,
  named: string | undefined,
): Promise<{ file: string; settings: Setting[] }> {
  for (const [name, section] of named
    ? [[named, /^(coverage:|tool\.coverage\.)?(?=run\.|report\.)/] as const]
    : COVERAGE_FILES) {
    const file = posix.join(folder, name);
    const settings = (await readFile(file, workspace))
      .filter(({ key }) => section.test(key))
      .map((setting) => ({ ...setting, key: setting.key.replace(section, '') }));
    if (settings.length > 0) return { file, settings };
  }
  return { file: '', settings: [] };
}

export async function readPythonSettings(folder: string, workspace: Workspace): Promise<PythonSettings> {
  const pytest = await pytestSettings(folder, workspace);
  const { pytestFile = '', addopts } = pytest;
  const { file, settings } = await coverageSettings(folder, workspace, optionValue(addopts, /^--cov-config$/));
  const setting = (name: string): Setting | undefined => settings.find(({ key }) => key === name);
  const [flag, failUnder] = [optionValue(addopts, /^--cov-fail-under$/), setting('report.fail_under')];
  const ofPytest = workspace.read(pytestFile);
  // The flag wins over the setting.
  const thresholds = flag
    ? thresholdAt('line', Number(flag), {
        file: pytestFile,
        text: ofPytest,
        offset: ofPytest.search(/^[^#\n]*--cov-fail-under/m),
      })
    : thresholdAt('line', Number(failUnder?.value), {
        file,
        text: workspace.read(file),
        offset: failUnder?.offset ?? 0,
      });
  const hasBranches =
    /^(true|yes|on|1)$/i.test(setting('run.branch')?.value ?? '') ||
    addopts.some(({ text }) => text === '--cov-branch');
  const hasSource =
    settings.some(({ key }) => /^(?:run\.source\w*|(?:run|report)\.include)$/.test(key)) ||
    addopts.some(
      ({ text }, at) => text.startsWith('--cov=') || (text === '--cov' && /^[^-]/.test(addopts[at + 1]?.text ?? '')),
    );
  return { ...pytest, hasBranches, hasSource, thresholds };
}
