import { createContext, Script } from 'node:vm';
import { lazy } from '../../../base/collections.ts';

const sandbox = lazy(() => ({ context: createContext({}), script: new Script('work()') }));

/** False if the work was stopped. Only a script's timeout can interrupt a regex that is backtracking. */
export function finishesWithin(milliseconds: number, work: () => void): boolean {
  const { context, script } = sandbox();
  context.work = work;
  try {
    script.runInContext(context, { timeout: milliseconds });
    return true;
  } catch (error) {
    if ((error as { code?: string } | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
