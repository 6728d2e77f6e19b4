/** The ways to name a definition other than by its own name in scope. */
import { memoized } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { type DefinitionTable, familyOf, isTopLevel, isType, NO_DEFINITIONS } from './definitions.ts';

import { folderOf } from './folders.ts';
import { type Modules, nearestTo } from './modules.ts';
import type { Types } from './types.ts';

const SETTINGS_MODULE = /(?:^|\/)(?:settings|config)(?:\/\w+)?\.py$/;

export interface Spellings {
  /** What the leading segments of a path mean, when its first is a package or a framework's. They leave `rest`. */
  takeQualified(first: string, rest: string[], scope: Definition): readonly Definition[];
  /** What stands behind a member that a type has without declaring it. */
  unwrittenMembers(type: Definition, name: string): readonly Definition[];
  /** The variables that Django's `settings` or Flask's `config` may hold under a name. */
  pythonSettings(name: string, scope: Definition): readonly Definition[];
}

/** `window.total` is the global `total`. */
export function withoutGlobalObject(path: string): string {
  return path.startsWith('window.') ? path.slice('window.'.length) : path;
}

export function createSpellings(table: DefinitionTable, modules: Modules, types: Types): Spellings {
  const settingsNamed = memoized((name: string) =>
    table
      .named(name)
      .filter((one) => one.fact.kind === 'variable' && one.file.outline.language === 'python')
      .filter((one) =>
        isTopLevel(one) ? SETTINGS_MODULE.test(one.file.path) : /Config/.test(one.parent?.fact.name ?? ''),
      ),
  );

  function pythonSettings(name: string, { file }: Definition): readonly Definition[] {
    return /^[A-Z][A-Z\d_]+$/.test(name) ? nearestTo(file, settingsNamed(name), (one) => one.file) : NO_DEFINITIONS;
  }

  /** `import shop.limits`, then `shop.limits.MAX`; or a setting. */
  function inPython(segments: string[], scope: Definition): [length: number, found: readonly Definition[]] {
    const holder = segments.findIndex((name) => name === 'settings' || name === 'config');
    const settings = holder >= 0 ? pythonSettings(segments[holder + 1] ?? '', scope) : NO_DEFINITIONS;
    if (settings.length > 0) return [holder + 2, settings];
    const { imports } = scope.file.outline;
    const module = imports.find((one) => segments.join('.').startsWith(`${one.module}.`))?.module ?? '';
    const files = module ? modules.imported(module, scope.file) : [];
    return [module.split('.').length, files.map((file) => table.at(file, 0))];
  }

  /** `shop.orders.Limits`, where the type lies in a folder `orders`. */
  function inNamespace(segments: string[], { file }: Definition): [length: number, found: readonly Definition[]] {
    for (const [at, name] of segments.entries()) {
      const named = at > 0 ? table.named(name) : NO_DEFINITIONS;
      const found = named.filter(
        (one) =>
          isType(one) &&
          familyOf(one.file) === familyOf(file) &&
          `/${folderOf(one.file.path).replaceAll('.', '/')}`.endsWith(`/${segments[at - 1]}/`),
      );
      if (found.length > 0) return [at + 1, nearestTo(file, found, (one) => one.file)];
    }
    return [0, NO_DEFINITIONS];
  }

  return {
    takeQualified(first, rest, scope) {
      const family = familyOf(scope.file);
      const find = family === 'python' ? inPython : family === 'java' || family === 'csharp' ? inNamespace : undefined;
      if (!find || !first || rest.length === 0) return NO_DEFINITIONS;
      const [length, found] = find([first, ...rest], scope);
      if (found.length > 0) rest.splice(0, length - 1);
      return found;
    },
    unwrittenMembers(type, name) {
      const family = familyOf(type.file);
      // The wrapper of `IOptions<Mail>` is already gone.
      if (family === 'csharp') return name === 'Value' || name === 'CurrentValue' ? [type] : NO_DEFINITIONS;
      // Lombok writes the getters.
      const [, initial, others] = (family === 'java' && /^(?:get|is)([A-Z])(.*)/.exec(name)) || [];
      return initial ? types.membersOf(type, initial.toLowerCase() + others) : NO_DEFINITIONS;
    },
    pythonSettings,
  };
}
