import { blank } from '../common/written.ts';

const GENERIC_CALL = /\b\w+<[\w., ]*\w\w>\(/g;
const AFTER_RETURN_TYPE = /\w[>?]* $(?<!\b(?:await|return|const|new|yield|throw|else|in) )/;

/** `f<Item>(a)` is often read as two comparisons, which `f<Ite?>(a)` cannot be. A declaration stays as it is. */
function nullable(written: string, offset: number, source: string): string {
  return AFTER_RETURN_TYPE.test(source.slice(Math.max(0, offset - 10), offset))
    ? written
    : `${written.slice(0, -3)}?>(`;
}

/** Also hides syntax newer than the grammar: an unnamed library, null-aware elements, dot shorthands and digit separators. */
export function patch(source: string): string {
  return source
    .replace(GENERIC_CALL, nullable)
    .replace(/^library;/m, blank)
    .replace(/([[{,:]\s*)\?(?=[a-z_])/gi, '$1 ')
    .replace(/((?:[[{(,:=]|=>|\s\?\??(?= )|\breturn|\bcase)\s*)\.(?=[a-z])/g, '$1_')
    .replace(/\b\d+_[\d_]+/g, (digits) => digits.replaceAll('_', '0'));
}
