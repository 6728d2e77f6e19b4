import { bmad } from './bmad.ts';
import { checklist } from './checklist.ts';
import { requirementsDocument } from './document.ts';
import { kiro } from './kiro.ts';
import { openSpec } from './openspec.ts';
import { prose } from './prose.ts';
import type { SpecReader } from './reader.ts';
import { scenarios } from './scenarios.ts';
import { specKit } from './spec-kit.ts';

/** From the most particular shape to the most general. */
export const READERS: readonly SpecReader[] = [
  kiro,
  openSpec,
  specKit,
  bmad,
  scenarios,
  requirementsDocument,
  checklist,
  prose,
];
