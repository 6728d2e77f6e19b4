import { addTo } from '../../base/collections.ts';
import type { IndexedFile } from '../code-index.ts';

/** With its last slash; empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

const knownFolders = new WeakMap<IndexedFile, string[]>();

/** The file's folder, then each one above it. */
export function foldersOf(file: IndexedFile): readonly string[] {
  let folders = knownFolders.get(file);
  if (!folders) {
    folders = [folderOf(file.path)];
    for (const folder of folders) if (folder) folders.push(folderOf(folder.slice(0, -1)));
    knownFolders.set(file, folders);
  }
  return folders;
}

/** Finds, for any file, the items that share the deepest folder with it, at a cost that their number does not affect. */
export function indexByNearness<Item extends { file: IndexedFile }>(
  items: readonly Item[],
): (from: IndexedFile) => readonly Item[] {
  if (items.length < 2) return () => items;
  const byFolder = new Map<string, Item[]>();
  for (const item of items) for (const folder of foldersOf(item.file)) addTo(byFolder, folder, item);
  return (from) => byFolder.get(foldersOf(from).find((folder) => byFolder.has(folder)) ?? '') ?? items;
}

/** `login.component.html` and `login.component.ts` are two halves of one component. */
export function componentOf({ path }: IndexedFile): string {
  return path.replace(/(?:\.razor|\.cshtml)?\.\w+$/, '');
}
