import { extensionOf } from '../../base/paths.ts';
import { csharp } from './csharp/index.ts';
import { dart } from './dart/index.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import { javascript } from './javascript/index.ts';
import { kotlin } from './kotlin/index.ts';
import type { Language } from './language.ts';
import { php } from './php/index.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby/index.ts';
import { swift } from './swift/index.ts';
import { typescript } from './typescript.ts';

export const LANGUAGES: readonly Language[] = [
  typescript,
  javascript,
  python,
  java,
  csharp,
  go,
  kotlin,
  swift,
  dart,
  ruby,
  php,
];

export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return LANGUAGES.find(({ grammars }) => Object.hasOwn(grammars, extension));
}
