import { addTo, lazy, memoized } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { type DefinitionTable, isKey, NO_DEFINITIONS } from './definitions.ts';

/** Finds configuration and translation keys however code spells them: `app.max-size`, `App:MaxSize`, `APP_MAX_SIZE`. */
export type KeyLookup = (key: string) => readonly Definition[];

export function looseKey(key: string): string {
  return key.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase();
}

export function createKeyLookup(table: DefinitionTable): KeyLookup {
  const byKey = lazy(() => {
    // Each locale repeats the keys.
    const loosen = memoized(looseKey);
    const keys = new Map<string, Definition[]>();
    for (const definition of table.all) if (isKey(definition)) addTo(keys, loosen(definition.fact.name), definition);
    keys.delete('');
    return keys;
  });
  return memoized((key: string) => {
    const placeholder = /^[$#]\{([^:}]+)/.exec(key)?.[1];
    const found = byKey().get(looseKey(placeholder ?? key));
    // i18next puts the file's name before a colon.
    return found ?? (key.includes(':') ? byKey().get(looseKey(key.replace(/^\w+:/, ''))) : undefined) ?? NO_DEFINITIONS;
  });
}
