import { unique } from '../../../base/collections.ts';
import { join, posix } from '../../../base/paths.ts';
import { PATH_SEPARATOR } from '../../search-path.ts';
import { folderOf, foldersUpFrom, type Workspace } from '../../workspace.ts';
import type { Copy } from '../copy.ts';

/** An editable install outside the tree leads to the original, so the copy's packages must be found first. */
export function pythonPath(workspace: Workspace, { root, env }: Copy): Record<string, string> {
  const isPackage = (folder: string): boolean => workspace.has(posix.join(folder, '__init__.py'));
  const projects = workspace.foldersWith(/^(pyproject\.toml|setup\.(py|cfg))$/);
  const holders = workspace.files
    .filter((file) => file.endsWith('.py'))
    .map((file) => foldersUpFrom(folderOf(file)).find((folder) => !isPackage(folder)) ?? '');
  const folders = unique(holders).filter(
    (folder) => projects.includes(folder) || (/(^|\/)(src|lib)$/.test(folder) && projects.includes(folderOf(folder))),
  );
  const all = [env.PYTHONPATH ?? process.env.PYTHONPATH, ...folders.map((folder) => join(root, folder))];
  return folders.length > 0 ? { PYTHONPATH: all.filter(Boolean).join(PATH_SEPARATOR) } : {};
}
