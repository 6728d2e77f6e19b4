import { posix } from '../../../base/paths.ts';
import { parseXml, type XmlElement } from '../../../code/resources/keyed/xml.ts';
import type { Workspace } from '../../workspace.ts';

export async function readPom(folder: string, { read }: Workspace): Promise<XmlElement | undefined> {
  const text = read(posix.join(folder, 'pom.xml'));
  return text ? (await parseXml(text)).roots.find(({ tag }) => tag === 'project') : undefined;
}

export function childrenAt(element: XmlElement | undefined, ...[tag, ...rest]: string[]): XmlElement[] {
  if (!element || tag === undefined) return element ? [element] : [];
  return element.children.filter((child) => child.tag === tag).flatMap((child) => childrenAt(child, ...rest));
}

export function textAt(element: XmlElement | undefined, ...tags: string[]): string | undefined {
  return childrenAt(element, ...tags)[0]?.text.trim();
}

export function descendants(element: XmlElement | undefined, tag: string): XmlElement[] {
  return element?.children.flatMap((child) => (child.tag === tag ? [child] : descendants(child, tag))) ?? [];
}

/** The folders of a build: its own, and those of its modules at any depth. */
export async function modulesOf(folder: string, workspace: Workspace): Promise<string[]> {
  const folders = new Set([folder]);
  for (const parent of folders) {
    for (const modules of descendants(await readPom(parent, workspace), 'modules')) {
      for (const { text } of childrenAt(modules, 'module')) {
        folders.add(posix.join(parent, text.trim().replace(/[^/]*\.xml$/, ''), '.').replace(/^\.$/, ''));
      }
    }
  }
  return [...folders];
}
