import { extensionOf } from '../../base/paths.ts';
import { csharp } from './csharp/index.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import { javascript } from './javascript/index.ts';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { typescript } from './typescript.ts';

export const LANGUAGES: readonly Language[] = [typescript, javascript, python, java, csharp, go];

export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return LANGUAGES.find(({ grammars }) => Object.hasOwn(grammars, extension));
}
