import type { Definition } from '../../../../code/code-index.ts';
import type { Call } from '../../../../code/testing/statements.ts';
import type { TestIndex } from '../../../../code/testing/test-index.ts';

/** The call among whose arguments a function is written. */
export function callThatTakes({ parent, position }: Definition, suite: TestIndex): Call | undefined {
  const holds = ({ args }: Call): boolean => args.some((arg) => arg.kind === 'function' && arg.definition === position);
  return (
    parent &&
    suite
      .statementsOf(parent)
      .flatMap(({ calls }) => calls)
      .find(holds)
  );
}
