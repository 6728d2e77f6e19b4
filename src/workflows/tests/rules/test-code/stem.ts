import { posix } from '../../../../base/paths.ts';

/** `cart` for `cart.ts`, `cart.test.ts`, `test_cart.py` and `CartTest.java`; its folder's name for an index. */
export function stemOf(path: string): string {
  const stem = posix
    .basename(path)
    .replace(/\.\w+$/, '')
    .replace(/^test_|[._-](?:unit[._-])?(?:test|spec)$|Tests?$|Spec$/, '');
  return (/^(?:index|__init__)$/.test(stem) ? posix.basename(posix.dirname(path)) : stem).toLowerCase();
}
