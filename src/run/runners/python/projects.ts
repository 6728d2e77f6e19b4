/** Which folders pytest runs in, and which tests each one runs. */
import { addTo } from '../../../base/collections.ts';
import { posix } from '../../../base/paths.ts';
import { matcherOf } from '../../../code/tree/git-rules.ts';
import { isTestName, toolchainOf } from '../../test-names.ts';
import { folderOf, foldersUpFrom, pathsWithin, type Workspace } from '../../workspace.ts';
import { type PythonSettings, readPythonSettings } from './settings.ts';

export interface PythonProject {
  folder: string;
  /** Those of its files that name its dependencies or configure its tools. */
  manifests: string[];
  settings: PythonSettings;
  tests: string[];
}

const MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|requirements[\w.-]*\.txt|Pipfile|manage\.py|tox\.ini|\.?pytest\.(ini|toml))$/;
const IN_TESTS = /(^|\/)tests?(\/|$)/;
const DECLARES_TEST = /^[ \t]*(async )?def test/m;

function takes({ folder, settings: { pytestFile, testPaths } }: PythonProject, file: string): boolean {
  const paths = testPaths.map((path) => posix.normalize(path).replace(/\/$/, ''));
  if (!pytestFile || paths.length === 0 || paths.includes('.')) return pytestFile !== undefined;
  return matcherOf(paths.map((path) => `/${path}`)).ignores(pathsWithin([file], folder)[0] ?? '');
}

/** The nearest configuration that takes the file in, or else the nearest project that has none. */
function ownerOf(file: string, projects: ReadonlyMap<string, PythonProject>): PythonProject | undefined {
  const around = foldersUpFrom(folderOf(file)).flatMap((folder) => projects.get(folder) ?? []);
  const nearest = around.find(({ folder, settings }) => settings.pytestFile || !IN_TESTS.test(folder));
  return around.find((project) => takes(project, file)) ?? (nearest?.settings.pytestFile ? undefined : nearest);
}

export async function pythonProjects(workspace: Workspace): Promise<PythonProject[]> {
  const sources = workspace.files.filter((file) => toolchainOf(file) === 'python');
  const tests = sources.filter((file) => isTestName(file) && DECLARES_TEST.test(workspace.read(file)));
  const folders = new Set(sources.length > 0 ? ['', ...workspace.foldersWith(MANIFEST)] : []);
  const manifests = new Map<string, string[]>();
  for (const file of workspace.files) if (MANIFEST.test(posix.basename(file))) addTo(manifests, folderOf(file), file);
  const projects = new Map<string, PythonProject>();
  for (const folder of folders) {
    const settings = await readPythonSettings(folder, workspace);
    projects.set(folder, { folder, manifests: manifests.get(folder) ?? [], settings, tests: [] });
  }
  for (const file of tests) ownerOf(file, projects)?.tests.push(file);
  // A configuration may name its test files in its own way.
  const namesOwn = ({ settings: { pytestFile } }: PythonProject): boolean =>
    tests.length === 0 && /^python_files\b/m.test(workspace.read(pytestFile ?? ''));
  return [...projects.values()].filter((project) => project.tests.length > 0 || namesOwn(project));
}
