import { memoized } from '../../../../base/collections.ts';
import { sharedDepth } from '../../../../code/steps/sources.ts';
import type { ParameterType } from '../../patterns/pattern.ts';

export interface PlacedType extends ParameterType {
  file: string;
}

/** The parameter types for a file's patterns. Where several suites declare one name, the nearest is taken to be meant. */
export function nearestTypes(types: readonly PlacedType[]): (file: string) => ParameterType[] {
  return memoized((from: string) =>
    types.filter(({ name, file }) =>
      types.every((other) => other.name !== name || sharedDepth(other.file, from) <= sharedDepth(file, from)),
    ),
  );
}
