import { extensionOf } from '../../base/paths.ts';
import { javascript } from './javascript/index.ts';
import type { Language } from './language.ts';
import { typescript } from './typescript.ts';

export const LANGUAGES: readonly Language[] = [typescript, javascript];

export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return LANGUAGES.find(({ grammars }) => Object.hasOwn(grammars, extension));
}
