/** What stands behind a step that no definition in its scope matches. */
import { capitalised } from '../../../base/text.ts';
import { familyOfPath } from '../../../code/steps/families.ts';
import { type Sources, sharedDepth } from '../../../code/steps/sources.ts';
import type { Step } from '../../../spec/gherkin/feature.ts';
import type { Definition, Suite } from '../frameworks/framework.ts';
import { takesType } from './decide.ts';
import type { Hit } from './match-texts.ts';
import { stepWords } from './nearest.ts';

/** A definition whose pattern matches, and why it does not count. */
export function outOfScope(
  hits: readonly Hit[],
  suite: Suite,
  step: Step,
  file: string,
): { definition: Definition; obstacle: string } | undefined {
  const isLoaded = (definition: Definition): number => Number(suite.definitions.has(definition));
  const [definition] = hits
    .flatMap((hit) => (hit.doubt ? [] : hit.definition))
    .sort((a, b) => isLoaded(b) - isLoaded(a) || sharedDepth(b.file, file) - sharedDepth(a.file, file));
  if (!definition) return undefined;
  if (!isLoaded(definition)) return { definition, obstacle: 'is not loaded for this feature' };
  if (takesType(definition, step)) return { definition, obstacle: 'is tied to other scenarios' };
  const keywords = definition.types?.map(capitalised);
  return { definition, obstacle: `takes only ${keywords?.join(' and ')} steps` };
}

/** Why any step's definition may stand in a file that was skipped. */
export function skippedCode(sources: Sources, isOwn: (file: string) => boolean = () => true): string | undefined {
  const hidden = sources.skipped().find(({ file, hidesSource }) => hidesSource && isOwn(file));
  return hidden && `${hidden.file} may define it, and was skipped: ${hidden.reason}`;
}

/** Why the step's definition may stand in code that could not be read. */
export function unreadCode(step: Step, definitions: readonly Definition[], sources: Sources): string | undefined {
  const family = familyOfPath(definitions[0]?.file ?? '');
  const isOwn = (file: string): boolean => family === undefined || familyOfPath(file) === family;
  const hidden = skippedCode(sources, isOwn);
  if (hidden) return hidden;
  const words = stepWords(step.text);
  for (const file of sources.damaged().filter(isOwn)) {
    const read = new Set(definitions.flatMap((one) => (one.file === file ? one.line : [])));
    const at = (sources.text(file) ?? '').split('\n').findIndex((line, index, lines) => {
      const isRead = read.has(index + 1) || (read.has(index) && lines[index - 1]?.trimEnd().endsWith('('));
      const shared = isRead ? [] : words.filter((word) => line.toLowerCase().includes(word));
      return shared.length > words.length * 0.7 && !/^\s*(?:\/\/|#(?!\[))/.test(line);
    });
    if (at >= 0) return `${file}:${at + 1} may define it, but that file has a syntax error`;
  }
  return undefined;
}
