import { addTo } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { type DefinitionTable, isKey, NO_DEFINITIONS } from './definitions.ts';

/** Finds configuration and translation keys however code spells them: `app.max-size`, `App:MaxSize`, `APP_MAX_SIZE`. */
export type KeyLookup = (key: string) => readonly Definition[];

function looseKey(key: string): string {
  return key.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

export function createKeyLookup(table: DefinitionTable): KeyLookup {
  const byKey = new Map<string, Definition[]>();
  for (const definition of table.all) if (isKey(definition)) addTo(byKey, looseKey(definition.fact.name), definition);
  return (key) => {
    if (byKey.size === 0) return NO_DEFINITIONS;
    const placeholder = /^[$#]\{([^:}]+)/.exec(key)?.[1];
    // i18next puts the file's name before a colon.
    return byKey.get(looseKey(placeholder ?? key)) ?? byKey.get(looseKey(key.replace(/^\w+:/, ''))) ?? NO_DEFINITIONS;
  };
}
