import type { CodeIndex, IndexedFile } from './code-index.ts';
import { joinEndpoints } from './endpoints/join.ts';
import { resolveProgram } from './resolve/program.ts';

export function buildIndex(files: readonly IndexedFile[]): CodeIndex {
  const program = resolveProgram(files);
  return { ...program, endpoints: joinEndpoints(program) };
}
