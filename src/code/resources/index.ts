import { posix } from '../../base/paths.ts';
import type { ResourceReader } from './resource.ts';

export const RESOURCE_READERS: readonly ResourceReader[] = [];

export function resourceReaderOf(path: string): ResourceReader | undefined {
  const name = posix.basename(path);
  return RESOURCE_READERS.find(({ files }) => files.test(name));
}
