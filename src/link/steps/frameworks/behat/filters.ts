/** Behat's filters: by tags, by name, and by the role or the narrative in a feature's description. */
import { memoized } from '../../../../base/collections.ts';
import { entryOf, textOf, type Value } from '../../../../code/steps/value.ts';
import { finishesWithin } from '../../matching/deadline.ts';
import { compilePattern } from '../../patterns/compile.ts';
import { tagTest } from '../common/tags.ts';
import type { Run } from '../framework.ts';

export type Filter = (run: Run) => boolean;

const DEADLINE_MILLISECONDS = 100;

/** A filter that cannot be followed lets everything through. */
function regexTest(source: string, flags: string): (text: string) => boolean {
  const { regex } = compilePattern({ syntax: 'regex', anchor: 'none', source, flags, dialect: 'pcre' });
  let isTooSlow = false;
  return memoized((text: string) => {
    let passes = true;
    if (isTooSlow) return passes;
    isTooSlow = !finishesWithin(DEADLINE_MILLISECONDS, () => {
      passes = regex.test(text);
    });
    return passes;
  });
}

function textTest(written: string): (text: string) => boolean {
  const [, source, flags = ''] = /^\/(.*)\/([a-z]*)$/s.exec(written) ?? [];
  return source === undefined ? (text) => text.includes(written) : regexTest(source, flags);
}

function filterOf(kind: string, written: string): Filter {
  if (kind === 'tags') {
    const passes = tagTest(written);
    return ({ example }) => passes?.(example.tags) ?? true;
  }
  const role = written
    .replace(/[^\w*?]/g, '\\$&')
    .replaceAll('*', '.*')
    .replaceAll('?', '.');
  const passes = kind === 'role' ? regexTest(`as an? ${role}(?:\\n|$)`, 'iu') : textTest(written);
  if (kind === 'name') return ({ feature, scenario }) => passes(feature.name) || passes(scenario.name);
  return ({ feature }) => passes(feature.document.feature?.description ?? '');
}

/** Each comes with the words that it is written in. */
export function filtersOf(filters: Value | undefined): { passes: Filter; written: string }[] {
  return ['tags', 'name', 'role', 'narrative'].flatMap((kind) => {
    const written = textOf(entryOf(filters, kind));
    return written ? [{ passes: filterOf(kind, written), written }] : [];
  });
}
