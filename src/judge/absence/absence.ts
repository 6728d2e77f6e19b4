import type { Examined } from '../examine.ts';
import type { Inquiry } from '../inquiry.ts';
export function findAbsence(_i: Inquiry, _e: Examined[]): Examined[] {
  return [];
}
