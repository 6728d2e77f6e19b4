import { APPLE_STRINGS, GETTEXT } from './keyed/catalogs.ts';
import { ARB, JSON_FILE, STRING_CATALOG } from './keyed/json.ts';
import { DOTENV, INI, PROPERTIES } from './keyed/key-values.ts';
import { TOML } from './keyed/toml.ts';
import { ANDROID_STRINGS, PLIST, RESX, XLIFF, XML } from './keyed/xml-formats.ts';
import { YAML } from './keyed/yaml.ts';
import { DIALECTS, UNKNOWN_DIALECT } from './lexical/dialects.ts';
import { lexicalReader } from './lexical/lexical-reader.ts';
import type { ResourceReader } from './resource.ts';
import { PRISMA } from './schema/prisma.ts';
import { SQL } from './schema/sql.ts';

/** The first that matches reads the file, so a format comes before the one that it is written in. */
export const RESOURCE_READERS: readonly ResourceReader[] = [
  ...DIALECTS.map(lexicalReader),
  SQL,
  PRISMA,
  ARB,
  STRING_CATALOG,
  APPLE_STRINGS,
  GETTEXT,
  ANDROID_STRINGS,
  RESX,
  XLIFF,
  PLIST,
  XML,
  JSON_FILE,
  YAML,
  TOML,
  PROPERTIES,
  DOTENV,
  INI,
];

/** Text of an unknown format may still be code, and code that goes unread would be called absent. */
export const UNKNOWN_FORMAT = lexicalReader(UNKNOWN_DIALECT);

export function resourceReaderOf(path: string): ResourceReader {
  return RESOURCE_READERS.find(({ files }) => files.test(path)) ?? UNKNOWN_FORMAT;
}
