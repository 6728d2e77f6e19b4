import { extensionOf } from '../../base/paths.ts';
import type { Language } from './language.ts';

export const LANGUAGES: readonly Language[] = [];

export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return LANGUAGES.find(({ grammars }) => Object.hasOwn(grammars, extension));
}
