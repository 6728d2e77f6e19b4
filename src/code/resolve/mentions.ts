/** What a string names: a key, a template, a script, or a Python module and something in it. */
import { memoized } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { lastName } from '../expression.ts';
import { type DefinitionTable, familyOf } from './definitions.ts';
import type { KeyLookup } from './keys.ts';
import type { Modules } from './modules.ts';
import type { PathResolver } from './paths.ts';

const DOTTED_MODULE = /^[a-z_]\w*(?:[.:]\w+)+$/;

export type Mentioned = (text: string, user: Definition) => readonly Definition[];

export function createMentions(
  table: DefinitionTable,
  modules: Modules,
  paths: PathResolver,
  keys: KeyLookup,
): Mentioned {
  /** A template, which Blade names with dots, or a script that is loaded by its address, as a worker is. */
  function filesNamed(text: string, { file }: Definition): Definition[] {
    const { language } = file.outline;
    const isScript = /\.[cm]?[jt]s$/.test(text) && /^\.?\//.test(text);
    const isDotted = (language === 'php' || language === 'blade') && !isScript && !/\.(?:twig|html|php)$/.test(text);
    return modules
      .endingWith(isDotted ? text.replaceAll('.', '/') : text, file)
      .filter((one) => (isScript ? one.outline.kind === 'code' : one.outline.kind === 'template'))
      .map((one) => table.at(one, 0));
  }

  const mayNameFile = memoized(modules.hasEnding);

  function inPython(text: string, { file }: Definition): Definition[] {
    const path = text.replace(':', '.');
    const whole = modules.imported(path, file).map((one) => table.at(one, 0));
    if (whole.length > 0) return whole;
    const holders = modules.imported(path.slice(0, path.lastIndexOf('.')), file);
    return holders.flatMap((holder) => table.childrenNamed(table.at(holder, 0), lastName(path)));
  }

  return (text, user) => {
    const { language } = user.file.outline;
    if (familyOf(user.file) === 'javascript' && !mayNameFile(text)) return keys(text);
    // Ruby names a method by a symbol: `before_action :sign_in`.
    const methods = language === 'ruby' && /^\w+$/.test(text) ? paths.follow(`this.${text}`, user).steps[1] : undefined;
    const code = methods ?? (language === 'python' && DOTTED_MODULE.test(text) ? inPython(text, user) : []);
    const [named, files] = [keys(text), code.length > 0 ? code : filesNamed(text, user)];
    return files.length > 0 ? [...named, ...files] : named;
  };
}
