import type { Expression } from '../expression.ts';
import type { DefinitionFact } from '../facts.ts';
import { spelled, visitParts } from './expressions.ts';
import type { StepFact } from './test-facts.ts';

export const OPENS_WITH_AN_ID = /^\[?[A-Z]{1,6}[-_ ]?\d[\w.-]{0,20}[\]:–— ]+\S/;

/** Asked as a file is indexed, so that the search for cited IDs can leave the steps of most files unloaded. */
export function hasIdText(definitions: readonly DefinitionFact[], steps: readonly StepFact[][]): boolean {
  let found = false;
  function note(part: Expression): void {
    if (part.kind === 'text' || part.kind === 'operation') found ||= OPENS_WITH_AN_ID.test(spelled(part));
  }
  for (const { annotations = [] } of definitions) for (const annotation of annotations) visitParts(annotation, note);
  for (const own of steps) for (const { value } of own) visitParts(value, note);
  return found;
}
