import type { Endpoint, Program } from '../code-index.ts';

export function joinEndpoints(_program: Program): Endpoint[] {
  return [];
}
