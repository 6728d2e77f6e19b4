/** Finds a declared test among the results of a run, which each runner names in its own way. */
import { addTo, memoized } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { TestCase } from '../../code/testing/test-index.ts';
import type { TestResult, TestRun } from '../../run/test-run.ts';

/** The holes that a table's rows fill: `%s`, `$name`, `{0}`, and `{}` for an interpolation. */
const HOLE = /%[sdifjop#$]|\$[\w.]+|\{\w*\}/;
/** pytest's `[row]`, and JUnit's `(int)[1]`. */
const ROW = /^([\w$]+)(?:\([^()]*\))?(?:\[.*\])?$/s;

interface Named {
  result: TestResult;
  parts: string[];
}

function plain(text: string): string {
  return text.replace(/[\s_]+/g, ' ').trim();
}

function partsOf(name: string): string[] {
  return name.split(/ > |::/).map((part) => plain(ROW.exec(part)?.[1] ?? part));
}

/** Whether a text is the pieces in order, with anything between them. */
function fills(text: string, pieces: string[]): boolean {
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  if (pieces.length === 1) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.endsWith(last) && text.length - last.length >= at;
}

function unitOf(path: string): string {
  return plain(posix.basename(path).replace(/\.\w+$/, ''));
}

/** Results without a file name their module or class instead, perhaps with its package. */
function bareOf(part: string): string {
  return part.slice(Math.max(part.lastIndexOf('.'), part.lastIndexOf('$')) + 1);
}

export function outcomeOf(results: readonly TestResult[]): TestResult['outcome'] | undefined {
  return (['failed', 'passed', 'skipped'] as const).find((one) => results.some(({ outcome }) => outcome === one));
}

/** Returns a function that gives a test's results: one, one for each row of its table, or none if it did not run. */
export function createResultFinder(run: TestRun): (test: TestCase) => TestResult[] {
  const [byFile, unplaced] = [new Map<string, Named[]>(), new Map<string, Named[]>()];
  const withoutFile: Named[] = [];
  for (const result of run.suites.flatMap(({ tests }) => tests)) {
    const named = { result, parts: partsOf(result.name) };
    if (result.file) addTo(byFile, result.file, named);
    else withoutFile.push(named);
  }
  for (const named of withoutFile) addTo(unplaced, named.parts.at(-1) ?? '', named);

  return memoized(({ file, fact }: TestCase) => {
    const isGo = file.outline.language === 'go';
    const own = byFile.get(file.path);
    const path = [...fact.suites, fact.title].map(plain);
    const whole = path.join(' > ');
    const pieces = whole.split(HOLE);
    const title = (path.at(-1) ?? '').split(HOLE);

    function isExact({ parts }: Named): boolean {
      if (isGo) return [whole.replaceAll(' > ', '/')].some((name) => parts.join('/').endsWith(name));
      const tail = parts.slice(-path.length);
      return [tail, tail.map((part, at) => (at < tail.length - 1 ? bareOf(part) : part))].some(
        (one) => one.join(' > ') === whole,
      );
    }
    function isRow({ parts, result }: Named): boolean {
      if (result.line !== undefined && own && (result.line < fact.from || result.line > fact.to)) return false;
      const name = parts.join(' > ');
      return fills(name, pieces) || fills(parts.join(' '), path.join(' ').split(HOLE));
    }

    if (own) {
      const exact = own.filter(isExact);
      const whollyNamed = exact.filter(({ parts }) => parts.length === path.length);
      const found = [whollyNamed, exact, own.filter(isRow)].find((one) => one.length > 0) ?? [];
      if (found.length > 0) return found.map(({ result }) => result);
    }
    const candidates = title.length === 1 && !isGo ? (unplaced.get(title[0] ?? '') ?? []) : withoutFile;
    const found = candidates.filter((one) => isExact(one) || (title.join('').length > 0 && isRow(one)));
    const ofUnit = found.filter(({ parts }) => parts.some((part) => part.split(/[./]/).includes(unitOf(file.path))));
    return (ofUnit.length > 0 ? ofUnit : found).map(({ result }) => result);
  });
}
