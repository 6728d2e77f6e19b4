/** The contexts that a hook adds to its suite's environment. */
import type { CodeFile } from '../../../../code/steps/code-file.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import { fullName } from './classes.ts';

/** Their classes' full names, with `HOLE` for one that is not resolved. */
export function registeredIn(code: CodeFile): string[] {
  const text = code.textWithoutComments();
  const assignedTo = (variable: string) =>
    [...text.matchAll(/(\$\w+(?:->\w+)?)\s*=\s*new\s+([\w\\]+)/g)].flatMap(([, target, name = '']) =>
      target === variable ? name : [],
    );
  return [...text.matchAll(/->registerContext(?:Class)?\(\s*([^,()]*)/g)].flatMap(([, argument = '']) => {
    const direct = /^new\s+([\w\\]+)|^([\w\\]+)::class/.exec(argument);
    const names = direct ? [direct[1] ?? direct[2] ?? ''] : assignedTo(argument.trim());
    return names.length > 0 ? names.map((name) => fullName(name, code)) : HOLE;
  });
}
