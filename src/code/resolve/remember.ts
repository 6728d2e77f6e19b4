import { memoized } from '../../base/collections.ts';
import type { IndexedFile } from '../code-index.ts';

const MOST_RECENT = 64;

/** As `memoized`, for what is asked of one file many times in a row. */
export function perFile<Result>(compute: (file: IndexedFile) => Result): (file: IndexedFile) => Result {
  const remembered = memoized(compute);
  let last: { file: IndexedFile; result: Result } | undefined;
  return (file) => {
    if (last?.file !== file) last = { file, result: remembered(file) };
    return last.result;
  };
}

/** As `memoized`, for what is cheap to work out again and would fill the memory if all were kept. */
export function recent<Key, Result extends object>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known) return known;
    if (results.size >= MOST_RECENT) results.clear();
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
